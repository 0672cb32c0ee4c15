"""The grammar of what has happened this turn: "if a creature died", "your second spell"."""

from typing import Any

from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.conditions import negated
from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import OPPONENT, THEIRS, YOU, YOURS, Scene
from tablekit_horde.input.reader.speech import CAUSES, CLAUSE, CONDITION, COUNTED, Cause, Fields
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import (
    SELF,
    AllOf,
    Amount,
    AnyOf,
    Cards,
    Compare,
    Condition,
    Count,
    Happened,
    Life,
    Sum,
)
from tablekit_horde.rules.cards.moments import Origin

_IN_ORDER = "first second third fourth fifth sixth seventh eighth ninth tenth"
_ORDINALS = {word: place for place, word in enumerate(_IN_ORDER.split(), 1)}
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
BEFELL.means(("dies", False), "(was|were) put into (a graveyard|graveyards) from the battlefield")
BEFELL.means(("put into graveyard", True), "[was|were] put into your graveyard from anywhere")
BEFELL.means(("enters", True), "you had enter under your control")
BEFELL.means(("leaves graveyard", True), "left your graveyard")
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
    if cards.by_stats or cards.counters or cards.without or cards.terms.has_status:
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
CONDITION.reads("<so_many> <befell> under an opponent's control this turn")(
    lambda so_many, befell: (
        None if befell[1] else _so_many((so_many[0], changed(so_many[1], side=THEIRS)), *befell)
    )
)
CONDITION.reads_for_horde(
    "a player was dealt combat damage by <so_many> this turn",
    "<so_many> dealt combat damage to a player this turn",
)(lambda so_many: _so_many(so_many, "combat damage"))
CONDITION.reads_for_horde("you've cast both <so_many:first> and <so_many:second> this turn")(
    lambda first, second: _both(_so_many(first, "cast"), _so_many(second, "cast"))
)


def _both(first: Condition | None, second: Condition | None) -> Condition | None:
    return first and second and AllOf(all=(first, second))


@CONDITION.reads_for_horde(
    "(you|you've) put (a|one or more) [<counter>] counter|counters on <any_one_of:cards> this turn",
    "(a|one or more) [<counter>] counter|counters (was|were) put on <any_one_of:cards> this turn",
    "a [<counter>] counter was put on <any_one_of:cards> under your control this turn",
)
def got_counters(cards: Cards, counter: str | None = None) -> Condition | None:
    if cards.terms.pointer or counter not in (None, "+1/+1"):
        return None
    return _so_many(({}, cards), "grows" if counter else "gets counters")


def _cast_from(origin: tuple[Origin, ...], cards: Cards) -> Amount | None:
    counts = tuple(filter(None, (happened(moment, cards) for moment in origin)))
    return None if not counts else Sum(sum=counts) if counts[1:] else counts[0]


COUNTED.reads_for_horde("<things> you've cast (<origin> this turn|this turn <origin>)")(
    lambda things, origin: _cast_from(origin, things)
)


HAVENT = Phrase("havent", {"haven't": True}.get)


@CONDITION.reads_for_horde("(you've|you <havent:never>) cast a|an <things> <origin> this turn")
def has_cast_from(
    things: Cards, origin: tuple[Origin, ...], never: bool = False
) -> Condition | None:
    amount = _cast_from(origin, things)
    return None if amount is None else Compare(amount=amount, at_most=0 if never else None)


@TERM.reads_for_horde("the total mana value of <things> you've cast this turn")
def cost_of_spells(things: Cards, *, greatest: bool = False) -> Amount | None:
    spells = happened("cast", things)
    return spells and spells.model_copy(update={"measure": "mana value", "greatest": greatest})


TERM.reads_for_horde("the greatest mana value among <things> you've cast this turn")(
    lambda things: None if things.terms.other else cost_of_spells(things, greatest=True)
)
COUNTED.reads("<kind> (you|you've) created this turn")(
    lambda kind: happened("enters", Cards(match=kind)) if "token" in kind.split() else None
)
CONDITION.reads_for_horde("it's the first combat phase of (the|your) turn")(
    lambda: Compare(amount="extra combats", at_most=0)
)
CONDITION.reads_for_horde("<so_many> <befell> this turn or a spell was warped this turn")(
    lambda so_many, befell: _so_many(so_many, *befell)  # The Horde casts in the plain way.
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
    "you gained and lost life this turn": "life gained",
    "an opponent [has] lost life this turn": "life lost",
    "an opponent (was|has been) dealt damage this turn": "damage dealt",
    "it's your (turn|main phase)": "your turn",
    "an opponent is poisoned": "poison counters",
}.items():
    CONDITION.reads(_words)(lambda amount=_amount: Compare(amount=amount))
CONDITION.reads("it's not your turn", "it's an opponent's turn")(
    lambda: Compare(amount="your turn", at_most=0)
)
CONDITION.reads("it's not their turn", "it isn't that player's turn")(
    lambda scene: (
        scene.player and Compare(amount="your turn", at_most=0 if scene.player == YOU else None)
    )
)
# The Horde gains no life, so it never has more than it began with.
CONDITION.reads_for_horde(
    "you have at least <number> life more than your starting life total",
    "your life total is [at least <number>] greater than your starting life total",
)(lambda number=1: Compare(amount="life gained", at_least=number))
CONDITION.reads("(you|you've) gained <bound> life this turn")(
    lambda bound: Compare(amount="life gained", **bound)
)
CONDITION.reads("an opponent lost <bound> life this turn")(
    lambda bound: Compare(amount="life lost", **bound)
)
TERM.means("life gained", "the amount of life (you|you've) gained this turn")
TERM.means(
    "life lost",
    "the [total] [amount of] life (lost by your opponents|your opponents [have] lost) this turn",
)
TERM.means("damage dealt", "the damage dealt to your opponents this turn")


@CONDITION.reads("you attacked with creatures with total power <bound> this combat")
def attacked_with_power(bound: Fields) -> Condition:
    return Compare(amount=Count(count=Cards(match="attacking creature"), measure="power"), **bound)


@CAUSES.reads(
    "whenever you cast your <ordinal> <things> each turn",
    "whenever you cast a spell , if it's the <ordinal> <things> you cast this turn",
)
def nth_spell(ordinal: int, things: Cards) -> tuple[Cause, ...] | None:
    return (
        (Cause(("cast",), things, nth=ordinal),)
        if happened("cast", things) and things.side == YOURS
        else None
    )


@CAUSES.reads("when|whenever you draw your <ordinal> card (each turn|in a turn)")
def nth_card(ordinal: int) -> tuple[Cause, ...]:
    return (Cause(("drawn",), Cards(), nth=ordinal),)


CONDITION.reads("(you|you've) created a token this turn")(
    lambda: _so_many(({}, Cards(match="token")), "enters")
)
COUNTED.means("life lost", "1 life your opponents have lost this turn")


# The Survivors share their life, so what each has lost adds up to what they all have.
CLAUSE.reads_for_horde(
    "each opponent loses life equal to the [amount of] life (they|that player) lost this turn"
)(lambda: (Life(do="lose life", who=OPPONENT, amount="life lost"),))


@CONDITION.reads_for_horde(
    "(this is|it's) the <ordinal> time [this ability has resolved this turn]"
)
def resolved_so_often(scene: Scene, ordinal: int) -> Condition | None:
    times = Count(count=SELF, counters="resolved")
    return Compare(amount=times, at_least=ordinal, at_most=ordinal) if scene.tallied else None


@COUNTED.reads_for_horde(
    "card|cards that (was|were) put into your graveyard from your hand or library this turn"
)
def buried_unplayed() -> Amount:
    return Sum(sum=(Happened(happened="discarded"), Happened(happened="milled")))


# The Horde's attackers are shared among the Survivors.
COUNTED.reads_for_horde(
    "(opponent|opponents|player|players) (being attacked|you're attacking|you attacked this combat)"
)(lambda: Sum(sum=("survivors",), most=Count(count=Cards(match="attacking creature"))))


@CONDITION.reads_for_horde("(you|you've) lost [<bound>] life this turn")
def you_lost_life(bound: Fields | None = None) -> Condition:
    return Compare(amount="own life lost", **(bound or {}))


CONDITION.reads_for_horde("you didn't lose life this turn")(lambda: you_lost_life({"at_most": 0}))
CONDITION.reads_for_horde("you gained or lost life this turn")(you_lost_life)
TERM.reads_for_horde("the [amount of] life (you|you've) lost this turn")(lambda: "own life lost")
CONDITION.reads_for_horde("a player lost <bound> life this turn")(
    lambda bound: (
        AnyOf(any=(Compare(amount="own life lost", **bound), Compare(amount="life lost", **bound)))
        if "at_most" not in bound
        else None
    )
)


COUNTED.reads_for_horde("opponent|opponents you attacked [this turn]")(
    lambda: Sum(sum=("survivors",), most=Happened(happened="attacks"))
)


@COUNTED.reads_for_horde("opponent|opponents dealt damage this way")
def those_hit(scene: Scene) -> Amount | None:
    hitters = scene.it == Cards(match="those") and scene.player == "defender" and not scene.last
    return Sum(sum=("survivors",), most=Count(count=Cards(match="those"))) if hitters else None
