"""What an effect or an amount reads and writes. Shortcuts are taken only where this allows them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tablekit_horde.rules.cards.base import Word


class Use(NamedTuple):
    """One way in which a word touches the game.

    `what` is a zone, `size`, `keywords`, `counters`, `status` or `life`; or the moment that it
    `sets off`. `cards` says whose: a selector, or the effect that creates them.

    To `take` is to read and write a thing in a way that adds up: to draw twice is to draw two.
    """

    way: Literal["reads", "writes", "takes", "sets off"]
    what: str
    cards: Word | None = None


ANYTHING = Use("takes", "anything")
CHANCE = Use("reads", "chance")
"""A decision that the Horde makes anew each time, and that could fall the same way twice."""


class Clause(Word):
    """An effect, an amount or a condition."""

    def uses(self) -> Iterator[Use]:
        """What it touches, apart from the clauses inside it. One that does not say is unsafe."""
        yield ANYTHING

    def inside(self) -> tuple[object, ...]:
        """The values that it works out or does as it resolves."""
        return tuple(vars(self).values())


def arriving(zone: str, cards: Word | None) -> Iterator[Use]:
    """What it takes to put cards into a zone."""
    yield Use("writes", "library" if zone in ("top", "bottom") else zone, cards)
    moments = {"battlefield": ("as enters", "enters"), "graveyard": ("put into graveyard",)}
    yield from (Use("sets off", moment, cards) for moment in moments.get(zone, ()))


def moving(origin: str, to: str, cards: Word | None) -> Iterator[Use]:
    """What it takes to move cards from one zone to another."""
    yield Use("takes", origin, cards)
    if (origin, to) == ("library", "graveyard"):
        yield Use("sets off", "milled", cards)
    if origin == "graveyard":
        yield Use("sets off", "leaves graveyard", cards)
    if origin == "battlefield":
        yield Use("sets off", "leaves", cards)
        if to == "graveyard":
            yield Use("sets off", "dies", cards)
    yield from arriving(to, cards)
