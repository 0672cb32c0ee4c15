"""Finding cards by their type, their text and how much of them the program plays."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekit_horde.input.catalogue import Catalogue
from tablekit_horde.input.scryfall.records import Record
from tablekit_horde.rules.cards import Card
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.cards.use import is_unused


class Query(NamedTuple):
    """All of it must hold, but any one of the `levels` or `colors` will do."""

    words: Sequence[str] = ()
    """In the name, the type line or the text."""
    types: Sequence[str] = ()
    texts: Sequence[str] = ()
    levels: Sequence[str] = ()
    colors: Sequence[str] = ()
    used: bool = False
    """Leave out the cards whose abilities are never used."""


def search(catalogue: Catalogue, query: Query) -> Iterator[Card]:
    """The cards of the book and the store that fit, by name. Each is read only when it is due."""
    names = set(catalogue.book.names())
    for record in catalogue.store.cards() if catalogue.store else ():
        face: Record = {**record, **(record.get("card_faces") or [{}])[0]}
        if _says(query, record["name"], face.get("type_line", ""), face.get("oracle_text", "")):
            names.add(record["name"])
    seen = set()
    for name in sorted(names, key=str.casefold):
        named = catalogue.card(name)
        if named and named.card.name not in seen and _fits(query, named.card):
            seen.add(named.card.name)
            yield named.card


def _fits(query: Query, card: Card) -> bool:
    colors = card.colors or ("colorless",)
    return (
        _says(query, card.name, card.type_line, card.text or " ".join(describe(card)))
        and card.automation in (query.levels or (card.automation,))
        and not set(query.colors or colors).isdisjoint(colors)
        and not (query.used and is_unused(card))
    )


def _says(query: Query, name: str, type_line: str, text: str) -> bool:
    types, text = type_line.casefold(), text.casefold()
    # A type is a whole word: a Rat is no Pirate.
    wanted = " ".join(query.types).casefold().split()
    return (
        (not wanted or set(wanted) <= set(re.split(r"[\s—]+", types)))
        and all(part.casefold() in text for part in query.texts)
        and all(word.casefold() in f"{name.casefold()}\n{types}\n{text}" for word in query.words)
    )
