"""What the maze editor asks, without a browser."""

import pytest

from tablekit import BadInput
from tablekit_discord import Discord, load_maze
from tablekit_discord.analysis.rating import Rating
from tablekit_discord.analysis.simulation import wins
from tablekit_discord.frontends.editing import rate, survey


def test_a_survey_finds_every_fault_and_its_cell():
    found = survey("# speed: 0\nTSxxRD||AJ\nRAEETS||..")
    assert [(fault["cell"], fault["text"].split(". ")[0]) for fault in found["faults"]] == [
        (None, "Line 1, column 9: the speed must be a whole number from 1 to 10000, not `0`."),
        ((0, 1), "Line 2, column 3: unknown symbol `xx`"),
        ((1, 2), "Line 3, column 5: `TS` is there twice"),
        (None, "Fluttershy is missing"),
        (None, "Pinkie Pie is missing"),
        ((0, 4), "Line 2, column 9: Applejack (`AJ`) has no way to a goal (`EE`)."),
    ]
    assert found["paths"].keys() == {"TS", "RD", "RA"}
    assert found["paths"]["RA"] == [(1, 0), (1, 1)]


@pytest.mark.parametrize("text", ["# only a note", "prose " * 60, "..\n" * 201])
def test_a_survey_of_what_is_no_map_has_a_few_faults_and_nothing_else(text):
    found = survey(text)
    assert 1 <= len(found["faults"]) <= 12
    assert (found["paths"], found["traps"]) == ({}, [])


def test_a_rating_in_steps_is_that_of_the_same_games_at_once():
    maze = load_maze("labyrinth")
    first = rate(str(maze))
    so_far = rate(str(maze), **first["so_far"])["so_far"]
    assert (first["done"], so_far["games"]) == (False, 2 * first["so_far"]["games"])
    assert so_far["greedy"] == wins(Discord(maze), "greedy", range(so_far["games"]))
    assert rate(str(maze), 399, 120, 0)["done"]


def test_a_bad_map_is_not_rated():
    with pytest.raises(BadInput, match="Rainbow Dash is missing"):
        rate("TSEE")


@pytest.mark.parametrize(
    ("greedy", "random", "difficulty"),
    [
        (100, 24, "easy"),
        (90, 25, "easy, but often won by luck"),
        (80, 0, "between easy and normal"),
        (75, 9, "normal"),
        (47, 0, "between normal and hard"),
        (20, 0, "hard"),
        (19, 0, "harder than hard"),
    ],
)
def test_a_rating_names_its_band(greedy, random, difficulty):
    assert Rating(100, greedy, random).difficulty == difficulty
