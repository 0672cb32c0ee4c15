"""Growing a twisting maze, and strewing symbols on the ponies' paths through it."""

from collections.abc import Mapping
from itertools import accumulate

from tablekit import Rng
from tablekit_discord.rules.maze import EMPTY, GOAL, WALL, Maze, Place
from tablekit_discord.rules.ponies import CODES

# Of 100 cells on the paths, how many bear each symbol at harshness 0 and at harshness 1.
MIXES = {
    "g1": (9, 0.5),
    "g2": (2, 0),
    "w1": (14, 4),
    "w2": (2, 0),
    "f-": (6, 2),
    "w-": (1, 6),
    "f1": (3, 16),
    "f2": (1, 9),
    "tt": (3, 17),
    "TT": (0.5, 4),
}


def mix(harshness: float) -> dict[str, float]:
    """The shares of the symbols, between the kindest mix at 0 and the harshest at 1."""
    return {cell: kind + harshness * (harsh - kind) for cell, (kind, harsh) in MIXES.items()}


class Hedges:
    """Walls, a goal and six starts, with no other symbol yet. No path is over `reach` steps."""

    def __init__(self, width: int, height: int, reach: int, rng: Rng) -> None:
        self.rows = _carve(width, height, rng)
        row, col = 1 + 2 * rng.below((height - 1) // 2), 1 + 2 * rng.below((width - 1) // 2)
        self.rows[row][col] = GOAL
        bare = Maze(self.rows, "")
        starts = _spread(bare, reach, rng)
        rng.shuffle(starts)
        for code, start in zip(CODES, starts, strict=True):
            row, col = bare.locate(start)
            self.rows[row][col] = code
        trodden = {place for start in starts for place in bare.path(start)}
        # Each cell keeps its lot, so that a slightly different mix gives a slightly different maze.
        self.lots = {bare.locate(place): rng.below(1000) / 10 for place in sorted(trodden)}

    def strewn(self, shares: Mapping[str, float], name: str) -> Maze:
        """These hedges, with each symbol on about its share of 100 cells of the paths."""
        rows = [list(row) for row in self.rows]
        bounds = list(zip(shares, accumulate(shares.values()), strict=True))
        for (row, col), lot in self.lots.items():
            if rows[row][col] == EMPTY:
                rows[row][col] = next((cell for cell, bound in bounds if lot < bound), EMPTY)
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


def _spread(maze: Maze, reach: int, rng: Rng) -> list[Place]:
    """Six starts far from the goal, each with as much path of her own as can be had."""
    places = [place for place, steps in maze.steps_left.items() if 0 < steps <= reach]
    rng.shuffle(places)
    paths = {place: {place, *maze.path(place)} for place in places}
    trodden: set[Place] = set()
    starts = []
    for _ in CODES:
        start = max(paths, key=lambda place: len(paths[place] - trodden) + len(paths[place]) / 2)
        trodden |= paths.pop(start)
        starts.append(start)
    return starts
