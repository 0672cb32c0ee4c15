"""Which abilities a moment sets off, and how many times."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.board.listeners import Listener, Revival, listeners
from tablekit_horde.rules.board.replacing import times_triggered
from tablekit_horde.rules.board.stats import FullReading, lends_a_watcher, stats
from tablekit_horde.rules.cards import Ask, Condition, Happened, Moment, Remind, Repeat
from tablekit_horde.rules.cards.amounts import pointers
from tablekit_horde.rules.cards.chairs import ACROSS
from tablekit_horde.rules.model.piles import Pile, Side, total
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.numbers import MOST
from tablekit_horde.rules.play.asking import AbilityReading


class Heard(NamedTuple):
    """A trigger that a moment may set off, which each card of a pile has `instances` times."""

    pile: Pile
    listener: Listener
    instances: int = 1


class Triggered(NamedTuple):
    """An ability that was set off, provided that `condition` holds once the event is over."""

    ability: Ability
    condition: Condition | None
    own: bool = True

    def stands(self, draft: Draft) -> bool:
        if not (condition := self.condition):
            return True
        waiting = any(pile.number == self.ability.source.number for pile in draft.stack)
        if waiting and getattr(condition, "amount", None) == "kicked":
            return True  # It has yet to be decided.
        return not AbilityReading(draft, self.ability).surely_fails(condition)


def fire_step(draft: Draft, moment: Moment) -> None:
    """Schedule what triggers at a step of the turn."""
    abilities = []
    for pile, listener, instances in _listening(draft, moment):
        trigger = listener.trigger
        in_place = (trigger.zone == "battlefield") == bool(pile.number)
        if in_place and (not listener.own or FullReading(draft, pile).matches(trigger.of, pile)):
            instances *= times_triggered(draft, pile, moment)
            ability = Ability(listener.effects, pile, min(pile.copies * instances, MOST))
            abilities += [ability] * Triggered(ability, trigger.condition).stands(draft)
    for pile in [pile for pile in draft.battlefield.values() if pile.delayed]:
        due = [trigger for trigger in pile.delayed if moment in trigger.when]
        abilities += [Ability(trigger.effects, pile, pile.copies) for trigger in due]
        draft.put(pile._replace(delayed=tuple(one for one in pile.delayed if one not in due)))
    if draft.delayed:
        abilities += [ability for when, ability in draft.delayed if when == moment]
        draft.delayed = tuple(one for one in draft.delayed if one[0] != moment)
    if abilities:
        draft.schedule(abilities)


def fire_for(
    draft: Draft, moment: Moment, side: Side, amount: int, events: int = 1, name: str | None = None
) -> None:
    """Schedule what triggers when a side's life changes by `amount`, in so many equal `events`."""
    abilities = []
    for heard in _listening(draft, moment) if moment in draft.cards.moments else ():
        pile, listener, instances = heard
        trigger, times = listener.trigger, pile.copies * instances * events
        ability = Ability(listener.effects, pile, times, that_much=amount // events)
        meant = trigger.of.side in (side, "all") and trigger.name in (None, name)
        if meant and Triggered(ability, trigger.condition).stands(draft):
            times = use_up(draft, heard) if trigger.once_a_turn else times
            abilities += [ability._replace(times=times, source=pile.part(times))] * (times > 0)
    if abilities:
        draft.schedule(abilities)


def fire_expended(draft: Draft, before: int, after: int) -> None:
    """Schedule what waits for the Horde to have spent so much mana on this turn's spells."""
    draft.schedule(
        Ability(listener.effects, pile, pile.copies * instances)
        for pile, listener, instances in _listening(draft, "expends")
        if pile.controller == "horde" and before < (listener.trigger.nth or 1) <= after
    )


def fire_chapters(draft: Draft, saga: Pile, before: int) -> None:
    """Schedule the chapters that a Saga has reached since it had so many lore counters."""
    reached = range(before + 1, saga.counter("lore") + 1)
    told = () if "silenced" in saga.marks else draft.info(saga).listeners.get("chapter", ())
    due = [listener for listener in told if (listener.trigger.chapter or 0) in reached]
    due.sort(key=lambda listener: listener.trigger.chapter or 0)
    draft.schedule([Ability(listener.effects, saga, saga.copies) for listener in due])


def fire_for_blockers(draft: Draft, moment: Moment, pile: Pile, blockers: int | Ask) -> None:
    """Schedule what triggers when each of a pile does that to so many creatures."""
    abilities = []
    for heard in _listening(draft, moment, [pile]):
        if heard.pile.number == pile.number:
            heard = heard._replace(pile=heard.pile.part(pile.copies))
        for _, attackers in _set_off(draft, heard.pile, heard.listener, [pile]):
            trigger = heard.listener.trigger
            ability = _ability(heard, pile, attackers, None)
            if not trigger.once:
                each = Repeat.model_construct(times=blockers, then=ability.effects)
                ability = ability._replace(effects=(each,))
            abilities += [ability] * Triggered(ability, trigger.condition).stands(draft)
    draft.schedule(abilities)


def fire(
    draft: Draft,
    moment: Moment,
    subjects: Sequence[Pile],
    amounts: Sequence[int] | None = None,
    name: str | None = None,
) -> None:
    """Schedule what triggers when something happens to `subjects`, all at once."""
    if found := triggered(draft, moment, subjects, amounts, name):
        draft.schedule([one.ability for one in found if one.stands(draft)])


def triggered(
    draft: Draft,
    moment: Moment,
    subjects: Sequence[Pile],
    amounts: Sequence[int] | None = None,
    name: str | None = None,
) -> list[Triggered]:
    """What it sets off when something happens to `subjects`, all at once.

    Subjects on the battlefield must be whole piles, and still there, so that those that die
    together see one another. `amounts` is the damage that each card of each pile dealt or took,
    or how many counters of that `name` it got.
    """
    if not subjects or moment not in draft.cards.moments:
        return []
    if moment in draft.cards.remembered:
        # A token that was made is no card in a graveyard.
        own = [
            (p.card, p.copies - p.made * (moment == "put into graveyard"))
            for p in subjects
            if p.controller == "horde"
        ]
        draft.note(moment, own)
        if moment == "dies":
            cards = [(p.own_card, p.copies - p.made) for p in subjects if p.owner == "horde"]
            draft.note("fallen", cards)
    hearers = _listening(draft, moment, subjects) + _their_own(draft, moment, subjects)
    if not hearers:
        return []
    found: list[tuple[tuple[int, int], Triggered]] = []
    runs: dict[object, int] = {}
    served, latecomers = set(), []
    # A dead card goes to the trigger that is surest to take it.
    for heard in sorted(hearers, key=lambda heard: max(heard.listener.revives, Revival.AT_ONCE)):
        listener = heard.listener
        if listener.trigger.name not in (None, name):
            continue
        set_off = _set_off(draft, heard.pile, listener, subjects)
        if listener.trigger.nth:
            set_off = _only_the_nth(draft, moment, heard, set_off)
        for place, events in set_off:
            events *= (
                1 if listener.sole else times_triggered(draft, heard.pile, moment, subjects[place])
            )
            ability = _ability(heard, subjects[place], events, amounts[place] if amounts else None)
            if listener.trigger.once and not listener.blind:
                ability = ability._replace(that_much=_in_all(draft, heard, subjects, amounts))
            if listener.trigger.once and "those" in pointers(listener.effects):
                ability = ability._replace(those=_all_of_them(draft, heard, subjects))
            one = Triggered(ability, listener.trigger.condition, listener.own)
            if listener.trigger.once_a_turn and one.stands(draft):
                if not (left := use_up(draft, heard)):
                    break
                one = one._replace(
                    ability=ability._replace(
                        times=left * heard.instances, source=ability.source.part(left)
                    )
                )
            if listener.sole and one.stands(draft):
                late = (heard.pile.copies - ability.apart) * heard.instances - (place not in served)
                if late and listener.besides:
                    rest = Ability(listener.besides, heard.pile, min(late * events, MOST))
                    latecomers.append(one._replace(ability=rest))
                if place in served:
                    continue
                served.add(place)
            # Copies take each subject in turn, whether they lie in one pile or in several.
            alike = len(found) if listener.own or listener.blind else id(listener)
            run = runs.setdefault((draft.cards[heard.pile.card].name, alike), len(runs))
            found.append(((run, place), one))
    found.sort(key=itemgetter(0))
    return [one for _, one in found] + latecomers


def _in_all(
    draft: Draft, heard: Heard, subjects: Sequence[Pile], amounts: Sequence[int] | None
) -> int:
    """How many cards set off a trigger for "one or more", or their damage in all."""
    each = heard.listener._replace(
        trigger=heard.listener.trigger.model_copy(update={"once": False})
    )
    set_off = _set_off(draft, heard.pile, each, subjects)
    return sum(events * (amounts[place] if amounts else 1) for place, events in set_off)


def _all_of_them(draft: Draft, heard: Heard, subjects: Sequence[Pile]) -> tuple[Pile, ...]:
    """The cards that set off a trigger for "one or more"."""
    trigger = heard.listener.trigger.model_copy(update={"once": False})
    each = heard.listener._replace(trigger=trigger, blind=False)
    return tuple(subjects[at].part(n) for at, n in _set_off(draft, heard.pile, each, subjects))


def _only_the_nth(
    draft: Draft, moment: Moment, heard: Heard, set_off: list[tuple[int, int]]
) -> list[tuple[int, int]]:
    trigger = heard.listener.trigger
    so_far = Happened.model_construct(happened=moment, cards=trigger.of)
    before = FullReading(draft, heard.pile).happened(so_far) - sum(n for _, n in set_off)
    for place, events in set_off:
        if before < (trigger.nth or 0) <= before + events:
            return [(place, 1)]
        before += events
    return []


def use_up(draft: Draft, heard: Heard) -> int:
    """How many of a pile have yet to fire a trigger that each fires once a turn. Now they have."""
    pile, trigger = heard.pile, heard.listener.trigger
    # One ability may be written as a trigger for each moment or side. Two may share a moment.
    own = (
        place
        for place, one in enumerate(draft.info(pile).card.triggers)
        if one.effects == trigger.effects
        or (one.once_a_turn and one.when == trigger.when and one.of.side != trigger.of.side)
    )
    what = f"fired on {next(own, trigger.when[0])}"
    if now := draft.battlefield.get(pile.number):
        draft.put(now._replace(fired=tuple(sorted({*now.fired, what}))))
        return pile.copies * (what not in now.fired)
    # Lasting effects, and cards in other zones, are not told from their copies.
    alike = total(p for p in draft.sources() if p.card == pile.card) if pile.number else pile.copies
    left = max(0, min(pile.copies, alike - dict(draft.happened(what)).get(pile.card, 0)))
    draft.note(what, [(pile.card, left)])
    return left


def _ability(heard: Heard, subject: Pile, events: int, damage: int | None) -> Ability:
    source, listener, instances = heard
    if listener.sole:
        source, instances = source if listener.own else source.part(1), 1
    return Ability(
        listener.effects,
        source,
        min(source.copies * instances * events, MOST),
        that=None if listener.own or listener.blind else subject,
        that_much=damage,
        apart=listener.trigger.of.terms.other and 0 < subject.number == source.number,
    )


def _their_own(draft: Draft, moment: Moment, subjects: Sequence[Pile]) -> list[Heard]:
    """What cards set off for themselves where they are the Horde's, whoever controlled them."""
    heard: list[Heard] = []
    for pile in subjects:
        in_play = pile.number in draft.battlefield
        if in_play and (pile.controller == pile.owner or "silenced" in pile.marks):
            continue
        own = [one for one in draft.cards[pile.card].listeners.get(moment, ()) if one.own]
        if in_play:
            heard += [Heard(pile._replace(controller="horde"), one) for one in own if one.revives]
        elif moment != "put into graveyard" or not law_holds(draft, "graveyards lose abilities"):
            heard += [Heard(pile, one) for one in own]
        else:
            # What a card only reminds of may happen instead of its going there.
            heard += [Heard(pile, one) for one in own if isinstance(one.effects[0], Remind)]
    return heard


def _set_off(
    draft: Draft, pile: Pile, listener: Listener, subjects: Sequence[Pile]
) -> list[tuple[int, int]]:
    """The place of each subject that sets a pile's trigger off, and how many times it does."""
    reading, of = FullReading(draft, pile), listener.trigger.of
    terms, found = of.terms, []
    for place, subject in enumerate(subjects):
        itself = subject is pile or 0 < subject.number == pile.number
        # One trigger stands for all those that are `sole`, and each card is another to its fellows.
        left_out = terms.other and itself and not (listener.sole and subject.copies > 1)
        times = int(itself) if listener.own else subject.copies - left_out
        meant = times and (terms.pointer or of.side in (subject.controller, "all"))
        if meant and reading.matches(of, subject):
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
        and listener.trigger.of.side != "survivors"
        and FullReading(draft, pile).matches(listener.trigger.of, subject)
        for pile, listener, _ in _listening(draft, moment, [subject])
    )


def watchers(draft: Draft, moment: Moment) -> list[Heard]:
    """The triggers that wait for something to happen to another card."""
    return [heard for heard in _listening(draft, moment, ()) if not heard.listener.own]


def minds_the_order(draft: Draft, pile: Pile) -> bool:
    """Whether a trigger would tell a pile's cards entering one by one from all entering at once."""
    return any(
        FullReading(draft, source).matches(cards, pile)
        for source, listener, _ in _listening(draft, "enters", ())
        if not listener.own
        for cards in listener.surveys
    )


def _listening(draft: Draft, moment: Moment, subjects: Sequence[Pile] | None = None) -> list[Heard]:
    """Each trigger on the battlefield or in the graveyard that a moment may set off.

    Given the `subjects`, it may pass over the cards that wait only for what happens to themselves.
    """
    index, lent = draft.cards, moment in draft.cards.lent
    heard: list[Heard] = []
    # A stolen card has the other side's steps.
    if moment not in index.moments and ACROSS.get(moment) not in index.moments:
        return heard
    piles = draft.sources()
    if lent and not draft.lasting:
        lent = any(pile.gained or moment in index[pile.card].lends for pile in piles)
    if not (lent or draft.lasting):
        may_hear = index.hearing(moment)
        if subjects is None:
            piles = [pile for pile in piles if pile.card in may_hear]
        else:
            meant = [pile.number for pile in subjects if pile.card in may_hear]
            watching = index.watching.get(moment, ())
            piles = [pile for pile in piles if pile.card in watching or pile.number in meant]
    elif not (subjects is None or draft.lasting or lends_a_watcher(draft, moment)):
        meant, watching = [pile.number for pile in subjects], index.watching.get(moment, ())
        piles = [p for p in piles if p.card in watching or p.gained or p.number in meant]
    for pile in piles:
        own = () if "silenced" in pile.marks else draft.info(pile).listeners.get(moment, ())
        if pile.controller != pile.owner:
            own = [one for one in own if not (one.own and one.revives)]  # See `_their_own`.
        for listener in own:
            if listener.own or listener.trigger.zone == "battlefield":
                heard.append(Heard(pile, listener))
        if lent and pile.controller == "horde":
            lenders = [(bonus.listeners, times) for bonus, times in stats(draft, pile).granted]
            for by_moment, times in (*lenders, (listeners((), pile.gained), 1)):
                heard += [Heard(pile, listener, times) for listener in by_moment.get(moment, ())]
    for info in index.heard_in_graveyard:
        copies = dict(draft.graveyard).get(info.key)
        if copies and not law_holds(draft, "graveyards lose abilities"):
            for listener in info.listeners.get(moment, ()):
                if listener.trigger.zone == "graveyard":
                    heard.append(Heard(Pile(copies, 0, 0, info.key), listener))
    return _in_order(draft, heard) if heard[2:] else heard


def _in_order(draft: Draft, heard: list[Heard]) -> list[Heard]:
    """As if each card were one pile, so that it does not matter how its copies lie."""
    names = [draft.cards[one.pile.card].name for one in heard]
    if len(set(names)) == len(names):
        return heard
    by_card: dict[str, dict[int, list[Heard]]] = {}
    for name, one in zip(names, heard, strict=True):
        by_card.setdefault(name, {}).setdefault(id(one.listener), []).append(one)
    return [one for triggers in by_card.values() for alike in triggers.values() for one in alike]
