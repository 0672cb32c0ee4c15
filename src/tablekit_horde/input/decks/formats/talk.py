"""Numbers around a list that count no cards: dates, rules, and the text beside a fence."""

import re
from collections.abc import Iterable, Iterator

from tablekit_horde.input.decks.listing import Heading, Item, Knows, Line, Row, skipped
from tablekit_horde.rules.names import name_key

_MONTHS = (
    "jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|august|sep|sept"
    "|september|oct|october|nov|november|dec|december"
    "|janvier|f[ée]vrier|mars|avril|mai|juin|juillet|ao[uû]t|septembre|octobre|novembre|d[ée]cembre"
    "|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre"
    "|januar|februar|märz|juni|juli|oktober|dezember"
    "|gennaio|febbraio|aprile|maggio|giugno|luglio|settembre|ottobre|dicembre"
    "|janeiro|fevereiro|março|maio|junho|julho|setembro|outubro|novembro|dezembro"
)
_MONTH, _DAY = rf"(?:{_MONTHS})\b\.?", r"\d\d?(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?:199\d|20[0-4]\d)"
_DAY_AND_MONTH = rf"(?:{_DAY}(?:[ -]|\s(?:of|de)\s){_MONTH}|{_MONTH} {_DAY})"
_DATE = re.compile(
    rf"\b(?:(?:{_DAY_AND_MONTH}|{_MONTH}),?(?: de)?[ -]{_YEAR}|{_YEAR},? {_DAY_AND_MONTH}"
    rf"|{_YEAR}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2{_YEAR})\b"
    r"(?:,? (?:at |à )?\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]m)?)?"
    rf"|^\W*(?:\w+day,? )?{_DAY_AND_MONTH}(?:,? '?\d\d)?\W*$",
    re.I,
)
_MAY_BE_DATED = re.compile(rf"{_YEAR}|^\W*(?:\w+day,? )?(?:\d\d?\S* \w+(?: \S+)?|\w+\.? \d\S*)\W*$")
# 2000 is left out: it is likelier a count.
_LONE_YEAR = re.compile(rf"(?!2000){_YEAR}")

_COUNTED = frozenset(
    word + ending
    for word in "turn life live player survivors minute min hour day week month year game wave "  # noqa: SIM905
    "round point damage poison card comment view like vote upvote post follower win loss "
    "drop".split()
    for ending in ("", "s", "es")
)
_RULE_WORDS = _COUNTED | frozenset(
    "setup set up starting extra free shared more fewer less total each per to of or and a the "  # noqa: SIM905
    "for in ago prepare preparation team hand library".split()
)
_RULE_LABELS = frozenset(
    "players, player, survivors, player count, number of players, no of players, team size, "  # noqa: SIM905
    "difficulty, level, mode, turn, round, rule, setting, option, version, joueurs, jugadores"
    .split(", ")
)  # fmt: skip
_FENCE = re.compile(r"^[ >]*(?:```|~~~)[\w ]*$")


def without_date(line: Line, knows: Knows) -> Line | Item:
    """The line without its date, or a notice if no card is left."""
    text = line.text[:200].strip()
    if not _MAY_BE_DATED.search(text) or not (date := _DATE.search(text)) or knows(text):
        return line
    rest = re.sub(r"\( *\)", "", text[: date.start()] + text[date.end() :]).strip(" ,;\t-–—")
    if any(map(str.isdigit, rest)) or (rest and knows(rest)):
        return line._replace(text=rest)
    return skipped(line.number, text, "it gives a date")


def is_year(count: str) -> bool:
    """Whether a number that stands where a count would is likelier a year."""
    return _LONE_YEAR.fullmatch(count) is not None


def is_rule(words: str, *, lower_case: bool = False) -> bool:
    """Whether the words after a number are such as "turns to prepare".

    In a `lower_case` list, "life from the loam" is a card.
    """
    keys = [key for key in name_key(words).split() if not key.isdigit()]
    if _COUNTED.isdisjoint(keys[:3]):
        return False
    return _RULE_WORDS.issuperset(keys) or (words.islower() and not lower_case)


def heads_rules(cells: list[str]) -> bool:
    """Whether a table with this header is of rules, such as the library for each size of team."""
    labels = [name_key(cell[:40]) for cell in cells]
    named = {"name", "card", "card name"} & set(labels)
    return len(labels) > 1 and labels[0] in _RULE_LABELS and not named


def outside_fences(items: Iterable[Item], text: str) -> Iterator[Item]:
    """The items. If the list is in Markdown's fences, what stands around those adds no cards.

    Cards outside do count under a heading of their own, such as "Tokens", and so do other tokens.
    """
    fenced = _fenced_lines(text)
    items = list(items) if fenced else items
    rows = [item for item in items if isinstance(item, Row)] if fenced else []
    inside = [row for row in rows if row.line in fenced]
    named = sum(row.line not in fenced and not row.name.islower() for row in rows)
    if not inside or len(inside) < named:
        yield from items
        return
    names = {name_key(row.name) for row in inside}
    for section in _sections(items):
        headed = isinstance(section[0], Heading) and section[0].zone is not None
        own = headed and not any(isinstance(item, Row) and item.line in fenced for item in section)
        for item in section:
            if isinstance(item, Row) and not own and item.line not in fenced:
                yield _if_another_token(item, names)
            else:
                yield item


def _if_another_token(row: Row, names: set[str]) -> Item:
    if row.token and name_key(row.name) not in names:
        return row
    return skipped(row.line, f"{row.count} {row.name}", "it stands outside the fenced list")


def _fenced_lines(text: str) -> set[int]:
    if "```" not in text and "~~~" not in text:
        return set()
    fences = [at for at, line in enumerate(text.split("\n"), 1) if _FENCE.match(line)]
    pairs = zip(fences[::2], fences[1::2], strict=False)
    return {at for start, end in pairs for at in range(start, end)}


def _sections(items: Iterable[Item]) -> list[list[Item]]:
    sections: list[list[Item]] = []
    for item in items:
        if not sections or isinstance(item, Heading):
            sections.append([])
        sections[-1].append(item)
    return sections
