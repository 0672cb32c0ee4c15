"""How likely a position is to be won, by a small network that learned it from play."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from math import tanh
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, TypeAlias

from tablekit_discord.analysis.features import Aspect, Describer
from tablekit_discord.rules import turn
from tablekit_discord.rules.foresight import Plan, plans
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.state import State

# Looking a turn ahead costs many times a glance, so it is spent on the best few plans, and only
# while the game is in doubt. That is mostly the opening, before there are gems to calm with.
SURE = 0.9995
CONTENDERS = 4
MOST_FACES = 12

Ranking: TypeAlias = list[tuple[float, Plan]]


class _Weights(NamedTuple):
    """Whole numbers of 1/`scale`, so that their sums are the same on every machine."""

    scale: int
    output: list[int]
    features: dict[str, list[int]]


@cache
def _weights() -> _Weights:
    return _Weights(**json.loads(Path(__file__).with_name("weights.json").read_bytes()))


@lru_cache(maxsize=20_000)
def _weigh(aspect: Aspect) -> tuple[int, ...]:
    """What one aspect adds to each unit. A feature that never came up in learning adds nothing."""
    features, *arguments = aspect
    _, output, known = _weights()
    rows = [known[feature] for feature in features(*arguments) if feature in known]
    return tuple(map(sum, zip([0] * len(output), *rows, strict=True)))


def _ranked(chances: Iterable[tuple[float, Plan]]) -> Ranking:
    return sorted(chances, key=itemgetter(0), reverse=True)


class Judge:
    """Judges the moves of one maze. It is given no dice but the one that the player sees."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._describer = Describer(maze)

    def ranking(self, state: State) -> Ranking:
        """The most promising plans, each with its chance of a win, the best first."""
        ranking = _ranked((self._at_a_glance(plan), plan) for plan in plans(self._maze, state))
        chance, _ = ranking[0]
        if chance >= SURE:
            return ranking
        return _ranked((self._over_every_die(plan), plan) for _, plan in ranking[:CONTENDERS])

    def _over_every_die(self, plan: Plan) -> float:
        """The chance after a plan, found by playing the next turn with each face of its die."""
        if plan.after.phase == "over":
            return self._at_a_glance(plan)
        sides = turn.max_speed(self._maze, plan.after)
        tried = min(sides, MOST_FACES)  # Of a larger die, faces spread evenly stand for the rest.
        total = 0.0
        for face in range(tried):
            thrown, _ = turn.throw(plan.after, 1 + (2 * face + 1) * sides // (2 * tried))
            total += max(map(self._at_a_glance, plans(self._maze, thrown)))
        return total / tried

    def _at_a_glance(self, plan: Plan) -> float:
        if plan.after.phase == "over":
            return 0.0 if plan.loses else 1.0
        scale, output, _ = _weights()
        units = map(sum, zip(*map(_weigh, self._describer.aspects(plan.after)), strict=True))
        log_odds = sum([unit * w for unit, w in zip(units, output, strict=True) if unit > 0])
        # Bounded, so that a win or a loss in hand always outweighs any guess.
        return (1 + tanh(max(-25, min(log_odds / scale**2, 25)) / 2)) / 2
