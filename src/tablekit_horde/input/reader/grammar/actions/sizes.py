"""The grammar of what depends on each creature's own size: doubling, base sizes, and devotion."""

import re
from typing import Literal, get_args

from tablekit_horde.input.reader.grammar.compounds.each_card import for_each_card
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.gifts import helps
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, FORM, PICK, STATIC, Fields, Pick
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.input.reader.targets import aimed
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Boost,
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

_NO_ABILITIES = Abilities()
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
    return for_each_card(permanents, rest, scene)


def _rebuilt(cards: Cards, shape: Fields) -> tuple[Shape | Boost, ...] | None:
    """A new base size, with whatever else comes with it but other card types."""
    gift, own = shape.get("gift", {}), {name: shape[name] for name in shape if name != "gift"}
    steady = all(isinstance(gift.get(part, 0), int) for part in ("power", "toughness"))
    if "power" not in own or own.get("types") not in (None, ("creature",)) or cards.by_stats:
        return None
    if not steady or cards.whose or (gift.get("triggers") and cards.side != YOURS):
        return None
    own.pop("types", None)
    boosts = (Boost(cards=cards, **gift),) if gift else ()
    return (Shape(cards=cards, **own), *boosts)


@STATIC.reads_for_horde("<affected> <shape>")
def base_size(scene: Scene, affected: tuple[Cards, ...], shape: Fields) -> Abilities | None:
    cards = affected[0]
    creatures = _are_creatures(cards) or (cards == SELF and "creature" in scene.traits)
    statics = _rebuilt(cards, shape) if creatures and not affected[1:] else None
    # One that took its own abilities away would give them back.
    itself = shape.get("silent") and "creature" in scene.traits and not cards.terms.other
    return Abilities(statics=statics) if statics and not itself else None


@CLAUSE.reads_for_horde("<doer:pick> <shape> until end of turn")
def base_size_for_a_turn(scene: Scene, pick: Pick, shape: Fields) -> Effects | None:
    statics = _rebuilt(Cards(match="host"), shape)
    itself = pick.cards.match == "self" and "creature" in scene.traits
    if not statics or pick.cards.side != YOURS or not (itself or _are_creatures(pick.cards)):
        return None
    return aimed(pick, Lasts(statics=statics), helps=True)


CLAUSE.reads_for_horde("<doer:pick> <shape>")(
    lambda scene, pick, shape: (
        base_size_for_a_turn(scene, pick, shape) if scene.for_the_turn else None
    )
)


def _are_creatures(cards: Cards) -> bool:
    words = cards.match.split()
    return "creature" in words or not CREATURE_TYPES.isdisjoint(words)


TERM.reads("your devotion to <colored>")(
    lambda colored: Count(count=Cards(), devotion=colored) if colored else None
)


@STATIC.reads_for_horde(
    "(~ is|it's) a|an <size> [<colored>] <kind> [with <abilities>] [in addition to its other types]"
)
def a_creature_too(
    scene: Scene,
    size: re.Match[str],
    kind: str,
    colored: tuple[str, ...] | None = None,
    abilities: Abilities = _NO_ABILITIES,
) -> Abilities | None:
    """An artifact or an enchantment that is a creature for as long as something holds."""
    own = [one for one in get_args(CardType)[::-1] if one in scene.traits]
    subtypes = tuple(word for word in kind.split() if word not in (*own, "creature"))
    if (
        scene.it != SELF
        or "creature" not in kind.split()
        or not CREATURE_TYPES.issuperset(subtypes)
    ):
        return None
    if {"creature", "planeswalker"} & scene.traits or not abilities.has_only("keywords"):
        return None
    fields: Fields = {"power": int(size[1]), "toughness": int(size[2]), "colors": colored}
    shape = Shape(cards=SELF, types=(*own, "creature"), also=subtypes, **fields)
    gifts = (Boost(keywords=abilities.keywords),) if abilities.keywords else ()
    return Abilities(statics=(shape, *gifts))


STATIC.reads_for_horde("~ isn't legendary")(
    lambda scene: Abilities(statics=(Shape(cards=SELF, types=_types_but("legendary", scene)),))
)


def _types_but(lost: str, scene: Scene) -> tuple[CardType, ...]:
    return tuple(one for one in get_args(CardType)[::-1] if one in scene.traits - {lost})


@STATIC.reads("~ isn't a creature")
def no_creature(scene: Scene) -> Abilities:
    shape = Shape(cards=SELF, types=_types_but("creature", scene), subtypes=())
    return Abilities(statics=(shape,))


@FORM.reads("<target> <rest>")
def by_its_own_size(scene: Scene, target: Cards, rest: Words) -> Said | None:
    """ "Target creature gets +X/+X, where X is its power": it is picked before X is known."""
    if not scene.x_is or scene.for_survivors:
        return None
    # In a trigger about another card, "that creature" is that one.
    another = scene.spell or scene.that not in (None, SELF) or "card's" in scene.x_is
    if scene.x_is[0] != "its" and (scene.x_is[0] != "that" or another):
        return None
    said = read_sentence(["it", *rest], scene._replace(it=_THAT))
    pumps = [effect for effect in said.effects if effect.do != "note"] if said else []
    if not said or not all(isinstance(one, Pump) and helps(one) for one in pumps):
        return None
    picked = aimed(Pick(target, 1), SingleOut(), helps=True) if target.side != THEIRS else None
    return Said(picked + said.effects, said.scene) if picked else None


@CLAUSE.reads("~|it enters with <amount> [additional] <counter> counter|counters on it")
def then_enters_with(scene: Scene, amount: Amount, counter: str) -> Effects | None:
    return (Counters(name=counter, amount=amount),) if scene.entering else None
