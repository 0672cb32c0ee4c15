"""What the maze editor of the start page asks."""

from typing import Annotated, Any

from pydantic import Field

from tablekit_discord.game import Discord
from tablekit_discord.input.maps import BUILTIN, load_maze, read_maze
from tablekit_discord.input.survey import survey_map

_STEPS_AN_ANSWER = 6000  # Of all the paths in all the games: a fraction of a second.
_MOST_GAMES = 50

_Count = Annotated[int, Field(ge=0, le=10_000)]


def survey(text: str) -> dict[str, Any]:
    """All that is wrong with a map, the path of each pony that has one, and the traps' links."""
    maze, faults = survey_map(text)
    paths, traps = {}, []
    if maze:
        for start in maze.starts:
            row, col = maze.locate(start)
            if start in maze.steps_left:
                paths[maze.rows[row][col]] = [(row, col), *map(maze.locate, maze.path(start))]
        traps = [
            {"link": link, "cells": list(map(maze.locate, places))}
            for link, places in maze.links.items()
        ]
    return {
        "faults": [{"text": fault.sentence, "cell": fault.cell} for fault in faults],
        "paths": paths,
        "traps": traps,
    }


def rate(text: str, games: _Count = 0, greedy: _Count = 0, random: _Count = 0) -> dict[str, Any]:
    """The difficulty after some more games. Ask again with its `so_far`, until it is `done`."""
    from tablekit_discord.analysis.rating import GAMES, Rating  # Loads the bots.

    maze = read_maze(text)
    steps = sum(maze.steps_left[start] for start in maze.starts)
    more = max(1, min(_STEPS_AN_ANSWER // steps, _MOST_GAMES))
    rating = Rating(games, greedy, random).after(Discord(maze), more)
    return {
        "so_far": rating._asdict(),
        "difficulty": rating.difficulty,
        "done": rating.games == GAMES,
    }


def builtin_maps() -> dict[str, str]:
    """The rows of each built-in maze, by its title, to start from."""
    return {maze.name: "\n".join(map("".join, maze.rows)) for maze in map(load_maze, BUILTIN)}
