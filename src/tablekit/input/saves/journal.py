"""The save of a match in play, which grows by a line for each step."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from tablekit.engine.errors import BadInput
from tablekit.input.saves import files
from tablekit.input.saves.reading import Save, read_save
from tablekit.input.saves.writing import Scribe


class Journal:
    """Holds a save's lock until it is closed.

    Lines that cannot be written wait in memory, and each later step tries them again. So a disk
    that was full for a while loses nothing.
    """

    scribe: Scribe

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._lock: ExitStack | None = None
        self._written: int | None = None
        """How many bytes of the file are good; None until there is a file."""
        self._waiting = bytearray()
        self._warned = False
        self.trouble: str | None = None
        """Why the latest step is not on the disk, if it is not."""

    @classmethod
    def begin(cls, path: Path, scribe: Scribe, seed: int, warn: Callable[[str], None]) -> Self:
        """Start a new save. Raises `BadInput` if the file exists."""
        if os.path.lexists(path):
            raise files.exists_already(path, f"To go on with it: `{files.resume_command(path)}`")
        journal = cls(path, warn)
        journal.scribe = scribe
        journal._append(scribe.everything(seed))
        return journal

    @classmethod
    def reopen(cls, path: Path, warn: Callable[[str], None]) -> tuple[Self, Save]:
        """Read a save, to write on from its end. Raises `BadInput`."""
        journal = cls(path, warn)
        with suppress(OSError):  # A folder that cannot be written is reported at the first step.
            if path.is_file():
                journal._hold()
        try:
            save = read_save(path)
        except BaseException:
            journal.close()
            raise
        journal.scribe, journal._written = save.scribe, len(save.whole)
        # These go out with the first step: only looking at a save leaves it as it was.
        if not save.whole.endswith(b"\n"):
            journal._waiting += b"\n"
        if save.game_version < save.scribe.game.version:
            journal._waiting += save.scribe.upgrade()
        return journal, save

    def add_step(self) -> None:
        self._append(self.scribe.step(self.scribe.history.cursor))

    def add_cursor(self) -> None:
        self._append(self.scribe.cursor())

    def close(self) -> None:
        if self.trouble:
            self._append(b"")
        if self._lock:
            self._lock.close()
            self._lock = None

    def _hold(self) -> None:
        if self._lock is None:
            stack = ExitStack()
            stack.enter_context(files.lock(self.path))
            self._lock = stack

    def _append(self, line: bytes) -> None:
        self._waiting += line
        try:
            self._hold()
            if self._written is None:
                files.create(self.path)
                self._written = 0
            files.write_at(self.path, self._written, self._waiting)
        except (OSError, BadInput) as error:
            cause = error.strerror if isinstance(error, OSError) else "another tablekit has it open"
            self.trouble = f"The game is not being saved to {self.path}: {cause}."
            if not self._warned:
                self._warned = True
                self._warn(f"Warning: {self.trouble} Play goes on.")
        else:
            self._written, self._waiting = self._written + len(self._waiting), bytearray()
            self.trouble = None
