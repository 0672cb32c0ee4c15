"""Plain lists, as people type them and as Arena, MTGO, Moxfield, Archidekt and others export.

A line with a count is a card. One without may be a card, a title, a heading or a sentence: a
known name settles it, and otherwise the style of the rest of the list does.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from tablekit_horde.input.decks.formats.card_line import (
    BAD_COUNT,
    LEADING_COUNT,
    LONGEST_NAME,
    read_line,
)
from tablekit_horde.input.decks.formats.details import in_zone
from tablekit_horde.input.decks.formats.headings import (
    is_framed,
    own_heading,
    read_heading,
    split_total,
    zone_of,
)
from tablekit_horde.input.decks.formats.pasted import may_go_on
from tablekit_horde.input.decks.formats.style import SAMPLE, Style, is_prose
from tablekit_horde.input.decks.formats.talk import is_rule, is_year
from tablekit_horde.input.decks.listing import (
    MOST_COPIES,
    Doubt,
    Heading,
    Item,
    Knows,
    Line,
    Notice,
    Row,
    Title,
    Topic,
    Zone,
    quote,
    skipped,
)
from tablekit_horde.rules.names import name_key

_PREFIX = re.compile(r"([A-Za-z ]{2,30})(?:: ?|(?<=SB) )(?=\S)")
_SUBTOTAL = re.compile(r".* (?:cards|spells|creatures|non-?tokens|total)\.?")
_TITLE_WORD = re.compile(r"\b(?:deck|decklist|list)\b", re.I)
# Not part of a size, a set, a price or a mana cost.
_LOOSE_NUMBER = re.compile(r"(?<![\w/.:{$€£+-])[xX×]?(\d{1,3})[xX×]?(?![\w/]|[.,]\d)")
_STATED = re.compile(r".*(?:\(\d+(?: [^()/]*)?\)|[-–—:] ?\d+)")


def read(stream: Iterable[Line | Item], knows: Knows) -> Iterator[Item]:
    """Every line that is left, as an item."""
    stream = iter(stream)
    first = list(islice(stream, SAMPLE))
    style = Style.of([line for line in first if isinstance(line, Line)])
    tabled = any(isinstance(item, Row) for item in first)
    # Beside a table, what has no count is no card.
    reader = _Reader(style._replace(counted=style.counted or tabled), knows)
    for line, following in pairwise(chain(first, stream, [None])):
        if isinstance(line, Line):
            yield from reader.read(line, following)
        elif line is not None:
            yield line
        if isinstance(line, Row) or (isinstance(line, Line) and not line.comment):
            reader.at_top = False


class _Reader:
    def __init__(self, style: Style, knows: Knows) -> None:
        self.style, self.knows = style, knows
        self.at_top = True
        self.prefixed: tuple[int, Zone | None] = (0, None)

    def read(self, line: Line, following: Line | Item | None) -> Iterator[Item]:
        heading = read_heading(line)
        sure = line.comment or (is_framed(line) and self.may_head(line, following))
        if heading and (sure or not self.knows(split_total(line.text)[0])):
            yield heading
            return
        # "SB: 2 Negate" holds for its own line, which may have been split into several cards.
        if (prefix := _PREFIX.match(line.text)) and (named := zone_of(prefix[1])):
            self.prefixed = (line.number, named)
            line = line._replace(text=line.text[prefix.end() :], bullet=True)
        zone = self.prefixed[1] if self.prefixed[0] == line.number else None
        for item in self.read_card(line, following):
            yield in_zone(item, zone) if isinstance(item, Row) else item

    def read_card(self, line: Line, following: Line | Item | None) -> Iterator[Item]:
        row = read_line(line, self.knows)
        known = self.knows(row.name)
        if not row.count and BAD_COUNT.match(line.text) and not self.knows(line.text):
            yield skipped(line.number, line.text, "its count is not a whole number above 0")
        elif len(row.name) > LONGEST_NAME:
            yield skipped(line.number, line.text, "it is too long to be a card")
        elif LEADING_COUNT.match(line.text) and row.count:
            if is_year(line.text.partition(" ")[0]) and not row.token:
                why = f"its number reads as a year. For so many cards, write {row.count}x"
                yield skipped(line.number, line.text, why)
            elif line.text.endswith(":") and _is_counted(following):
                yield own_heading(line)
            elif known and not (row.count > MOST_COPIES and name_key(row.name) == "life"):
                yield row  # "100 life" is a rule, though half of a card has that name.
            else:
                yield self.counted(line, row)
                yield from self.if_wrapped(line, following)
        elif self.heads_section(line, row, following):
            yield own_heading(line)
        elif known and row.name == line.text and self.may_head(line, following):
            yield from self.card_or_title(line, row, following)
        elif self.style.grouped and self.may_head(line, following) and not row.size:
            yield own_heading(line)
        elif self.is_note(line, row):
            yield skipped(line.number, line.text, "it has no count and reads as a note")
        elif known or row.token or row.size:
            yield from self.at_least_one(line, row)
        else:
            yield from self.uncounted(line, row, following)

    def at_least_one(self, line: Line, row: Row) -> Iterator[Item]:
        """A line with no count is one copy. A number in it that meant nothing may be its count."""
        yield row._replace(count=row.count or 1)
        rest = line.text.replace(row.name, "") if self.knows(row.name) else line.text
        if not row.count and set(_LOOSE_NUMBER.findall(rest)) - {"1", row.collector_number}:
            text = "is taken as one card. If its number is a count, put that first"
            yield Notice(Topic.GUESS, line.number, f"{quote(line.text)} {text}.")

    def counted(self, line: Line, row: Row) -> Item:
        """A number, then words that are no known name."""
        if row.token or row.size:
            return row
        if _SUBTOTAL.fullmatch(line.text) and not self.style.lower_case:
            return Heading.at(line, None, row.count)
        if self.at_top and row.count >= 40 and _TITLE_WORD.search(row.name):
            return Title(line.text)
        rule = is_rule(row.name, lower_case=self.style.lower_case)
        if rule or self.style.is_sentence(row.name) or not row.name.strip("0123456789 .,/-"):
            return skipped(line.number, line.text, "it does not read as a card")
        return row

    def if_wrapped(self, line: Line, following: Line | Item | None) -> Iterator[Doubt]:
        """The name that the line would give if it went on in the next."""
        if isinstance(following, Line) and may_go_on(line, following):
            whole = line._replace(text=f"{line.text} {following.text}")
            yield Doubt(read_line(whole, self.knows).name)

    def is_note(self, line: Line, row: Row) -> bool:
        """Whether a line with no count, among lines that have one, only talks of a card."""
        if row.count or not self.style.counted:
            return False
        if self.knows(row.name):  # "Bad Moon - I would like more of these."
            return not line.bullet and is_prose(line.text.removeprefix(row.name))
        if not (row.token or row.size):
            return False
        # A card's own text, pasted below it, may end as a token's line does.
        return is_prose(row.name) or (row.name.islower() and not self.style.lower_case)

    def may_head(self, line: Line, following: Line | Item | None) -> bool:
        """Whether the line stands where a title or a heading would, above lines with counts."""
        placed = (line.spaced or self.at_top) and not line.bullet
        return placed and self.style.counted and _is_counted(following)

    def card_or_title(self, line: Line, row: Row, following: Line | Item | None) -> Iterator[Item]:
        """Decks and their sections are often named after a card, such as Zombie Apocalypse."""
        apart = self.at_top and _is_spaced(following) and self.style.counts > 2
        if apart or self.style.grouped or self.style.shouts(line.text):
            yield Title(line.text) if self.at_top else own_heading(line)
            text = "is taken as a heading or title. If it is the card, put a count before it"
        else:
            yield row._replace(count=1)
            text = "has no count, and is taken as one card. If it is a title, put # before it"
        yield Notice(Topic.GUESS, line.number, f"{quote(line.text)} {text}.")

    def heads_section(self, line: Line, row: Row, following: Line | Item | None) -> bool:
        """Whether the line is one such as "Zombies (20)", above lines that begin with counts."""
        if line.bullet or not (self.style.counted and _is_counted(following)):
            return False
        label, total = split_total(line.text)
        stated = total is not None and _STATED.fullmatch(line.text) is not None
        if row.token and not row.size and label.lower().endswith(" tokens"):
            return stated or not row.count
        card = (
            row.token or row.size or (self.knows(row.name) and not self.may_head(line, following))
        )
        return stated and not card

    def uncounted(self, line: Line, row: Row, following: Line | Item | None) -> Iterator[Item]:
        """No count comes first, and the words are no known name."""
        style = self.style
        shouts, apart = style.shouts(line.text), _is_spaced(following)
        is_name = style.is_name(row.name)
        printed = row.set_code and (row.collector_number or not self.at_top)
        if self.at_top and following is not None and not (line.bullet or printed):
            obvious = shouts or _TITLE_WORD.search(line.text) or (apart and style.counted)
            above_heading = apart and isinstance(following, Line) and read_heading(following)
            if obvious or style.counted or above_heading:
                yield Title(line.text)
                if not obvious:
                    yield Notice(
                        Topic.GUESS, line.number, f"{quote(line.text)} is taken as the title."
                    )
                if is_name and not obvious:
                    yield Doubt(row.name)
                return
        times = row.count and re.search(r"[x×] ?\d|\d ?[x×]", line.text, re.I)
        if is_name and (line.bullet or printed or times or not (style.counted or shouts)):
            yield from self.at_least_one(line, row)
            return
        if is_name:
            yield Doubt(row.name)
        if is_name and following is not None:  # It may be the owner's heading.
            yield own_heading(line)._replace(total=None)
        yield skipped(line.number, line.text, "it has no count and is no known card")


def _is_spaced(item: Line | Item | None) -> bool:
    return isinstance(item, Line | Row) and item.spaced


def _is_counted(item: Line | Item | None) -> bool:
    if isinstance(item, Line):
        return LEADING_COUNT.match(item.text) is not None
    return isinstance(item, Row)
