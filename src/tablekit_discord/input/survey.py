"""Reading a map's text: the maze in it, as far as there is one, and all that is wrong with it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tablekit.input import decode_text, printable
from tablekit_discord.rules.maze import DEFAULT_SPEED, EMPTY, GOAL, SYMBOLS, Maze
from tablekit_discord.rules.ponies import CODES, NAMES

MAX_SIDE = 200
MAX_SPEED = 10_000
MAX_NAME = 60
MOST_FAULTS = 12

_SETTING = re.compile(r"#\s*(name|speed)\s*:(.*)", re.IGNORECASE)


class _Spot(NamedTuple):
    """A place in the file, counted from 1 as editors do, and the cell there, counted from 0."""

    line: int
    column: int
    cell: tuple[int, int] | None = None

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}"


class Fault(NamedTuple):
    cause: str
    spot: _Spot | None = None

    @property
    def cell(self) -> tuple[int, int] | None:
        return self.spot.cell if self.spot else None

    @property
    def sentence(self) -> str:
        text = printable(f"{self.spot}: {self.cause}" if self.spot else self.cause)
        return text[0].upper() + text[1:]


class Survey(NamedTuple):
    """The maze can be played only if there are no faults."""

    maze: Maze | None
    faults: list[Fault]


def survey_map(text: str, name: str = "Maze", source: str = "The map") -> Survey:
    """The maze is called `name` unless it names itself. Raises `BadInput` if this is no text."""
    text = decode_text(text.encode(errors="replace"), source)  # Pasted text has any line ends too.
    reader = _Reader(name)
    try:
        maze = reader.read(text)
    except _Hopeless:
        maze = None
    return Survey(maze, reader.faults)


class _Hopeless(Exception):
    """There is no use in reading on."""


class _Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.speed = DEFAULT_SPEED
        self.ponies: dict[str, _Spot] = {}
        self.faults: list[Fault] = []

    def read(self, text: str) -> Maze:
        lines = list(self.row_lines(text))
        if not lines:
            raise self.give_up("there are no rows of cells.")
        # A map that was pasted from a page or a program is often indented as a whole.
        margin = min(len(line) - len(line.lstrip()) for _, line in lines)
        rows = [self.row(row, number, line, margin) for row, (number, line) in enumerate(lines)]
        for code, name in zip(CODES, NAMES, strict=True):
            if code not in self.ponies:
                self.fault(f"{name} is missing. Put `{code}` where she starts.")
        maze = Maze(rows, printable(self.name)[:MAX_NAME].strip(), self.speed)
        if not maze.steps_left:
            self.fault(f"there is no goal. Put `{GOAL}` where the ponies must go.")
            return maze
        present = [pony for pony in zip(CODES, NAMES, strict=True) if pony[0] in self.ponies]
        for (code, name), start in zip(present, maze.starts, strict=True):
            if start not in maze.steps_left:
                cause = f"{name} (`{code}`) has no way to a goal (`{GOAL}`)."
                self.fault(cause, self.ponies[code])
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
                    self.set_speed(value, _Spot(number, line.index(":") + 2))
            elif content and not content.startswith("#"):
                rows += 1
                if rows > MAX_SIDE:
                    raise self.too_large(_Spot(number, 1))
                yield number, line.rstrip()

    def set_speed(self, value: str, spot: _Spot) -> None:
        if re.fullmatch(r"\+?[0-9]{1,9}", value) and 1 <= int(value) <= MAX_SPEED:
            self.speed = int(value)
        else:
            cause = f"the speed must be a whole number from 1 to {MAX_SPEED}, not `{value[:20]}`."
            self.fault(cause, spot)

    def row(self, row: int, number: int, line: str, margin: int) -> list[str]:
        if len(line) > margin + 2 * MAX_SIDE:
            raise self.too_large(_Spot(number, margin + 2 * MAX_SIDE + 1))
        cells: list[str] = []
        for start in range(margin, len(line), 2):
            cell = line[start : start + 2]
            if cell in CODES or cell not in SYMBOLS:
                cell = self.check(cell, _Spot(number, start + 1, (row, len(cells))))
            cells.append(cell)
        return cells

    def check(self, cell: str, spot: _Spot) -> str:
        """A pony at her first mention; else it is a fault, and the cell is taken to be empty."""
        if cell not in SYMBOLS:
            self.fault(_not_a_symbol(cell), spot)
        elif cell in self.ponies:
            self.fault(f"`{cell}` is there twice. The first is at {self.ponies[cell]}.", spot)
        else:
            self.ponies[cell] = spot
            return cell
        return EMPTY

    def fault(self, cause: str, spot: _Spot | None = None) -> None:
        self.faults.append(Fault(cause, spot))
        if len(self.faults) == MOST_FAULTS:
            raise _Hopeless

    def give_up(self, cause: str, spot: _Spot | None = None) -> _Hopeless:
        self.faults.append(Fault(cause, spot))
        return _Hopeless()

    def too_large(self, spot: _Spot) -> _Hopeless:
        limit = f"{MAX_SIDE}x{MAX_SIDE}"
        return self.give_up(f"the map is too large. The limit is {limit} cells.", spot)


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
