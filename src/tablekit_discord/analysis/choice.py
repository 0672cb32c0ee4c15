"""The move that `best` makes and `hint` advises, and the one that a beginner would pick."""

from typing import NamedTuple

from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.search import Line, weigh
from tablekit_discord.rules import events
from tablekit_discord.rules.foresight import Plan, plans
from tablekit_discord.rules.state import State

AS_GOOD = 0.0005
"""Chances of a win that differ by no more than this are as good as equal."""

# How a beginner ranks what the cards show. An empty cell is 0.
_APPEAL = {"g2": 6, "g1": 5, "w2": 4, "w1": 3, "f-": 1, "w-": -1, "f1": -2, "f2": -3}
_ARRIVING = 2


class Choice(NamedTuple):
    advised: Line
    others: list[Line]
    """The most natural first, and of equally natural ones the best."""


def choose(judge: Judge, state: State) -> Choice:
    """The best move, or the most natural of those that are as good."""
    lines = weigh(judge, plans(judge.maze, state))
    least = lines[0].chance - AS_GOOD
    lines.sort(key=lambda line: looks(state, line.plan), reverse=True)
    advised = next(line for line in lines if line.chance >= least)
    return Choice(advised, [line for line in lines if line is not advised])


def looks(state: State, plan: Plan) -> tuple[bool, int, int]:
    """How good a move looks to a beginner: it does not lose, needs no calm, and lands well."""
    return not plan.loses, -len(plan.calms), _appeal(state, plan)


def _appeal(state: State, plan: Plan) -> int:
    match plan.landing:
        case events.Found(pony, "f-") if not state.fear[pony]:
            return 0
        case events.Found(pony, "w-") if not state.willpower[pony]:
            return 0
        case events.Found(_, cell):
            return _APPEAL.get(cell, 0)
        case events.TrapSprung():
            return _APPEAL["f1"]
        case events.Trapped():
            return _APPEAL["f2"]
        case events.Arrived():
            return _ARRIVING
    return 0
