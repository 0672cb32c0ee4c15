"""A match as the lines of a save."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablekit.engine.errors import BadInput
from tablekit.engine.events import as_note
from tablekit.engine.game import Game
from tablekit.engine.history import History, Step
from tablekit.engine.seats import SeatedGame, Secret
from tablekit.input.saves.changes import changed, changes
from tablekit.input.saves.files import exists_already, lock
from tablekit.input.saves.lines import MAGIC, VERSION, seal
from tablekit.input.saves.states import state_adapter
from tablekit.input.storing import write_whole


@dataclass
class Scribe:
    """Puts a history into lines. Each line depends on those that it gave before."""

    game: Game[Any, Any, Any]
    history: History
    stored: list[Any] = field(default_factory=list)
    """The states as a reader of the lines so far has them."""
    crc: int = 0
    bots: dict[str, str] = field(default_factory=dict)
    holders: dict[str, str] = field(default_factory=dict)
    """Who sits where. A table changes these two in place, and then writes a `cursor` line."""

    def everything(self, seed: int) -> bytes:
        """A whole save, with the steps that are undone."""
        steps = self.history.steps
        self.stored = [self._dump(steps[0])]
        header = {
            "format": MAGIC,
            "version": VERSION,
            "game": self.game.name,
            "game_version": self.game.version,
            "seed": seed,
            "settings": self.game.settings(),
            "state": self.stored[0],
            **self._seating(),
        }
        lines = [self._line(header | _results(steps[0]), steps[0])]
        lines += map(self.step, range(1, len(steps)))
        if self.history.cursor < len(steps) - 1:
            lines.append(self.cursor())
        return b"".join(lines)

    def step(self, index: int) -> bytes:
        step, before = self.history.steps[index], self.stored[index - 1]
        edits = list(changes(before, self._dump(step)))
        # Rebuilt from the edits, it shares with the state before and takes little memory.
        self.stored[index:] = [changed(before, edits)]
        fields = {"command": self.history.command(index, self.game), "changes": edits}
        return self._line(fields | _results(step), step)

    def cursor(self) -> bytes:
        return self._line({"cursor": self.history.cursor, **self._seating()}, self.history.now)

    def upgrade(self) -> bytes:
        return self._line({"game_version": self.game.version}, self.history.now)

    def _seating(self) -> dict[str, Any]:
        seating = {"bots": self.bots, "holders": self.holders}
        return {"seating": seating} if isinstance(self.game, SeatedGame) else {}

    def _dump(self, step: Step) -> Any:
        return state_adapter(type(self.game)).dump_python(step.state, mode="json")

    def _line(self, fields: dict[str, Any], step: Step) -> bytes:
        game, state = self.game, step.state
        standing: dict[str, Any] = {"turn": game.turn(state), "outcome": game.outcome(state)}
        if summary := game.save_summary(state):
            standing["summary"] = summary
        line, self.crc = seal(fields | standing, self.crc)
        return line


def _results(step: Step) -> dict[str, Any]:
    events = [(note.type, note.text) for note in map(as_note, step.events)]
    secrets = {
        str(place): (event.seat, event.others)
        for place, event in enumerate(step.events)
        if isinstance(event, Secret)
    }
    results = {"rng": dict(step.position), "events": events}
    return results | {"secrets": secrets} if secrets else results


def write_save(path: Path, data: bytes, *, overwrite: bool) -> None:
    """Write a whole save, or nothing at all. Raises `BadInput`."""
    try:
        with lock(path):
            if os.path.lexists(path) and not overwrite:
                raise exists_already(path, "Pass overwrite=True to replace it.")
            write_whole(path, data)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
