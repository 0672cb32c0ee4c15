"""The static abilities that change the rules of the game."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import Limit
from tablekit_horde.rules.model.piles import Counts, Pile, Side, plus

# The others say nothing of "you" or "opponent", and so hold whoever controls the permanent.
_ONE_SIDED = ("horde skips upkeep", "survivors enter tapped")


def lawgivers(draft: Draft, law: str) -> list[Pile]:
    """The permanents that make one of `LAWS` hold now."""
    if law not in draft.cards.laws:
        return []
    return [
        pile
        for pile in draft.sources()
        if "silenced" not in pile.marks and (pile.controller == "horde" or law not in _ONE_SIDED)
        for static in draft.cards[pile.card].laws
        if static.law == law and FullReading(draft, pile).holds(static.condition)
    ]


def law_holds(draft: Draft, law: str) -> str | None:
    """The name of a permanent that makes one of `LAWS` hold now, if there is one."""
    piles = lawgivers(draft, law)
    return draft.cards[piles[0].card].name if piles else None


def limits(draft: Draft, kind: str, side: Side = "horde") -> list[tuple[FullReading, Limit]]:
    """Each `Limit` of one kind that binds a side now, with the reading of the card that sets it."""
    if kind not in draft.cards.limits:
        return []
    return [
        (reading, static)
        for pile in draft.sources()
        if "silenced" not in pile.marks
        for static in draft.info(pile).limits
        if static.limit == kind and static.cards.side in (side, "all")
        if (reading := FullReading(draft, pile)).holds(static.condition)
    ]


def limited(draft: Draft, kind: str, pile: Pile) -> bool:
    """Whether a limit of that kind falls on a card."""
    found = limits(draft, kind, pile.controller)
    return any(reading.matches(limit.cards, pile) for reading, limit in found)


def shield(draft: Draft, *kinds: str, side: Side = "survivors") -> str | None:
    """The name of a card by which one of these limits protects a side's players."""
    for kind in kinds:
        if kind != "no damage" or not law_holds(draft, "no prevention"):
            for reading, _ in limits(draft, kind, side):
                return draft.cards[reading.source.card].name
    return None


def granters(draft: Draft) -> Counts:
    """The permanents that grant abilities now: what `Pile.earlier` notes."""
    piles = draft.battlefield.values()
    return plus((), sorted((p.card, p.copies) for p in piles if draft.cards[p.card].grants))
