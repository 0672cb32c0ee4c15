"""The grammar of what depends on each creature's own size: doubling, base sizes, and devotion."""

import re
from typing import Literal, get_args

from tablekit_horde.input.reader.grammar.amounts import TERM
from tablekit_horde.input.reader.grammar.gifts import helps
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, PICK, STATIC, Fields, Pick
from tablekit_horde.input.reader.targets import aimed, plain_effects
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    CardType,
    Count,
    Counters,
    Effect,
    ForEach,
    Lasts,
    Pump,
    Shape,
    SingleOut,
)

_THAT = Cards.model_construct(match="that")

SIDES = Phrase[tuple[Literal["power", "toughness"], ...]]("sides_of_a_size")
SIDES.means(("power",), "power")
SIDES.means(("toughness",), "toughness")
SIDES.means(("power", "toughness"), "power and toughness")


def _on_each(pick: Pick, effect: Effect) -> Effects | None:
    """`effect` is on `that`, which is each of the picked in turn."""
    if pick.cards.side != YOURS and (pick.count is None or pick.cards.side != "all"):
        return None
    return aimed(pick, ForEach(then=(effect,)), helps=True)


@CLAUSE.reads("double the <sides_of_a_size:sides> of <pick> until end of turn")
def double_size(sides: tuple[Literal["power", "toughness"], ...], pick: Pick) -> Effects | None:
    cards = pick.cards if pick.cards.match in ("self", "that") else _THAT
    doubled: Fields = {side: Count(count=cards, measure=side) for side in sides}
    pump = Pump(cards=cards, **doubled)
    return (pump,) if cards is pick.cards else _on_each(pick, pump)


@CLAUSE.reads("double <words> <sides_of_a_size:sides> until end of turn")
def double_its_size(
    scene: Scene, words: Words, sides: tuple[Literal["power", "toughness"], ...]
) -> Effects | None:
    owner = "it" if words[-1] == "its" else words[-1].removesuffix("'s")
    pick = PICK.read([*words[:-1], owner], scene) if owner != words[-1] else None
    return double_size(sides, pick) if pick else None


@CLAUSE.reads("double the number of <counter> counters on <pick>")
def double_counters(counter: str, pick: Pick) -> Effects | None:
    cards = pick.cards if pick.cards.match in ("self", "that") else _THAT
    more = Counters(cards=cards, name=counter, amount=Count(count=cards, counters=counter))
    if pick.cards.zone != "battlefield" or (counter[0] == "-" and cards is _THAT):
        return None
    return (more,) if cards is pick.cards else _on_each(pick, more)


@FORM.reads("for each <permanents> , <rest>")
def for_each_in_turn(scene: Scene, permanents: Cards, rest: Words) -> Said | None:
    said = read_sentence(rest, forgetting(scene)._replace(it=_THAT, player=None))
    if said is None or permanents.side != YOURS or "target" in rest:
        return None
    if len([*plain_effects(said.effects)]) != 1 or "that" not in str(said.effects):
        return None
    return Said((ForEach(cards=permanents, then=said.effects),), forgetting(scene))


@STATIC.reads("<affected> has|have base power and toughness <size>")
def base_size(affected: tuple[Cards, ...], size: re.Match[str]) -> Abilities | None:
    shapes = (Shape(cards=cards, power=int(size[1]), toughness=int(size[2])) for cards in affected)
    return None if any(cards.by_stats for cards in affected) else Abilities(statics=tuple(shapes))


@CLAUSE.reads("<doer:pick> has|have base power and toughness <size> until end of turn")
def base_size_for_a_turn(pick: Pick, size: re.Match[str]) -> Effects | None:
    shape = Shape(cards=Cards(match="host"), power=int(size[1]), toughness=int(size[2]))
    return aimed(pick, Lasts(statics=(shape,)), helps=True) if pick.cards.side == YOURS else None


TERM.reads("your devotion to <colored>")(
    lambda colored: Count(count=Cards(), devotion=colored) if colored else None
)


@STATIC.reads("~ isn't a creature")
def no_creature(scene: Scene) -> Abilities:
    types = tuple(one for one in get_args(CardType)[::-1] if one in scene.traits - {"creature"})
    shape = Shape(cards=SELF, types=types, subtypes=())
    return Abilities(statics=(shape,))


@FORM.reads("<target> <rest>")
def by_its_own_size(scene: Scene, target: Cards, rest: Words) -> Said | None:
    """ "Target creature gets +X/+X, where X is its power": it is picked before X is known."""
    if not scene.x_is or scene.x_is[0] not in ("its", "that") or scene.for_survivors:
        return None
    said = read_sentence(["it", *rest], scene._replace(it=_THAT))
    pumps = [effect for effect in said.effects if effect.do != "note"] if said else []
    if not said or not all(isinstance(one, Pump) and helps(one) for one in pumps):
        return None
    picked = aimed(Pick(target, 1), SingleOut(), helps=True) if target.side != THEIRS else None
    return picked and Said(picked + said.effects, said.scene)


@CLAUSE.reads("~|it enters with <amount> [additional] <counter> counter|counters on it")
def then_enters_with(scene: Scene, amount: Amount, counter: str) -> Effects | None:
    return (Counters(name=counter, amount=amount),) if scene.entering else None
