"""What a move would do, found by playing it. Previews, hints and bots all look ahead by this."""

from typing import NamedTuple

from tablekit import Event
from tablekit_discord.rules import turn
from tablekit_discord.rules.actions import CALMS, MOVES, Action
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import EVERYPONY, Pony
from tablekit_discord.rules.state import State


class Plan(NamedTuple):
    """The rest of a turn: whom to calm, whom to move, and what comes of it."""

    calms: tuple[Pony, ...]
    pony: Pony
    after: State
    events: list[Event]

    @property
    def loses(self) -> bool:
        return max(self.after.fear) >= turn.PANIC

    @property
    def actions(self) -> list[Action]:
        return [*(CALMS[pony] for pony in self.calms), MOVES[self.pony]]


def plan_move(maze: Maze, state: State, pony: Pony) -> Plan:
    """Move `pony` by the die, after the fewest calms that save the game, or none if none do.

    No other calm is ever worth its gems: one that can wait costs the same later, and by then
    a song may have done it for nothing.
    """
    plain = Plan((), pony, *turn.move(maze, state, pony))
    if not plain.loses:
        return plain
    calms = tuple(who for who in EVERYPONY for _ in range(turn.PANIC, plain.after.fear[who] + 1))
    for who in calms:
        if turn.why_not_calm(state, who):
            return plain
        state, _ = turn.calm(state, who)
    return Plan(calms, pony, *turn.move(maze, state, pony))


def plans(maze: Maze, state: State) -> list[Plan]:
    """A plan for each pony that can move."""
    return [plan_move(maze, state, pony) for pony in turn.movers(state)]
