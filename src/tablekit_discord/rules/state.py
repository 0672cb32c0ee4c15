"""Where a game stands between two actions.

A save holds these fields by position. So a new one goes last and has a default; any other change
needs a new `Discord.version` and a migration.
"""

from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from tablekit_discord.rules.maze import ACTIVATED_TRAP, EMPTY, Maze, Place
from tablekit_discord.rules.ponies import Pony

ByPony: TypeAlias = Annotated[tuple[int, ...], Field(min_length=6, max_length=6)]


class State(NamedTuple):
    phase: str
    places: ByPony
    fear: ByPony = (0, 0, 0, 0, 0, 0)
    willpower: ByPony = (0, 0, 0, 0, 0, 0)
    turn: int = 1
    die: int | None = None
    gems: int = 0
    song_count: int = 0
    fright_count: int = 0
    arrived: tuple[Pony, ...] = ()  # Earliest first.
    discorded: tuple[Pony, ...] = ()
    emptied: tuple[Place, ...] = ()
    activated: tuple[Place, ...] = ()


def cell_now(maze: Maze, state: State, place: Place) -> str:
    """The symbol at a place, after all that has happened there."""
    if place in state.emptied:
        return EMPTY
    return ACTIVATED_TRAP if place in state.activated else maze.cells[place]


def cells_now(maze: Maze, state: State) -> list[str]:
    """`cell_now` of every place."""
    cells = list(maze.cells)
    for place in state.emptied:
        cells[place] = EMPTY
    for place in state.activated:
        cells[place] = ACTIVATED_TRAP
    return cells
