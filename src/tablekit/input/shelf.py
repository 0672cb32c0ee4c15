"""The decks, mazes or other texts that a group keeps by name. `docs/saves.md` gives the format."""

import json
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tablekit.engine.errors import BadInput
from tablekit.engine.words import did_you_mean
from tablekit.input.deleted import new_place
from tablekit.input.environment import data_folder
from tablekit.input.storing import as_file_name, write_whole
from tablekit.input.text import open_file, printable

FORMAT = "tablekit-shelf"
VERSION = 1
MAX_NAME = 60


class Kept(NamedTuple):
    name: str
    text: str


class Shelf:
    """One game's texts of one kind, such as `Shelf("horde", "deck")`. Letter case tells no two
    names apart, and `reserved()` gives those that the game uses itself.

    A text is kept as it was written, and read anew for each game. The methods raise `BadInput`.
    """

    def __init__(self, game: str, kind: str, reserved: Callable[[], Iterable[str]] = tuple) -> None:
        self.game, self.kind, self._reserved = game, kind, reserved

    def names(self, warn: Callable[[str], None] = lambda _: None) -> list[str]:
        """In alphabetical order. A file that cannot be read is left out, with a warning."""
        names = []
        for path in self._folder().glob("*.json"):
            try:
                names.append(_read(path).name)
            except BadInput as error:
                warn(str(error))
        return sorted(names, key=_key)

    def find(self, name: str) -> Kept | None:
        """The `name` as it was first written and its `text`, if it is on the shelf."""
        path = self._path(name)
        with suppress(OSError):
            if path.exists():
                return _read(path)
        return None

    def get(self, name: str) -> Kept:
        """As `find`, for a name that must be there."""
        if kept := self.find(name):
            return kept
        if self._is_reserved(name):
            raise BadInput(f"`{name}` is a built-in {self.kind}, and not on the shelf.")
        offer = did_you_mean(name, self.names())
        raise BadInput(f"There is no {self.kind} `{tidy_name(name)}` on the shelf.{offer}")

    def keep(self, name: str, text: str, *, replace: bool = False) -> str:
        """Put a text on the shelf, and return its name. One that it replaces is as if removed."""
        name = check_name(name)
        if old := self.find(name):
            if not replace:
                raise BadInput(f"There is a {self.kind} `{old.name}` on the shelf already.")
        elif self._is_reserved(name):
            raise BadInput(f"`{name}` is a built-in {self.kind}. Choose another name.")
        stored = {"format": FORMAT, "version": VERSION, "name": name, "text": text}
        try:
            if old and old.text != text:
                _set_aside(old)
            write_whole(self._path(name), json.dumps(stored).encode())
        except OSError as error:
            cause = f"`{name}` cannot be kept in {self._folder()}: {error.strerror}."
            raise BadInput(cause) from None
        return name

    def remove(self, name: str) -> Path:
        """Take a text off the shelf. For a month it is still in the file that is returned."""
        kept = self.get(name)
        try:
            copy = _set_aside(kept)
            self._path(name).unlink()
        except OSError as error:
            raise BadInput(f"`{kept.name}` cannot be removed: {error.strerror}.") from None
        return copy

    def _is_reserved(self, name: str) -> bool:
        return _key(name) in map(_key, self._reserved())

    def _folder(self) -> Path:
        return data_folder() / "shelf" / self.game / self.kind

    def _path(self, name: str) -> Path:
        return self._folder() / _file_name(name)


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", printable(" ".join(name.split())))


def check_name(name: str) -> str:
    """A name that a user gives to something, made tidy. Raises `BadInput`."""
    if not 0 < len(name := tidy_name(name)) <= MAX_NAME:
        raise BadInput(f"A name has from 1 to {MAX_NAME} characters.")
    return name


def _key(name: str) -> str:
    return tidy_name(name).casefold()


def _file_name(name: str) -> str:
    from hashlib import sha256

    return f"{sha256(_key(name).encode()).hexdigest()[:16]}.json"


def _read(path: Path) -> Kept:
    stored = None
    with open_file(path) as stream, suppress(ValueError, RecursionError):
        stored = json.load(stream)
    match stored:
        case {"format": "tablekit-shelf", "version": int(version)} if version > VERSION:
            raise BadInput(f"{path} is in a newer format. Upgrade tablekit to open it.")
        case {"format": "tablekit-shelf", "name": str(name), "text": str(text)}:
            # A syncing folder's copy, or an edited name, could be listed but never opened.
            if path.name == _file_name(name):
                return Kept(tidy_name(name), text)
    raise BadInput(f"{path} is damaged. Move it away, and add its text to the shelf again.")


def _set_aside(kept: Kept) -> Path:
    copy = new_place(f"kept-{as_file_name(kept.name)}.txt")
    write_whole(copy, kept.text.encode(errors="replace"))
    return copy
