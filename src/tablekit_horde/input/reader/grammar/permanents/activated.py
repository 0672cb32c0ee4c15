"""The grammar of activated and loyalty abilities: "{2}, {T}, Sacrifice ~: ...", "-3: ..."."""

import re

from tablekit_horde.input.reader.grammar.terms.conditions import CONDITIONS
from tablekit_horde.input.reader.own import is_own_business, is_sound
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, YOURS, Abilities, Effects, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects, read_sentence
from tablekit_horde.input.reader.speech import LINE
from tablekit_horde.input.reader.targets import others
from tablekit_horde.input.reader.wording import find, split
from tablekit_horde.rules.cards import Activated, Effect, OnCards, Remind, Sacrifice, walk

_LOYALTY = re.compile(r"\[?([+-]?[0-9]{1,3}|-x)\]?")
_MANA = re.compile(r"(?:\$|\{x\}\S*|\{q\})+")
_NO_COST = {"when", "whenever", "at", "as", "if", "choose", "target", "•", "."}
# Sentences that say when it can be used, or for how much mana.
_TERMS = re.compile(
    r"activate (?:this ability )?(?:only|no more)|this ability costs|spend only|x can't be 0"
)

_WHEN = "(?:as a sorcery|as an instant|once each turn|during your turn)"
_OUT_OF_USE = re.compile(
    r": add [^.]*\.(?: spend [^.]*\.)?$"
    r"|activate [^.]*only (?:during|before) [^.]*(?:upkeep|attackers|combat|step|opponent)"
)


def is_out_of_use(words: Words) -> bool:
    """Whether a Horde could only get mana by it, or could not use it after its combat."""
    return bool(_OUT_OF_USE.search(" ".join(words)))


def is_activated(words: Words) -> bool:
    if ":" not in words[1:]:
        return False
    cost = " ".join(words[: words.index(":")])
    return _NO_COST.isdisjoint(cost.replace(" at random", "").split())


def read_activated(words: Words, scene: Scene) -> Activated | None:
    """The ability of a line. For the Horde, all of it must be understood."""
    if not is_activated(words):
        return None
    at, theirs = words.index(":"), FOR_SURVIVORS.get()
    ability, text = unread_activated(words, ()), words[at + 1 :]
    while terms := _last_terms(text):
        said = " ".join(terms).replace("this ability only", "only")
        plain = re.fullmatch(f"activate (only {_WHEN}( and only {_WHEN})?|no more than .*)", said)
        if not (theirs or plain or said.startswith(("this ability costs", "spend only"))):
            test = re.fullmatch(
                f"activate only (?:{_WHEN} and only )?if (.*?)(?: and only {_WHEN})?", said
            )
            condition = test and CONDITIONS.read(test[1].split(), scene._replace(it=scene.itself))
            if not condition or ability.condition:
                return None
            ability = ability.model_copy(update={"condition": condition})
        ability = ability.model_copy(update={"once": ability.once or "once each turn" in said})
        text = text[: -len(terms) - 1]
    has_x = any("x" in word.strip("{}-[]$").split("}{") for word in words[:at]) or "{x}" in words[0]
    scene = scene._replace(x="x" if has_x else None)
    cost = () if ability.loyalty is not None else _cost(words[:at], scene)
    if cost is None:
        return None
    effects = read_effects(text, scene._replace(it=scene.itself) if text[:1] == ["it"] else scene)
    if effects is None or (not theirs and any(isinstance(word, Remind) for word in walk(effects))):
        return None
    return ability.model_copy(update={"cost": cost, "effects": effects})


def unread_activated(words: Words, effects: Effects) -> Activated:
    """As much as the cost alone shows."""
    cost = words[: words.index(":")]
    loyalty = _LOYALTY.fullmatch(" ".join(cost))
    dead = find(words, "~ from your graveyard") is not None
    held = find(cost, "discard ~") is not None or find(cost, "~ from your hand") is not None
    return Activated(
        effects=effects,
        cost=(Sacrifice(),) if find(cost, "sacrifice ~") is not None else (),
        tap="{t}" in cost,
        loyalty=None if loyalty is None else "-x" if loyalty[1] == "-x" else int(loyalty[1]),
        zone="hand" if held else "graveyard" if dead else "battlefield",
    )


def _last_terms(text: Words) -> Words | None:
    *earlier, last = split(text, ".") or [[]]
    return last if earlier and _TERMS.match(" ".join(last)) else None


def _as_a_cost(effect: Effect, taps: bool) -> Effect:
    """A cost targets nothing, and a card cannot be tapped twice."""
    if not isinstance(effect, OnCards) or effect.count is None:
        return effect
    cards = others(effect.cards) if taps and effect.do == "tap" else effect.cards
    return effect.model_copy(update={"cards": cards, "target": False})


def _cost(words: Words, scene: Scene) -> Effects | None:
    cost: Effects = ()
    if "—" in words:
        words = words[words.index("—") + 1 :] if FOR_SURVIVORS.get() else ["?"]
    if not FOR_SURVIVORS.get() and not {"{q}", "x"}.isdisjoint(words):
        return None
    for part in split(words, ","):
        if part == ["{t}"] or _MANA.fullmatch(" ".join(part)) or part == ["discard", "~"]:
            continue
        said = read_sentence(part, scene)
        if said and not said.inside and (not FOR_SURVIVORS.get() or is_sound(said.effects)):
            cost += tuple(_as_a_cost(effect, "{t}" in words) for effect in said.effects)
        elif not (FOR_SURVIVORS.get() and is_own_business(part)):
            return None
    # Nothing shows whether the Survivors have the cards that the Horde would pay with.
    theirs = any(isinstance(part, OnCards) and part.cards.side != YOURS for part in cost)
    return None if theirs and not FOR_SURVIVORS.get() else cost


@LINE.reads_for_survivors("when you cycle ~ , <text>")
def cycled(scene: Scene, text: Words) -> Abilities | None:
    effects = read_effects(text, scene._replace(it=scene.itself))
    return Abilities(activated=(Activated(effects=effects, zone="hand"),)) if effects else None
