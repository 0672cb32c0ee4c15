"""The plain effects. In TOML each is a table whose `do` names it.

An effect on cards takes all that `cards` selects, or with `count` that many at random. What falls
on the Survivors' cards is one instruction to the table; a pick from both sides' cards is from one
side, by a coin toss. An amount below 0 counts as 0, except in `pump` and `counters`.
"""

from typing import Literal, TypeAlias

from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.keywords import Keyword
from tablekit_horde.rules.cards.selectors import SELF, Cards, Who

Destination: TypeAlias = Literal[
    "battlefield", "graveyard", "hand", "exile", "top", "bottom", "library"
]
"""`top` and `bottom` are the library's; `library` shuffles the cards in."""


class Life(Word):
    """`who` loses life, is dealt damage, gains life or gets poison counters.

    Life that the Horde loses is direct damage to it. Its gains and its poison do nothing.
    Damage from a source with infect is poison.
    """

    do: Literal["lose life", "damage", "gain life", "poison"]
    who: Who
    amount: Amount


class HalveLife(Word):
    """The Survivors lose half their shared life, once, with the loss rounded as `round` says."""

    do: Literal["halve life"] = "halve life"
    round: Literal["down", "up"] = "up"


class DrawDiscardMill(Word):
    """`who` draws, discards, mills, or exiles from the top of their library, `count` cards.

    The Horde discards at random. The Survivors choose, unless `random`.
    """

    do: Literal["draw", "discard", "mill", "exile top"]
    who: Who = "horde"
    count: Amount = 1
    random: bool = False


class DiscardHand(Word):
    """`who` discards every card in their hand."""

    do: Literal["discard hand"] = "discard hand"
    who: Who = "horde"


class OnCards(Word):
    """An effect on all that `cards` selects, or on `count` of them at random."""

    cards: Cards = SELF
    count: Amount | None = None


class Sacrifice(OnCards):
    """`who` sacrifices their own `cards`, whose `side` is ignored. Survivors choose which."""

    do: Literal["sacrifice"] = "sacrifice"
    who: Who = "horde"


class Destroy(OnCards):
    """Destroys all but the indestructible and, if `regenerate`, those with regeneration."""

    do: Literal["destroy"] = "destroy"
    regenerate: bool = True


class Move(OnCards):
    """Moves cards from the zone of `cards` to their owner's zone `to`: exile, bounce, reanimate.

    With `who`, each such player moves cards of their own choice, and `side` is ignored. A search
    of the Horde's library shuffles it. Only permanents can enter the battlefield. A spell that
    moves `self` goes there instead of to the graveyard.
    """

    do: Literal["move"] = "move"
    to: Destination
    who: Who | None = None
    tapped: bool = False


class Hit(OnCards):
    """Deals `amount` damage to each creature, marked until the turn ends."""

    do: Literal["hit"] = "hit"
    amount: Amount


class Pump(OnCards):
    """Changes the size of those there now, and gives them `keywords`, until the turn ends."""

    do: Literal["pump"] = "pump"
    power: Amount = 0
    toughness: Amount = 0
    keywords: Some[Keyword] = ()


class Counters(OnCards):
    """Puts `amount` counters on each, or takes them off. A `name` like `+1/+0` changes size."""

    do: Literal["counters"] = "counters"
    name: str = "+1/+1"
    amount: Amount = 1


class Tap(OnCards):
    """Taps, untaps, or (`freeze`) makes them miss their next untap."""

    do: Literal["tap", "untap", "freeze"]


class Grant(Word):
    """The `cards` now in the Horde's graveyard can be cast from it this turn (see `Recast`)."""

    do: Literal["grant"] = "grant"
    cards: Cards
    count: Amount | None = None
    how: Literal["flashback", "unearth", "cast"] = "flashback"


class ExtraTurn(Word):
    """The Horde takes an extra turn after this one."""

    do: Literal["extra turn"] = "extra turn"


class CounterSelf(Word):
    """In a `cast` trigger: the waiting spell is countered."""

    do: Literal["counter self"] = "counter self"


class Remind(Word):
    """Shows `text` now, for the table to apply. It makes the card's level `reminds`."""

    do: Literal["remind"] = "remind"
    text: str
