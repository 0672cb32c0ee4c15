"""Telling early that a list is over the limit, without the seconds that it takes to read it."""

import re
from collections.abc import Iterable, Iterator

from tablekit import BadInput
from tablekit_horde.input.decks.listing import (
    MAX_CARDS,
    Item,
    Knows,
    Notice,
    Row,
    TooManyCards,
    Topic,
)

LONG_LIST = 20_000
MOST_UNKNOWN = 5000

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


def few_unknown(items: Iterable[Item], lines: int, knows: Knows) -> Iterator[Item]:
    """The items of a list of so many `lines`. Raises `BadInput` if it is long and means nothing.

    Each name that nobody knows is tried in every way, and 100,000 of them would take half a minute.
    """
    unknown = set()
    for item in items:
        yield item
        if lines <= LONG_LIST:
            continue
        if isinstance(item, Row) and not knows(item.name):
            unknown.add(item.name)
        elif isinstance(item, Notice) and item.topic is Topic.SKIPPED:
            unknown.add(item.text)
        if len(unknown) > MOST_UNKNOWN:
            raise BadInput(
                f"The list is too long to be a deck, with over {MOST_UNKNOWN:,} different names "
                "that are not known. Is it a whole collection, or no list of cards?"
            )


def _cards_below(line: int, text: str) -> int:
    rest = "".join(text.split("\n", line)[line:])
    return sum(int(before or after or 1) for before, after in _CARD_LINE.findall(rest))
