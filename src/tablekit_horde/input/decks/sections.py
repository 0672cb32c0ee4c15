"""A list's sections: which rows are in the deck, which are under "Tokens", and their totals."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablekit import BadInput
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
    Topic,
    Zone,
    quote,
    too_many,
)
from tablekit_horde.rules.names import name_key

_SIDEBOARD = 15
_USUAL_DECKS = (40, 60, 80)


def gather(items: Iterable[Item], name: str) -> Listing:
    """The list that `items` make. Raises `BadInput` as soon as it is too large."""
    sections = _Sections()
    title = ""
    doubts = []
    for item in items:
        if isinstance(item, Row):
            sections.add(item)
            if sections.cards > MAX_CARDS:
                raise too_many(name)
        elif isinstance(item, Heading):
            sections.begin(item)
        elif isinstance(item, Title):
            title = title or printable(" ".join(item.text[:80].split()))
        elif isinstance(item, Doubt):
            doubts.append(item.name)
        else:
            sections.notices.append(item)
            if len(sections.notices) > MAX_CARDS:
                raise BadInput(f"{name} is no deck list: over {MAX_CARDS:,} lines are no cards.")
    notices = [*sections.notices, *_check_totals(sections), *_check_sideboard(sections)]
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
        self.close_set = self.close_set or not row.spaced
        self.cards += row.count
        self.tokens += row.count if row.token else 0
        if row.aside or self.zone is Zone.ASIDE:
            self.aside.append(row)
        # Past a gap, a few copies are likelier the rest of the deck than more tokens.
        elif self.zone is Zone.TOKENS and (not self.gap or row.count > MOST_COPIES):
            self.rows.append(row._replace(token=max(row.token, Sign.HEADING)))
        else:
            self.rows.append(row)

    def begin(self, heading: Heading) -> None:
        if heading.comment and name_key(heading.text) in ("maybe", "side", "considering"):
            # Deckstats writes its owners' categories so, and its true maybeboard in full.
            text = f"the cards under {quote(heading.text)} count. Under Maybeboard they would not."
            self.notices.append(Notice(Topic.GUESS, heading.line, text))
            heading = heading._replace(zone=Zone.MAIN)
        if heading.zone or not heading.comment:
            self.headings.append((heading, self.tally()))
        if self.zone is not Zone.MAIN and self.goes_on_under(heading):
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
        if heading.zone is None and heading.comment:
            return not (self.opener.comment and heading.spaced and listed)
        if heading.zone is None and self.zone is Zone.ASIDE and not heading.spaced:
            return True
        # "Sideboard", then at once "Creatures": but an empty "Tokens" heading is only empty.
        self.nested = self.nested or (not listed and self.zone is Zone.ASIDE)
        return self.nested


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
