"""A list's sections: which rows are in the deck, which are under "Tokens", and their totals."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablekit.input import printable
from tablekit_horde.input.decks.formats.headings import names_whole_deck
from tablekit_horde.input.decks.listing import (
    MAX_CARDS,
    MOST_COPIES,
    Doubt,
    Heading,
    Item,
    Listing,
    Notice,
    Row,
    Sign,
    Title,
    TooManyCards,
    Topic,
    Zone,
    quote,
)
from tablekit_horde.rules.names import name_key

_SIDEBOARD = 15
_USUAL_DECKS = (40, 60, 80)
_COMMANDER_DECK = 100


def gather(items: Iterable[Item]) -> Listing:
    """The list that `items` make. Raises `BadInput` as soon as it is too large."""
    sections = _Sections()
    title = ""
    doubts = []
    for item in items:
        if isinstance(item, Row):
            sections.add(item)
        elif isinstance(item, Heading):
            sections.begin(item)
        elif isinstance(item, Title):
            title = title or printable(" ".join(item.text[:80].split()))
        elif isinstance(item, Doubt):
            doubts.append(item.name)
        else:
            sections.notices.append(item)
        if max(sections.cards, len(sections.notices)) > MAX_CARDS:
            raise TooManyCards
    sections.take_commanders()
    totals = list(_check_totals(sections))
    sections.drop_repeats()
    notices = [*sections.notices, *totals, *_check_sideboard(sections)]
    return Listing(title, sections.rows, notices, doubts)


class _Tally(NamedTuple):
    """What is listed above some line."""

    cards: int
    tokens: int
    rows: int


class _Sections:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.aside: list[Row] = []
        self.notices: list[Notice] = []
        self.cards = 0  # Those aside too.
        self.tokens = 0
        self.headings: list[tuple[Heading, _Tally]] = []
        self.zone = Zone.MAIN
        self.opener = Heading(0, "", Zone.MAIN)
        self.opened_at = 0
        self.nested = False
        self.gap = False
        self.close_set = False  # Blank lines mean nothing where every row has one above it.

    def tally(self) -> _Tally:
        return _Tally(self.cards, self.tokens, len(self.rows) + len(self.aside))

    def add(self, row: Row) -> None:
        listed = self.cards - self.opened_at
        if self.zone is Zone.TOKENS and row.spaced and listed:
            if listed == self.opener.total:
                self.zone = Zone.MAIN
            self.gap = self.gap or (self.close_set and self.opener.total is None)
        if row.spaced:
            self.pass_gap(row.line)
        self.close_set = self.close_set or (not row.spaced and row.line > 1)
        self.cards += row.count
        self.tokens += row.count if row.token else 0
        if row.aside or self.zone is Zone.ASIDE:
            self.aside.append(row)
        # Past a gap, a few copies are likelier the rest of the deck than more tokens.
        elif self.zone is Zone.TOKENS and (not self.gap or row.count > MOST_COPIES):
            self.rows.append(row._replace(token=max(row.token, Sign.HEADING)))
        else:
            self.rows.append(row)

    def pass_gap(self, line: int) -> None:
        """A blank line ends a sideboard that is full, or a loose "Maybe" above the whole deck."""
        listed, opener = self.cards - self.opened_at, self.opener
        if self.zone is not Zone.ASIDE or not listed or self.nested:
            return
        loose = not (self.rows or opener.total or "board" in opener.text.lower())
        if (loose and self.close_set) or listed == opener.total:
            text = f"the blank line above ends {quote(opener.text)}: the cards below it count."
            self.notices.append(Notice(Topic.GUESS, line, text))
            self.zone = Zone.MAIN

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
        if self.zone is Zone.ASIDE and heading.zone is None:
            text = f"{quote(heading.text)} ends the sideboard: the cards below it count."
            self.notices.append(Notice(Topic.GUESS, heading.line, text))
        self.zone = heading.zone or Zone.MAIN
        self.opener, self.opened_at = heading, self.cards
        self.nested = self.gap = False

    def goes_on_under(self, heading: Heading) -> bool:
        """Whether `heading` only divides the open sideboard or token section."""
        if heading.zone in (Zone.ASIDE, Zone.TOKENS) or names_whole_deck(heading):
            return False
        listed = self.cards - self.opened_at
        if self.opener.total is not None and listed >= self.opener.total:
            return False
        if self.zone is Zone.ASIDE and 0 < self.opener.depth < heading.depth:
            return True
        if heading.zone is None and heading.comment:
            # Among tokens, "// Lords" is the next heading and "// the big one" is a remark.
            titled = self.zone is Zone.TOKENS and heading.text.istitle()
            return not (self.opener.comment and (heading.spaced or titled) and listed)
        if heading.zone is None and self.zone is Zone.ASIDE and not heading.spaced:
            return True
        # "Sideboard", then at once "Creatures": but an empty "Tokens" heading is only empty.
        self.nested = self.nested or (not listed and self.zone is Zone.ASIDE)
        return self.nested

    def take_commanders(self) -> None:
        """Moxfield writes a deck's commanders last, below its sideboard and a blank line."""
        lacking = _COMMANDER_DECK - sum(row.count for row in self.rows)
        last = self.aside[-lacking:]
        if lacking not in (1, 2) or len(self.aside) <= lacking or self.zone is not Zone.ASIDE:
            return
        apart = last[0].spaced and last[0].line > self.aside[-lacking - 1].line > self.opener.line
        if apart and self.close_set and all(row.count == 1 and not row.aside for row in last):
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


def _check_totals(sections: _Sections) -> Iterator[Notice]:
    """A stated total may count the cards up to any later heading, those above it, or them all."""
    tallies = [*(tally for _, tally in sections.headings), sections.tally()]
    borders = {0, *(tally.cards for tally in tallies)}
    deck = sum(row.count for row in sections.rows)
    tokens = sum(row.count for row in sections.rows if row.token)
    footers = len(tallies) > 1 and tallies[0].cards > 0 and tallies[-2] == tallies[-1]
    for (heading, start), end in zip(sections.headings, tallies[1:], strict=True):
        stated, below = heading.total, end.cards - start.cards
        if stated is None or start.cards + stated in borders:
            continue
        if stated in (deck, below - (end.tokens - start.tokens), end.rows - start.rows):
            continue
        if (footers or not below) and start.cards - stated in borders:
            continue
        if not below and stated in (tokens, deck - tokens):
            continue
        listed = below or (deck if heading.zone is Zone.MAIN else 0)
        text = f"{quote(heading.text)} states {stated} cards, but the list has {listed}."
        yield Notice(Topic.TOTAL, heading.line, text)


def _check_sideboard(sections: _Sections) -> Iterator[Notice]:
    rows, aside = sections.rows, sections.aside
    if aside:
        count = sum(row.count for row in aside)
        cards = "1 card is" if count == 1 else f"{count} cards are"
        text = f"{cards} left out as sideboard or maybeboard, from line {aside[0].line}."
        yield Notice(Topic.ASIDE, 0, text)
        return
    starts = [at for at, row in enumerate(rows) if row.spaced and at]
    last = rows[starts[-1] :] if starts else []
    if len(last) < 2 or any(row.token for row in rows):
        return
    count = sum(row.count for row in last)
    before = sections.cards - count
    if (count == _SIDEBOARD and before >= 40) or (count < _SIDEBOARD and before in _USUAL_DECKS):
        yield Notice(
            Topic.GUESS,
            last[0].line,
            f"the last {count} cards look like a sideboard, but count. "
            'To leave them out, put "Sideboard" above them.',
        )
