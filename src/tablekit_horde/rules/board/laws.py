"""The static abilities that change the rules of the game."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.model.piles import Counts, Pile, plus

# The others say nothing of "you" or "opponent", and so hold whoever controls the permanent.
_ONE_SIDED = ("horde skips upkeep", "survivors enter tapped")


def lawgivers(draft: Draft, law: str) -> list[Pile]:
    """The permanents that make one of `LAWS` hold now."""
    if law not in draft.cards.laws:
        return []
    return [
        pile
        for pile in draft.battlefield.values()
        if "silenced" not in pile.marks and (pile.controller == "horde" or law not in _ONE_SIDED)
        for static in draft.cards[pile.card].laws
        if static.law == law and FullReading(draft, pile).holds(static.condition)
    ]


def law_holds(draft: Draft, law: str) -> str | None:
    """The name of a permanent that makes one of `LAWS` hold now, if there is one."""
    piles = lawgivers(draft, law)
    return draft.cards[piles[0].card].name if piles else None


def granters(draft: Draft) -> Counts:
    """The permanents that grant abilities now: what `Pile.earlier` notes."""
    piles = draft.battlefield.values()
    return plus((), sorted((p.card, p.copies) for p in piles if draft.cards[p.card].grants))
