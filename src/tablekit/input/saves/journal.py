"""The save of a match in play, which grows by a line for each step."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from tablekit.engine.errors import BadInput
from tablekit.input.saves import files
from tablekit.input.saves.folder import remember
from tablekit.input.saves.reading import Save, read_save
from tablekit.input.saves.writing import Scribe


class Journal:
    """Holds a save's lock until it is closed.

    It keeps all the save's lines in memory, and each step writes whatever the file lacks of them.
    So nothing is lost if the disk is full for a while, or if the file is deleted or replaced.
    """

    scribe: Scribe

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._lock: ExitStack | None = None
        self._lines = bytearray()
        self._written = 0
        """How many bytes of the lines are on the disk."""
        self._stamp: files.Stamp | None = None
        """The file as it was last left. While it is the same, the file need not be read."""
        self._played = False
        self.trouble: str | None = None
        """Why the latest step is not on the disk, if it is not."""
        self.mended: str | None = None
        """What the latest step found had befallen the file, and what was done about that."""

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
        journal.scribe = save.scribe
        journal._lines, journal._written = bytearray(save.whole), len(save.whole)
        # These go out with the first step: only looking at a save leaves it as it was.
        if not save.whole.endswith(b"\n"):
            journal._lines += b"\n"
        if save.game_version < save.scribe.game.version:
            journal._lines += save.scribe.upgrade()
        return journal, save

    def add_step(self) -> None:
        self._append(self.scribe.step(self.scribe.history.cursor))

    def add_cursor(self) -> None:
        self._append(self.scribe.cursor())

    def close(self) -> None:
        """Let go of the save, with a last look that it holds what was played."""
        if self._played:
            self._stamp = None
            self._append(b"")
            self._played = False
        self._let_go()

    def put_back(self) -> str | None:
        """After `close`: write the save again if it has lost any of its lines, and say so.

        One that has been played on elsewhere still begins with them, and is left as it is.
        """
        with suppress(OSError):
            if self.path.read_bytes().startswith(self._lines[: self._written]):
                return None
        self._played = True
        self.close()
        return self.mended

    def _hold(self) -> None:
        if self._lock is None:
            stack = ExitStack()
            stack.enter_context(files.lock(self.path))
            self._lock = stack

    def _let_go(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def _append(self, line: bytes) -> None:
        self._lines += line
        self._played, self.mended = True, None
        try:
            self._write()
        except (OSError, BadInput) as error:
            cause = error.strerror if isinstance(error, OSError) else "another tablekit has it open"
            told = self.trouble is not None
            self.trouble = f"The game is not being saved to {self.path}: {cause}."
            if not told:
                self._warn(f"Warning: {self.trouble} Play goes on.")
        else:
            self.trouble = None

    def _write(self) -> None:
        self._hold()
        if self._stamp is None or self._stamp != files.stamp(self.path):
            self._reclaim()
        if self._written < len(self._lines):
            self._stamp = None  # Should the write fail.
            self._stamp = files.write_at(self.path, self._written, self._lines[self._written :])
            self._written = len(self._lines)

    def _reclaim(self) -> None:
        """See to it that the file is there and begins with what was written, or else is empty."""
        try:
            found = self.path.read_bytes()
        except FileNotFoundError:
            found = None
        if found is not None and self._is_own(found):
            return
        news = f"{self.path} was {'deleted' if found is None else 'emptied'} during play."
        if found:
            other = files.set_aside(self.path)
            remember(other)
            news = f"{self.path} was replaced during play. That copy is kept as {other}."
        if self._written or found:
            self.mended = f"{news} This game is written to {self.path.name} again."
            self._warn(f"Warning: {self.mended}")
        self._written = 0
        if found != b"":
            if not files.lock_path(self.path).exists():
                self._let_go()  # The lock went with the folder.
                self._hold()
            files.create(self.path)

    def _is_own(self, found: bytes) -> bool:
        """Whether these are the lines written, and at most the remains of a write that failed."""
        if not found.startswith(self._lines[: self._written]):
            return False
        torn = self._written > 0 and b"\n" not in found[self._written :]
        return torn or self._lines.startswith(found)
