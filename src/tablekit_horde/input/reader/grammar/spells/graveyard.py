"""The grammar of the ways back from the graveyard, which the Horde always takes."""

from typing import Any

from tablekit_horde.input.reader.costs import read_cost
from tablekit_horde.input.reader.grammar.permanents.entering import enters_with
from tablekit_horde.input.reader.grammar.permanents.statics import is_seen
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS, Abilities, Effects, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import CONDITION, LINE, STATIC
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    SELF,
    AllOf,
    Amount,
    Cards,
    Changes,
    Compare,
    Condition,
    Create,
    DrawDiscardMill,
    Happened,
    Later,
    Move,
    Recast,
    Sacrifice,
)

_BURIED = Cards.model_construct(match="self", zone="graveyard")
_GERUNDS = {
    "paying": "pay",
    "exiling": "exile",
    "discarding": "discard",
    "sacrificing": "sacrifice",
    "and": ",",
}


def _way_back(scene: Scene, **fields: Any) -> Abilities:
    """The Survivors keep their own graveyards."""
    return Abilities() if scene.for_survivors else Abilities(statics=(Recast(**fields),))


def _at_a_cost(scene: Scene, words: Words, **fields: Any) -> Abilities | None:
    cost = read_cost(words, scene._replace(itself=None))
    return None if cost is None else _way_back(scene, cost=cost, **fields)


ONLY = Phrase[tuple[Condition, ...]]("only_when")
"""When it may be used. The Horde does so at one moment of its turn, whatever the card says."""
ONLY.means((), "only (as a sorcery|during your (turn|upkeep)|once each turn)")
ONLY.reads("only if <conditions>")(lambda conditions: (conditions,))
ONLY.reads("only (as a sorcery|during your (turn|upkeep)|once each turn) and <only_when:rest>")(
    lambda rest: rest
)
ONLY.reads("only if <conditions> and <only_when:rest>")(
    lambda conditions, rest: (conditions, *rest)
)


@LINE.reads("<words:cost> : <text>")
def paid_return(scene: Scene, cost: Words, text: Words) -> Abilities | None:
    if text[1:5] != ["~", "from", "your", "graveyard"] or scene.for_survivors:
        return None
    at = find(text, "activate only")
    limits = ONLY.read([word for word in text[at + 1 :] if word != "."], scene) if at else ()
    effects = read_effects(text[:at], scene._replace(x=None, your_turn=True))
    if limits is None or not all(map(is_seen, limits)) or not effects:
        return None
    first = effects[0]
    if not isinstance(first, Move) or first.to not in ("battlefield", "hand"):
        return None
    condition = AllOf(all=limits) if limits[1:] else next(iter(limits), None)
    return _at_a_cost(scene, cost, how="ability", effects=effects, condition=condition)


LINE.reads("escape — <rest>")(lambda scene, rest: _at_a_cost(scene, rest, how="escape"))
LINE.reads("flashback — <rest>")(lambda scene, rest: _at_a_cost(scene, rest, how="flashback"))
LINE.reads("unearth — <rest>")(lambda scene, rest: _at_a_cost(scene, rest, how="unearth"))
LINE.reads("harmonize <mana>")(lambda scene, mana: _way_back(scene, how="flashback"))
LINE.reads("jump-start")(
    lambda scene: _way_back(scene, how="flashback", cost=(DrawDiscardMill(do="discard"),))
)


def _a_land() -> Effects:
    return (Move(cards=Cards(match="land", zone="hand"), count=1, to="graveyard"),)


LINE.reads("retrace")(lambda scene: _way_back(scene, cost=_a_land()))


@LINE.reads("mayhem <mana>")
def mayhem(scene: Scene, mana: object) -> Abilities:
    discarded = Happened(happened="discarded", cards=Cards(match="namesake"))
    return _way_back(scene, condition=Compare(amount=discarded))


@STATIC.reads(
    "you may cast ~ from your graveyard by <words>"
    " (rather than paying its mana cost|in addition to paying its other costs)"
)
def cast_by_paying(scene: Scene, words: Words) -> Abilities | None:
    return _at_a_cost(scene, [_GERUNDS.get(word, word) for word in words])


@STATIC.reads("[each] <cards> has|have <loose_word:keyword>")
def grants_a_way_back(scene: Scene, cards: Cards, keyword: str) -> Abilities | None:
    own_dead = (cards.zone, cards.side) == ("graveyard", YOURS)
    return (
        _way_back(scene, cards=cards, cost=_a_land()) if own_dead and keyword == "retrace" else None
    )


def _as_a_token(scene: Scene, cost: Words, *effects: Any) -> Abilities | None:
    exiled = Move(cards=_BURIED, to="exile")
    return _at_a_cost(scene, cost, how="ability", effects=(exiled, *effects))


@LINE.reads("embalm [—] <rest>")
def embalm(scene: Scene, rest: Words) -> Abilities | None:
    but = Changes(colors=("white",), also=("Zombie",), costless=True)
    return _as_a_token(scene, rest, Create(copy_of=SELF, but=but))


@LINE.reads("eternalize [—] <rest>")
def eternalize(scene: Scene, rest: Words) -> Abilities | None:
    but = Changes(power=4, toughness=4, colors=("black",), also=("Zombie",), costless=True)
    return _as_a_token(scene, rest, Create(copy_of=SELF, but=but))


@LINE.reads("encore <rest>")
def encore(scene: Scene, rest: Words) -> Abilities | None:
    for_a_turn = Later(cards=Cards(match="those"), then=(Sacrifice(),))
    return _as_a_token(scene, rest, Create(copy_of=SELF, count="survivors"), for_a_turn)


CONDITION.reads("<it> escaped")(
    lambda it: Compare(amount="escaped") if it.match == "self" else None
)


@STATIC.reads("~ escapes with <amount> <counter> counter|counters on it")
def escapes_with(amount: Amount, counter: str) -> Abilities | None:
    grows = enters_with(amount, counter) or Abilities()
    escaped = {"condition": Compare(amount="escaped")}
    return Abilities(triggers=tuple(one.model_copy(update=escaped) for one in grows.triggers))


# A permanent's is a static ability, which may have a condition.
LINE.reads("you may cast ~ from your graveyard")(
    lambda scene: _way_back(scene) if scene.is_spell else None
)


@LINE.reads_for_horde(
    "each <cards> has escape . the escape cost is equal to the card's mana cost plus <rest>"
)
def grants_escape(scene: Scene, cards: Cards, rest: Words) -> Abilities | None:
    own_dead = (cards.zone, cards.side) == ("graveyard", YOURS)
    return _at_a_cost(scene, rest, cards=cards, how="escape") if own_dead else None


STATIC.reads_for_horde(
    "you may cast ~ from your graveyard if you pay $ more to cast it [for each <counted>]"
)(lambda scene, counted=0: _way_back(scene))
