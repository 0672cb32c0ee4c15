"""A Horde deck."""

from typing import Literal

from pydantic import Field

from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.card import Card


class Entry(Word):
    """One line of a list. `token` says whether it plays as a token, whatever the card is.

    `role` says that the list has it under "Bosses" or "Starting permanents".
    """

    card: Card
    count: int = Field(default=1, ge=1)
    token: bool = False
    role: Literal["boss", "starting"] | None = None


class Deck(Word):
    """A list's entries in its order, with their cards resolved, and what its reader warned of.

    `reserve` holds the bosses that are in no library, even where the rules have no use for them.
    `strong` names the cards that the list marks as strong. `rules` is the set that it opens with,
    and then any changes to that, as in `bosses_at=50`.
    """

    entries: tuple[Entry, ...]
    name: str = "deck"
    about: str = ""
    warnings: tuple[str, ...] = ()
    reserve: tuple[Entry, ...] = ()
    strong: tuple[str, ...] = ()
    rules: tuple[str, ...] = Field(default=("standard",), min_length=1)

    def __repr__(self) -> str:
        return f"<Deck {self.name!r}: {self.size} cards, {self.tokens} of them tokens>"

    __str__ = __repr__

    @property
    def size(self) -> int:
        """How many cards it has, tokens included."""
        return sum(entry.count for entry in self.entries)

    @property
    def tokens(self) -> int:
        """How many of its cards play as tokens."""
        return sum(entry.count for entry in self.entries if entry.token)
