"""What a list's numbers suggest: a stated total that is wrong, a sideboard with no heading."""

from collections.abc import Iterator
from typing import NamedTuple

from tablekit_horde.input.decks.listing import Heading, Notice, Row, Topic, Zone, quote

_SIDEBOARD = 15
_USUAL_DECKS = (40, 60, 80)


class Tally(NamedTuple):
    """What is listed above some line, in the deck or not."""

    cards: int
    tokens: int
    rows: int


def check_totals(
    headings: list[tuple[Heading, Tally]], whole: Tally, rows: list[Row]
) -> Iterator[Notice]:
    """A stated total may count the cards up to any later heading, those above it, or them all."""
    tallies = [*(tally for _, tally in headings), whole]
    borders = {0, *(tally.cards for tally in tallies)}
    deck = sum(row.count for row in rows)
    tokens = sum(row.count for row in rows if row.token)
    footers = len(tallies) > 1 and tallies[0].cards > 0 and tallies[-2] == tallies[-1]
    for (heading, start), end in zip(headings, tallies[1:], strict=True):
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


def check_last_paragraph(rows: list[Row]) -> Iterator[Notice]:
    """MTGO sets a sideboard off by a blank line alone."""
    starts = [at for at, row in enumerate(rows) if row.spaced and at]
    last = rows[starts[-1] :] if starts else []
    if len(last) < 2 or any(row.token for row in rows) or last[0].zone is not Zone.MAIN:
        return
    count = sum(row.count for row in last)
    before = sum(row.count for row in rows) - count
    if (count == _SIDEBOARD and before >= 40) or (count < _SIDEBOARD and before in _USUAL_DECKS):
        yield Notice(
            Topic.GUESS,
            last[0].line,
            f"the last {count} cards look like a sideboard, but count. "
            'To leave them out, put "Sideboard" above them.',
        )
