"""The grammar of what has happened this turn: "if a creature died", "your second spell"."""

from typing import Any

from tablekit_horde.input.reader.grammar.amounts import TERM
from tablekit_horde.input.reader.grammar.conditions import negated
from tablekit_horde.input.reader.grammar.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS
from tablekit_horde.input.reader.speech import CAUSES, CONDITION, COUNTED, Cause, Fields
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import Cards, Compare, Condition, Count, Happened

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
ORDINAL = Phrase("ordinal", _ORDINALS.get)

BEFELL = Phrase[tuple[str, bool]]("befell")
"""A moment in the past tense, and whether the words say that it was the controller's card."""
for _moment, _words in {
    "dies": "died",
    "enters": "entered",
    "leaves": "left the battlefield",
}.items():
    BEFELL.means((_moment, False), _words)
    BEFELL.means((_moment, True), f"{_words} under your control")
BEFELL.means(("dies", True), "[was|were] put into your graveyard from the battlefield")
BEFELL.means(("attacks", False), "attacked")

DID = Phrase[str]("did")
for _moment, _words in {
    "cast": "cast",
    "drawn": "drawn|drew",
    "discarded": "discarded|discard",
    "sacrificed": "sacrificed",
    "attacks": "attacked with",
}.items():
    DID.means(_moment, _words)

THINGS = Phrase[Cards]("things")
"""Cards that may no longer be where they were."""
THINGS.reads("[<kind>] (spell|spells|card|cards) [<limits>]")(
    lambda kind="card", limits=None: limited(kind, limits)
)
THINGS.includes("permanents")
THINGS.reads("<kind> you controlled")(lambda kind: Cards(match=kind))

SO_MANY = Phrase[tuple[Fields, Cards]]("so_many")
SO_MANY.reads("<bound> <things>")(lambda bound, things: (bound, things))
SO_MANY.reads("another <things>")(lambda things: ({}, others(things)))


def happened(moment: Any, cards: Cards, yours: bool = True) -> Happened | None:
    """Only printed traits are remembered."""
    if cards.by_stats or cards.counters or cards.terms.has_status:
        return None
    cards = changed(cards, side=YOURS) if yours else cards
    return Happened(happened=moment, cards=cards)


def _so_many(so_many: tuple[Fields, Cards], moment: str, yours: bool = True) -> Condition | None:
    amount = happened(moment, so_many[1], yours)
    return Compare(amount=amount, **so_many[0]) if amount else None


CONDITION.reads("<so_many> <befell> this turn")(lambda so_many, befell: _so_many(so_many, *befell))
CONDITION.reads("you had <so_many> enter under your control this turn")(
    lambda so_many: _so_many(so_many, "enters")
)
CONDITION.reads("(you|you've|you have) <did> <so_many> this turn")(
    lambda so_many, did: _so_many(so_many, did)
)
CONDITION.reads("<so_many> left your graveyard this turn")(
    lambda so_many: _so_many(so_many, "leaves graveyard")
)
CONDITION.reads("you attacked this turn")(lambda: _so_many(({}, Cards()), "attacks"))
CONDITION.reads("you didn't attack [with a creature] this turn")(
    lambda: _so_many(({"at_most": 0}, Cards()), "attacks")
)


@CONDITION.reads("you (didn't|haven't) <did> <so_many> this turn")
def did_not(did: str, so_many: tuple[Fields, Cards]) -> Condition | None:
    condition = _so_many(so_many, did)
    return negated(condition) if condition else None


def _descents() -> Happened:
    return Happened(happened="put into graveyard", cards=Cards(match="non-token permanent"))


CONDITION.reads("you descended this turn")(lambda: Compare(amount=_descents()))
COUNTED.reads("time|times you descended this turn")(_descents)
COUNTED.reads("<things> [that] <befell> this turn")(
    lambda things, befell: happened(befell[0], things, befell[1])
)
COUNTED.reads("<things> (you|you've) <did> this turn")(lambda things, did: happened(did, things))

for _words, _amount in {
    "you (gained|have gained) life this turn": "life gained",
    "you've gained life this turn": "life gained",
    "an opponent [has] lost life this turn": "life lost",
    "an opponent (was|has been) dealt damage this turn": "damage dealt",
    "it's your (turn|main phase)": "your turn",
    "an opponent is poisoned": "poison counters",
}.items():
    CONDITION.reads(_words)(lambda amount=_amount: Compare(amount=amount))
CONDITION.reads("it's not your turn", "it's an opponent's turn")(
    lambda: Compare(amount="your turn", at_most=0)
)
CONDITION.reads("(you|you've) gained <bound> life this turn")(
    lambda bound: Compare(amount="life gained", **bound)
)
CONDITION.reads("an opponent lost <bound> life this turn")(
    lambda bound: Compare(amount="life lost", **bound)
)
TERM.means("life gained", "the amount of life (you|you've) gained this turn")
TERM.means(
    "life lost", "the total [amount of] life (lost by your opponents|your opponents lost) this turn"
)
TERM.means("damage dealt", "the damage dealt to your opponents this turn")


@CONDITION.reads("you attacked with creatures with total power <bound> this combat")
def attacked_with_power(bound: Fields) -> Condition:
    return Compare(amount=Count(count=Cards(match="attacking creature"), measure="power"), **bound)


@CAUSES.reads("whenever you cast your <ordinal> [<kind>] spell each turn")
def nth_spell(ordinal: int, kind: str = "card") -> tuple[Cause, ...]:
    return (Cause(("cast",), Cards(match=kind), nth=ordinal),)


@CAUSES.reads("when|whenever you draw your <ordinal> card (each turn|in a turn)")
def nth_card(ordinal: int) -> tuple[Cause, ...]:
    return (Cause(("drawn",), Cards(), nth=ordinal),)


CONDITION.reads("(you|you've) created a token this turn")(
    lambda: _so_many(({}, Cards(match="token")), "enters")
)
CONDITION.reads("<bound> creatures are attacking")(
    lambda scene, bound: (
        Compare(amount=Count(count=Cards(match="attacking creature")), **bound)
        if scene.your_turn
        else None
    )
)
