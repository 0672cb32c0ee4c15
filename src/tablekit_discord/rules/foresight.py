"""What a move would do, found by playing it. Previews, hints and bots all look ahead by this."""

from collections import defaultdict
from typing import NamedTuple

from tablekit import Event
from tablekit_discord.rules import events, turn
from tablekit_discord.rules.actions import CALMS, MOVES, Action
from tablekit_discord.rules.events import Panicked
from tablekit_discord.rules.maze import PICKUPS, Maze
from tablekit_discord.rules.ponies import EVERYPONY, NAMES, Pony
from tablekit_discord.rules.state import State

_LANDINGS = (events.TrapSprung, events.Trapped, events.Found, events.Arrived)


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
    def landing(self) -> Event | None:
        """What the cell that she ends on does, if anything."""
        return next((event for event in self.events if isinstance(event, _LANDINGS)), None)

    @property
    def frightens(self) -> bool:
        """Whether the cell that she ends on gives her Fear."""
        landing = self.landing
        if isinstance(landing, events.Found):
            return PICKUPS[landing.cell][0] == "Fear" and landing.amount > 0
        return isinstance(landing, events.TrapSprung | events.Trapped)

    @property
    def panics(self) -> list[Panicked]:
        return [event for event in self.events if isinstance(event, Panicked)]

    @property
    def peril(self) -> str:
        """Of a plan that loses, who would panic and why."""
        by_cause = defaultdict(list)
        for pony, cause in self.panics:
            by_cause[cause].append(NAMES[pony])
        return ", and ".join(
            f"{events.listed(names)} would panic because of {cause}"
            for cause, names in by_cause.items()
        )

    @property
    def actions(self) -> list[Action]:
        return [*(CALMS[pony] for pony in self.calms), MOVES[self.pony]]


def uncalmed(maze: Maze, state: State, pony: Pony) -> Plan:
    """Move `pony` by the die, whatever comes of it."""
    return Plan((), pony, *turn.move(maze, state, pony))


def plan_move(maze: Maze, state: State, pony: Pony) -> Plan:
    """Move `pony` by the die, after the fewest calms that save the game, or none if none do.

    No other calm is ever worth its gems: one that can wait costs the same later, and by then
    a song may have done it for nothing.
    """
    plain = uncalmed(maze, state, pony)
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
