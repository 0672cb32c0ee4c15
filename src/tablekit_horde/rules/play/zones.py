"""Cards changing zones. Every move goes through here, so every trigger sees it."""

from collections.abc import Sequence
from itertools import groupby

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import last_seen
from tablekit_horde.rules.cards import Destination
from tablekit_horde.rules.model.events import Affected, Changed, Created, Died, Entered, Moved
from tablekit_horde.rules.model.piles import Attack, Pile, total
from tablekit_horde.rules.model.sentences import PLACES
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.numbers import MOST, counted
from tablekit_horde.rules.play.telling import instruct, remind, reminders, standing_orders
from tablekit_horde.rules.play.triggering import fire

_LIBRARY = ("top", "bottom", "library")


def move(
    draft: Draft, parts: Sequence[Pile], origin: Zone, to: Destination, *, tapped: bool = False
) -> list[Pile]:
    """Move cards, all at once. Returns them as they are afterwards."""
    if origin == "battlefield":
        parts = _leave_battlefield(draft, parts, to)
    else:
        lift(draft, parts, origin)
    return deliver(draft, parts, origin, to, tapped=tapped)


def move_top(draft: Draft, count: int, to: Destination) -> list[Pile]:
    """Move the library's top cards, or as many as there are."""
    return deliver(draft, lift_top(draft, count), "library", to)


def lift_top(draft: Draft, count: int) -> list[Pile]:
    """Take the library's top cards off it, in order."""
    cards, draft.library = draft.library[:count], draft.library[count:]
    return [Pile(len(list(run)), 0, 0, card) for card, run in groupby(cards)]


def lift(draft: Draft, parts: Sequence[Pile], origin: Zone) -> None:
    """Take cards out of a zone other than the battlefield. They must then be put somewhere."""
    if origin == "stack":
        for part in parts:
            rest = (p.part(p.copies - part.copies * (p.number == part.number)) for p in draft.stack)
            draft.stack = tuple([pile for pile in rest if pile.copies])
    elif origin == "library":
        for part in parts:
            wanted = iter(range(part.copies))
            draft.library = tuple(
                card for card in draft.library if card != part.card or next(wanted, None) is None
            )
    else:
        draft.add(origin, [(part.card, -part.copies) for part in parts])


def _leave_battlefield(draft: Draft, parts: Sequence[Pile], to: Destination) -> list[Pile]:
    piles = [draft.alter(part) for part in parts]
    creatures = [pile for pile in piles if draft.cards[pile.card].creature]
    fire(draft, "leaves", piles)
    if to == "graveyard":
        fire(draft, "dies", [pile for pile in piles if _end(draft, pile, to) == "graveyard"])
        killed = draft.figures.creatures_killed + total(creatures)
        draft.figures = draft.figures._replace(creatures_killed=killed)
    gone = {pile.number: last_seen(draft, pile) for pile in piles}
    draft.take_off(gone)
    _remember(draft, gone)
    return list(gone.values())


def _remember(draft: Draft, gone: dict[int, Pile]) -> None:
    """The abilities that wait now mean those permanents as they were last seen."""

    def seen(part: Pile) -> Pile:
        return gone[part.number].resized(part.copies, part.made) if part.number in gone else part

    for place, task in enumerate(draft.agenda):
        if isinstance(task, Ability):
            that = task.that and seen(task.that)
            draft.agenda[place] = task._replace(source=seen(task.source), that=that)


def _end(draft: Draft, pile: Pile, to: Destination) -> Destination:
    """Where a card that is sent somewhere ends up."""
    if to == "battlefield":
        if draft.cards[pile.card].permanent:
            return to
        to = "graveyard"
    if "flashback" in pile.marks or "unearthed" in pile.marks:
        return "exile"
    if to == "graveyard" and any(effect.kind == "exile graveyard" for effect in draft.lasting):
        return "exile"
    return to


def deliver(
    draft: Draft, piles: Sequence[Pile], origin: Zone, to: Destination, *, tapped: bool = False
) -> list[Pile]:
    """Put lifted cards where they are going."""
    groups: dict[Destination, list[Pile]] = {}
    for pile in piles:
        groups.setdefault(_end(draft, pile, to), []).append(pile)
    arrived = []
    for end, group in groups.items():
        if end == "battlefield":
            arrived += _enter(draft, group, origin, tapped)
        else:
            _report(draft, group, origin, end)
            _store(draft, group, origin, end)
            arrived += group
    return arrived


def _report(draft: Draft, piles: list[Pile], origin: Zone, to: Destination) -> None:
    if origin == "library" and to in _LIBRARY:
        # Naming them would give the library's order away.
        cards = counted(total(piles), "card")
        where = "shuffled back in" if to == "library" else f"to {PLACES[to]}"
        draft.events.append(Changed(f"{cards} of the library: {where}.", draft.cause))
        return
    if origin == "battlefield" and to == "graveyard":
        if creatures := [pile for pile in piles if draft.cards[pile.card].creature]:
            draft.events.append(Died(draft.named(creatures), draft.cause))
        piles = [pile for pile in piles if pile not in creatures]
    if piles and (origin, to) != ("stack", "graveyard"):
        draft.events.append(Moved(draft.named(piles), origin, to, draft.cause))


def _store(draft: Draft, piles: list[Pile], origin: Zone, to: Destination) -> None:
    tokens_vanish = to in ("graveyard", "hand") and not draft.rules.tokens_stay
    kept, gone = [], []
    for pile in piles:
        copies = pile.copies - pile.made
        if tokens_vanish and draft.cards[pile.card].token:
            draft.set_aside += copies
            copies = 0
        kept += [pile.resized(copies, 0)] if copies else []
        gone += [pile.part(pile.copies - copies)] if copies < pile.copies else []
    # That a made token is gone once it is dead or exiled goes without saying.
    if gone and (tokens_vanish or to not in ("graveyard", "exile")):
        how = ("ceases to exist", "cease to exist")
        draft.events.append(Affected(draft.named(gone), how, draft.cause))

    if to in _LIBRARY:
        cards = tuple(pile.card for pile in kept for _ in range(pile.copies))
        draft.library = cards + draft.library if to == "top" else draft.library + cards
        if to == "library":
            shuffle(draft)
    else:
        draft.add(to, [(pile.card, pile.copies) for pile in kept])
        for pile in kept if draft.cast and origin != "library" else ():
            _note_return(draft, pile, to)
    if to == "graveyard":
        fire(draft, "put into graveyard", piles)


def _note_return(draft: Draft, pile: Pile, zone: str) -> None:
    # Copies cannot be told apart, so one that comes back is taken for one that was cast from here.
    draft.cast = tuple(
        cast._replace(back=min(cast.copies, cast.back + pile.copies))
        if (cast.zone, cast.card) == (zone, pile.card)
        else cast
        for cast in draft.cast
    )


def shuffle(draft: Draft) -> None:
    cards = list(draft.library)
    draft.rng["shuffle"].shuffle(cards)
    draft.library = tuple(cards)


def _enter(draft: Draft, cards: list[Pile], origin: Zone, tapped: bool) -> list[Pile]:
    piles = [_arrive(draft, card, tapped) for card in cards]
    for is_tapped, group in groupby(piles, key=lambda pile: pile.tapped):
        draft.events.append(Entered(draft.named(group), is_tapped, origin, draft.cause))
    _welcome(draft, piles)
    return piles


def create(
    draft: Draft, key: str, copies: int, *, tapped: bool = False, attacking: bool = False
) -> list[Pile]:
    """Make tokens on the battlefield."""
    copies = min(copies, MOST)
    if copies < 1:
        return []
    pile = _arrive(draft, Pile(copies, copies, 0, key), tapped, Attack() if attacking else None)
    draft.events.append(Created(draft.cards[key].name, copies, pile.tapped, draft.cause))
    _welcome(draft, [pile])
    return [pile]


def _arrive(draft: Draft, card: Pile, tapped: bool, attack: Attack | None = None) -> Pile:
    info = draft.cards[card.card]
    tapped = tapped or "enters tapped" in info.keywords
    if draft.lasting and info.creature:
        tapped = tapped or any(effect.kind == "enter tapped" for effect in draft.lasting)
    number, marks = draft.new_number(), card.marks and card.unmarked("flashback")
    return draft.put(Pile(card.copies, card.made, number, info.key, tapped, attack, marks=marks))


def _welcome(draft: Draft, piles: list[Pile]) -> None:
    for pile in piles:
        info = draft.cards[pile.card]
        if not info.card.types:
            draft.schedule([TurnStep("identify", (pile,), urgent=True)])
        for text in reminders(info, "cast"):
            remind(draft, info.name, text)
        if info.laws or info.bonuses:
            for instruction in standing_orders(draft, pile):
                instruct(draft, instruction)
    fire(draft, "as enters", piles)
    fire(draft, "enters", piles)
