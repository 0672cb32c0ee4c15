"""Power, toughness and keywords are derived from the board, and never stored."""

from collections.abc import Iterator
from typing import NamedTuple

from tablekit_horde.rules.board.kinds import Bonus, Look
from tablekit_horde.rules.board.piles import Pile
from tablekit_horde.rules.board.reading import Reading, counter_size
from tablekit_horde.rules.draft import Draft
from tablekit_horde.rules.numbers import several, show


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
            return f"{show(self.times)} {self.reason} counter{'s' * (self.times != 1)}"
        return several(self.times, self.reason)


def look(draft: Draft, pile: Pile) -> Look:
    """A pile as it is on this board, or would be."""
    known = draft.looks.get(pile)
    if known is None:
        known = draft.looks[pile] = _look(draft, pile)
    return known


def _look(draft: Draft, pile: Pile) -> Look:
    power = toughness = 0
    keywords = draft.kinds[pile.card].keywords
    granted = []
    for share in shares(draft, pile):
        power += share.power
        toughness += share.toughness
        if bonus := share.bonus:
            keywords = _with(keywords, bonus.boost.keywords, share.times)
            if bonus.listeners:
                granted.append((bonus, share.times))
    if "silenced" in pile.marks:
        return Look(power, toughness, {})
    return Look(power, toughness, _with(keywords, pile.gained, 1), tuple(granted))


def _with(keywords: dict[str, int], more: tuple[str, ...], times: int) -> dict[str, int]:
    if not more:
        return keywords
    return keywords | {keyword: keywords.get(keyword, 0) + times for keyword in more}


def shares(draft: Draft, pile: Pile) -> Iterator[Share]:
    """All that makes up a pile's size and abilities, beginning with the card itself."""
    kind, reading = draft.kinds[pile.card], Reading(draft, pile)
    power, toughness = kind.card.power or 0, kind.card.toughness or 0
    if isinstance(power, int) and isinstance(toughness, int):
        yield Share("printed", 1, power, toughness)
    elif "silenced" in pile.marks:
        yield Share("with no ability to give it a size", 1, *reading.look(pile)[:2])
    else:
        yield Share("by its own count", 1, reading.amount(power), reading.amount(toughness))

    for source, bonus in _bonuses(draft):
        if times := _times_boosted(draft, source, bonus, pile):
            power, toughness = (
                reading.amount(bonus.boost.power),
                reading.amount(bonus.boost.toughness),
            )
            name = draft.kinds[source.card].name
            yield Share(name, times, power * times, toughness * times, bonus)
    for name, times in pile.counters:
        if size := counter_size(name):
            yield Share(name, times, size[0] * times, size[1] * times)
    if pile.pump != (0, 0):
        yield Share("this turn's effects", 1, *pile.pump)
    for effect in draft.lasting:
        if effect.kind == "creatures" and "stolen" not in pile.marks:
            yield Share(f"effect {effect.number}", 1, *effect.size)


def _bonuses(draft: Draft) -> list[tuple[Pile, Bonus]]:
    if draft.bonuses is None:
        draft.bonuses = [
            (pile, bonus)
            for pile in draft.battlefield.values()
            for bonus in draft.kinds[pile.card].bonuses
            if "silenced" not in pile.marks and Reading(draft, pile).holds(bonus.boost.condition)
        ]
    return draft.bonuses


def _times_boosted(draft: Draft, source: Pile, bonus: Bonus, pile: Pile) -> int:
    cards, is_source = bonus.boost.cards, source.number == pile.number
    if cards.terms.pointer:
        times = int(is_source)
    else:
        # A stolen lord serves its new side.
        allied = ("stolen" in source.marks) == ("stolen" in pile.marks)
        if cards.side == ("survivors" if allied else "horde"):
            return 0
        times = source.copies - (cards.terms.other and is_source)
    return times if times and Reading(draft, source).matches(cards, pile) else 0


class FullReading(Reading):
    """The board with every size and keyword as it is now, as triggers and commands read it."""

    def look(self, pile: Pile) -> Look:
        return look(self.draft, pile)
