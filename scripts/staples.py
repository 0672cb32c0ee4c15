"""Writes the card book's staples: the cards that Survivors often bring.

    python -m scripts.staples CARDS NAMES

CARDS is a file of Scryfall's cards as gzipped JSON Lines, and NAMES a file with a name a line.
Each card is as the reader reads it for a Survivor, but for the fields that `staples.toml` here
gives. No printed text may be left in an entry, so what the reader leaves to the table is worded
there anew.
"""

import re
import sys
import tomllib
from pathlib import Path

from benchmarks.reader import records_of
from tablekit_horde.input import book
from tablekit_horde.input.book.entries import entry_of
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Card, walk, written

BOOK = Path(book.__file__).parent / "staples" / "staples.toml"
CORRECTIONS = Path(__file__).with_suffix(".toml")
HEADING = "# Written by scripts/staples.py: correct a card in scripts/staples.toml, not here."
RUN = 5
"""So many words in a row of the printed text make a quotation."""


def corrected(card, fields):
    plain = written(card) | ({"reminders": []} if fields else {})
    return Card.model_validate(plain | fields | {"text": None, "art": None})


def quotations(card, printed):
    """The sentences and questions of `card` that quote `printed`."""
    runs = _runs(printed)
    texts = (getattr(word, field, None) for word in walk(card) for field in ("text", "ask"))
    return [text for text in texts if text and (_runs(text) & runs or text in printed)]


def _runs(text):
    words = re.findall(r"[\w']+", text.casefold())
    return {tuple(words[at : at + RUN]) for at in range(len(words) - RUN + 1)}


def faces(record):
    """The card, and its second face if that can be cast as a spell."""
    yield read_card(record, for_survivors=True)
    if (back := read_card(record, for_survivors=True, back=True)).spell and " // " in record[
        "name"
    ]:
        yield from [back] * (back.name != record["name"])


def entries(path, names):
    corrections = tomllib.loads(CORRECTIONS.read_text(encoding="utf-8"))
    records = {one["name"]: one for one in records_of(path) if "Token" not in one["type_line"]}
    for name in sorted({*names, *corrections}):
        for card in faces(records[name]):
            entry = corrected(card, corrections.get(card.name, {}))
            if quoted := quotations(entry, card.text or ""):
                print(f"{card.name} is left out, as it quotes: {quoted}", file=sys.stderr)
            else:
                yield entry_of(entry)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    wanted = filter(None, Path(sys.argv[2]).read_text(encoding="utf-8").splitlines())
    BOOK.parent.mkdir(exist_ok=True)
    BOOK.write_text("\n\n".join([HEADING, *entries(sys.argv[1], wanted)]) + "\n", encoding="utf-8")
