"""The combat damage that the attackers would deal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekit_horde.rules.board.blockers import strike_blockers
from tablekit_horde.rules.board.draft import Draft, until_changed
from tablekit_horde.rules.board.info import Stats
from tablekit_horde.rules.board.laws import limits, shield
from tablekit_horde.rules.board.replacing import damage_dealt
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import SHOWN
from tablekit_horde.rules.model.piles import Attack, Blocker, Pile, Side

AT_THE_SURVIVORS = Attack()
# The commonest keywords that change nothing in an unblocked attacker's damage.
_NO_SAY = SHOWN | {"enters tapped", "regeneration", "trample", "undying", "unearth", "vigilance"}


class Blow(NamedTuple):
    """One strike of an attacking pile: what `each` creature gets past any blockers, and so in all.

    `first` is for first-strike damage.
    """

    pile: Pile
    first: bool = False
    each: int = 0
    life: int = 0
    poison: int = 0
    loyalty: int = 0


class Forecast(NamedTuple):
    """The blows to come. They are not `certain` if a trigger that may change them needs chance.

    Where the table gave blockers: the numbers of the piles that are `dying`, the blockers that each
    of a pile `kills`, and the life that the Survivors gain by `lifelink`.
    """

    blows: list[Blow]
    certain: bool = True
    dying: frozenset[int] = frozenset()
    kills: tuple[tuple[int, Blocker], ...] = ()
    lifelink: int = 0


def attackers(draft: Draft) -> list[Pile]:
    return [pile for pile in draft.battlefield.values() if pile.attack]


@until_changed
def blows(draft: Draft) -> list[Blow]:
    """The combat damage that is still to come, if nothing changed before it."""
    coming = []
    for pile in draft.battlefield.values():
        if attack := pile.attack:
            now = stats(draft, pile)
            if draft.fog or "deals no combat damage" in now.keywords:
                coming.append(Blow(pile))
            elif "damage" in draft.cards.replaced:
                victim: Side | None = "survivors" if attack.walker is None else None
                coming += (
                    _blow(
                        pile,
                        attack,
                        now,
                        first,
                        damage_dealt(draft, pile, victim, each, combat=True),
                    )
                    for first, each in _damage(draft, pile, attack, now)
                )
            elif attack is AT_THE_SURVIVORS and now.power > 0 and _NO_SAY.issuperset(now.keywords):
                coming.append(Blow(pile, False, now.power, now.power * pile.copies))  # As most are.
            else:
                coming += (
                    _blow(pile, attack, now, *strike)
                    for strike in _damage(draft, pile, attack, now)
                )
    if "no damage" in draft.cards.limits and shield(draft, "no damage"):
        walkers = any(
            one.cards.match == "permanent" for _, one in limits(draft, "no damage", "survivors")
        )
        return [b if b.loyalty and not walkers else Blow(b.pile, b.first) for b in coming]
    if "life fixed" in draft.cards.limits and shield(draft, "life fixed"):
        return [blow._replace(life=0) for blow in coming]
    return coming


def strikes(attack: Attack, now: Stats) -> list[bool]:
    """For each strike that an attacker has yet to make, whether it is a first strike."""
    double = "double strike" in now.keywords
    if attack.struck_first:
        return [False] * double
    return [True, False] if double else ["first strike" in now.keywords]


def _damage(draft: Draft, pile: Pile, attack: Attack, now: Stats) -> Iterator[tuple[bool, int]]:
    power, left = max(0, now.blow), strikes(attack, now)
    if attack.blocked and "damage as if unblocked" in now.keywords:
        yield from ((first, power) for first in left)
        return
    if not attack.blocked:
        yield from ((first, max(0, now.blow + now.number("frenzy"))) for first in left)
        return
    if (blockers := attack.blockers) is not None:
        for first in left:
            struck = strike_blockers(draft, pile, blockers)
            blockers = struck.left
            yield first, struck.through
        return
    through = min(attack.through, power * len(left)) * ("trample" in now.keywords)
    # Blockers soak up the first strike before the second.
    last = min(through, power)
    yield from zip(left, [through - last, last][2 - len(left) :], strict=True)


def _blow(pile: Pile, attack: Attack, now: Stats, first: bool, each: int) -> Blow:
    damage = each * pile.copies
    if attack.walker is not None:
        return Blow(pile, first, each, loyalty=damage)
    poison = now.number("toxic", "poisonous") * pile.copies if each else 0
    if "infect" in now.keywords:
        return Blow(pile, first, each, poison=poison + damage)
    return Blow(pile, first, each, damage, poison)


def coming_at(walker: str, dealt: Sequence[Blow]) -> int:
    """The damage that some blows deal to one planeswalker."""
    return sum(b.loyalty for b in dealt if b.pile.attack and b.pile.attack.walker == walker)
