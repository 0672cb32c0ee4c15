"""The pause that a 429 imposes. Going on through it risks a ban, even from the next command.

It has a file of its own, since the card store may be missing, damaged or replaced meanwhile.
"""

import time
from contextlib import suppress
from pathlib import Path

from tablekit.input import data_folder

SHORTEST = 30.0  # Scryfall locks a client out for this long, whatever `Retry-After` says.
UNSTATED = 60.0
LONGEST = 3600.0

_unwritten: dict[Path, str] = {}  # Where the file cannot be written, this process still knows.


def begin(server: str, retry_after: str) -> None:
    """Note that `server` answered 429, with this `Retry-After` header."""
    seconds = min(max(_seconds(retry_after), SHORTEST), LONGEST)
    path, note = _path(), f"{time.time() + seconds} {server}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(note, encoding="utf-8")
    except OSError:
        _unwritten[path] = note


def seconds_left(server: str) -> float:
    """How much longer `server` must be left alone: 0 if it may be asked."""
    path = _path()
    notes = [_unwritten.get(path, "")]
    with suppress(OSError, ValueError):
        notes.append(path.read_text(encoding="utf-8"))
    for note in notes:
        until, _, noted = note.partition(" ")
        with suppress(ValueError):
            # More than the longest pause is left only if the clock was set back.
            if noted == server and 0 < (left := float(until) - time.time()) <= LONGEST:
                return left
    return 0


def _path() -> Path:
    return data_folder() / "scryfall.pause"


def _seconds(retry_after: str) -> float:
    """The header holds a number of seconds or a date."""
    from email.utils import parsedate_to_datetime

    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return UNSTATED
