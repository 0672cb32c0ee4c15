"""What game clients write around their cards: Forge, XMage, Arena, Apprentice and Workstation.

Their card lines are a plain list's. Only their notes on the deck itself need a reader.
"""

import re
from collections.abc import Iterable, Iterator

from tablekit_horde.input.decks.listing import Item, Line, Title

# XMage's "NAME:", Apprentice's "//NAME:", and our own "# name:".
_NAME = re.compile(r"(?:#|//)? ?(?:(?:deck ?)?name|title|deck(?!: *\d)) ?:(?!\s*\d*$)(.*)", re.I)
_XMAGE_NOTE = re.compile(r"(?:author|layout (?:main|sideboard)):", re.I)
_FORGE_NOTES = ("[metadata]", "[quest]", "[shop]", "[duel]", "[general]")
# Name|SET|art, where a + after the name is a foil.
_FORGE_CARD = re.compile(r"(\d+ [^|]+?)\+?\|(\w*)(?:\|.*)?")


def read(lines: Iterable[Line]) -> Iterator[Line | Item]:
    """The lines without the clients' notes, but for the deck's name."""
    block = ""
    for line in lines:
        text = line.text.strip()
        lowered = text.lower()
        if lowered in (*_FORGE_NOTES, "about"):
            block = lowered
        elif block in _FORGE_NOTES and "=" in text:
            if lowered.startswith("name="):
                yield Title(text[5:])
        elif block == "about" and lowered.startswith("name "):
            yield Title(text[5:])
        elif named := _NAME.match(text):
            yield Title(named[1].strip())
        elif not _XMAGE_NOTE.match(text):
            block = ""
            if "|" in text and (card := _FORGE_CARD.fullmatch(text)):
                line = line._replace(text=f"{card[1]} ({card[2]})")
            elif " [] " in text:  # Workstation, for a card of no set.
                line = line._replace(text=text.replace(" [] ", " "))
            yield line
