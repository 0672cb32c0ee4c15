"""The start form, without a browser."""

from types import SimpleNamespace

import pytest

from tablekit import BadInput
from tablekit_discord import load_maze
from tablekit_discord.analysis.generator import BANDS
from tablekit_discord.frontends.web import PAGE
from tablekit_discord.input.maps import BUILTIN, DEFAULT

FORM = {question.name: question for question in PAGE.form()}


def start(maze, dice="thrown", text=None, name=None, seed=7):
    pasted = text and SimpleNamespace(text=text, name=name)
    game, warnings = PAGE.start({"maze": maze, "dice": dice, "map": pasted}, seed)
    assert not warnings
    return game


def test_every_builtin_maze_and_difficulty_is_offered_with_the_default_first():
    offered = [value for value, _, _ in FORM["maze"].options]
    assert offered == [*BUILTIN, *(f"random-{level}" for level in BANDS), "own"]
    assert offered[0] == DEFAULT


@pytest.mark.parametrize("name", BUILTIN)
def test_a_builtin_maze(name):
    assert str(start(name).maze) == str(load_maze(name))


def test_a_random_maze_comes_from_the_seed_and_the_difficulty():
    assert start("random-easy", seed=3).maze.name == "Easy maze 3"


def test_each_choice_of_dice():
    assert [start(DEFAULT, dice).own_dice for dice, _, _ in FORM["dice"].options] == [False, True]


@pytest.mark.parametrize(("file", "name"), [(None, "Your maze"), ("spiral", "spiral")])
def test_the_example_is_a_map_and_is_named_after_its_file(file, name):
    assert start("own", text=FORM["map"].example, name=file).maze.name == name


def test_pasted_text_is_never_taken_for_a_path(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text(FORM["map"].example)
    with pytest.raises(BadInput, match="line 1, column 1"):
        start("own", text=str(path))
