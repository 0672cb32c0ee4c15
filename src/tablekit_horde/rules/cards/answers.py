"""The effects with which one side answers the other: counters, fogs, theft and Auras."""

from collections.abc import Iterator
from typing import Literal

from tablekit_horde.rules.cards.base import Some
from tablekit_horde.rules.cards.effects import Destination, OnCards
from tablekit_horde.rules.cards.selectors import SELF, Cards, Who
from tablekit_horde.rules.cards.uses import Clause, Use


class CounterSpell(OnCards):
    """Counters spells in the zone `stack`, which go `to` that place.

    With `unless_paid` it does nothing to the Horde, which pays.
    """

    do: Literal["counter"] = "counter"
    to: Destination = "graveyard"
    unless_paid: bool = False


class Fog(Clause):
    """the Horde's attack deals no damage this turn."""

    do: Literal["fog"] = "fog"


class Steal(OnCards):
    """`who` controls the permanents from now on. For a time, use a `Shape` with `controller`."""

    do: Literal["steal"] = "steal"
    who: Who = "horde"


class Seize(OnCards):
    """The Horde takes creatures of the Survivors', from play or onto the battlefield.

    The table says what each is, and a stand-in with that size and those keywords plays it,
    `until` the turn ends or this card `leaves`. What it takes `face_down` is a 2/2 that is `also`
    of some types, so the table need not say.
    """

    do: Literal["seize"] = "seize"
    until: Literal["ever", "end of turn", "leaves"] = "ever"
    tapped: bool = False
    face_down: bool = False
    also: Some[str] = ()

    def inside(self) -> tuple[object, ...]:
        return self.cards, self.count, SELF


class Attach(OnCards):
    """`what` is attached to one of `cards`, its `host`. An Aura does this `as enters`."""

    do: Literal["attach"] = "attach"
    what: Cards = SELF


IDLE = {
    "pays": "the Horde has infinite mana and pays, so this does nothing",
    "attacks anyway": "the Horde attacks anyway, and has nobody else to attack",
    "never blocks": "the Horde does not block, so this does nothing",
    "sorcery speed": "the Horde casts only in its own turn, so this does nothing",
    "keeps nothing": "nothing comes of this that the program keeps",
    "all reveal": "each Survivor reveals the top card of their library",
    "goes back": "its card goes back to its owner",
    "airbent": "its owner may cast that card from exile for {2}",
    "initiative passes": "a Survivor who dealt that damage takes the initiative",
}


class Idle(Clause):
    """Nothing happens, and the table is told `why`: one of `IDLE`."""

    do: Literal["nothing"] = "nothing"
    why: Literal[
        "pays",
        "attacks anyway",
        "never blocks",
        "sorcery speed",
        "keeps nothing",
        "all reveal",
        "goes back",
        "airbent",
        "initiative passes",
    ]

    def uses(self) -> Iterator[Use]:
        yield from ()
