"""Telling early that a list is over the limit, without the seconds that it takes to read it."""

import re
from collections.abc import Iterable, Iterator

from tablekit_horde.input.decks.listing import MAX_CARDS, Item, Notice, Row, TooManyCards

_PAST_THE_TOP = 20  # Lines read. A title or a header stands among these, and is no card.
# A line with a word on it that is no comment or closing tag, and its count if that is plain:
# "2 Bad Moon", "Bad Moon x2" or "Bad Moon,2". A larger number may be a total.
_CARD_LINE = re.compile(
    r"^[ \t]*+(?!#|//|</)(?=[^\n]*?[^\W\d])"
    r"(?:(\d{1,2})x? [A-Z]|[^\d\n,;\t]++(?:[,;\t]|(?<= x))(\d{1,2})$)?",
    re.M,
)


def within_limit(items: Iterable[Item], text: str) -> Iterator[Item]:
    """The items of `text`. Raises `TooManyCards` after a few, if the lines to come are too many."""
    read = cards = 0
    for item in items:
        yield item
        if read < _PAST_THE_TOP and isinstance(item, Row | Notice):
            read += 1
            cards += item.count if isinstance(item, Row) else 0
            if read == _PAST_THE_TOP and cards + _cards_below(item.line, text) > MAX_CARDS:
                raise TooManyCards


def _cards_below(line: int, text: str) -> int:
    rest = "".join(text.split("\n", line)[line:])
    return sum(int(before or after or 1) for before, after in _CARD_LINE.findall(rest))
