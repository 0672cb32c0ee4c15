"""Growing a twisting maze, and strewing symbols on the ponies' paths through it."""

from collections.abc import Mapping
from itertools import accumulate
from typing import TypeAlias

from tablekit import Rng
from tablekit_discord.rules.maze import EMPTY, GOAL, WALL, Maze, Place
from tablekit_discord.rules.ponies import CODES

Mix: TypeAlias = Mapping[str, float]
"""Of 100 cells on the paths, how many bear each symbol. The rest are empty."""

KIND: Mix = {"g1": 9, "g2": 2, "w1": 14, "w2": 2, "f-": 6, "w-": 1, "f1": 3, "f2": 1, "tt": 3}
HARSH: Mix = {"w1": 2, "f-": 1, "w-": 7, "f1": 20, "f2": 13, "tt": 19, "TT": 6}

_GOALS_TRIED = 4


def draw(mix: Mix, rng: Rng) -> str:
    """One cell's symbol."""
    lot = rng.below(10_000) / 100
    bounds = zip(mix, accumulate(mix.values()), strict=True)
    return next((cell for cell, bound in bounds if lot < bound), EMPTY)


class Hedges:
    """A maze that can be made kinder or harsher. No pony's path is over `reach` steps."""

    def __init__(
        self, size: tuple[int, int], reach: int, rng: Rng, kind: Mix = KIND, harsh: Mix = HARSH
    ) -> None:
        rows = _carve(*size, rng)
        peopled = [_people(rows, reach, rng) for _ in range(_GOALS_TRIED)]
        self._bare = max(peopled, key=lambda maze: len(_trodden(maze)))
        # Each cell has a kind and a harsh symbol, and a harshness at which it turns from one to
        # the other. So a slightly harsher maze is the same maze with a few cells changed.
        self._lots = {
            place: (draw(kind, rng), draw(harsh, rng), rng.below(1000) / 1000)
            for place in sorted(_trodden(self._bare) - set(self._bare.starts))
            if self._bare.cells[place] != GOAL
        }

    def strewn(self, harshness: float, name: str) -> Maze:
        """The maze at a harshness from 0, all of the kind mix, to 1, all of the harsh one."""
        rows = [list(row) for row in self._bare.rows]
        for place, (kind, harsh, turning) in self._lots.items():
            row, col = self._bare.locate(place)
            rows[row][col] = harsh if harshness > turning else kind
        return Maze(rows, name)


def _carve(width: int, height: int, rng: Rng) -> list[list[str]]:
    """The growing-tree method: dig on from the newest room, and now and then from an older one."""
    rows = [[WALL] * width for _ in range(height)]
    rows[1][1] = EMPTY
    rooms = [(1, 1)]
    while rooms:
        index = rng.below(len(rooms)) if rng.below(4) == 0 else -1
        row, col = rooms[index]
        undug = [
            (r, c)
            for r, c in ((row - 2, col), (row, col + 2), (row + 2, col), (row, col - 2))
            if 0 < r < height - 1 and 0 < c < width - 1 and rows[r][c] == WALL
        ]
        if undug:
            r, c = rng.choice(undug)
            rows[r][c] = rows[(row + r) // 2][(col + c) // 2] = EMPTY
            rooms.append((r, c))
        else:
            del rooms[index]
    return rows


def _people(carved: list[list[str]], reach: int, rng: Rng) -> Maze:
    """The carved hedges with a goal in some room, and the ponies far from it."""
    rows = [list(row) for row in carved]
    row, col = (rng.choice(range(1, side - 1, 2)) for side in (len(rows), len(rows[0])))
    rows[row][col] = GOAL
    empty = Maze(rows, "")
    starts = _spread(empty, reach, rng)
    rng.shuffle(starts)
    for code, start in zip(CODES, starts, strict=True):
        row, col = empty.locate(start)
        rows[row][col] = code
    return Maze(rows, "")


def _spread(maze: Maze, reach: int, rng: Rng) -> list[Place]:
    """Six starts, each with a long path and as much of it her own as can be had."""
    places = [place for place, steps in maze.steps_left.items() if 0 < steps <= reach]
    rng.shuffle(places)
    paths = {place: {place, *maze.path(place)} for place in places}
    trodden: set[Place] = set()
    starts: list[Place] = []

    def appeal(place: Place) -> float:
        crowding = sum(place in paths[start] for start in starts)
        return min(len(paths[place] - trodden), 8) + len(paths[place]) / 2 - 6 * crowding

    for _ in CODES:
        start = max(places, key=appeal)
        places.remove(start)
        trodden |= paths[start]
        starts.append(start)
    return starts


def _trodden(maze: Maze) -> set[Place]:
    return {place for start in maze.starts for place in maze.path(start)}
