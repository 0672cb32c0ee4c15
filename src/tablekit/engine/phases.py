"""A game's phases: a machine whose states name the actions that they accept."""

from dataclasses import dataclass
from typing import Any

from tablekit.engine.machine import Machine, Node


@dataclass(frozen=True, kw_only=True)
class Phase(Node):
    """A `Node` that `accepts` some classes of action. `advice` follows the refusal of others."""

    accepts: tuple[type, ...] = ()
    advice: str = ""


class Phases(Machine[Phase]):
    """The phases of a game. A state keeps the name of its own in `state.phase`."""

    def __init__(self, initial: Phase, *others: Phase) -> None:
        super().__init__(initial, *others)
        # Read twice for every move. A lone class is quicker for `isinstance` than a tuple of one.
        self._accepts = {
            phase.name: phase.accepts[0] if len(phase.accepts) == 1 else phase.accepts
            for phase in self
        }

    def advance(self, draft: Any, trigger: str) -> None:
        """Follow `trigger` on a mutable draft of a state: set `draft.phase`, then run the hook.

        With an immutable state, use `fire` and store the name that it returns.
        """
        target = self._route(draft.phase, trigger, draft)
        draft.phase = target.name
        if target.enter:
            target.enter(draft)
