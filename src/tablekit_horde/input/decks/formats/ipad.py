"""What the app The Horde, for iPad, exports.

Its first section is the library. The others are lists that the app's options draw on.
"""

import re
from collections.abc import Iterable, Iterator

from tablekit_horde.input.decks.formats.card_line import read_counted
from tablekit_horde.input.decks.formats.markup import plain_text
from tablekit_horde.input.decks.listing import Heading, Item, Knows, Line, Row, Sign, Zone
from tablekit_horde.rules.names import name_key

_SECTIONS = {
    "too strong": Zone.STRONG,
    "available tokens": Zone.OUT,
    "weak permanents": Zone.OUT,
    "powerfull permanents": Zone.BOSSES,
    "powerful permanents": Zone.BOSSES,
}
# YES or NO says whether it has flashback. The ids are the card's and the printing's.
_CARD = re.compile(
    r"(?P<count>\d+) (?:(?P<set>\w{2,6}) )?(?P<type>[a-z]+) (?:YES|NO) (?P<name>.+?)"
    r"(?:(?: (?P<id>[\da-f-]{36})){1,2}(?: .*)?)?"
)


def read(stream: Iterable[Line | Item], knows: Knows) -> Iterator[Line | Item]:
    """The stream, with the app's headings and cards as items."""
    exported = False  # Anyone may head a part of their own list "Too strong".
    carded = False  # Below the app's own cards, a section that it adds one day is no library.
    for line in stream:
        if not isinstance(line, Line):
            yield line
            continue
        text = " ".join(line.text[:500].split())
        label = name_key(text) if text.startswith("##") and text.endswith("##") else ""
        exported = exported or label == "horde deck"
        if exported and label in _SECTIONS:
            yield Heading(line.number, text.strip("# "), _SECTIONS[label], apart=True)
        elif carded and label and label != "horde deck":
            yield Heading(line.number, text.strip("# "), Zone.OUT, apart=True)
        elif (" NO " in text or " YES " in text) and (found := _CARD.fullmatch(plain_text(text))):
            exported = carded = True
            yield _card(line, found, knows)
        else:
            yield line


def _card(line: Line, found: re.Match[str], knows: Knows) -> Item:
    row = Row(line.number, found["name"], set_code=found["set"] or "")
    card = read_counted(row._replace(scryfall_id=found["id"] or ""), found["count"], knows)
    if isinstance(card, Row) and found["type"] == "token":
        # The app lets any real card be typed as a token. A true one is from a set of tokens.
        return card._replace(token=Sign.MARK, stand_in=bool(card.set_code and not card.token))
    return card
