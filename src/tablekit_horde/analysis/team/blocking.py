"""Which creatures block which attackers, so as to lose least."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tablekit_horde.analysis.team.survivor import Creature
from tablekit_horde.analysis.team.threats import Attacker

_FIRST = frozenset({"first strike", "double strike"})
UNKILLABLE = frozenset({"indestructible", "regeneration"})


class Clash(NamedTuple):
    """One attacker against its blockers: whether it dies, which of them do, what gets `through`."""

    attacker: Attacker
    blockers: tuple[Creature, ...]
    kills: bool
    dead: tuple[Creature, ...]
    through: int

    @property
    def saved(self) -> float:
        """The harm that the block prevents."""
        return self.attacker.harm * (1 - self.through / max(1, self.attacker.power))


def clash(attacker: Attacker, blockers: tuple[Creature, ...]) -> Clash:
    keywords, left, dead = attacker.keywords, attacker.power, []
    for blocker in blockers:
        lethal = 1 if "deathtouch" in keywords else blocker.toughness - blocker.wounds
        dead += [blocker] * (left >= lethal)
        left = max(0, left - lethal)
    striking = blockers if keywords.isdisjoint(_FIRST) else [b for b in blockers if b not in dead]
    kills = keywords.isdisjoint(UNKILLABLE) and (
        sum([blocker.power for blocker in striking]) >= attacker.toughness
        or any("deathtouch" in blocker.keywords and blocker.power > 0 for blocker in striking)
    )
    return Clash(attacker, blockers, kills, tuple(dead), left * ("trample" in keywords))


def plan_blocks(
    attackers: Sequence[Attacker], creatures: list[Creature], life: float
) -> list[Clash]:
    """The blocks that lose least. If those let too much through, the largest are stopped first."""
    plan = _Plan(attackers, creatures)
    plan.block_well(life)
    if plan.harm <= life / 2 or not plan.clashes:
        return plan.clashes
    urgent = _Plan(attackers, creatures)
    urgent.stop_the_largest(until=life / 2 if plan.harm < life else life - 1)
    urgent.block_well(life)
    return min(plan, urgent, key=lambda one: one.cost(life)).clashes


def _lost(one: Clash) -> int:
    return sum([creature.worth for creature in one.dead])


def _urgency(one: Clash) -> tuple[float, int, bool]:
    return one.saved / len(one.blockers), -_lost(one), one.kills


def _pays(one: Clash) -> bool:
    """An attacker that dies would have attacked again and again."""
    return 2 * one.attacker.threat >= _lost(one)


class _Plan:
    def __init__(self, attackers: Sequence[Attacker], creatures: list[Creature]) -> None:
        self.attackers = sorted(attackers, key=lambda one: -one.threat)
        self.unblocked = [one.pile.count for one in self.attackers]
        self.harm = sum([one.harm * min(one.pile.count, 10**9) for one in attackers])
        self.free = sorted(creatures, key=lambda one: one.worth)
        self.clashes: list[Clash] = []

    def cost(self, life: float) -> tuple[bool, float]:
        """Whether it loses the game, and its cost in life and creatures, less what it kills."""
        trades = sum([_lost(one) - one.kills * one.attacker.threat for one in self.clashes])
        return self.harm >= life, self.harm + trades

    def block_well(self, life: float) -> None:
        """Free blocks first, then trades that pay, and then whatever it takes to keep some life."""
        self.block(lambda one: one.kills and not one.dead)
        self.block(lambda one: one.kills and _pays(one), gang=True)
        self.block(lambda one: not one.dead and one.saved > 0)
        # A quarter of their life is too much for one turn, and all of it is the end.
        self.block(lambda one: one.kills, gang=True, until=life / 4)
        self.block(lambda one: one.saved >= _lost(one), until=life / 2)
        self.block(lambda one: one.saved > 0, until=life - 1)

    def stop_the_largest(self, until: float) -> None:
        """Make the block that saves most, again and again, whatever becomes of the blockers."""
        while self.harm > until:
            open_blocks = [
                (place, clash(attacker, team))
                for place, attacker in enumerate(self.attackers)
                if self.unblocked[place]
                for team in self._teams(attacker, gang=False)
            ]
            best = max(open_blocks, key=lambda one: _urgency(one[1]), default=None)
            if not best or best[1].saved <= 0:
                return
            self._make(*best)

    def block(
        self, good: Callable[[Clash], bool], *, gang: bool = False, until: float = -1
    ) -> None:
        """Make every good block, while more harm than `until` is coming."""
        for place, attacker in enumerate(self.attackers):
            while self.free and self.unblocked[place] and self.harm > until:
                clashes = (clash(attacker, team) for team in self._teams(attacker, gang))
                if not (found := next(filter(good, clashes), None)):
                    break
                self._make(place, found)

    def _make(self, place: int, block: Clash) -> None:
        self.clashes.append(block)
        self.free = [one for one in self.free if one not in block.blockers]
        self.unblocked[place] -= 1
        self.harm -= block.saved

    def _teams(self, attacker: Attacker, gang: bool) -> list[tuple[Creature, ...]]:
        """Who could block it, the cheapest first."""
        able = [b for b in self.free if attacker.can_be_blocked_by(b.keywords, b.card.color)]
        least = 2 if "menace" in attacker.keywords else 1
        teams = [tuple(able[start : start + least]) for start in range(len(able) - least + 1)]
        if gang:
            teams += [tuple(able[-size:]) for size in range(least + 1, min(len(able), 3) + 1)]
        return teams
