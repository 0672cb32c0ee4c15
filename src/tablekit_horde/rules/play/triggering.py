"""Which abilities a moment sets off, and how many times."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.listeners import Listener, listeners
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.board.stats import FullReading, stats
from tablekit_horde.rules.cards import Moment
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.numbers import MOST

_Heard: TypeAlias = tuple[Pile, Listener, int]


def fire_step(draft: Draft, moment: Moment) -> None:
    """Schedule what triggers at a step of the turn."""
    if moment in draft.cards.moments and (heard := _listening(draft, moment)):
        draft.schedule(
            [
                Ability(listener.effects, *_paced(listener, pile, instances, 1))
                for pile, listener, instances in heard
                if (listener.trigger.zone == "battlefield") == (pile.number in draft.battlefield)
                if not listener.own or FullReading(draft, pile).matches(listener.trigger.of, pile)
            ]
        )


def fire(
    draft: Draft, moment: Moment, subjects: Sequence[Pile], amounts: Sequence[int] | None = None
) -> None:
    """Schedule what triggers when something happens to `subjects`, all at once.

    Subjects on the battlefield must be whole piles, and still there, so that those that die
    together see one another. `amounts` is the damage that each card of each pile dealt or took.
    """
    if not subjects or moment not in draft.cards.moments:
        return
    heard = _listening(draft, moment, subjects)
    for pile in subjects:
        if pile.number not in draft.battlefield:
            own = draft.cards[pile.card].listeners.get(moment, ())
            heard += [(pile, listener, 1) for listener in own if listener.own]
    abilities, revived = [], set()
    for pile, listener, instances in heard:
        for place, times in _set_off(draft, pile, listener, subjects):
            subject = subjects[place]
            if listener.revives and FullReading(draft, pile).holds(listener.trigger.condition):
                # Copies in the graveyard cannot be told apart: a second would return another.
                if place in revived:
                    continue
                revived.add(place)
            abilities.append(
                Ability(
                    listener.effects,
                    *_paced(listener, pile, instances, times),
                    that=subject.part(1) if listener.pace == "in turn" else subject,
                    that_much=amounts[place] if amounts else None,
                    urgent=moment == "as enters",
                )
            )
    if abilities:
        draft.schedule(abilities)


def _set_off(
    draft: Draft, pile: Pile, listener: Listener, subjects: Sequence[Pile]
) -> list[tuple[int, int]]:
    """The place of each subject that sets a pile's trigger off, and how many times it does."""
    reading, of = FullReading(draft, pile), listener.trigger.of
    found = []
    for place, subject in enumerate(subjects):
        itself = subject is pile or 0 < subject.number == pile.number
        times = int(itself) if listener.own else subject.copies - (of.terms.other and itself)
        theirs = subject.controller != "horde" and of.side == "horde"
        if times and not theirs and reading.matches(of, subject):
            if listener.trigger.once:
                return [(place, 1)]
            found.append((place, times))
    if listener.blind and len(found) > 1:
        return [(found[0][0], sum(times for _, times in found))]
    return found


def listens(draft: Draft, moment: Moment, subject: Pile) -> bool:
    """Whether something would trigger if that happened to a pile on the battlefield."""
    return moment in draft.cards.moments and any(
        (not listener.own or pile.number == subject.number)
        and FullReading(draft, pile).matches(listener.trigger.of, subject)
        for pile, listener, _ in _listening(draft, moment, [subject])
    )


def minds_the_order(draft: Draft, pile: Pile) -> bool:
    """Whether a trigger would tell a pile's cards entering one by one from all entering at once."""
    return any(
        FullReading(draft, source).matches(cards, pile)
        for source, listener, _ in _listening(draft, "enters")
        if not listener.own
        for cards in listener.surveys
    )


def _paced(listener: Listener, source: Pile, instances: int, events: int) -> tuple[Pile, int, int]:
    """An `Ability`'s source, times and repeats, if each card has the trigger `instances` times."""
    times = min(source.copies * instances, MOST)
    if listener.pace == "in turn":
        return source.part(1), 1, min(times * events, MOST)
    if listener.pace == "in rounds":
        return source, times, events
    return source, min(times * events, MOST), 1


def _listening(draft: Draft, moment: Moment, subjects: Sequence[Pile] = ()) -> list[_Heard]:
    """Each trigger that a moment may set off, with its pile and how often each card has it."""
    index, board, lent = draft.cards, draft.battlefield, moment in draft.cards.lent
    heard: list[_Heard] = []
    piles: Mapping[int, Pile] = {pile.number: pile for pile in subjects if pile.number in board}
    if lent:
        piles = board
    elif watching := index.watching.get(moment):
        piles = {n: pile for n, pile in board.items() if pile.card in watching or n in piles}
    for pile in piles.values():
        if pile.controller != "horde" or "silenced" in pile.marks:
            continue
        for listener in index[pile.card].listeners.get(moment, ()):
            if listener.own or listener.trigger.zone == "battlefield":
                heard.append((pile, listener, 1))
        if lent:
            lenders = [(bonus.listeners, times) for bonus, times in stats(draft, pile).granted]
            for by_moment, times in (*lenders, (listeners((), pile.gained), 1)):
                heard += [(pile, listener, times) for listener in by_moment.get(moment, ())]
    for info in index.heard_in_graveyard:
        copies = dict(draft.graveyard).get(info.key)
        if copies and not law_holds(draft, "graveyards lose abilities"):
            for listener in info.listeners.get(moment, ()):
                if listener.trigger.zone == "graveyard":
                    heard.append((Pile(copies, 0, 0, info.key), listener, 1))
    return heard
