"""Replacement effects: more tokens, counters or life, and more or less damage.

Where both doubling and adding apply, the player affected gives the order. So tokens and counters
are added to first, and damage last.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft, until_changed
from tablekit_horde.rules.board.laws import law_holds
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import Cards, Replace, Token
from tablekit_horde.rules.cards.keywords import is_marker
from tablekit_horde.rules.model.piles import Pile, Side
from tablekit_horde.rules.numbers import MOST


class _Holding(NamedTuple):
    reading: FullReading
    static: Replace

    @property
    def copies(self) -> int:
        return self.reading.source.copies

    def times_on(self, cards: Cards, pile: Pile | None) -> int:
        """How many of its pile apply to a card. None is an unnamed creature of theirs."""
        terms, source = cards.terms, self.reading.source
        if pile is None:
            return self.copies * (cards.side != "horde" and cards.takes_any_creature)
        itself = pile.number == source.number
        if not self.reading.matches(cards, pile):
            return 0
        if terms.pointer:
            return int(itself or terms.pointer == "host")
        return (self.copies - (terms.other and itself)) * (cards.side in (pile.controller, "all"))


@until_changed
def _holding(draft: Draft) -> list[_Holding]:
    return [
        _Holding(reading, static)
        for pile in draft.sources()
        if "silenced" not in pile.marks
        for static in draft.info(pile).replaces
        if (reading := FullReading(draft, pile)).holds(static.condition)
    ]


def _on(draft: Draft, what: str, pile: Pile | None) -> Iterator[tuple[_Holding, int]]:
    for one in _holding(draft) if what in draft.cards.replaced else ():
        if one.static.what == what and (times := one.times_on(one.static.cards, pile)):
            yield one, times


def _factor(base: int, times: int) -> int:
    factor: int = base ** min(times, MOST.bit_length())
    return factor


def _most(amount: int, found: list[tuple[Replace, int]]) -> int:
    amount += sum(static.plus * times for static, times in found)
    for static, times in found:
        amount = min(amount * _factor(static.times, times), MOST)
    return amount


def tokens_made(draft: Draft, key: str, count: int) -> list[tuple[Token | None, int]]:
    """What comes of making so many of one token: how many of it (None), and of any others."""
    found = [(one.static, n) for one, n in _on(draft, "tokens", Pile(count, count, 0, key))]
    made: list[tuple[Token | None, int]] = [(None, count)]
    for static, times in found:
        if static.token and (static.times, static.plus) == (1, 0):
            made[0] = static.token, count
        elif static.token:
            so_far = sum(many for _, many in made)
            made.append((static.token, _most(so_far, [(static, times)]) - so_far))
    plain = [one for one in found if not one[0].token]
    return [
        (token, _most(many, _for_any(plain) if place else plain))
        for place, (token, many) in enumerate(made)
    ]


def _for_any(found: list[tuple[Replace, int]]) -> list[tuple[Replace, int]]:
    return [(one, times) for one, times in found if one.cards.match == "card" and not one.plus]


def counters_put(draft: Draft, pile: Pile, name: str, amount: int, *, by_rule: bool = False) -> int:
    """How many counters a permanent gets, when an effect or a rule would put on so many."""
    if amount < 1 or is_marker(name):
        return amount
    found = (
        one for one in _on(draft, "counters", pile) if not (by_rule and one[0].static.by_effect)
    )
    return _most(amount, [(one.static, n) for one, n in found if one.static.name in (None, name)])


def life_gained(draft: Draft, amount: int, events: int) -> tuple[int, list[Pile]]:
    """What the Survivors gain of an amount that is so many gains, and the cards that change it."""
    found = list(_on(draft, "life", None)) if amount > 0 else []
    more = sum(one.static.plus * times for one, times in found) * (events - 1)
    total = _most(amount + more, [(one.static, times) for one, times in found])
    return total, [one.reading.source for one, _ in found]


def damage_dealt(
    draft: Draft, source: Pile | None, victim: Pile | Side | None, amount: int, *, combat: bool
) -> int:
    """What so much damage comes to. A side is its players, and None a Survivor's unnamed card."""
    if amount < 1 or "damage" not in draft.cards.replaced:
        return amount
    found = [
        (one.static, times)
        for one, times in _on(draft, "damage", source)
        if one.static.combat in (None, combat) and _reaches(one, victim)
    ]
    halvings = sum(times for static, times in found if static.halved)
    amount >>= 0 if law_holds(draft, "no prevention") else min(halvings, amount.bit_length())
    for static, times in found:
        amount = min(amount * _factor(static.times, times), MOST)
    return amount and amount + sum(static.plus * times for static, times in found)


def multipliers(draft: Draft, victim: Pile | Side) -> list[tuple[Pile, int]]:
    """Each card that multiplies the combat damage of any creature of the Survivors', and by what.

    Only that can be applied to a total: what adds or halves goes by each creature.
    """
    return [
        (one.reading.source, _factor(one.static.times, times))
        for one, times in _on(draft, "damage", None)
        if one.static.times > 1 and one.static.combat is not False and _reaches(one, victim)
    ]


def left_out(draft: Draft, victim: Pile | Side, *, combat: bool) -> list[Pile]:
    """The cards that may add to damage that the table has typed, and that the program has not."""
    applied = [pile for pile, _ in multipliers(draft, victim)] if combat else []
    return [
        one.reading.source
        for one in (_holding(draft) if "damage" in draft.cards.replaced else ())
        if one.static.what == "damage" and not one.static.halved
        if one.static.cards.side != "horde" and not one.static.cards.terms.pointer
        if one.static.combat in (None, combat) and _reaches(one, victim)
        if one.reading.source not in applied
    ]


def _reaches(one: _Holding, victim: Pile | Side | None) -> bool:
    static = one.static
    if isinstance(victim, str):
        return static.to != "permanents" and static.onto.side in (victim, "all")
    return static.to != "players" and bool(one.times_on(static.onto, victim))


def times_triggered(draft: Draft, holder: Pile, moment: str, subject: Pile | None = None) -> int:
    """How many times a permanent's trigger fires for one event."""
    if "triggers" not in draft.cards.replaced or moment == "as enters" or not holder.number:
        return 1
    return 1 + sum(
        times * one.static.plus
        for one, times in _on(draft, "triggers", holder)
        if one.static.name is None
        or (one.static.name == moment and subject and one.reading.matches(one.static.onto, subject))
    )
