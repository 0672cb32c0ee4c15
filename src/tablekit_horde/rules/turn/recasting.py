"""What the Horde casts from its graveyard and its hand."""

from collections.abc import Iterator
from typing import NamedTuple

from tablekit_horde.rules.board.costs import can_pay
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import granters, lawgivers
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.model.events import Recast
from tablekit_horde.rules.model.piles import Mark, Pile, plus
from tablekit_horde.rules.model.state import Permit, Zone
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.play.stack import cast_before, note_cast
from tablekit_horde.rules.play.zones import lift
from tablekit_horde.rules.turn.limits import castable
from tablekit_horde.rules.turn.wave import cast

_MARKS: dict[str, tuple[Mark, ...]] = {
    "flashback": ("flashback",),
    "unearth": ("unearthed",),
    "disturb": ("flashback", "transformed"),
    "ability": ("activated",),
}


class _Way(NamedTuple):
    """How some cards come out of the graveyard, and what that costs besides mana."""

    pile: Pile
    cost: tuple[Effect, ...] = ()


def can_recast(draft: Draft) -> bool:
    return any(_castable(draft)[0].values())


def _castable(draft: Draft) -> tuple[dict[Zone, list[Pile]], tuple[Effect, ...]]:
    """What is cast next, and its cost. One with a cost goes alone: the next may no longer pay."""
    ways = _from_graveyard(draft)
    dead = castable(draft, [way.pile for way in ways if not way.cost], "graveyard")[0]
    for way in ways:
        if way.cost and castable(draft, [way.pile], "graveyard")[0]:
            return {"graveyard": dead or [way.pile], "hand": []}, () if dead else way.cost
    # Those from the graveyard come first, and count against a cap.
    hand = castable(draft, [*dead, *_from_hand(draft)], "hand")[0][len(dead) :]
    if exiled := _from_exile(draft):
        exiled = castable(draft, [*dead, *hand, *exiled], "exile")[0][len(dead) + len(hand) :]
    return {"graveyard": dead, "hand": hand, "exile": exiled}, ()


def recast(draft: Draft) -> None:
    """Cast all that can be cast from the graveyard, then from the hand, then from exile."""
    zones, cost = _castable(draft)
    if zones.get("exile"):
        draft.playable = ()
    for zone, piles in zones.items():
        if piles:
            staying = [pile for pile in piles if "activated" in pile.marks]
            draft.add(zone, [(pile.card, -pile.copies) for pile in staying])
            lift(draft, [pile for pile in piles if pile not in staying], zone)
            draft.events.append(Recast(draft.named(piles), zone))
            for pile in piles:
                note_cast(draft, zone, pile)
    used = {pile.card for pile in zones["graveyard"]}
    draft.permits = tuple(permit for permit in draft.permits if permit.card not in used)
    cast(
        draft,
        [
            pile._replace(casting=(*pile.casting, (f"cast from {zone}", 1)))
            for zone, piles in zones.items()
            for pile in piles
        ],
    )
    if cost:
        draft.agenda.insert(0, Ability(cost, draft.stack[-1], urgent=True))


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


def _from_graveyard(draft: Draft) -> list[_Way]:
    if not draft.graveyard:
        return []
    best: dict[str, tuple[Permit, tuple[Effect, ...]]] = {}
    for permit, cost in _permits(draft):
        other, price = best.setdefault(permit.card, (permit, cost))
        if (not cost, permit.copies) > (not price, other.copies):
            best[permit.card] = permit, cost
    ways = []
    for pile in draft.piles("graveyard") if best else ():
        if pile.card in best:
            permit, cost = best[pile.card]
            copies = min(1 if cost else permit.copies, _fresh(draft, "graveyard", pile))
            escaped = (("escaped", 1),) * (permit.how == "escape")
            cards = Pile(copies, 0, 0, pile.card, marks=_MARKS.get(permit.how, ()), casting=escaped)
            ways += [_Way(cards, cost)] * (copies > 0)
    return ways


def _permits(draft: Draft) -> Iterator[tuple[Permit, tuple[Effect, ...]]]:
    index = draft.cards
    jailers = lawgivers(draft, "graveyards lose abilities")
    for card, copies in () if jailers else draft.graveyard:
        for way in index[card].recasts_self:
            reading = FullReading(draft, Pile(copies, 0, 0, card))
            if reading.holds(way.condition) and can_pay(reading, way.cost):
                yield Permit(card, copies, way.how), way.cost
    for source in draft.active():
        for way in index[source.card].recasts_others:
            if way.how != "cast" and not all(_is_later(draft, source, one) for one in jailers):
                continue
            reading = FullReading(draft, source)
            for pile in draft.piles("graveyard") if reading.holds(way.condition) else ():
                if reading.matches(way.cards, pile) and can_pay(FullReading(draft, pile), way.cost):
                    yield Permit(pile.card, pile.copies, way.how), way.cost
    yield from ((permit, ()) for permit in draft.permits)


def _is_later(draft: Draft, source: Pile, jailer: Pile) -> bool:
    """Whether a copy of a card came after the one that takes the graveyard's abilities away."""
    return dict(granters(draft))[source.card] > dict(jailer.earlier).get(source.card, 0)


def cast_what_would_lapse(draft: Draft, _: TurnStep) -> None:
    """What it may play from exile only this turn, and came by too late, it casts after combat."""
    due = [one for one in draft.playable if one[2] == draft.horde_turn]
    allowed = dict(plus((), [(card, copies) for card, copies, _ in due]))
    draft.playable = tuple(one for one in draft.playable if one not in due)
    piles = [pile.part(allowed[pile.card]) for pile in draft.piles("exile") if pile.card in allowed]
    if piles := castable(draft, piles, "exile")[0]:
        lift(draft, piles, "exile")
        draft.events.append(Recast(draft.named(piles), "exile"))
        cards = tuple(pile._replace(casting=(("cast from exile", 1),)) for pile in piles)
        draft.schedule([TurnStep("cast at once", cards, urgent=True)])
