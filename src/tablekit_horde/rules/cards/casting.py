"""The effects that have to do with casting a spell."""

from collections.abc import Iterator
from typing import Literal

from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.effects import OnCards
from tablekit_horde.rules.cards.uses import Use


class Kick(OnCards):
    """In a `cast` trigger: the spell is `kicked` so many `times`. Any extra cost may stand so."""

    do: Literal["kick"] = "kick"
    times: Amount = 1

    def uses(self) -> Iterator[Use]:
        yield from ()


class CastFree(OnCards):
    """In a `cast` trigger: the Horde casts `cards` too, which resolve before that spell."""

    do: Literal["cast"] = "cast"
