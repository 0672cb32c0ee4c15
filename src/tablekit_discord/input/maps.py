"""Map files, and the built-in mazes."""

import re
from collections.abc import Iterator
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from tablekit import BadInput, did_you_mean
from tablekit.input import Shelf, decode_text, printable, read_text
from tablekit_discord.rules.maze import DEFAULT_SPEED, EMPTY, GOAL, SYMBOLS, Maze
from tablekit_discord.rules.ponies import CODES, NAMES

MAX_SIDE = 200
MAX_SPEED = 10_000
MAX_NAME = 60

# Gentlest first, each with the difficulty that it is rated at.
BUILTIN = {"garden": "easy", "thicket": "normal", "labyrinth": "hard"}
DEFAULT = "garden"
SHELF = Shelf("discord", "maze", reserved=lambda: [*BUILTIN, "random"])

_SETTING = re.compile(r"#\s*(name|speed)\s*:(.*)", re.IGNORECASE)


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
    text = decode_text(text.encode(errors="replace"), source)  # Pasted text has any line ends too.
    return _Reader(name, source).read(text)


class _Spot(NamedTuple):
    """A place in the file, counted from 1 as editors do."""

    line: int
    column: int

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}"


class _Reader:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.source = source
        self.speed = DEFAULT_SPEED
        self.ponies: dict[str, _Spot] = {}

    def read(self, text: str) -> Maze:
        lines = list(self.row_lines(text))
        if not lines:
            raise self.error("there are no rows of cells.")
        # A map that was pasted from a page or a program is often indented as a whole.
        margin = min(len(line) - len(line.lstrip()) for _, line in lines)
        rows = [self.row(number, line, margin) for number, line in lines]
        for code, name in zip(CODES, NAMES, strict=True):
            if code not in self.ponies:
                raise self.error(f"{name} is missing. Put `{code}` where she starts.")
        if not any(GOAL in row for row in rows):
            raise self.error(f"there is no goal. Put `{GOAL}` where the ponies must go.")
        maze = Maze(rows, printable(self.name)[:MAX_NAME].strip(), self.speed)
        for code, name, start in zip(CODES, NAMES, maze.starts, strict=True):
            if start not in maze.steps_left:
                cause = f"{name} (`{code}`) has no way to a goal (`{GOAL}`)."
                raise self.error(cause, self.ponies[code])
        return maze

    def row_lines(self, text: str) -> Iterator[tuple[int, str]]:
        """The lines that are rows, with their numbers. Settings are taken on the way."""
        rows = 0
        for number, line in enumerate(text.split("\n"), start=1):
            content = line.strip()
            if setting := _SETTING.match(content):
                value = setting[2].strip()
                if setting[1].lower() == "name":
                    self.name = " ".join(value.split()) or self.name
                else:
                    self.speed = self.read_speed(value, _Spot(number, line.index(":") + 2))
            elif content and not content.startswith("#"):
                rows += 1
                if rows > MAX_SIDE:
                    raise self.too_large(_Spot(number, 1))
                yield number, line.rstrip()

    def read_speed(self, value: str, spot: _Spot) -> int:
        if re.fullmatch(r"\+?[0-9]{1,9}", value) and 1 <= int(value) <= MAX_SPEED:
            return int(value)
        cause = f"the speed must be a whole number from 1 to {MAX_SPEED}, not `{value[:20]}`."
        raise self.error(cause, spot)

    def row(self, number: int, line: str, margin: int) -> list[str]:
        if len(line) > margin + 2 * MAX_SIDE:
            raise self.too_large(_Spot(number, margin + 2 * MAX_SIDE + 1))
        cells = []
        for start in range(margin, len(line), 2):
            cell = line[start : start + 2]
            if cell not in SYMBOLS:
                raise self.error(_not_a_symbol(cell), _Spot(number, start + 1))
            if cell in self.ponies:
                cause = f"`{cell}` is there twice. The first is at {self.ponies[cell]}."
                raise self.error(cause, _Spot(number, start + 1))
            if cell in CODES:
                self.ponies[cell] = _Spot(number, start + 1)
            cells.append(cell)
        return cells

    def too_large(self, spot: _Spot) -> BadInput:
        return self.error(f"the map is too large. The limit is {MAX_SIDE}x{MAX_SIDE} cells.", spot)

    def error(self, cause: str, spot: _Spot | None = None) -> BadInput:
        where = f"{self.source}, {spot}" if spot else self.source
        return BadInput(printable(f"{where}: {cause}"))


def _not_a_symbol(cell: str) -> str:
    if len(cell) == 1:
        return f"`{cell}` is half a cell. Every cell is two characters."
    if cell != cell.strip():
        advice = f"A row has no spaces or tabs in it: an empty cell is `{EMPTY}`."
    elif alike := [symbol for symbol in SYMBOLS if symbol.lower() == cell.lower()]:
        advice = f"Letter case matters: did you mean `{'` or `'.join(alike)}`?"
    else:
        advice = f"The symbols are {' '.join(SYMBOLS)}, and a comment begins with #."
    return f"unknown symbol `{cell}`. {advice}"
