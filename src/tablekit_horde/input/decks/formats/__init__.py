"""The formats of deck lists, told apart by content.

XML and JSON have a reader each. All else is lines, and real lists mix their styles (a table under
a title, an export inside a forum post), so the lines pass through each family's reader in turn. A
reader turns what it knows into items, and hands on the rest.
"""

import re
from collections.abc import Iterator

from tablekit_horde.input.decks import refusals
from tablekit_horde.input.decks.formats import (
    clients,
    ipad,
    markup,
    pasted,
    plain,
    stand_ins,
    tables,
    talk,
)
from tablekit_horde.input.decks.formats.length import few_unknown, within_limit
from tablekit_horde.input.decks.listing import Item, Knows, Line

_XML = re.compile(r"\s*<(?:\?xml|!--|!doctype|cockatrice_|deck[\s>])", re.I)
_BREAK = re.compile(r"(?:<br ?/?>|</li>)(?=\s?(?:<li>)?\w)", re.I)
_ABOVE = re.compile(r"(?:\s*+(?:```|//|#).*)++")
_JSON = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+(?:["{\]]|\[\s*+(?:["{\[]|\d+\s*,)))')


def read_items(text: str, name: str, knows: Knows) -> Iterator[Item]:
    """The items of the list called `name`. Raises `BadInput` if `text` is something else."""
    refusals.check_text(text, name)
    if _JSON.match(bare := _without_wrapping(text)):
        from tablekit_horde.input.decks.formats import json_decks

        items = json_decks.read(bare, name, knows, lambda listed: _read_lines(listed, knows))
        return few_unknown(items, text.count(","), knows)
    if _XML.match(text):
        from tablekit_horde.input.decks.formats import xml_decks

        items = within_limit(xml_decks.read(text, name, knows), text)
        return few_unknown(items, text.count("<"), knows)
    return _read_lines(text, knows)


def _without_wrapping(text: str) -> str:
    """Without the comments above and the Markdown fence around it. Lines keep their numbers."""
    above = _ABOVE.match(text)
    end = above.end() if above else 0
    return "\n" * text.count("\n", 0, end) + text[end:].rstrip().removesuffix("```")


def _read_lines(text: str, knows: Knows) -> Iterator[Item]:
    stream = clients.read(_lines(text))
    stream = ipad.read(stream, knows)
    stream = tables.read(stream, knows)
    stream = markup.read(stream)
    stream = stand_ins.read(stream, knows)
    stream = pasted.read(stream, knows)
    items = within_limit(plain.read(stream, knows), text)
    pieces = max(text.count("\n"), len(text) // 50)  # A line may hold many cards.
    return talk.outside_fences(few_unknown(items, pieces, knows), text)


def _lines(text: str) -> Iterator[Line]:
    spaced = False
    numbered: Iterator[tuple[int, str]] = enumerate(text.split("\n"), 1)
    if "<" in text:
        numbered = ((at, part) for at, line in numbered for part in _BREAK.split(line))
    for number, line in numbered:
        # Empty cells are all that a spreadsheet's blank row has.
        if line.strip().strip(',;"\t '):
            yield Line(number, line, spaced)
            spaced = False
        else:
            spaced = True
