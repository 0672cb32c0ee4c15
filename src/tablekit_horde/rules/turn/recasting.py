"""What the Horde casts from its graveyard and its hand."""

from collections.abc import Iterator

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import granters, lawgivers
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.model.events import Recast
from tablekit_horde.rules.model.piles import Mark, Pile, plus
from tablekit_horde.rules.model.state import Permit, Zone
from tablekit_horde.rules.play.stack import cast_before, note_cast
from tablekit_horde.rules.play.zones import lift
from tablekit_horde.rules.turn.limits import castable
from tablekit_horde.rules.turn.wave import cast

_MARKS: dict[str, tuple[Mark, ...]] = {
    "flashback": ("flashback",),
    "unearth": ("unearthed",),
    "cast": (),
}


def can_recast(draft: Draft) -> bool:
    return any(_castable(draft).values())


def _castable(draft: Draft) -> dict[Zone, list[Pile]]:
    dead = castable(draft, _from_graveyard(draft), "graveyard")[0]
    # Those from the graveyard come first, and count against a cap.
    hand = castable(draft, [*dead, *_from_hand(draft)], "hand")[0][len(dead) :]
    exiled = _from_exile(draft)
    if exiled:
        exiled = castable(draft, [*dead, *hand, *exiled], "exile")[0][len(dead) + len(hand) :]
    return {"graveyard": dead, "hand": hand, "exile": exiled}


def recast(draft: Draft) -> None:
    """Cast all that can be cast from the graveyard, then from the hand, then from exile."""
    zones = _castable(draft)
    draft.playable = ()
    for zone, piles in zones.items():
        if piles:
            lift(draft, piles, zone)
            draft.events.append(Recast(draft.named(piles), zone))
            for pile in piles:
                note_cast(draft, zone, pile)
    used = {pile.card for pile in zones["graveyard"]}
    draft.permits = tuple(permit for permit in draft.permits if permit.card not in used)
    cast(draft, [*zones["graveyard"], *zones["hand"], *zones["exile"]])


def _fresh(draft: Draft, zone: Zone, pile: Pile) -> int:
    """How many of a pile have not been cast from this zone this turn."""
    before = cast_before(draft, zone, pile.card)
    return min(pile.copies - before.back, draft.setup.copies[pile.card] - before.copies)


def _from_hand(draft: Draft) -> list[Pile]:
    return [
        pile.part(fresh)
        for pile in draft.piles("hand")
        if (fresh := _fresh(draft, "hand", pile)) > 0
    ]


def _from_exile(draft: Draft) -> list[Pile]:
    if not draft.playable:
        return []
    due = [(card, copies) for card, copies, last in draft.playable if last >= draft.horde_turn]
    allowed = dict(plus((), due))
    return [pile.part(allowed[pile.card]) for pile in draft.piles("exile") if pile.card in allowed]


def _from_graveyard(draft: Draft) -> list[Pile]:
    if not draft.graveyard:
        return []
    permits: dict[str, Permit] = {}
    for permit in _permits(draft):
        if permit.card not in permits or permit.copies > permits[permit.card].copies:
            permits[permit.card] = permit
    if not permits:
        return []
    return [
        Pile(copies, 0, 0, pile.card, marks=_MARKS[best.how])
        for pile in draft.piles("graveyard")
        if (best := permits.get(pile.card))
        and (copies := min(best.copies, _fresh(draft, "graveyard", pile))) > 0
    ]


def _permits(draft: Draft) -> Iterator[Permit]:
    index = draft.cards
    jailers = lawgivers(draft, "graveyards lose abilities")
    for card, copies in () if jailers else draft.graveyard:
        for way in index[card].recasts_self:
            if FullReading(draft, Pile(copies, 0, 0, card)).holds(way.condition):
                yield Permit(card, copies, way.how)
    for source in draft.active():
        for way in index[source.card].recasts_others:
            if way.how != "cast" and not all(_is_later(draft, source, one) for one in jailers):
                continue
            reading = FullReading(draft, source)
            for pile in draft.piles("graveyard") if reading.holds(way.condition) else ():
                if reading.matches(way.cards, pile):
                    yield Permit(pile.card, pile.copies, way.how)
    yield from draft.permits


def _is_later(draft: Draft, source: Pile, jailer: Pile) -> bool:
    """Whether a copy of a card came after the one that takes the graveyard's abilities away."""
    return dict(granters(draft))[source.card] > dict(jailer.earlier).get(source.card, 0)
