"""A Horde deck."""

from pydantic import Field

from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.card import Card


class Entry(Word):
    """One line of a list. `token` says whether it plays as a token, whatever the card is."""

    card: Card
    count: int = Field(default=1, ge=1)
    token: bool = False


class Deck(Word):
    """A list's entries in its order, with their cards resolved, and what its reader warned of."""

    entries: tuple[Entry, ...]
    name: str = "deck"
    about: str = ""
    warnings: tuple[str, ...] = ()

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
