"""The folder of saves."""

from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from tablekit.engine.errors import BadInput
from tablekit.engine.game import Game, Outcome
from tablekit.input.environment import data_folder
from tablekit.input.saves import lines
from tablekit.input.text import open_file, printable


class Listing(NamedTuple):
    """What a save's first and last lines say. One that cannot be read has a `problem`."""

    path: Path
    played: datetime
    game: str | None = None
    turn: int | None = None
    outcome: Outcome | None = None
    problem: str | None = None
    name: str | None = None
    """One that a player gave it."""
    summary: str | None = None
    begun: bool = False
    """Whether anything was played."""

    def summed_up(self) -> str:
        """The game's own words for it. A save from before there were any is opened for them."""
        if self.summary is None and self.game:
            return _summary(self.path, self.game, self.played)
        return self.summary or ""

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "name": self.name,
            "summary": self.summed_up(),
            "turn": self.turn,
            "outcome": self.outcome and self.outcome._asdict(),
            "date": self.played.astimezone().isoformat(timespec="seconds"),
            "problem": self.problem,
        }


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


def name_path(save: Path) -> Path:
    """Beside the save and not in it, so that one can be named while it is being played."""
    return save.with_name(f".{save.name}.name")


def save_paths() -> list[Path]:
    """Every save's file, the one played last first."""
    found = []
    for path in {*saves_folder().absolute().glob("*.jsonl"), *_elsewhere()}:
        with suppress(OSError, ValueError):  # It has been moved or deleted.
            found.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(found, reverse=True)]


def list_saves() -> list[Listing]:
    """Every save, the one played last first."""
    listings = []
    for path in save_paths():
        with suppress(OSError):
            listings.append(listing_of(path))
    return listings


def listing_of(path: Path) -> Listing:
    """Raises `OSError` if there is no such file."""
    played, name = datetime.fromtimestamp(path.stat().st_mtime), None
    with suppress(OSError):
        name = printable(name_path(path).read_bytes().decode(errors="replace"))
    try:
        with open_file(path) as stream:
            header = lines.read_header(stream.readline(), path)
            rows = stream.readlines()
    except BadInput as error:
        return Listing(path, played, problem=str(error), name=name)
    last: lines.Line = header
    for row in reversed(rows):
        with suppress(ValidationError):
            last = lines.Line.model_validate(lines.parse(row))
            break
    standing = header.game, last.turn, last.outcome
    return Listing(path, played, *standing, name=name, summary=last.summary, begun=bool(rows))


def _index() -> Path:
    return data_folder() / "other-saves.txt"


def _elsewhere() -> list[Path]:
    from os import fsdecode

    try:
        return [Path(fsdecode(line)) for line in _index().read_bytes().splitlines() if line]
    except OSError:
        return []


@lru_cache(maxsize=1024)
def _summary(path: Path, game: str, _as_of: datetime) -> str:
    from tablekit.input.plugins import find_plugin, load_part
    from tablekit.input.saves.reading import read_save

    with suppress(Exception):  # Whatever is wrong with the save is told when it is opened.
        if load_part(game, find_plugin(game).game).save_summary is not Game.save_summary:
            scribe = read_save(path).scribe
            return scribe.game.save_summary(scribe.history.now.state)
    return ""
