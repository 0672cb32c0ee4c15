"""The folder of saves."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from tablekit.engine.errors import BadInput
from tablekit.engine.game import Outcome
from tablekit.input.environment import data_folder
from tablekit.input.saves import lines
from tablekit.input.text import open_file


class Listing(NamedTuple):
    """What a save's first and last lines say. One that cannot be read has a `problem`."""

    path: Path
    played: datetime
    game: str | None = None
    turn: int | None = None
    outcome: Outcome | None = None
    problem: str | None = None


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_path(game: str) -> Path:
    """A name that tells a player which game it is, and that no other process will pick."""
    from secrets import token_hex

    return saves_folder() / f"{game}-{datetime.now():%Y%m%d-%H%M}-{token_hex(3)}.jsonl"


def remember(path: Path) -> None:
    """List a save that is kept elsewhere along with those in the folder."""
    path = path.absolute()
    with suppress(OSError):  # The save itself is safe: it just has to be resumed by name.
        if path.parent != saves_folder().absolute() and path not in _elsewhere():
            data_folder().mkdir(parents=True, exist_ok=True)
            with _index().open("ab") as stream:
                stream.write(bytes(path) + b"\n")


def list_saves() -> list[Listing]:
    """Every save, the one played last first."""
    found = []
    for path in {*saves_folder().absolute().glob("*.jsonl"), *_elsewhere()}:
        with suppress(OSError, ValueError):  # It has been moved or deleted.
            found.append((path.stat().st_mtime, path))
    return [
        _listing(path, datetime.fromtimestamp(time)) for time, path in sorted(found, reverse=True)
    ]


def _index() -> Path:
    return data_folder() / "other-saves.txt"


def _elsewhere() -> list[Path]:
    from os import fsdecode

    try:
        return [Path(fsdecode(line)) for line in _index().read_bytes().splitlines() if line]
    except OSError:
        return []


def _listing(path: Path, played: datetime) -> Listing:
    try:
        with open_file(path) as stream:
            header = lines.read_header(stream.readline(), path)
            rows = stream.readlines()
    except BadInput as error:
        return Listing(path, played, problem=str(error))
    last: lines.Line = header
    for row in reversed(rows):
        with suppress(ValidationError):
            last = lines.Line.model_validate(lines.parse(row))
            break
    return Listing(path, played, header.game, last.turn, last.outcome)
