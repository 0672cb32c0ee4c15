"""Map files, and the built-in mazes."""

import re
from functools import cache
from os import PathLike
from pathlib import Path

from tablekit import BadInput, did_you_mean
from tablekit.input import Shelf, printable, read_text
from tablekit_discord.input.survey import survey_map
from tablekit_discord.rules.maze import Maze

# Gentlest first, each with the difficulty that it is rated at.
BUILTIN = {"garden": "easy", "thicket": "normal", "labyrinth": "hard"}
DEFAULT = "garden"
SHELF = Shelf("discord", "maze", reserved=lambda: [*BUILTIN, "random"])


def load_maze(name_or_path: str | PathLike[str] = DEFAULT) -> Maze:
    """A built-in maze or one on the shelf by its name, or else a map file. Raises `BadInput`."""
    path = Path(name_or_path)
    if isinstance(name_or_path, str):
        if (kept := SHELF.find(name_or_path)) and not path.is_file():
            return read_maze(kept.text, name=kept.name, source=kept.name)
        if name_or_path.casefold() in BUILTIN:
            path = _builtin_path(name_or_path.casefold())
        elif re.fullmatch(r"[\w -]{0,60}", name_or_path) and not path.is_file():
            offer = did_you_mean(name_or_path, [*BUILTIN, *SHELF.names()])
            raise BadInput(
                f"There is no maze or file `{name_or_path}`.{offer}"
                f" The built-in mazes are {', '.join(BUILTIN)}."
            )
    return read_maze(read_text(path), name=path.stem, source=str(path))


def builtin_name(maze: Maze) -> str | None:
    """The name by which `load_maze` gives this very maze, if it is a built-in one."""
    return _builtin_maps().get(str(maze))


def _builtin_path(name: str) -> Path:
    return Path(__file__).with_name("builtin") / f"{name}.txt"


@cache
def _builtin_maps() -> dict[str, str]:
    """By their text without its comments, which is far quicker than reading each as a maze."""
    return {
        re.sub(r"(?m)^#(?! name:).*\n", "", read_text(_builtin_path(name))).strip(): name
        for name in BUILTIN
    }


def read_maze(text: str, name: str = "Maze", source: str = "The map") -> Maze:
    """The maze in a map's text, called `name` unless it names itself. Raises `BadInput`."""
    maze, faults = survey_map(text, name, source)
    if maze and not faults:
        return maze
    cause, spot = faults[0]
    raise BadInput(printable(f"{source}, {spot}: {cause}" if spot else f"{source}: {cause}"))
