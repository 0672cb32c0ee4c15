"""A position between two turns, described in the terms that `best` has learned weights for.

A feature is a few words, such as "PP ahead 3 w1". Features come in aspects, each a function and
its small arguments. Most aspects are the same from one position to the next, so whoever weighs
them can remember the sum. After any change here, run scripts/learn_discord_weights.py.
"""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from tablekit_discord.rules import turn
from tablekit_discord.rules.maze import ACTIVATED_TRAP, EMPTY, NUMBERED_TRAPS, TRAP, Maze, Place
from tablekit_discord.rules.ponies import CODES, EVERYPONY, FS, PP, RA, Pony
from tablekit_discord.rules.state import State, cells_now

Aspect: TypeAlias = tuple[Callable[..., Iterator[str]], *tuple[Any, ...]]

NEAR = 10  # Cells ahead that are told apart one by one.
HORIZON = 40  # Cells ahead that are seen at all.
MOST_SIDES = 16

_HARMFUL = {"f1", "f2", TRAP, ACTIVATED_TRAP}
_GEMS = {"g1", "g2"}
_WILLPOWER = {"w1", "w2"}
_STEPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 26, 30, 35, 40)
_ALL_STEPS = (3, 6, 10, 15, 20, 30, 40, 50, 60, 75, 90, 110, 130, 150, 175, 200, 240)
_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 13, 17)


class _Way(NamedTuple):
    """What lay ahead of a place when the game began."""

    path: tuple[Place, ...]
    gems: frozenset[Place]
    willpower: frozenset[Place]


class Describer:
    """Describes the positions of one maze."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._way = cache(self._find_way)

    def _find_way(self, place: Place) -> _Way:
        path, cells = tuple(islice(self._maze.path(place), HORIZON)), self._maze.cells
        return _Way(
            path,
            frozenset(place for place in path if cells[place] in _GEMS),
            frozenset(place for place in path if cells[place] in _WILLPOWER),
        )

    def aspects(self, state: State) -> list[Aspect]:
        cells = cells_now(self._maze, state)
        sides = min(turn.max_speed(self._maze, state), MOST_SIDES)
        aspects: list[Aspect] = []
        steps = safe_faces = gem_faces = 0
        gems: set[Place] = set()
        willpower: set[Place] = set()
        for pony in EVERYPONY:
            if pony in state.discorded:
                standing = "discorded"
            elif pony in state.arrived:
                standing = "waiting" if pony != state.arrived[len(state.discorded)] else "prey"
            else:
                standing = "walking"
                way = self._way(state.places[pony])
                road = "".join([cells[place] for place in way.path])
                aspects.append((_road, pony, road))
                steps += len(way.path)
                safe, rich = _faces(road)
                safe_faces |= safe
                gem_faces |= rich
                gems |= way.gems
                willpower |= way.willpower
            aspects.append((_pony, pony, standing, state.fear[pony], state.willpower[pony]))

        # Paths join, and a cell is taken only once: so these are counted over all the paths.
        left = len(gems.difference(state.emptied)), len(willpower.difference(state.emptied))
        faces = (1 << sides) - 1
        labyrinth, song, fright = turn.countdowns(state)
        fears = [state.fear[pony] for pony in EVERYPONY if pony not in state.discorded]
        income = 0 if RA in state.discorded else 1 + state.willpower[RA]
        return [
            *aspects,
            (_journey, bisect(_ALL_STEPS, steps), len(state.arrived), sides),
            (_supplies, *left),
            (_die, sides, (~safe_faces & faces).bit_count(), (gem_faces & faces).bit_count()),
            (_rhythm, labyrinth, song, min(state.willpower[PP], 5)),
            (_fluttershy, fright, state.fear[FS], FS in state.arrived),
            (_purse, state.gems),
            (_debt, labyrinth, song, fears.count(2), fears.count(1), min(state.gems, 40), income),
        ]


def _cells(road: str) -> list[str]:
    cells = (road[start : start + 2] for start in range(0, len(road), 2))
    return [TRAP if cell in NUMBERED_TRAPS else cell for cell in cells]


@lru_cache(maxsize=4096)
def _faces(road: str) -> tuple[int, int]:
    """The faces of the die that frighten nopony on this road, and those that find gems, as bits."""
    cells = _cells(road[: 2 * MOST_SIDES])
    last = cells.index(TRAP) if TRAP in cells else len(cells) - 1
    landings = [cells[min(face, last)] for face in range(MOST_SIDES)]
    return (
        sum(1 << face for face, cell in enumerate(landings) if cell not in _HARMFUL),
        sum(1 << face for face, cell in enumerate(landings) if cell in _GEMS),
    )


def _road(pony: Pony, road: str) -> Iterator[str]:
    cells = _cells(road)
    seen = [f"steps {bisect(_STEPS, len(cells))}"]
    blocked = False
    for steps, cell in enumerate(cells, start=1):
        if cell == EMPTY:
            continue
        if steps > NEAR:
            seen.append(f"{'far' if steps > 2 * NEAR else 'later'} {cell}")
        else:
            seen.append(f"behind-trap {cell}" if blocked else f"ahead {steps} {cell}")
        blocked = blocked or cell == TRAP
    # Twice: what is learned of one pony then serves for all, and each has only her difference.
    for feature in seen:
        yield f"any {feature}"
        yield f"{CODES[pony]} {feature}"


def _pony(pony: Pony, standing: str, fear: int, willpower: int) -> Iterator[str]:
    yield f"any {standing} fear {fear}"
    yield f"{CODES[pony]} {standing} fear {fear}"
    for level in range(1, min(willpower, 6) + 1):
        yield f"{CODES[pony]} willpower {level}"
        if standing != "walking":
            yield f"{CODES[pony]} {standing} willpower {level}"


def _journey(steps: int, arrived: int, sides: int) -> Iterator[str]:
    yield from (f"all-steps over {level}" for level in range(steps))
    yield f"arrived {arrived}"
    yield from (f"sides over {level}" for level in range(4, sides))


def _supplies(gems: int, willpower: int) -> Iterator[str]:
    yield from (f"gem-cells {count}" for count in _COUNTS if gems >= count)
    yield from (f"willpower-cells {count}" for count in _COUNTS if willpower >= count)


def _die(sides: int, harmful: int, rich: int) -> Iterator[str]:
    yield f"harmful-eighths {-(-8 * harmful // sides)}"
    yield f"gem-eighths {-(-8 * rich // sides)}"


def _rhythm(labyrinth: int, song: int | None, willpower: int) -> Iterator[str]:
    yield f"labyrinth {labyrinth}"
    yield f"labyrinth {labyrinth} song {song}"
    yield f"labyrinth {labyrinth} song {song} willpower {willpower}"


def _fluttershy(fright: int | None, fear: int, arrived: bool) -> Iterator[str]:
    yield f"fright {fright and min(fright, 6)} fear {fear} arrived {arrived}"


def _purse(gems: int) -> Iterator[str]:
    yield f"odd-gems {gems % turn.CALM_COST}"
    yield from (f"calms {count}" for count in _COUNTS if gems >= count * turn.CALM_COST)


def _debt(
    labyrinth: int, song: int | None, at_two: int, at_one: int, gems: int, income: int
) -> Iterator[str]:
    """Whether the purse will pay for the calms that the labyrinth is about to call for."""
    relieved = song is not None and song <= labyrinth
    spare = (gems + income * (labyrinth - 1)) // turn.CALM_COST - (0 if relieved else at_two)
    yield f"spare-calms {max(-3, min(spare, 5))} labyrinth {labyrinth}"
    yield f"at-two {at_two} relieved {relieved}"
    yield f"at-one {at_one} relieved {relieved}"
