"""Mazes made up for learning, so that no maze that is used for measuring is ever seen."""

import numpy as np

from discord_learning.games import GAME, PLACES
from tablekit import Rng
from tablekit_discord.analysis.features import EMPTY, GOAL, HORIZON, SYMBOLS, TRAP
from tablekit_discord.analysis.hedges import HARSH, KIND, Hedges
from tablekit_discord.rules import maze as cells
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import CODES


def opening(maze: Maze) -> np.ndarray:
    """The start of a game in `maze`, whose paths must lie within the horizon."""
    places = sorted({place for start in maze.starts for place in (start, *maze.path(start))})
    number = {place: index for index, place in enumerate(places)}
    links = {trap: link for link, traps in maze.links.items() for trap in traps}
    game = np.zeros((), GAME)
    for place, index in number.items():
        game["forwards"][index] = number[maze.forwards.get(place, place)]
        game["links"][index] = links.get(place, 0)
        game["cells"][index] = TRAP if place in links else SYMBOLS.index(maze.cells[place])
    game["places"] = [number[start] for start in maze.starts]
    game["speed"], game["turn"] = maze.speed, 1
    return game


def layouts(count: int, rng: Rng) -> np.ndarray:
    """Mazes of any length without symbols: by turns hedges, and separate lanes."""
    games = np.zeros(count, GAME)
    for index in range(count):
        reach = 14 + rng.below(HORIZON - 13)
        if index % 2:
            maze = Hedges((25, 15), reach, rng, {}, {}).strewn(0, "")
        else:
            uneven = 1 + rng.below(2) * reach // 2
            lanes = [
                [code, *[cells.EMPTY] * (reach - 1 - rng.below(uneven)), cells.GOAL]
                for code in CODES
            ]
            maze = Maze([row for lane in lanes for row in (lane, [cells.WALL])], "")
        games[index] = opening(maze)
    return games


def strewn(bare: np.ndarray, count: int, random: np.random.Generator) -> np.ndarray:
    """New games in these layouts, each with a mix of symbols of its own, most of them harsh."""
    games = bare[random.integers(len(bare), size=count)]
    kind, harsh = (np.array([mix.get(cell, 0) for cell in SYMBOLS]) for mix in (KIND, HARSH))
    harshness = random.triangular(0.15, 0.85, 1, (count, 1))
    shares = (1 - harshness) * kind + harshness * harsh
    shares *= random.uniform(0.2, 1.8, shares.shape) * random.uniform(0.6, 1.1, (count, 1))
    shares[:, EMPTY] = np.maximum(100 - shares.sum(axis=1), 15)
    bounds = shares.cumsum(axis=1) / shares.sum(axis=1, keepdims=True)
    symbols = (random.random((count, PLACES, 1)) > bounds[:, None, :-1]).sum(axis=2)

    walked = np.zeros((count, PLACES), bool)
    rows, places = np.arange(count)[:, None], games["places"]
    for _ in range(HORIZON):
        places = games["forwards"][rows, places]
        walked[rows, places] = True
    walked[rows, games["places"]] = False
    games["cells"] = np.where(walked & (games["cells"] != GOAL), symbols, games["cells"])

    traps = games["cells"] == TRAP
    groups = np.maximum(-(-traps.sum(axis=1, keepdims=True) // 3), 1)
    games["links"] = traps * (1 + (traps.cumsum(axis=1) - 1) % groups)
    unusual = random.random(count) < 1 / 8
    games["speed"][unusual] = random.integers(1, 13, unusual.sum())
    return games
