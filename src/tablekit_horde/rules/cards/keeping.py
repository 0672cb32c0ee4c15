"""The effects that keep something in mind: a number, a card, the top of the library, a count."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.effects import OnCards
from tablekit_horde.rules.cards.selectors import Cards, Who
from tablekit_horde.rules.cards.uses import Clause, Use


class NoteAmount(Clause):
    """Works `amount` out now. For the rest of the ability it is `noted`."""

    do: Literal["note"] = "note"
    amount: Amount

    def uses(self) -> Iterator[Use]:
        yield from ()


class Roll(Clause):
    """Rolls a die, or with two `sides` flips a coin, which 2 wins. The result is `rolled`."""

    do: Literal["roll"] = "roll"
    sides: int = Field(default=2, ge=2, le=1000)


class SingleOut(OnCards):
    """Picks one of `cards`. For the rest of the ability it is `that`."""

    do: Literal["single out"] = "single out"


class Reveal(Clause):
    """The library's top `count` cards, or with `until` all down to so many of those.

    They stay where they are, and are the zone `revealed` until they are moved. Unless they are
    `shown`, the Horde only looks. It may be the beginning of a `deed` that triggers wait for.
    """

    do: Literal["reveal"] = "reveal"
    count: Amount = 1
    until: Cards | None = None
    shown: bool = True
    deed: Literal["explores", "surveils"] | None = None
    who: Who = "horde"


class PlayerCounters(Clause):
    """`who` gets `amount` counters, such as `energy`, or gives them up. See `Held`."""

    do: Literal["player counters"] = "player counters"
    name: str
    amount: Amount = 1
    who: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield Use("writes", "player counters")
        if self.name == "energy":
            yield Use("sets off", "deed", Cards.model_construct())


class ChooseType(Clause):
    """The Horde names the commonest creature type in its deck. Cards of that type are `chosen`.

    With `everyone`, the Survivors are told to choose as well.
    """

    do: Literal["choose type"] = "choose type"
    everyone: bool = False

    def uses(self) -> Iterator[Use]:
        yield from ()
