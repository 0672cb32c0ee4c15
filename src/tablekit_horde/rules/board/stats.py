"""Power, toughness and keywords are derived from the board, and never stored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft, until_changed
from tablekit_horde.rules.board.index import Bonus, Boosts, CardInfo, Stats
from tablekit_horde.rules.board.reading import Reading, counter_size
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.numbers import counted, several


class Share(NamedTuple):
    """One reason for a creature's size: `times` of `reason` give it `power` and `toughness`."""

    reason: str
    times: int
    power: int
    toughness: int
    bonus: Bonus | None = None

    @property
    def label(self) -> str:
        if counter_size(self.reason):
            return counted(self.times, f"{self.reason} counter")
        return several(self.times, self.reason)


def stats(draft: Draft, pile: Pile) -> Stats:
    """A pile as it is on this board, or will be once it resolves: the sum of its `shares`."""
    boosts, info = _boosts(draft), draft.cards[pile.card]
    if not pile.number:
        # No lord or effect reaches a card in graveyard, hand, exile or library.
        # One that has just left the battlefield carries what it had there: see `last_seen`.
        own = _plus(info.printed, [_counted(draft, pile, info)] if info.counts else ())
        keywords = _with(own.keywords, pile.gained, 1)
        return Stats(own.power + pile.pump[0], own.toughness + pile.pump[1], keywords)
    # Most of it follows from the card and the lords alone, and holds for turns on end.
    key = pile.card, pile.controller, pile.marks, pile.number in draft.battlefield
    now = boosts.known.get(key)
    if now is None:
        now = boosts.known[key] = _plus(info.printed, _boosted(draft, pile, boosts.steady))
    if boosts.fickle or info.counts or pile.counters or pile.pump != (0, 0) or draft.lasting:
        now = _plus(now, _fickle_shares(draft, pile, info, boosts))
    if "silenced" in pile.marks:
        return Stats(now.power, now.toughness, {})
    return now._replace(keywords=_with(now.keywords, pile.gained, 1)) if pile.gained else now


def last_seen(draft: Draft, pile: Pile) -> Pile:
    """A permanent that is leaving, as abilities will remember it: with what the board gave it."""
    gone = pile._replace(number=0, pump=(0, 0), gained=())
    now, own = stats(draft, pile), stats(draft, gone)
    return gone._replace(
        pump=(now.power - own.power, now.toughness - own.toughness),
        gained=tuple(keyword for keyword in now.keywords if keyword not in own.keywords),
    )


def shares(draft: Draft, pile: Pile) -> Iterator[Share]:
    """All that is added to a pile's printed size and abilities. A `*` is printed as 0."""
    boosts = _boosts(draft)
    yield from _boosted(draft, pile, boosts.steady)
    yield from _fickle_shares(draft, pile, draft.cards[pile.card], boosts)


def _plus(base: Stats, more: Iterable[Share]) -> Stats:
    power, toughness, keywords, granted = base
    for share in more:
        power += share.power
        toughness += share.toughness
        if bonus := share.bonus:
            keywords = _with(keywords, bonus.boost.keywords, share.times)
            granted += ((bonus, share.times),) if bonus.listeners else ()
    return Stats(power, toughness, keywords, granted)


def _with(keywords: dict[str, int], more: tuple[str, ...], times: int) -> dict[str, int]:
    return keywords | {keyword: keywords.get(keyword, 0) + times for keyword in more}


def _counted(draft: Draft, pile: Pile, info: CardInfo) -> Share:
    reading, card, printed = Reading(draft, pile), info.card, info.printed
    power = reading.amount(card.power or 0)
    toughness = power if info.square else reading.amount(card.toughness or 0)
    return Share("what it counts", 1, power - printed.power, toughness - printed.toughness)


def _fickle_shares(draft: Draft, pile: Pile, info: CardInfo, boosts: Boosts) -> Iterator[Share]:
    if info.counts and "silenced" not in pile.marks:
        yield _counted(draft, pile, info)
    if boosts.fickle:
        yield from _boosted(draft, pile, boosts.fickle)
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
    index, steady, fickle = draft.cards, [], []
    for pile in draft.battlefield.values():
        if pile.card in index.lords and "silenced" not in pile.marks:
            for bonus in index[pile.card].bonuses:
                if bonus.steady and pile.controller == "horde":
                    steady.append((pile, bonus))
                elif Reading(draft, pile).holds(bonus.boost.condition):
                    fickle.append((pile, bonus))
    lords = [(pile.card, pile.copies) for pile, _ in steady]
    known = index.steady_stats
    if known[0] != lords:
        known = index.steady_stats = lords, {}
    return Boosts(steady, fickle, known[1])


def _boosted(draft: Draft, pile: Pile, bonuses: list[tuple[Pile, Bonus]]) -> Iterator[Share]:
    for source, bonus in bonuses:
        if times := _times_boosted(draft, source, bonus, pile):
            reading, boost = Reading(draft, pile), bonus.boost
            power, toughness = reading.amount(boost.power), reading.amount(boost.toughness)
            name = draft.cards[source.card].name
            yield Share(name, times, power * times, toughness * times, bonus)


def _times_boosted(draft: Draft, source: Pile, bonus: Bonus, pile: Pile) -> int:
    cards, is_source = bonus.boost.cards, source.number == pile.number
    if cards.terms.pointer:
        times = int(is_source)
    else:
        # A stolen lord serves its new side.
        allied = source.controller == pile.controller
        if cards.side == ("survivors" if allied else "horde"):
            return 0
        times = source.copies - (cards.terms.other and is_source)
    return times if times and Reading(draft, source).matches(cards, pile) else 0


def surely_survives(info: CardInfo, pile: Pile) -> bool:
    """Whether a creature lives even with no lord's help. It is far cheaper to ask than `stats`."""
    least = info.printed.toughness + pile.pump[1] - pile.damage
    for name, times in pile.counters:
        least += (counter_size(name) or (0, 0))[1] * times
    return least > 0 and not info.counts


class FullReading(Reading):
    """The board with every size and keyword as it is now, as triggers and commands read it."""

    def stats(self, pile: Pile) -> Stats:
        return stats(self.draft, pile)
