"""The three bots. `random` and `greedy` define difficulty, and so must never change."""

from collections.abc import Callable
from math import inf
from typing import Protocol

from tablekit import Rng
from tablekit.analysis import Bot
from tablekit_discord.analysis.choice import choose
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.rules import turn
from tablekit_discord.rules.actions import MOVES, Action
from tablekit_discord.rules.foresight import Plan, plans
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import AJ, EVERYPONY, FS, PP, RA, RD, TS
from tablekit_discord.rules.state import State

_WILLPOWER_WEIGHT = {TS: 1, RD: 3, AJ: 3, RA: 4, FS: 3, PP: 8}
_FEAR_COST = (0, 1.5, 5)
_ARRIVAL_COST = {TS: 0, RD: 0.05, AJ: 0.05, RA: 0.15, FS: 0, PP: 0.3}


class InMaze(Protocol):
    maze: Maze


class AnyPony:
    """Moves any pony, and never calms."""

    def choose(self, game: InMaze, state: State, rng: Rng) -> Action:
        return MOVES[rng.choice(list(turn.movers(state)))]


class Planner:
    """Picks a plan once a turn, and keeps to it through its calms."""

    def __init__(self, pick: Callable[[Maze, State], Plan]) -> None:
        self._pick = pick
        self._actions: list[Action] = []

    def choose(self, game: InMaze, state: State, rng: Rng) -> Action:
        if not self._actions:
            self._actions = self._pick(game.maze, state).actions
        return self._actions.pop(0)


def greedy_score(maze: Maze, plan: Plan) -> float:
    state = plan.after
    if state.phase == "over":
        return -inf if plan.loses else inf
    steps = sum([maze.steps_left[place] for place in state.places])
    score = -0.5 * steps + 0.45 * min(state.gems, 30)
    for pony in EVERYPONY:
        if pony not in state.discorded:
            score += min(state.willpower[pony], 4) * _WILLPOWER_WEIGHT[pony]
            score -= _FEAR_COST[state.fear[pony]]
    for pony in state.arrived:
        score -= _ARRIVAL_COST[pony] * steps
    if FS not in state.discorded:
        score -= 0.8 * state.fright_count
    return round(score, 2)  # So that equal scores tie, whatever order they were summed in.


def _greedy(maze: Maze, state: State) -> Plan:
    return max(plans(maze, state), key=lambda plan: greedy_score(maze, plan))


def _best(maze: Maze, state: State) -> Plan:
    return choose(Judge(maze), state).advised.plan


# Each call gives a new bot, for one game.
BOTS: dict[str, Callable[[], Bot]] = {
    "random": AnyPony,
    "greedy": lambda: Planner(_greedy),
    "best": lambda: Planner(_best),
}
