"""A line of steps with a cursor: undo and redo only move the cursor."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Event
from tablekit.engine.game import Game


@dataclass(slots=True, eq=False)
class Step:
    """A state, where chance stood, and what led there: an action, a command, or None at first."""

    state: Any
    position: Mapping[str, int]
    cause: Any
    events: Sequence[Event]


class History:
    __slots__ = ("cursor", "now", "steps")

    def __init__(self, steps: list[Step], cursor: int = 0) -> None:
        self.steps = steps
        self.cursor = cursor
        self.now = steps[cursor]

    def push(self, step: Step) -> None:
        """Add a step after the cursor, in place of whatever had been undone."""
        self.cursor += 1
        if self.cursor < len(self.steps):
            del self.steps[self.cursor :]
        self.steps.append(step)
        self.now = step

    def undo(self, count: int) -> None:
        check_steps("undo", count, self.cursor)
        self._go_to(self.cursor - count)

    def redo(self, count: int) -> None:
        check_steps("redo", count, len(self.steps) - 1 - self.cursor)
        self._go_to(self.cursor + count)

    def _go_to(self, cursor: int) -> None:
        _ = self.steps[cursor].state  # A saved one is built now, so a damaged one moves nothing.
        self.cursor, self.now = cursor, self.steps[cursor]

    def command(self, index: int, game: Game[Any, Any, Any]) -> str:
        """The command of a step. A typed action is put into words only when someone asks."""
        cause = self.steps[index].cause
        if cause is None or isinstance(cause, str):
            return cause or ""
        return game.command(self.steps[index - 1].state, cause)


def check_steps(verb: str, count: int, available: int) -> None:
    if count < 1:
        raise IllegalAction(f"`{verb}` takes a number of steps from 1 up, as in `{verb} 2`.")
    if not available:
        raise IllegalAction(f"There is nothing to {verb}.")
    if count > available:
        raise IllegalAction(f"That is too far: `{verb} {available}` is the most that can be done.")
