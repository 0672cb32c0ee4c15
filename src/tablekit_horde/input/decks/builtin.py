"""The decks that come with the program."""

import re
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parents[1] / "builtin"
_FIELD = re.compile(r"^# (name|about): *(.*)$", re.M)


class BuiltinDeck(NamedTuple):
    """A built-in deck: the name that loads it, its title, and a line on how it plays."""

    name: str
    title: str
    about: str


def builtin_decks() -> tuple[BuiltinDeck, ...]:
    """The built-in decks, the default first. No card is loaded."""
    decks = []
    for path in sorted(_FOLDER.glob("*.txt"), key=lambda path: (path.stem != "zombies", path.stem)):
        fields = dict(_FIELD.findall(builtin_text(path.stem)))
        decks.append(BuiltinDeck(path.stem, fields["name"], fields["about"]))
    return tuple(decks)


def builtin_text(name: str) -> str:
    """The list of the built-in deck of that name."""
    return (_FOLDER / f"{name}.txt").read_text(encoding="utf-8")
