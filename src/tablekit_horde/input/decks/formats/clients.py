"""What is peculiar to one client or site: Forge, XMage, Arena, Workstation and others.

Their notes on the deck are read here, and their card lines are reworded as a plain list's.
"""

import re
from collections.abc import Iterable, Iterator

from tablekit_horde.input.decks.listing import Heading, Item, Line, Title, Zone

# XMage's "NAME:", Apprentice's "//NAME:", and our own "# name:".
_NAME = re.compile(r"(?:#|//)? ?(?:(?:deck ?)?name|title|deck(?!: *\d)) ?:(?!\s*\d*$)(.*)", re.I)
_XMAGE_NOTE = re.compile(r"(?:author|layout (?:main|sideboard)):", re.I)
_FORGE_NOTES = ("[metadata]", "[quest]", "[shop]", "[duel]", "[general]")
# Cards and tokens have these names too, so only the brackets make them zones.
_FORGE_ASIDE = ("[avatar]", "[conspiracy]", "[dungeon]")
# Each is tried only on lines that hold its mark.
_REWORDINGS = (
    ("|", r"^(\d+ [^|]+?)\+?\|(\w*)(?:\|.*)?$", r"\1 (\2)"),  # Forge's Name|SET|art; + is a foil
    (" [] ", r" \[\] ", " "),  # Workstation, for a card of no set
    ("`", r"^(\d+x? [^`]+) `([^`]+)`", r"\1 [\2]"),  # Archidekt's categories, in older exports
    ('" ', r'^"([^"]+)" = (\d+)$', r"\2 \1"),  # TOML
    ("] ", r"^\[[\d/., ]*\d:\d\d[\d: APM]*\] [^:]{1,40}: ", ""),  # A chat's time and speaker
    ("  ", r"(?<=\S)  (?:Flip|Meld)$", ""),  # TappedOut's buttons, pasted from its page
)


def read(lines: Iterable[Line]) -> Iterator[Line | Item]:
    """The lines without the clients' notes, but for the deck's name."""
    block = ""
    for line in lines:
        text = line.text.strip()
        lowered = text.lower()
        if lowered in (*_FORGE_NOTES, "about"):
            block = lowered
        elif lowered in _FORGE_ASIDE:
            block = ""
            yield Heading.at(line, Zone.ASIDE, None)
        elif block in _FORGE_NOTES and "=" in text:
            if lowered.startswith("name="):
                yield Title(text[5:])
        elif block == "about" and lowered.startswith("name "):
            yield Title(text[5:])
        elif named := _NAME.match(text):
            yield Title(named[1].strip())
        elif not _XMAGE_NOTE.match(text):
            block = ""
            for mark, pattern, wording in _REWORDINGS:
                if mark in text and (reworded := re.sub(pattern, wording, text)) != text:
                    line = line._replace(text=(text := reworded))
            yield line
