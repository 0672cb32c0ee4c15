"""The combat damage that the attackers would deal."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import SHOWN
from tablekit_horde.rules.model.piles import Attack, Pile

AT_THE_SURVIVORS = Attack()


class Blow(NamedTuple):
    """What an attacking pile would deal now: `each` creature, `strikes` times, and so in all."""

    pile: Pile
    each: int = 0
    strikes: int = 0
    life: int = 0
    poison: int = 0
    loyalty: int = 0


def attackers(draft: Draft) -> list[Pile]:
    return [pile for pile in draft.battlefield.values() if pile.attack]


def blows(draft: Draft) -> list[Blow]:
    """The combat damage, if it were dealt now."""
    if draft.fog:
        return [Blow(pile) for pile in attackers(draft)]
    return [_blow(draft, pile, pile.attack) for pile in draft.battlefield.values() if pile.attack]


def _blow(draft: Draft, pile: Pile, attack: Attack) -> Blow:
    now = stats(draft, pile)
    keywords = now.keywords
    if SHOWN.issuperset(keywords) and attack == AT_THE_SURVIVORS and now.power > 0:
        return Blow(pile, now.power, 1, now.power * pile.copies)  # As most are.
    each, strikes = now.power + now.number("frenzy"), 2 if "double strike" in keywords else 1
    if attack.blocked:
        each, strikes = min(attack.through, now.power * strikes) * ("trample" in keywords), 1
    if each < 1:
        return Blow(pile)
    hits = strikes * pile.copies
    if attack.walker is not None:
        return Blow(pile, each, strikes, loyalty=each * hits)
    poison = now.number("toxic", "poisonous") * hits
    if "infect" in keywords:
        return Blow(pile, each, strikes, poison=poison + each * hits)
    return Blow(pile, each, strikes, each * hits, poison)


def coming_at(walker: str, dealt: Sequence[Blow]) -> int:
    """The damage that some blows deal to one planeswalker."""
    return sum(b.loyalty for b in dealt if b.pile.attack and b.pile.attack.walker == walker)
