"""Whose permanent an Aura of the Horde's goes on: its own if it helps, a Survivor's if it harms."""

from collections.abc import Iterator, Sequence

from tablekit_horde.input.reader.grammar.terms.gifts import helps
from tablekit_horde.input.reader.lines import read_text
from tablekit_horde.input.reader.scene import THEIRS, YOU, YOURS, Abilities, Effects, Scene
from tablekit_horde.input.reader.targets import plain_effects
from tablekit_horde.rules.cards import (
    Boost,
    Cards,
    Counters,
    Effect,
    Life,
    OnCards,
    Pump,
    Remind,
    Sacrifice,
    Shape,
    walk,
)


def read_with_host(text: str, names: Sequence[str], scene: Scene) -> Abilities:
    """As `read_text`. An Aura that neither plainly helps nor plainly harms is left to the table."""
    worn = not scene.traits.isdisjoint({"Aura", "Equipment"}) or text.startswith("Bestow")
    own = read_text(text, names, scene._replace(host=Cards(match="host") if worn else None))
    if "Aura" not in scene.traits:
        return own
    side = _side(own, next((one for one in text.splitlines() if one.startswith("Enchant ")), ""))
    if side == YOURS:
        return own
    host = Cards(match="host", side=THEIRS) if side else None
    return read_text(text, names, scene._replace(host=host))


def _side(own: Abilities, enchant: str) -> str | None:
    if "you control" in enchant:
        return YOURS
    if "opponent controls" in enchant or "don't control" in enchant:
        return THEIRS
    animates = any(isinstance(one, Shape) and "creature" in one.also for one in own.statics)
    signs = {True} if animates and "creature" not in enchant else set(_signs(own))
    if not signs:
        unread = own.reminders or any(isinstance(word, Remind) for word in walk(own.triggers))
        return None if unread else YOURS
    return YOURS if signs == {True} else THEIRS if signs == {False} else None


def _signs(own: Abilities) -> Iterator[bool | None]:
    """For each thing that it does to its host, whether that helps."""
    for static in own.statics:
        if isinstance(static, Boost) and static.cards.match == "host":
            yield from _of_a_boost(static)
        elif isinstance(static, Shape):
            yield from [False] * static.silent
            if static.power is not None:
                yield static.power > 2 + static.silent
            elif static.subtypes is not None and not static.silent and not own.statics[1:]:
                yield None
    for trigger in own.triggers:
        about_it = trigger.of.match == "host"
        of_its_player = about_it or trigger.when in (("upkeep",), ("end step",))
        yield from _of_effects(trigger.effects, {"host", *["that"] * about_it}, of_its_player)
        yield from [False] * (about_it and all(map(_is_a_loss, trigger.effects)))
    for ability in own.activated:
        yield from _of_effects(ability.effects, {"host"}, of_its_player=False)


def _is_a_loss(effect: Effect) -> bool:
    """Whether a player gives up cards other than the Aura and its host."""
    if isinstance(effect, Sacrifice):
        return effect.who == YOU and not effect.cards.terms.pointer
    return effect.do in ("discard", "mill") and getattr(effect, "who", None) == YOU


def _of_a_boost(boost: Boost) -> Iterator[bool | None]:
    # The Horde does not block, so that is no price for anything else that it gets.
    keywords = tuple(word for word in boost.keywords if word != "can't block")
    power, toughness = boost.power, boost.toughness
    if isinstance(power, int) and isinstance(toughness, int) and power > -toughness > 0:
        yield None
    elif power or toughness or keywords:
        yield helps(Pump(power=power, toughness=toughness, keywords=keywords))
    elif boost.keywords or boost.loses:
        yield False
    for trigger in boost.triggers:
        yield all(_of_effects(trigger.effects, {"self"}, of_its_player=True))
    yield from [True] * bool(boost.activated)


def _of_effects(effects: Effects, host: set[str], of_its_player: bool) -> Iterator[bool | None]:
    for effect in plain_effects(effects):
        if isinstance(effect, Life) and effect.who == YOU and effect.do != "gain life":
            yield from [False] * of_its_player
        elif not (isinstance(effect, OnCards) and effect.cards.match in host):
            continue
        elif isinstance(effect, Pump):
            yield helps(effect)
        elif isinstance(effect, Counters):
            yield not effect.name.startswith(("-", "stun"))
        elif effect.cards.zone == "battlefield":
            yield effect.do == "untap"
