"""Write the card books of the built-in decks, with the reader of rules text.

    python -m scripts.write_books CARDS

CARDS is a file of Scryfall's cards as gzipped JSON Lines, with rarities. Each list in
`input/builtin` gets a book beside it, of the cards that the bundled book lacks. Run this after a
change to a list or to the vocabulary, and read the difference.
"""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from benchmarks.reader import records_of
from tablekit_horde.input.book.book import bundled_book
from tablekit_horde.input.book.entries import entry_of
from tablekit_horde.input.decks.builtin import FOLDER, builtin_decks, builtin_listing
from tablekit_horde.input.reader import read_card
from tablekit_horde.input.scryfall.records import Record
from tablekit_horde.rules.cards import Card, written

HEADER = "# Written by scripts/write_books.py, which undoes any edit."
QUOTES = ("text", "unused")


def book_of(records: Iterable[Record]) -> str:
    """A card book with what the reader makes of these cards, and none of their printed text."""
    cards = (Card.model_validate(_unprinted(written(read_card(record)))) for record in records)
    return "\n\n".join([HEADER, *map(entry_of, cards)]) + "\n"


def _unprinted(value: Any) -> Any:
    """Without the fields that quote the card, also in the tokens that it makes."""
    match value:
        case dict():
            return {key: _unprinted(item) for key, item in value.items() if key not in QUOTES}
        case list():
            return list(map(_unprinted, value))
    return value


def main(path: Path) -> None:
    """Write each deck's book."""
    records = {one["name"]: one for one in records_of(path) if "Token" not in one["type_line"]}
    bundled = bundled_book()
    for deck in builtin_decks():
        listed = {row.name for row in builtin_listing(deck).rows if not row.token}
        names = sorted(name for name in listed if not bundled.card(name))
        if missing := [name for name in names if name not in records]:
            sys.exit(f"{deck.title} has cards that {path} lacks: {'; '.join(missing)}.")
        if names:
            book = book_of(records[name] for name in names)
            (FOLDER / f"{deck.name}.toml").write_text(book, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
