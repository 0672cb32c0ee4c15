"""Decks saved as XML: MTGO's .dek, Cockatrice's .cod and OCTGN's .o8d."""

from collections.abc import Iterator
from typing import NoReturn
from xml.parsers import expat

from tablekit import BadInput
from tablekit_horde.input.decks.formats.card_line import read_counted
from tablekit_horde.input.decks.formats.headings import zone_of
from tablekit_horde.input.decks.listing import Heading, Item, Knows, Row, Title, Zone

_CHUNK = 65_536


def read(text: str, name: str, knows: Knows) -> Iterator[Item]:
    """The items of an XML deck. Raises `BadInput` if it is damaged or declares entities."""
    reader = _Reader(name, knows)
    body = text.lstrip()
    reader.lines_before = text.count("\n", 0, len(text) - len(body))
    try:
        for start in range(0, len(body), _CHUNK):
            reader.parser.Parse(body[start : start + _CHUNK], start + _CHUNK >= len(body))
            yield from reader.items
            reader.items.clear()
    except expat.ExpatError as error:
        cause, line = expat.ErrorString(error.code), error.lineno + reader.lines_before
        raise BadInput(f"{name} is damaged XML: {cause}, at line {line}.") from None


class _Reader:
    def __init__(self, name: str, knows: Knows) -> None:
        self.name, self.knows = name, knows
        self.items: list[Item] = []
        self.lines_before = 0
        self.open: list[tuple[int, dict[str, str]]] = []
        self.text: list[str] = []
        # The text is decoded already, so the encoding that it declares no longer holds.
        self.parser = expat.ParserCreate("utf-8")
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.text.append
        self.parser.StartDoctypeDeclHandler = self.doctype

    def doctype(self, *_: object) -> NoReturn:
        raise BadInput(
            f"{self.name} is XML with a DOCTYPE, which no deck has. Entities are never expanded."
        )

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.lower()
        if not self.open and tag not in ("deck", "cockatrice_deck"):
            raise BadInput(f"{self.name} is XML, but no deck from MTGO, Cockatrice or OCTGN.")
        line = self.parser.CurrentLineNumber + self.lines_before
        fields = {key.lower(): value for key, value in attributes.items()}
        self.open.append((line, fields))
        self.text.clear()
        if tag in ("zone", "section"):
            label = fields.get("name", "")
            # A zone is never part of the one before, even of an empty sideboard.
            self.items.append(Heading(line, "Main", Zone.MAIN))
            self.items.append(Heading(line, label, zone_of(label)))

    def end(self, tag: str) -> None:
        line, fields = self.open.pop()
        text = "".join(self.text).strip()
        self.text.clear()
        if tag.lower() == "deckname":
            self.items.append(Title(text))
        elif tag.lower() in ("card", "cards") and (fields or text):
            aside = fields.get("sideboard", "").lower() in ("true", "1")
            row = Row(
                line,
                fields.get("name", text),
                set_code=fields.get("setshortname", "").lower(),
                collector_number=fields.get("collectornumber", ""),
                zone=Zone.ASIDE if aside else Zone.MAIN,
            )
            count = fields.get("quantity", fields.get("number", fields.get("qty", "1")))
            self.items.append(read_counted(row, count, self.knows))
