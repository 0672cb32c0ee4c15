from itertools import pairwise

import pytest

from tablekit import BadInput, Rng
from tablekit_discord import Discord, load_maze
from tablekit_discord.analysis.generator import generate
from tablekit_discord.analysis.hedges import Hedges
from tablekit_discord.analysis.simulation import wins
from tablekit_discord.input.maps import BUILTIN, read_maze

BANDS = {"easy": (0.85, 1, 0.25), "normal": (0.5, 0.75, 0.1), "hard": (0.2, 0.45, 0.05)}


def in_band(maze, difficulty, games):
    """By dice that the generator never threw."""
    low, high, random = BANDS[difficulty]
    game, seeds = Discord(maze), range(5000, 5000 + games)
    return (
        low - 0.05 <= wins(game, "greedy", seeds) / games <= high + 0.05
        and wins(game, "random", seeds) / games < random + 0.05
    )


@pytest.mark.parametrize(("name", "difficulty"), BUILTIN.items())
def test_a_built_in_maze_is_as_hard_as_it_claims(name, difficulty):
    assert in_band(load_maze(name), difficulty, 200)


@pytest.mark.parametrize("difficulty", BANDS)
def test_a_generated_maze_is_in_its_band(difficulty):
    assert in_band(read_maze(str(generate(Discord, difficulty, seed=3))), difficulty, 150)


def test_a_seed_gives_one_maze_and_another_seed_another():
    first, again, other = (generate(Discord, "easy", seed).rows for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("size", [(11, 9), (12, 10), (5, 20), (40, 5)])
def test_a_maze_has_the_size_asked_for_and_bends(size):
    maze = read_maze(str(Hedges(size, 36, Rng(1)).strewn(0.5, "Test")))
    assert (maze.width, maze.height) == size
    path = list(maze.path(max(maze.starts, key=maze.steps_left.get)))
    assert len({after - before for before, after in pairwise(path)}) > 2


@pytest.mark.parametrize("size", [(4, 50), (9, 9), (201, 15), (0, 0)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(BadInput, match="from 5 to 200"):
        generate(Discord, "easy", 1, size)
