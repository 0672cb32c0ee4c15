"""Tables: CSV, TSV and Markdown, with a header or without, in any order of columns."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from tablekit_horde.input.decks.formats.card_line import COUNT, LEADING_COUNT, read_counted
from tablekit_horde.input.decks.formats.columns import Columns, apply_columns, read_header
from tablekit_horde.input.decks.formats.headings import zone_of
from tablekit_horde.input.decks.formats.markup import plain_text
from tablekit_horde.input.decks.formats.talk import heads_rules, is_rule, is_year, without_date
from tablekit_horde.input.decks.listing import (
    MAX_CARDS,
    Item,
    Knows,
    Line,
    Notice,
    Row,
    Title,
    TooManyCards,
    Topic,
    skipped,
)

_ALIGNED = "  "
_SEPARATORS = ("\t", "|", ";", ",")
_ANY_SEPARATOR = re.compile(r"[\t|;,]|\S  +\S")
_SEPARATOR_LINE = re.compile(r'"?sep=.?"?[,;\s]*', re.I)
_COMMENT = re.compile(r"\s*(?:#(?!N/A|[A-Z/0]+[!?])|//)")  # #N/A and #REF! are a cell's errors.
_THOUSANDS = re.compile(r"\s*\d{1,3},\d{3}\b")
_ESCAPE = re.compile(r"(&#?\w+);")
_LONGEST_CELL = 30  # In lines.
_LONGEST_PREFACE = 10
_LONG_TABLE = 1000  # In rows.


def read(stream: Iterable[Line | Item], knows: Knows) -> Iterator[Line | Item]:
    """A table's lines as rows. Titles and headings, even within a table, stay lines."""
    table = _Table(iter(stream), knows)
    while (line := table.next_line()) is not None:
        if not isinstance(line, Line):
            yield line
        elif not _SEPARATOR_LINE.fullmatch(line.text):
            yield from table.read(line)


class _Table:
    def __init__(self, stream: Iterator[Line | Item], knows: Knows) -> None:
        self.stream, self.knows = stream, knows
        self.ahead: deque[Line | Item] = deque(islice(stream, _LONGEST_PREFACE))
        # Above a header, "Zombies;2024" is a title and no row.
        self.headed = any(_header(line.text) for line in self.ahead if isinstance(line, Line))
        self.separator = ""
        self.of_rules = ""  # The separator, while in a table of rules.
        self.width = 0
        self.groups: list[Columns] = []  # More than one where tables stand side by side.
        self.told: set[str] = set()
        self.rows = self.cards = 0

    def next_line(self) -> Line | Item | None:
        return self.ahead.popleft() if self.ahead else next(self.stream, None)

    def read(self, line: Line) -> Iterator[Line | Item]:
        if self.is_rules(line):
            yield from self.once(line, "the table is of rules, and adds no cards.", Topic.SKIPPED)
        elif header := _header(line.text):
            self.separator, self.width, self.groups = header
        elif _COMMENT.match(line.text):
            yield line
        elif self.headed and not self.groups:
            text = line.text.strip(",;\t ")
            # The cells that a spreadsheet pads its title with show that it is no line of a list.
            padded = text != line.text.strip() and not LEADING_COUNT.match(text)
            title = padded and zone_of(text) is None and not self.knows(text)
            yield Title(text) if title and line.number == 1 else line._replace(text=text)
        elif self.groups and self.separator in line.text:
            yield from self.under_header(line)
        else:
            undated = without_date(line, self.knows)
            if isinstance(undated, Line) and (separator := _separator(undated.text)):
                yield from self.without_header(undated, separator)
            else:
                yield undated

    def is_rules(self, line: Line) -> bool:
        """Whether the line is in a table such as "Players | Library"."""
        separator = _separator(line.text)
        goes_on = separator == self.of_rules and not line.spaced
        begins = separator and heads_rules(_cells(line.text[:200], separator))
        self.of_rules = separator if goes_on or begins else ""
        return bool(self.of_rules)

    def under_header(self, line: Line) -> Iterator[Line | Item]:
        cells = _cells(self.whole_record(line.text), self.separator)
        if len(self.groups) == 1 and self.separator == ",":
            cells = _mend_name(cells, self.groups[0]["name"], self.width, self.knows)
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 1 and not COUNT.fullmatch(filled[0].strip()):
            yield line._replace(text=filled[0])
            return
        for columns in self.groups:
            fields = {key: plain_text(cells[at]) for key, at in columns.items() if at < len(cells)}
            if not any(value.strip("-: ") for value in fields.values()):
                if len(self.groups) == 1:  # A Markdown rule, or a note in a column of its own.
                    yield line._replace(text=" ".join(filled))
                continue
            if "count" not in columns:
                yield from self.once(line, "the table has no quantity column: a row counts once.")
            elif not fields.get("count") and zone_of(fields.get("name", "")) is None:
                yield Notice(Topic.GUESS, line.number, "the row has no quantity: it counts once.")
            yield (row := self.row(line, fields))
            self.cards += row.count if isinstance(row, Row) else 0
        self.rows += 1
        if self.rows == _LONG_TABLE and "count" in self.groups[0]:
            self.check_length(self.groups[0])

    def check_length(self, columns: Columns) -> None:
        """Add up the quantities still to come, which is far quicker than reading their rows."""
        self.ahead.extend(self.stream)
        cards, count, name = self.cards, columns["count"], columns["name"]
        for line in self.ahead:
            cells = _cells(line.text, self.separator) if isinstance(line, Line) else []
            if len(cells) != self.width or not (number := cells[count].strip()).isdecimal():
                return
            # A large number may be a total. If it is none, few rows are read before the limit.
            cards += int(number) if len(number) < 3 and cells[name] else 0
            if cards > MAX_CARDS:
                raise TooManyCards

    def without_header(self, line: Line, separator: str) -> Iterator[Line | Item]:
        cells = _cells(line.text, separator)
        if separator == ",":
            cells = _join_unquoted(cells)
        cells = [text for cell in cells if (text := plain_text(cell))]
        counts = [at for at, cell in enumerate(cells) if COUNT.fullmatch(cell)]
        names = [at for at, cell in enumerate(cells) if not COUNT.fullmatch(cell)]
        if len(cells) == 1 and line.text.rstrip(" ").endswith(separator):
            yield line._replace(text=cells[0])
        elif (
            not counts
            or not names
            or _THOUSANDS.match(line.text)
            or (names[0] == 0 and LEADING_COUNT.match(cells[0]))
        ):
            yield line
        else:
            name = next((at for at in names if self.knows(cells[at])), names[0])
            after = name + 1 if name + 1 in counts else counts[-1]
            count = max((at for at in counts if at < name), default=after)
            rule = is_rule(cells[name], lower_case=True) and zone_of(cells[name]) is None
            if is_year(cells[count]) or (rule and not self.knows(cells[name])):
                yield skipped(line.number, line.text.strip(), "it does not read as a card")
                return
            if len(counts) > 1 or len(names) > 1:
                yield from self.once(
                    line,
                    f"the table has no header: column {count + 1} is taken as the quantity, "
                    f"{name + 1} as the name, and any others as remarks.",
                )
            remarks = [f" ({cells[at]})" for at in names[:5] if at != name and cells[at].isalnum()]
            yield self.row(line, {"count": cells[count], "name": cells[name] + "".join(remarks)})

    def row(self, line: Line, fields: dict[str, str]) -> Line | Item:
        name, count = fields.get("name", ""), fields.get("count", "")
        if zone_of(name) is not None and not self.knows(name):
            return line._replace(text=f"{name} ({count})" if count else name)
        row = read_counted(Row(line.number, name, spaced=line.spaced), count, self.knows)
        return apply_columns(row, fields) if isinstance(row, Row) else row

    def once(self, line: Line, text: str, topic: Topic = Topic.GUESS) -> Iterator[Notice]:
        if text not in self.told:
            self.told.add(text)
            yield Notice(topic, line.number, text)

    def whole_record(self, text: str) -> str:
        """`text` with the lines that a quoted cell runs on to.

        They are taken only if the record then fits the header, so that a stray quote cannot
        swallow the rows below it.
        """
        if text.count('"') % 2 == 0:
            return text
        self.ahead.extend(islice(self.stream, max(_LONGEST_CELL - len(self.ahead), 0)))
        record = text
        for taken, line in enumerate(islice(self.ahead, _LONGEST_CELL), 1):
            if not isinstance(line, Line):
                break
            record += " " + line.text
            if line.text.count('"') % 2:
                closed = line.text.partition('"')[2].lstrip(" ")[:1] in ("", self.separator)
                if not closed or len(_cells(record, self.separator)) != self.width:
                    break
                for _ in range(taken):
                    self.ahead.popleft()
                return record
        return text


def _separator(text: str) -> str:
    return next((each for each in _SEPARATORS if each in text), "")


def _header(text: str) -> tuple[str, int, list[Columns]] | None:
    """The separator, the width and the columns, if the line is a header."""
    if _ANY_SEPARATOR.search(text) and "#NAME?" not in text:
        for separator in (*_SEPARATORS, _ALIGNED):
            if separator in text and (groups := read_header(cells := _cells(text, separator))):
                return separator, len(cells), groups
    return None


def _cells(text: str, separator: str) -> list[str]:
    if separator == ";" and _ESCAPE.search(text):  # The end of "&amp;" ends no cell.
        cells = _cells(_ESCAPE.sub("\\1\0", text), separator)
        return [cell.replace("\0", ";") for cell in cells]
    if separator == _ALIGNED:
        return re.split("  +", text.strip())
    if separator == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    if '"' not in text:
        return text.split(separator)
    import csv

    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return [text]


def _mend_name(cells: list[str], at: int, width: int, knows: Knows) -> list[str]:
    """Put together a name whose comma was left unquoted."""
    for end in (at + 3, at + 2):
        name = ",".join(cells[at:end])
        split = len(cells) >= end and cells[end - 1].startswith(" ") and not COUNT.search(name)
        if split and (len(cells) - (end - at - 1) == width or knows(name)):
            return [*cells[:at], name, *cells[end:]]
    return cells


def _join_unquoted(cells: list[str]) -> list[str]:
    """With no header to go by, a comma and a space between words are part of a name."""
    joined: list[list[str]] = []
    for cell in cells:
        numeric = COUNT.fullmatch(cell.strip())
        if joined and cell[:1] == " " and not (numeric or COUNT.fullmatch(joined[-1][0].strip())):
            joined[-1].append(cell)
        else:
            joined.append([cell])
    return [",".join(parts) for parts in joined]
