"""Which abilities a moment sets off, and how many times."""

from collections.abc import Container, Iterator, Sequence

from tablekit_horde.rules.board.listeners import Listener, listeners
from tablekit_horde.rules.board.looks import FullReading, look
from tablekit_horde.rules.board.piles import Pile
from tablekit_horde.rules.board.reading import law_holds
from tablekit_horde.rules.cards import Moment
from tablekit_horde.rules.draft import Draft
from tablekit_horde.rules.numbers import MOST
from tablekit_horde.rules.state import Ability


def fire_step(draft: Draft, moment: Moment) -> None:
    """Schedule what triggers at a step of the turn."""
    if moment in draft.kinds.moments:
        draft.schedule(
            [
                _ability(listener, pile, instances, 1)
                for pile, listener, instances in _listening(draft, moment)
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
    if not subjects or moment not in draft.kinds.moments:
        return
    heard = list(_listening(draft, moment, {pile.number for pile in subjects}))
    for pile in subjects:
        if pile.number not in draft.battlefield:
            own = draft.kinds[pile.card].listeners.get(moment, ())
            heard += [(pile, listener, 1) for listener in own if listener.own]
    abilities = []
    for pile, listener, instances in heard:
        reading, of = FullReading(draft, pile), listener.trigger.of
        for place, subject in enumerate(subjects):
            if listener.own:
                each = int(subject is pile or 0 < subject.number == pile.number)
            else:
                each = subject.copies - (of.terms.other and 0 < subject.number == pile.number)
            if not each or ("stolen" in subject.marks and of.side == "horde"):
                continue
            if reading.matches(of, subject):
                ability = _ability(listener, pile, instances, 1 if listener.trigger.once else each)
                that = subject.part(1) if listener.pace == "in turn" else subject
                much = amounts[place] if amounts else None
                abilities.append(
                    ability._replace(that=that, that_much=much, urgent=moment == "as enters")
                )
                if listener.trigger.once:
                    break
    draft.schedule(abilities)


def listens(draft: Draft, moment: Moment, subject: Pile) -> bool:
    """Whether something would trigger if that happened to a pile on the battlefield."""
    return moment in draft.kinds.moments and any(
        (not listener.own or pile.number == subject.number)
        and FullReading(draft, pile).matches(listener.trigger.of, subject)
        for pile, listener, _ in _listening(draft, moment, {subject.number})
    )


def _ability(listener: Listener, source: Pile, instances: int, each: int) -> Ability:
    """The ability of a pile whose every card has it `instances` times and saw `each` events."""
    times = min(source.copies * instances, MOST)
    if listener.pace == "in turn":
        return Ability(listener.effects, source.part(1), 1, min(times * each, MOST))
    if listener.pace == "in rounds":
        return Ability(listener.effects, source, times, each)
    return Ability(listener.effects, source, min(times * each, MOST))


def _listening(
    draft: Draft, moment: Moment, subjects: Container[int] = ()
) -> Iterator[tuple[Pile, Listener, int]]:
    """Each trigger that a moment may set off, with its pile and how often each card has it."""
    kinds, watching = draft.kinds, draft.kinds.watching.get(moment, ())
    piles = [
        pile
        for number, pile in draft.battlefield.items()
        if pile.card in watching or number in subjects or pile.gained
    ]
    granted = bool(piles) and any(moment in kinds[pile.card].grants for pile in piles)
    for pile in draft.piles("battlefield") if granted else piles:
        if "stolen" in pile.marks or "silenced" in pile.marks:
            continue
        for listener in kinds[pile.card].listeners.get(moment, ()):
            if listener.own or listener.trigger.zone == "battlefield":
                yield pile, listener, 1
        if granted:
            for bonus, times in look(draft, pile).granted:
                for listener in bonus.listeners.get(moment, ()):
                    yield pile, listener, times
        if pile.gained:
            for listener in listeners((), pile.gained).get(moment, ()):
                yield pile, listener, 1
    for kind in kinds.heard_in_graveyard:
        copies = draft.graveyard.counts.get(kind.key)
        if copies and not law_holds(draft, "graveyards lose abilities"):
            for listener in kind.listeners.get(moment, ()):
                if listener.trigger.zone == "graveyard":
                    yield Pile(copies, 0, 0, kind.key), listener, 1
