"""What each face of the next die would do, found by playing it."""

from collections.abc import Callable, Sequence

from tablekit_discord.analysis.features import MOST_SIDES
from tablekit_discord.rules import turn
from tablekit_discord.rules.events import listed
from tablekit_discord.rules.foresight import Plan, plan_move, plans
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import Pony
from tablekit_discord.rules.state import State


def too_many(maze: Maze, state: State) -> bool:
    """Whether the next die has too many faces to list."""
    return turn.max_speed(maze, state) > MOST_SIDES


def _thrown(maze: Maze, state: State) -> dict[int, State]:
    """The turn after each face. A die with too many to list has none."""
    sides = 0 if too_many(maze, state) else turn.max_speed(maze, state)
    return {face: turn.throw(state, face)[0] for face in range(1, sides + 1)}


def moves_of(maze: Maze, state: State, pony: Pony) -> dict[int, Plan]:
    """Her move with each face."""
    return {face: plan_move(maze, thrown, pony) for face, thrown in _thrown(maze, state).items()}


def every_move(maze: Maze, state: State) -> dict[int, list[Plan]]:
    """Everypony's moves with each face."""
    return {face: plans(maze, thrown) for face, thrown in _thrown(maze, state).items()}


def forcing(moves: dict[int, list[Plan]], ill: Callable[[Plan], object]) -> list[int]:
    """The faces with which every move has some ill."""
    return [face for face, choices in moves.items() if all(map(ill, choices))]


def in_words(faces: Sequence[int]) -> str:
    """`no throw`, `an 8`, `a 1, 2 or 5`."""
    if not faces:
        return "no throw"
    article = "an" if faces[0] in (8, 11, 18) else "a"
    return f"{article} {listed(list(map(str, faces)), 'or')}"
