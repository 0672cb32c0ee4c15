"""The effects that have to do with casting a spell."""

from collections.abc import Iterator
from typing import Literal

from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.effects import OnCards
from tablekit_horde.rules.cards.selectors import Cards
from tablekit_horde.rules.cards.uses import Clause, Use


class Kick(OnCards):
    """In a `cast` trigger: the spell is `kicked` so many `times`. Any extra cost may stand so."""

    do: Literal["kick"] = "kick"
    times: Amount = 1

    def uses(self) -> Iterator[Use]:
        yield from ()


class CastFree(OnCards):
    """The Horde casts `cards` at once. In a `cast` trigger they resolve before that spell.

    With `exile`, they are exiled afterwards, as by flashback.
    """

    do: Literal["cast"] = "cast"
    exile: bool = False


class CopySpell(Clause):
    """In a `cast` trigger: `count` copies of `spell` resolve first. A permanent's are tokens."""

    do: Literal["copy spell"] = "copy spell"
    count: Amount = 1
    spell: Cards = Cards.model_construct(match="that", zone="stack")
