"""Text pasted from a page or a PDF, where a card is not one line.

A count may stand on a line of its own, a name may be wrapped, and columns may run together.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, pairwise
from typing import NamedTuple

from tablekit_horde.input.decks.formats.card_line import COUNT, LEADING_COUNT, read_line
from tablekit_horde.input.decks.formats.details import without_remark
from tablekit_horde.input.decks.formats.headings import read_heading
from tablekit_horde.input.decks.formats.style import SAMPLE
from tablekit_horde.input.decks.listing import (
    MOST_COPIES,
    Item,
    Knows,
    Line,
    Notice,
    Sign,
    Topic,
    quote,
)

_BASIC_LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_ORDINAL = re.compile(r"(\d{1,6})[.)] ")
_DASH = re.compile(r"-(?=\d)")
_DANGLING = re.compile(r"(?:\b(?:of|the|to|and|from|in|a|for|with|at|on)|[a-z],|[a-z]-| //)$")
_CONTINUING = re.compile(r"(?:of|the|to|and|from|in|for|//) [A-Za-z]")
_NEXT_CARD = re.compile(r"(?<=[^\d\s:/-])[,;]?(?: and)? (?=\d{1,3}x? (?:\d+/\d+ )?[A-Z][a-z'])")
_FIELDS = re.compile(r"(?:name|card): ['\"]?(.+?)['\"]?\n(?:count|qty|quantity|copies): (\d+)")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


class _Joined(NamedTuple):
    """Two lines as one, and what to say if that is a guess."""

    text: str
    guess: str = ""


def read(stream: Iterable[Line | Item], knows: Knows) -> Iterator[Line | Item]:
    """The same lines, one card to each."""
    stream = iter(stream)
    first = list(islice(stream, SAMPLE))
    sample = [line for line in first if isinstance(line, Line) and not line.comment]
    lines: Iterator[Line | Item] = chain(first, stream)
    if _is_numbered(sample):
        lines = (_without_bullet(line, _ORDINAL) for line in lines)
    # One "-2 Swamp" takes cards out, but a dash before every count is a bullet.
    if sum(bool(_DASH.match(line.text)) for line in sample) > max(len(sample) / 2, 1):
        lines = (_without_bullet(line, _DASH) for line in lines)
    lines = _join(lines, _fields)
    lines = _join(lines, partial(_count_and_name, after=_counts_follow(sample)))
    if sum(bool(LEADING_COUNT.match(line.text)) for line in sample) * 2 >= len(sample):
        lines = _join(lines, partial(_wrapped_token, knows=knows))
    lines = _join(lines, partial(_wrapped_name, knows=knows))
    return _split_columns(lines, knows)


def _is_numbered(sample: list[Line]) -> bool:
    """Whether "3." means the third card, and not three copies."""
    numbers = [int(found[1]) for line in sample if (found := _ORDINAL.match(line.text))]
    steps = [after for before, after in pairwise(numbers) if after != before + 1]
    return len(numbers) > 1 and set(steps) <= {1} and len(steps) <= len(numbers) / 2


def _without_bullet(line: Line | Item, bullet: re.Pattern[str]) -> Line | Item:
    if isinstance(line, Line) and (found := bullet.match(line.text)):
        return line._replace(text=line.text[found.end() :], bullet=True)
    return line


def _is_count(line: Line) -> bool:
    return not line.comment and COUNT.fullmatch(line.text) is not None


def _is_name(line: Line) -> bool:
    """Whether the line has words, no count, and is no heading."""
    return not (
        line.comment or _is_count(line) or LEADING_COUNT.match(line.text) or read_heading(line)
    )


def _counts_follow(sample: list[Line]) -> bool:
    """Whether lone counts belong to the name above them. The last of a run shows it."""
    pairs = list(pairwise(sample))
    before = sum(_is_count(one) and _is_name(two) for one, two in pairs)
    after = sum(_is_count(two) and _is_name(one) for one, two in pairs)
    return after > before + (len(sample) > SAMPLE / 2)


def _join(
    stream: Iterable[Line | Item], as_one: Callable[[Line, Line], _Joined | None]
) -> Iterator[Line | Item]:
    """The stream, with each line and the next made one wherever `as_one` says how."""
    held: Line | Item | None = None
    for line in stream:
        if isinstance(held, Line) and isinstance(line, Line) and (joined := as_one(held, line)):
            held = held._replace(text=joined.text)
            if joined.guess:
                yield Notice(Topic.GUESS, line.number, joined.guess)
            continue
        if held is not None:
            yield held
        held = line
    if held is not None:
        yield held


def _fields(first: Line, second: Line) -> _Joined | None:
    """A card as YAML has it: `- name: X`, and `count: N` below it."""
    both = first.bullet and not second.bullet and _FIELDS.fullmatch(f"{first.text}\n{second.text}")
    return _Joined(f"{both[2]} {both[1]}") if both else None


def _count_and_name(first: Line, second: Line, *, after: bool) -> _Joined | None:
    count, name = (second, first) if after else (first, second)
    sized = "/" in name.text.partition(" ")[0]
    if _is_count(count) and (_is_name(name) or sized):
        return _Joined(f"{count.text} {name.text}")
    return None


def _wrapped_token(first: Line, second: Line, *, knows: Knows) -> _Joined | None:
    """A token's line may break at any word, and each half may be a token's name or a heading."""
    if first.comment or second.spaced or second.bullet or not LEADING_COUNT.match(first.text):
        return None
    if not (may_go_on(first, second) or second.text in ("Token", "token", "tokens")):
        return None
    joined = first._replace(text=f"{first.text} {second.text}")
    start, end, whole = (read_line(each, knows) for each in (first, second, joined))
    if whole.token is not Sign.MARK or end.count or second.comment:
        return None
    if whole.name == start.name:  # The second line has only details, or else the word "Token".
        many = start.count > MOST_COPIES and start.name not in _BASIC_LANDS
        sure = bool(start.token or start.size or many) and not (start.token and end.token)
    elif whole.name == end.name:  # The first has only details.
        sure = first.text.endswith("oken:") or bool(start.size)
    else:
        sure = knows(whole.name) or _are_creature_types(whole.name)
        sure = sure and not (start.token and end.token)
    guess = f"{quote(second.text)} is taken as the end of the line above it."
    return _Joined(joined.text, guess) if sure else None


def _are_creature_types(name: str) -> bool:
    from tablekit_horde.input.reader.subtypes import CREATURE_TYPES

    return CREATURE_TYPES.issuperset(name.split())


def _wrapped_name(first: Line, second: Line, *, knows: Knows) -> _Joined | None:
    if not may_go_on(first, second):
        return None
    text = first.text + " " * (first.text[-1] != "-") + second.text
    lines = (first, second, first._replace(text=text))
    start, end, whole = (read_line(each, knows).name for each in lines)
    if whole in (start, end) or (knows(start) and knows(end)):
        return None
    if knows(whole):
        return _Joined(text)
    broken = _DANGLING.search(first.text) or _CONTINUING.match(second.text)
    if broken and not (knows(start) or knows(end) or first.text.islower()):
        return _Joined(text, f"{quote(second.text)} is taken as the end of the name above it.")
    return None


def may_go_on(line: Line, following: Line) -> bool:
    """Whether `following` could be the rest of the name in `line`."""
    short = len(line.text) + len(following.text) < 150
    return short and not (line.comment or following.bullet) and _is_name(following)


def _split_columns(stream: Iterable[Line | Item], knows: Knows) -> Iterator[Line | Item]:
    for line in stream:
        if not isinstance(line, Line) or line.comment or not _NEXT_CARD.search(line.text):
            yield line
            continue
        text = without_remark(line.text)[0]
        masked = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
        first = LEADING_COUNT.search(masked.partition(": ")[2]) or LEADING_COUNT.match(masked)
        start = 0
        if first and not knows(read_line(line, knows).name):
            for gap in _NEXT_CARD.finditer(masked):
                if not LEADING_COUNT.fullmatch(text[start : gap.end()]):
                    yield line._replace(text=text[start : gap.start()].rstrip(",;"))
                    start = gap.end()
                    line = line._replace(spaced=False)
        yield line._replace(text=line.text[start:])
