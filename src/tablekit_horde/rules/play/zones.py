"""Cards changing zones. Every move goes through here, so every trigger sees it."""

from collections.abc import Sequence
from itertools import groupby

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import granters, law_holds, limited
from tablekit_horde.rules.board.stats import last_seen, stats
from tablekit_horde.rules.cards import Destination
from tablekit_horde.rules.model.events import Affected, Changed, Died, Moved
from tablekit_horde.rules.model.piles import Pile, plus, total
from tablekit_horde.rules.model.sentences import PLACES
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.numbers import counted
from tablekit_horde.rules.play import inquiring
from tablekit_horde.rules.play.entering import before_entering, enter
from tablekit_horde.rules.play.telling import report, wins_the_toss
from tablekit_horde.rules.play.triggering import fire, triggered

_LIBRARY = ("top", "bottom", "library")


def move(
    draft: Draft, parts: Sequence[Pile], origin: Zone, to: Destination, *, tapped: bool = False
) -> list[Pile]:
    """Move cards, all at once. Returns them as they are afterwards."""
    if origin == "battlefield":
        return _leave_battlefield(draft, parts, to)
    before = before_entering(draft, parts) if to == "battlefield" else None
    lift(draft, parts, origin)
    return deliver(draft, parts, origin, to, tapped=tapped, before=before)


def move_below_the_top(draft: Draft, parts: Sequence[Pile], origin: Zone, depth: int) -> list[Pile]:
    """Put cards into the library, with so many above them."""
    above, draft.library = draft.library[:depth], draft.library[depth:]
    moved = move(draft, parts, origin, "top")
    draft.library = above + draft.library
    return moved


def move_top(draft: Draft, count: int, to: Destination) -> list[Pile]:
    """Move the library's top cards, or as many as there are."""
    cards = deliver(draft, lift_top(draft, count), "library", to)
    if to == "hand" and draft.rules.hand:
        fire(draft, "drawn", cards)
    return cards


def draw(draft: Draft, count: int) -> list[Pile]:
    """The Horde draws. In place of each draw it may dredge, if its library has enough."""
    drawn: list[Pile] = []
    while count and (able := _dredgers(draft)):
        pile, depth = able[draft.rng["may"].below(len(able))]
        count -= 1
        if wins_the_toss(draft, draft.cards[pile.card].name):
            move_top(draft, depth, "graveyard")
            move(draft, [pile.part(1)], "graveyard", "hand")
        else:
            drawn += move_top(draft, 1, "hand")
    return drawn + (move_top(draft, count, "hand") if count else [])


def _dredgers(draft: Draft) -> list[tuple[Pile, int]]:
    if "dredge" not in draft.cards.duties or law_holds(draft, "graveyards lose abilities"):
        return []
    depths = ((p, draft.cards[p.card].printed.number("dredge")) for p in draft.piles("graveyard"))
    return [(pile, depth) for pile, depth in depths if 0 < depth <= len(draft.library)]


def discard(draft: Draft, parts: Sequence[Pile]) -> list[Pile]:
    cards = move(draft, parts, "hand", "graveyard")
    fire(draft, "discarded", cards)
    return cards


def lift_top(draft: Draft, count: int) -> list[Pile]:
    """Take the library's top cards off it, in order."""
    cards, draft.library = draft.library[:count], draft.library[count:]
    return [Pile(len(list(run)), 0, 0, card) for card, run in groupby(cards)]


def lift(draft: Draft, parts: Sequence[Pile], origin: Zone) -> None:
    """Take cards out of a zone other than the battlefield. They must then be put somewhere."""
    if origin == "stack":
        for part in parts:
            rest = (
                p.resized(p.copies - part.copies, p.made - part.made)
                if p.number == part.number
                else p
                for p in draft.stack
            )
            draft.stack = tuple([pile for pile in rest if pile.copies])
    elif origin == "library":
        for part in parts:
            wanted = iter(range(part.copies))
            draft.library = tuple(
                card for card in draft.library if card != part.card or next(wanted, None) is None
            )
    else:
        draft.add(origin, [(part.card, -part.copies) for part in parts])
        if origin == "graveyard":
            fire(draft, "leaves graveyard", parts)


def _leave_battlefield(draft: Draft, parts: Sequence[Pile], to: Destination) -> list[Pile]:
    piles = [draft.alter(part) for part in parts]
    found = triggered(draft, "leaves", piles, name="for exile" if to == "exile" else None)
    if to == "graveyard":
        found[:0] = triggered(draft, "dies", [p for p in piles if _end(draft, p, to) == to])
        creatures = total(p for p in piles if draft.cards[p.card].creature and p.owner == "horde")
        killed = draft.figures.creatures_killed + creatures
        draft.figures = draft.figures._replace(creatures_killed=killed)
    if draft.phase == "survivors" and draft.cards.watching:
        inquiring.of_their_turn(draft, piles)
    gone = {pile.number: last_seen(draft, pile) for pile in piles}
    ends = [_end(draft, pile, to) for pile in piles]
    _note_departures(draft, [pile for pile in piles if pile.owner != "horde"])
    draft.take_off(gone)
    if any(draft.cards[pile.card].grants for pile in piles):
        _forget_granters(draft)
    draft.agenda[:] = [
        _as_last_seen(t, gone) if isinstance(t, Ability) else t for t in draft.agenda
    ]
    found = [one._replace(ability=_as_last_seen(one.ability, gone)) for one in found]
    draft.schedule([one.ability for one in found])
    # Off the battlefield a card is its owner's.
    cards = [_as_a_card(pile) for pile in gone.values()]
    arrived = deliver(draft, cards, "battlefield", to, ends=ends)
    if fallen := {id(one.ability) for one in found if not one.stands(draft)}:
        draft.agenda[:] = [task for task in draft.agenda if id(task) not in fallen]
    return arrived


def _as_a_card(pile: Pile) -> Pile:
    if pile.controller == pile.owner and pile.card == pile.own_card and not pile.casting:
        return pile
    plain = pile._replace(unshaped=None, uncopied=None, casting=())
    return plain._replace(controller=pile.owner, card=pile.own_card)


def _note_departures(draft: Draft, piles: list[Pile]) -> None:
    """The Survivors' own are remembered for `keep`, and a planeswalker takes its loyalty along."""
    for pile in piles:
        name = draft.cards[pile.card].name
        if loyalty := dict(draft.walkers).get(name):
            draft.walkers = plus(draft.walkers, [(name, -loyalty)])
            pile = pile._replace(counters=(("loyalty", loyalty),))
        draft.departed = (*(one for one in draft.departed if one.card != pile.card), pile)


def _forget_granters(draft: Draft) -> None:
    """One that comes in the place of a permanent that left is not `earlier`."""
    present = dict(granters(draft))
    for pile in [pile for pile in draft.battlefield.values() if pile.earlier]:
        left = ((card, min(copies, present.get(card, 0))) for card, copies in pile.earlier)
        draft.put(pile._replace(earlier=plus((), left)))


def _as_last_seen(ability: Ability, gone: dict[int, Pile]) -> Ability:
    """An ability that waits means the permanents that left as they last were."""

    def seen(part: Pile) -> Pile:
        if part.number not in gone:
            return part
        last = gone[part.number]
        return last._replace(copies=part.copies, made=part.made, controller=part.controller)

    return ability._replace(source=seen(ability.source), that=ability.that and seen(ability.that))


def _end(draft: Draft, pile: Pile, to: Destination) -> Destination:
    """Where a card that is sent somewhere ends up."""
    if to == "battlefield":
        if draft.cards[pile.card].permanent:
            return to
        to = "graveyard"
    if "flashback" in pile.marks or "unearthed" in pile.marks:
        return "exile"
    fleeting = "exiled if it leaves" in draft.cards.limits and pile.number in draft.battlefield
    if fleeting and "exiled if it leaves" in stats(draft, pile).keywords:
        return "exile"
    if to == "graveyard" and pile.counters and pile.counter("finality"):
        return "exile"
    if to == "graveyard" and any(effect.kind == "exile graveyard" for effect in draft.lasting):
        return "exile"
    if to == "graveyard" and draft.cards.limits:
        dying = pile.number in draft.battlefield
        doomed = dying and "exiled if it dies" in stats(draft, pile).keywords
        owned = pile._replace(controller=pile.owner)
        own = stats(draft, pile).keywords if dying else draft.cards[pile.card].keywords
        if "shuffles back" in own:
            return "library"
        if (
            doomed
            or limited(draft, "exile", owned)
            or (dying and limited(draft, "exile dying", pile))
        ):
            return "exile"
    return to


def deliver(
    draft: Draft,
    piles: Sequence[Pile],
    origin: Zone,
    to: Destination,
    *,
    tapped: bool = False,
    before: Draft | None = None,
    ends: Sequence[Destination] = (),
) -> list[Pile]:
    """Put lifted cards where they are going.

    `before` is the game before they were lifted, and `ends` where each was then bound.
    """
    groups: dict[Destination, list[Pile]] = {}
    for pile, end in zip(piles, ends or [_end(draft, p, to) for p in piles], strict=True):
        handless = not draft.rules.hand and pile.owner == "horde"
        if end == "hand" and handless and not _would_vanish(draft, pile, origin):
            end = "top"
        groups.setdefault(end, []).append(pile)
    arrived = []
    for end, group in groups.items():
        if end == "battlefield":
            arrived += enter(draft, group, origin, tapped, before or before_entering(draft, group))
        else:
            _report(draft, group, origin, end)
            _store(draft, [pile for pile in group if pile.owner == "horde"], origin, end)
            arrived += group
    return arrived


def _would_vanish(draft: Draft, pile: Pile, origin: Zone) -> bool:
    """A token that does not stay is gone once it has left play, hand or no hand."""
    return origin != "library" and draft.cards[pile.card].token and not draft.rules.tokens_stay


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
    if theirs := [pile for pile in piles if pile.owner != "horde"]:
        report(draft, theirs, "leaves your battlefield", "leave your battlefield")
        piles = [pile for pile in piles if pile.owner == "horde"]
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
        if to == "library" and piles:
            shuffle(draft)
    else:
        draft.add(to, [(pile.card, pile.copies) for pile in kept])
        for pile in kept if draft.cast and origin != "library" else ():
            _note_return(draft, pile, to)
    if to == "graveyard":
        fire(
            draft,
            "put into graveyard",
            piles,
            name=None if origin == "battlefield" else "not from play",
        )
        if origin == "library":
            fire(draft, "milled", piles)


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
