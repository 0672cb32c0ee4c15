"""Deck lists: any format, read into a `Deck` whose warnings tell of every guess."""

from collections.abc import Iterable
from os import PathLike

from tablekit_horde.input.decks.builtin import BuiltinDeck, builtin_decks
from tablekit_horde.input.decks.loading import Options, load, read
from tablekit_horde.rules.cards import Deck

__all__ = ["BuiltinDeck", "builtin_decks", "load_deck", "read_deck"]


def load_deck(
    name_or_path: str | PathLike[str],
    *,
    online: bool = False,
    tokens: Iterable[str] = (),
    cards: Iterable[str | PathLike[str]] = (),
) -> Deck:
    """A built-in deck or one on the shelf by its name, or a deck list in any known format.

    Cards come from the card book, then the local store, then, only if `online`, Scryfall. The
    real cards named in `tokens` are played as tokens, and `cards` are card books of your own.
    Unknown cards, guesses and skipped lines are in the deck's `warnings`. Raises `BadInput` if
    the file is no deck.
    """
    return load(name_or_path, Options(online, tokens, cards)).deck


def read_deck(
    text: str | bytes,
    *,
    name: str = "The list",
    online: bool = False,
    tokens: Iterable[str] = (),
    cards: Iterable[str | PathLike[str]] = (),
) -> Deck:
    """As `load_deck`, for a pasted list or a file's bytes. Messages call it `name`."""
    return read(text, name, Options(online, tokens, cards)).deck
