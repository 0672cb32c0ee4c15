"""Caps on how many of the Horde's cards attack, untap or are cast. It picks them at random."""

from collections.abc import Sequence

from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import limits
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.model.events import Affected
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.state import Zone


def within_caps(draft: Draft, deed: str, piles: list[Pile]) -> list[Pile]:
    """Those of some permanents that may `attack` or `untap`, as whole piles."""
    for reading, limit in limits(draft, deed):
        bound = reading.among(limit.cards, piles)
        if total(bound) > limit.most:
            chosen = pick(draft.rng["attack"], bound, limit.most)[0] if limit.most else []
            piles = [pile for pile in piles if pile not in bound]
            piles += [draft.alter(part) for part in chosen]
    return piles


def untapping(draft: Draft, piles: list[Pile]) -> list[Pile]:
    if "doesn't untap" in draft.cards.limits:
        piles = [pile for pile in piles if "doesn't untap" not in stats(draft, pile).keywords]
    return within_caps(draft, "untap", piles)


def castable(draft: Draft, cards: Sequence[Pile], zone: Zone) -> tuple[list[Pile], list[Pile]]:
    """Some cards in casting order: those that can be cast now, and the rest."""
    caps = limits(draft, "cast")
    if not caps:
        return list(cards), []
    allowed: list[Pile] = []
    barred: list[Pile] = []
    earlier = [Pile(copies, 0, 0, card) for card, copies in draft.capped]
    for pile in cards:
        room = pile.copies
        is_spell = "land" not in draft.cards[pile.card].traits and pile.is_spell
        for reading, limit in caps if is_spell else ():
            there = limit.cards.zone != "graveyard" or zone == "graveyard"
            if there and reading.matches(limit.cards, pile):
                spent = total(reading.among(limit.cards, [*earlier, *allowed]))
                room = max(0, min(room, limit.most - spent))
        cast, left = pile.split(room)
        allowed += [cast] * bool(cast.copies)
        barred += [left] * bool(left.copies)
    return allowed, barred


def keep_in_hand(draft: Draft, barred: list[Pile]) -> None:
    """What is revealed and cannot be cast waits in the hand."""
    how = ("cannot be cast, and waits in the hand", "cannot be cast, and wait in the hand")
    draft.events.append(Affected(draft.named(barred), how, None))
    draft.add("hand", [(pile.card, pile.copies) for pile in barred])
