"""Waiting spells: countering them, and the record of what was cast this turn."""

from collections.abc import Sequence
from typing import Literal

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.state import Cast, Permit, Zone
from tablekit_horde.rules.play.telling import report
from tablekit_horde.rules.play.zones import move


def counter(draft: Draft, parts: Sequence[Pile]) -> None:
    report(draft, parts, "is countered", "are countered")
    # Unearth exiles only what has come back. One that is stopped has had its turn, though.
    for part in parts:
        if "unearthed" in part.marks:
            note_cast(draft, "graveyard", part._replace(marks=()))
    stopped = [part._replace(marks=part.unmarked("unearthed")) for part in parts]
    move(draft, stopped, "stack", "graveyard")


def allow(
    draft: Draft, piles: Sequence[Pile], how: Literal["flashback", "unearth", "cast"]
) -> None:
    """Let cards that are in the graveyard now be cast from it this turn."""
    draft.permits += tuple(Permit(pile.card, pile.copies, how) for pile in piles)
    can = "can be cast from the graveyard this turn"
    report(draft, piles, can, can)


def note_cast(draft: Draft, zone: Zone, pile: Pile) -> None:
    # What will be exiled cannot come back, so another copy must not be taken for it.
    if pile.marks in ((), ("activated",)):
        before = cast_before(draft, zone, pile.card)
        others = (cast for cast in draft.cast if cast != before)
        draft.cast = (*others, before._replace(copies=before.copies + pile.copies))


def cast_before(draft: Draft, zone: Zone, card: str) -> Cast:
    found = (cast for cast in draft.cast if (cast.zone, cast.card) == (zone, card))
    return next(found, Cast(zone, card, 0))
