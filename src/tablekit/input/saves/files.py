"""Keeping a save to one process, and its bytes on the disk."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from tablekit.engine.errors import BadInput

Stamp = tuple[int, ...]
"""What changes whenever a file is written or replaced."""


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Hold the save at `path`. The system lets go of it if the process is killed.

    Raises `BadInput` if it is held already, and `OSError` if its folder cannot be written.
    """
    if sys.platform == "emscripten":  # In a browser there is no other process.
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
        return
    from filelock import FileLock, Timeout

    file = lock_path(path)
    file.parent.mkdir(parents=True, exist_ok=True)
    held = FileLock(file, timeout=0, thread_local=False)
    try:
        held.acquire()
    except Timeout:
        raise BadInput(
            f"{path} is in use: that game is open in another tablekit. Quit it there first."
        ) from None
    try:
        yield
    finally:
        # While it is still held, or the next holder's file could be the one removed.
        with suppress(OSError):
            file.unlink()
        held.release()


def lock_path(path: Path) -> Path:
    real = _real(path)
    return real.parent / f".{real.name}.lock"


def stamp(path: Path) -> Stamp | None:
    """None if there is no file."""
    try:
        return _stamp(path.stat())
    except FileNotFoundError:
        return None


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def write_at(path: Path, offset: int, data: bytes | bytearray) -> Stamp:
    """Make `data` the end of the file from `offset`, and wait until it is on the disk."""
    with path.open("r+b") as stream:
        if stream.seek(0, os.SEEK_END) < offset:  # To write there would pad it with zeros.
            raise OSError(errno.EAGAIN, "another program is writing it")
        stream.truncate(offset)
        stream.seek(offset)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
        return _stamp(os.fstat(stream.fileno()))


def set_aside(path: Path) -> Path:
    """Give the file a free name beside its own, and return that."""
    real = _real(path)
    names = (real.with_name(f"{real.stem}-copy{number}{real.suffix}") for number in count(1))
    return real.rename(next(name for name in names if not os.path.lexists(name)))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def create(path: Path) -> None:
    """Make an empty file where there is none."""
    path = _real(path)
    path.touch(exist_ok=False)
    # A new name survives a power cut once its folder is synced. Windows has no such call.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def exists_already(path: Path, advice: str) -> BadInput:
    if path.is_dir():
        return BadInput(f"{path} is a folder. A save needs the name of a new file.")
    return BadInput(f"{path} already exists, and is left as it is. {advice}")


def resume_command(path: Path) -> str:
    """The command that goes on with a save."""
    return f"tablekit resume {quoted(path.absolute() if str(path).startswith('-') else path)}"


def quoted(word: str | Path) -> str:
    """As this system's shell takes it."""
    from shlex import quote

    return f'"{word}"' if os.name == "nt" else quote(str(word))
