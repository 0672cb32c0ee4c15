"""A maze: its cells, the way forwards from each, and which traps are linked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeAlias

from tablekit_discord.rules.ponies import CODES

Place: TypeAlias = int
"""A cell's number in reading order: row × width + column."""

WALL, EMPTY, GOAL, TRAP, ACTIVATED_TRAP = "||", "..", "EE", "tt", "TT"
NUMBERED_TRAPS = {f"t{digit}": digit for digit in range(1, 10)}

# The cells that act on a pony who ends her move there: what they change, and by how much.
PICKUPS = {
    "w1": ("Willpower", 1),
    "w2": ("Willpower", 2),
    "w-": ("Willpower", -1),
    "f1": ("Fear", 1),
    "f2": ("Fear", 2),
    "f-": ("Fear", -1),
    "g1": ("gems", 10),
    "g2": ("gems", 20),
}

SYMBOLS = (WALL, EMPTY, GOAL, TRAP, ACTIVATED_TRAP, *NUMBERED_TRAPS, *PICKUPS, *CODES)
DEFAULT_SPEED = 4


class Maze:
    """A maze as it is before play, with its `name` and `speed`. `str(maze)` is its map file.

    Get one from `load_maze`.
    """

    def __init__(
        self, rows: Sequence[Sequence[str]], name: str, speed: int = DEFAULT_SPEED
    ) -> None:
        self.name = name
        self.speed = speed
        self.height = len(rows)
        self.width = max(map(len, rows))
        self.rows = tuple((*row, *[WALL] * (self.width - len(row))) for row in rows)
        symbols = [cell for row in self.rows for cell in row]
        self.cells = tuple(EMPTY if cell in CODES else cell for cell in symbols)
        self.starts = tuple(symbols.index(code) for code in CODES if code in symbols)
        self.steps_left = self._measure()
        self.forwards = {
            place: min(self._neighbours(place), key=self.steps_left.__getitem__)
            for place, steps in self.steps_left.items()
            if steps
        }
        self.links = self._link()
        self.linked = {trap: traps for traps in self.links.values() for trap in traps}

    def __repr__(self) -> str:
        return f"<Maze {self.name!r}, {self.width}x{self.height}>"

    def __str__(self) -> str:
        settings = [f"# name: {self.name}"]
        if self.speed != DEFAULT_SPEED:
            settings.append(f"# speed: {self.speed}")
        return "\n".join([*settings, *map("".join, self.rows)])

    def in_rows(self, cells: list[str]) -> list[list[str]]:
        """A symbol for each place, cut into rows."""
        return [cells[start : start + self.width] for start in range(0, len(cells), self.width)]

    def locate(self, place: Place) -> tuple[int, int]:
        """The row and the column of a place."""
        return divmod(place, self.width)

    def path(self, place: Place) -> Iterator[Place]:
        """The places forwards from `place`, as far as the goal."""
        while place in self.forwards:
            place = self.forwards[place]
            yield place

    def _neighbours(self, place: Place) -> Iterator[Place]:
        """The open cells beside a place, in the order that settles ties: up, right, down, left."""
        row, col = self.locate(place)
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            beside = r * self.width + c
            if 0 <= r < self.height and 0 <= c < self.width and self.cells[beside] != WALL:
                yield beside

    def _measure(self) -> dict[Place, int]:
        """The steps to the nearest goal, from each place that has a way to one."""
        queue = [place for place, cell in enumerate(self.cells) if cell == GOAL]
        steps = dict.fromkeys(queue, 0)
        for place in queue:
            for beside in self._neighbours(place):
                if beside not in steps:
                    steps[beside] = steps[place] + 1
                    queue.append(beside)
        return steps

    def _link(self) -> dict[int, tuple[Place, ...]]:
        """The groups of linked traps: by their digit, then the plain ones by the next numbers."""
        links = defaultdict(list)
        for place, cell in enumerate(self.cells):
            if cell in NUMBERED_TRAPS:
                links[NUMBERED_TRAPS[cell]].append(place)
        first = max(links, default=0) + 1
        plain = [place for place, cell in enumerate(self.cells) if cell == TRAP]
        for index, place in enumerate(plain):
            links[first + index % ceil(len(plain) / 3)].append(place)
        return {link: tuple(links[link]) for link in sorted(links)}
