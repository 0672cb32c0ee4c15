"""Power, toughness and keywords are derived from the board, and never stored.

A boost that depends on sizes or keywords is applied late, and sees what the others have given.
Where it reads other permanents, it sees them without any boost that does the same.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft, until_changed
from tablekit_horde.rules.board.index import SteadyStats
from tablekit_horde.rules.board.info import Bonus, CardInfo, Stats
from tablekit_horde.rules.board.reading import Reading, counter_size
from tablekit_horde.rules.cards import PLAYED, SHOWN
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.numbers import counted, several

_MOST_KEPT = 512


class Boosts(NamedTuple):
    """The boosts on a board, by their sources; and what the steady ones have come to.

    The `late` ones depend on sizes or keywords, and so are applied after the others.
    """

    steady: list[tuple[Pile, Bonus]]
    fickle: list[tuple[Pile, Bonus]]
    late: list[tuple[Pile, Bonus]]
    known: SteadyStats


class Share(NamedTuple):
    """One reason for a creature's size: `times` of `reason` give it `power` and `toughness`."""

    reason: str
    times: int
    power: int
    toughness: int
    bonus: Bonus | None = None
    source: str | None = None

    @property
    def label(self) -> str:
        if counter_size(self.reason):
            return counted(self.times, f"{self.reason} counter")
        return several(self.times, self.reason)


def stats(draft: Draft, pile: Pile, *, reflect: bool = True) -> Stats:
    """A pile as it is on this board, or will be once it resolves: the sum of its `shares`."""
    boosts, info = _boosts(draft), draft.cards[pile.card]
    if not pile.number:
        # No lord or effect reaches a card in graveyard, hand, exile or library.
        # One that has just left the battlefield carries what it had there: see `last_seen`.
        own = _plus(info.printed, _counted(draft, pile, info, reflect))
        keywords = _with({} if "silenced" in pile.marks else own.keywords, pile.gained, 1)
        return Stats(own.power + pile.pump[0], own.toughness + pile.pump[1], keywords)
    if "silenced" in pile.marks:
        now = _silenced(draft, pile, [*_boosted(draft, pile, boosts.steady)])
    else:
        # Most of it follows from the card and the lords alone, and holds for turns on end.
        key = pile.card, pile.controller, pile.number in draft.battlefield
        if key not in boosts.known:
            boosts.known[key] = _plus(info.printed, _boosted(draft, pile, boosts.steady))
        now = boosts.known[key]
    if pile.gained:
        now = now._replace(keywords=_with(now.keywords, pile.gained, 1))
    if boosts.fickle or boosts.late or draft.lasting:
        return _with_the_rest(draft, pile, now, reflect)[0]
    if info.counts or pile.counters or pile.pump != (0, 0):
        own_shares = *_counted(draft, pile, info, reflect), *_effects(draft, pile)
        return _with_keyword_counters(pile, _plus(now, own_shares))
    return now


def lends_a_watcher(draft: Draft, moment: str) -> bool:
    """Whether a lord gives a trigger that waits for that to happen to another card."""
    steady, fickle, late, _ = _boosts(draft)
    lent = (bonus.listeners.get(moment, ()) for _, bonus in (*steady, *fickle, *late))
    return any(not listener.own for listeners in lent for listener in listeners)


def _with_keyword_counters(pile: Pile, now: Stats) -> Stats:
    gifts = tuple([name for name, _ in pile.counters if name in PLAYED or name in SHOWN])
    return now._replace(keywords=_with(now.keywords, gifts, 1)) if gifts else now


def last_seen(draft: Draft, pile: Pile) -> Pile:
    """A permanent that is leaving, as abilities will remember it: with what the board gave it."""
    gone = pile._replace(number=0, pump=(0, 0), gained=(), delayed=())
    now, own = stats(draft, pile), stats(draft, gone)
    return gone._replace(
        pump=(now.power - own.power, now.toughness - own.toughness),
        gained=tuple(keyword for keyword in now.keywords if keyword not in own.keywords),
    )


def shares(draft: Draft, pile: Pile) -> list[Share]:
    """All that is added to a pile's printed size and abilities. A `*` is printed as 0."""
    steady, printed = (
        [*_boosted(draft, pile, _boosts(draft).steady)],
        draft.cards[pile.card].printed,
    )
    now = _silenced(draft, pile, steady) if "silenced" in pile.marks else _plus(printed, steady)
    now = now._replace(keywords=_with(now.keywords, pile.gained, 1))
    return steady + _with_the_rest(draft, pile, now, reflect=True)[1]


def _plus(base: Stats, more: Iterable[Share], lost: dict[str, int] | None = None) -> Stats:
    """`lost` is how many of each lord give only their size, having come before a silence."""
    power, toughness, keywords, granted = base
    spent: dict[int, int] = {}
    for share in more:
        power += share.power
        toughness += share.toughness
        if bonus := share.bonus:
            times = share.times
            if lost and share.source:
                used = spent.get(id(bonus), 0)
                times -= min(times, max(0, lost.get(share.source, 0) - used))
                spent[id(bonus)] = used + share.times
            if times:
                keywords = _with(keywords, bonus.boost.keywords, times)
                if bonus.listeners or bonus.boost.activated:
                    granted = _granting(granted, bonus, times)
    return Stats(power, toughness, keywords, granted)


def _granting(
    granted: tuple[tuple[Bonus, int], ...], bonus: Bonus, times: int
) -> tuple[tuple[Bonus, int], ...]:
    """Lords in several piles give instances of one ability, as they do from one pile."""
    for place, (other, before) in enumerate(granted):
        if other.boost is bonus.boost:
            return *granted[:place], (other, before + times), *granted[place + 1 :]
    return *granted, (bonus, times)


def _with(keywords: dict[str, int], more: tuple[str, ...], times: int) -> dict[str, int]:
    return keywords | {one: keywords.get(one, 0) + times for one in more} if more else keywords


def _silenced(draft: Draft, pile: Pile, steady: list[Share]) -> Stats:
    return _plus(draft.cards[pile.card].printed._replace(keywords={}), steady, dict(pile.earlier))


def _with_the_rest(
    draft: Draft, pile: Pile, now: Stats, reflect: bool
) -> tuple[Stats, list[Share]]:
    """Add all but the steady boosts. Returns the shares too."""
    boosts = _boosts(draft)
    lost = dict(pile.earlier) if "silenced" in pile.marks else None
    added = [*_counted(draft, pile, draft.cards[pile.card], reflect)]
    added += [*_boosted(draft, pile, boosts.fickle), *_effects(draft, pile)]
    now = _with_keyword_counters(pile, _plus(now, added, lost))
    waiting = [
        (source, bonus)
        for source, bonus in boosts.late
        if not bonus.reflective
        or (reflect and _EarlyReading(draft, source).holds(bonus.boost.condition))
    ]
    # One that is applied may bring the pile within the reach of another.
    while found := next(_applicable(draft, pile, waiting, now), None):
        waiting.remove(found[0])
        added.append(found[1])
        now = _plus(now, [found[1]], lost)
    if gone := [word for share in added if share.bonus for word in share.bonus.boost.loses]:
        now = now._replace(keywords={k: n for k, n in now.keywords.items() if k not in gone})
    return now, added


def _applicable(
    draft: Draft, pile: Pile, waiting: list[tuple[Pile, Bonus]], now: Stats
) -> Iterator[tuple[tuple[Pile, Bonus], Share]]:
    for boost in waiting:
        yield from ((boost, share) for share in _boosted(draft, pile, [boost], now))


def _counted(draft: Draft, pile: Pile, info: CardInfo, reflect: bool) -> Iterator[Share]:
    if info.counts and "silenced" not in pile.marks:
        reading = (_EarlyReading if info.reflective and reflect else Reading)(draft, pile)
        card, printed = info.card, info.printed
        power = reading.amount(card.power or 0)
        toughness = power if info.square else reading.amount(card.toughness or 0)
        yield Share("what it counts", 1, power - printed.power, toughness - printed.toughness)


def _effects(draft: Draft, pile: Pile) -> Iterator[Share]:
    for name, times in pile.counters:
        if size := counter_size(name):
            yield Share(name, times, size[0] * times, size[1] * times)
    if pile.pump != (0, 0):
        yield Share("this turn's effects", 1, *pile.pump)
    for effect in draft.lasting:
        if effect.kind == "creatures" and pile.controller == "horde":
            yield Share(f"effect {effect.number}", 1, *effect.size)


@until_changed
def _boosts(draft: Draft) -> Boosts:
    index, steady = draft.cards, []
    fickle: list[tuple[Pile, Bonus]] = []
    late: list[tuple[Pile, Bonus]] = []
    sources = [pile for pile in draft.sources() if pile.card in index.lords]
    if index.buried_lords:
        sources += _buried_lords(draft)
    for pile in sources:
        if "silenced" not in pile.marks:
            for bonus in draft.info(pile).bonuses:
                if bonus.buried == bool(pile.number):
                    continue
                if bonus.steady and pile.controller == pile.owner:
                    steady.append((pile, bonus))
                elif bonus.reflective or Reading(draft, pile).holds(bonus.boost.condition):
                    is_late = bonus.reflective or bonus.boost.cards.by_stats
                    (late if is_late else fickle).append((pile, bonus))
    if late:
        late.sort(key=lambda boost: _lateness(boost[1]))
    if len(index.steady_stats) > _MOST_KEPT:
        index.steady_stats.clear()
    lords = tuple([(pile.card, pile.copies) for pile, _ in steady])
    return Boosts(steady, fickle, late, index.steady_stats.setdefault(lords, {}))


def _buried_lords(draft: Draft) -> list[Pile]:
    awake = (pile for pile in draft.sources() if "silenced" not in pile.marks)
    if any(one.law == "graveyards lose abilities" for p in awake for one in draft.info(p).laws):
        return []
    return [pile for pile in draft.piles("graveyard") if pile.card in draft.cards.buried_lords]


def _lateness(bonus: Bonus) -> int:
    """A boost for those that lack something comes last, since another may yet give it."""
    cards = bonus.boost.cards
    return cards.by_stats + bool(
        cards.lacking or not cards.max_power is cards.max_toughness is None
    )


def _boosted(
    draft: Draft, pile: Pile, bonuses: list[tuple[Pile, Bonus]], so_far: Stats | None = None
) -> Iterator[Share]:
    for source, bonus in bonuses:
        times = _times_boosted(source, bonus, pile)
        if times and Reading(draft, source).matches(bonus.boost.cards, pile, so_far):
            reading = (_EarlyReading if bonus.reflective else Reading)(
                draft, source if bonus.boost.from_source else pile
            )
            power = reading.amount(bonus.boost.power) * times
            toughness = reading.amount(bonus.boost.toughness) * times
            yield Share(draft.cards[source.card].name, times, power, toughness, bonus, source.card)


def _times_boosted(source: Pile, bonus: Bonus, pile: Pile) -> int:
    cards, is_source = bonus.boost.cards, source.number == pile.number
    if cards.terms.pointer:
        return int(source.tag in pile.wears if cards.terms.pointer == "host" else is_source)
    if cards.side not in (pile.controller, "all"):
        return 0
    return source.copies - (cards.terms.other and is_source)


def surely_survives(info: CardInfo, pile: Pile) -> bool:
    """Whether a creature lives even with no lord's help. It is far cheaper to ask than `stats`."""
    least = info.printed.toughness + pile.pump[1] - pile.damage
    if info.counts:
        if not info.counts_itself or pile.marks or pile.controller != "horde":
            return False
        least += 1
    for name, times in pile.counters:
        least += (counter_size(name) or (0, 0))[1] * times
    return least > 0


class _EarlyReading(Reading):
    """The board as a reflective boost reads it: without any that reflect."""

    def stats(self, pile: Pile) -> Stats:
        return stats(self.draft, pile, reflect=False)


class FullReading(Reading):
    """The board with every size and keyword as it is now, as triggers and commands read it."""

    def stats(self, pile: Pile) -> Stats:
        return stats(self.draft, pile)
