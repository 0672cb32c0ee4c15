"""A list's sections: which rows are in the deck, and which are tokens or bosses."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tablekit.input import printable
from tablekit_horde.input.decks.formats.headings import names_whole_deck
from tablekit_horde.input.decks.listing import (
    MAX_CARDS,
    MOST_COPIES,
    ROLES,
    Doubt,
    Heading,
    Item,
    Listing,
    Notice,
    Row,
    Sign,
    StandIn,
    Title,
    TooManyCards,
    Topic,
    Zone,
    quote,
)
from tablekit_horde.input.decks.stand_ins import replace_stand_ins
from tablekit_horde.input.decks.totals import Tally, check_last_paragraph, check_totals
from tablekit_horde.rules.names import name_key

_COMMANDER_DECK = 100


def gather(items: Iterable[Item]) -> Listing:
    """The list that `items` make. Raises `BadInput` as soon as it is too large."""
    sections = _Sections()
    title = ""
    doubts, stand_ins = [], []
    for item in items:
        if isinstance(item, Row):
            sections.add(item)
        elif isinstance(item, Heading):
            sections.begin(item)
        elif isinstance(item, Title):
            title = title or printable(" ".join(item.text[:80].split()))
        elif isinstance(item, Doubt):
            doubts.append(item.name)
        elif isinstance(item, StandIn):
            stand_ins.append(item)
        else:
            sections.notices.append(item)
        if max(sections.cards, len(sections.notices)) > MAX_CARDS:
            raise TooManyCards
    sections.take_commanders()
    sections.notices += replace_stand_ins(sections.rows, stand_ins)
    totals = list(check_totals(sections.headings, sections.tally(), sections.rows))
    sections.drop_repeats()
    notices = [*sections.notices, *totals, *sections.left_out()]
    if not sections.aside:
        notices += check_last_paragraph(sections.rows)
    notices += sections.check_last_heading()
    return Listing(title, sections.rows, notices, doubts, sections.reserve, sections.strong)


class _Sections:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.aside: list[Row] = []
        self.reserve: list[Row] = []
        self.strong: list[Row] = []
        self.out: dict[Heading | None, list[Row]] = {}
        self.names: set[str] = set()  # Of the rows.
        self.notices: list[Notice] = []
        self.cards = 0  # Those aside too.
        self.tokens = self.lines = 0
        self.headings: list[tuple[Heading, Tally]] = []
        self.zone = Zone.MAIN
        self.opener = Heading(0, "", Zone.MAIN)
        self.opened_at = 0
        self.nested = False
        self.gap = False
        self.close_set = False  # Blank lines mean nothing where every row has one above it.

    def tally(self) -> Tally:
        return Tally(self.cards, self.tokens, self.lines)

    def add(self, row: Row) -> None:
        listed = self.cards - self.opened_at
        if self.zone is Zone.TOKENS and row.spaced and listed:
            if listed == self.opener.total:
                self.zone = Zone.MAIN
            self.gap = self.gap or (self.close_set and self.opener.total is None)
        if row.spaced:
            self.pass_gap(row.line)
            self.pass_short_section(row)
        self.close_set = self.close_set or (not row.spaced and row.line > 1)
        self.cards += row.count
        self.tokens += row.count if row.token else 0
        self.lines += 1
        self.file(row, self.zone if self.zone.adds_nothing or row.zone is Zone.MAIN else row.zone)

    def file(self, row: Row, zone: Zone) -> None:
        if zone is Zone.ASIDE:
            self.aside.append(row)
        elif zone is Zone.OUT:
            self.out.setdefault(self.opener if self.zone is zone else None, []).append(row)
        elif zone is Zone.STRONG:
            self.strong.append(row)
        elif self.opener.apart:
            self.reserve.append(row._replace(zone=zone))
        else:
            # Past a gap, a few copies are likelier the rest of the deck than more tokens.
            if zone is Zone.TOKENS and (not self.gap or row.count > MOST_COPIES):
                row = row._replace(token=max(row.token, Sign.HEADING))
            self.rows.append(row._replace(zone=zone) if zone in ROLES else row)
            self.names.add(name_key(row.name))

    def pass_short_section(self, row: Row) -> None:
        """Bosses, strong cards and bans are few. The deck may go on below them with no heading."""
        listed, opener = self.cards - self.opened_at, self.opener
        if opener.apart or self.zone not in (*ROLES, Zone.STRONG, Zone.OUT):
            return
        horde = bool(row.token) and row.count > MOST_COPIES
        paragraph = self.close_set if listed else row.line > opener.line + 2
        if self.zone is Zone.OUT:
            ends = horde or (paragraph and not self.rows)
        elif self.zone is Zone.STRONG:
            ends = (horde or (listed > 0 and paragraph)) and name_key(row.name) not in self.names
        else:
            ends = listed > 0 and (horde or paragraph)
        if ends or listed == opener.total:
            self.end_at_gap(row.line)

    def end_at_gap(self, line: int) -> None:
        if self.zone.adds_nothing:
            text = f"the blank line above ends {quote(self.opener.text)}: the cards below it count."
            self.notices.append(Notice(Topic.GUESS, line, text))
        self.zone = Zone.MAIN

    def pass_gap(self, line: int) -> None:
        """A blank line ends a sideboard that is full, or a loose "Maybe" above the whole deck."""
        listed, opener = self.cards - self.opened_at, self.opener
        if self.zone is not Zone.ASIDE or not listed or self.nested:
            return
        loose = not (self.rows or opener.total or "board" in opener.text.lower())
        if (loose and self.close_set) or listed == opener.total:
            self.end_at_gap(line)

    def begin(self, heading: Heading) -> None:
        if heading.comment and name_key(heading.text) in ("maybe", "side", "considering"):
            # Deckstats writes its owners' categories so, and its true maybeboard in full.
            text = f"the cards under {quote(heading.text)} count. Under Maybeboard they would not."
            self.notices.append(Notice(Topic.GUESS, heading.line, text))
            heading = heading._replace(zone=Zone.MAIN)
        if heading.zone or not heading.comment:
            self.headings.append((heading, self.tally()))
        if self.zone is not Zone.MAIN and self.goes_on_under(heading):
            if heading.spaced and heading.zone is None and not heading.depth:
                self.pass_gap(heading.line)
            return
        if self.zone.adds_nothing and heading.zone is None:
            ended = "the sideboard" if self.zone is Zone.ASIDE else quote(self.opener.text)
            text = f"{quote(heading.text)} ends {ended}: the cards below it count."
            self.notices.append(Notice(Topic.GUESS, heading.line, text))
        self.zone = heading.zone or Zone.MAIN
        self.opener, self.opened_at = heading, self.cards
        self.nested = self.gap = False

    def goes_on_under(self, heading: Heading) -> bool:
        """Whether `heading` only divides the open section."""
        zone, aside = heading.zone or Zone.MAIN, self.zone.adds_nothing
        if zone.adds_nothing or zone is Zone.TOKENS or heading.apart or names_whole_deck(heading):
            return False
        listed = self.cards - self.opened_at
        if self.opener.total is not None and listed >= self.opener.total:
            return False
        if aside and 0 < self.opener.depth < heading.depth:
            return True
        if heading.zone is None and heading.comment:
            # Among tokens, "// Lords" is the next heading and "// the big one" is a remark.
            titled = not aside and heading.text.istitle()
            return not (self.opener.comment and (heading.spaced or titled) and listed)
        if heading.zone is None and aside and not heading.spaced:
            return True
        # "Sideboard", then at once "Creatures": but an empty "Tokens" heading is only empty.
        at_once = self.zone is Zone.OUT and heading.line == self.opener.line + 1
        self.nested = self.nested or (not listed and (at_once or self.zone is Zone.ASIDE))
        return self.nested

    def take_commanders(self) -> None:
        """Moxfield writes a deck's commanders last, below its sideboard and a blank line."""
        lacking = _COMMANDER_DECK - sum(row.count for row in self.rows)
        last = self.aside[-lacking:]
        if lacking not in (1, 2) or len(self.aside) <= lacking or self.zone is not Zone.ASIDE:
            return
        apart = last[0].spaced and last[0].line > self.aside[-lacking - 1].line > self.opener.line
        single = all(row.count == 1 and row.zone is Zone.MAIN for row in last)
        if apart and self.close_set and single:
            self.rows += last
            del self.aside[-lacking:]
            text = "what stands apart below the sideboard is taken as the commander, and counts."
            self.notices.append(Notice(Topic.GUESS, last[0].line, text))

    def drop_repeats(self) -> None:
        """Some pages hold their list once for each way to sort it, each time with its total."""
        rows = self.rows
        stated = (tally for heading, tally in self.headings if heading.total == tally.cards > 0)
        for size in {tally.rows for tally in stated if 1 < tally.rows <= len(rows) / 2}:
            lists = (rows[at : at + size] for at in range(0, len(rows), size))
            first, *others = (Counter((row.name, row.count) for row in each) for each in lists)
            if len(first) == size and all(other == first for other in others):
                text = "the same cards are listed again from here on, and count only once."
                self.notices.append(Notice(Topic.SKIPPED, rows[size].line, text))
                del rows[size:]
                return

    def check_last_heading(self) -> Iterator[Notice]:
        """A few cards under a list's only heading, below the deck, may be no part of it."""
        opener, below = self.opener, self.cards - self.opened_at
        alone = all(one is opener for one, tally in self.headings if tally.cards)
        own = opener.zone is None and opener.total is None and not opener.comment
        if not (alone and own and 0 < below < self.opened_at):
            return
        named = any(notice.line == opener.line for notice in self.notices)
        if not (named or any(row.token for row in self.rows if row.line > opener.line)):
            text = f"the cards under {quote(opener.text)} count. Under Sideboard they would not."
            yield Notice(Topic.GUESS, opener.line, text)

    def left_out(self) -> Iterator[Notice]:
        reasons = [(self.aside, "as sideboard or maybeboard")] + [
            (rows, f"under {quote(heading.text)}" if heading else "as no part of the deck")
            for heading, rows in self.out.items()
        ]
        for rows, reason in reasons:
            if count := sum(row.count for row in rows):
                cards = "1 card is" if count == 1 else f"{count} cards are"
                text = f"{cards} left out {reason}, from line {rows[0].line}."
                yield Notice(Topic.ASIDE, 0, text)
