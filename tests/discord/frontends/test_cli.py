"""Through the installed command."""

import json

import pytest

from tablekit import Match
from tablekit_discord import Discord, load_maze
from tablekit_discord.analysis.generator import generate
from tablekit_discord.analysis.simulation import wins
from tablekit_discord.frontends.cli.mazes import find_maze
from tablekit_discord.frontends.cli.report import _difficulty
from tests.discord.support import DATA
from tests.support import replies, tablekit


def test_a_game_is_won_with_own_dice():
    steps = (DATA / "example.jsonl").read_text().splitlines()
    lines = [command for step in steps for command in json.loads(step)["commands"]]
    done = tablekit("discord", "play", "--map", DATA / "example.txt", "--own-dice", lines=lines)
    assert (done.returncode, done.stderr) == (0, "")
    assert "The ponies win! All six arrived in 15 turns." in done.stdout


def test_a_game_is_lost_and_is_the_same_whatever_the_hash_seed():
    match, lines = Match(Discord(load_maze("labyrinth")), seed=4), ["hint"]
    while not match.outcome:
        lines.append(match.game.command(match.state, match.legal_actions()[0]))
        match.play(lines[-1])
    arguments = "discord", "play", "--map", "labyrinth", "--seed", 4, "--no-save"
    first, second = (replies(*arguments, lines=lines, env={"PYTHONHASHSEED": n}) for n in "12")
    assert first == second
    assert (first[-1]["phase"], first[-1]["outcome"]["winner"]) == ("over", "discord")
    assert first[1]["events"][0]["commands"][-1].startswith("m ")


def test_a_bad_map_is_one_message_and_status_two(tmp_path):
    (tmp_path / "bad.txt").write_text("||\n||xx")
    done = tablekit("discord", "play", "--map", tmp_path / "bad.txt")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "bad.txt, line 2, column 3: unknown symbol `xx`" in done.stderr


def test_maps_lists_the_built_in_mazes():
    lines = tablekit("discord", "maps").stdout.splitlines()[1:4]
    listed = [["garden", "easy"], ["thicket", "normal"], ["labyrinth", "hard"]]
    assert [line.split()[:2] for line in lines] == listed
    [mazes] = replies("discord", "maps")
    assert [[maze["name"], maze["difficulty"]] for maze in mazes] == listed


def test_generate_prints_a_map_file_however_wide():
    done = tablekit("discord", "generate", "--difficulty", "easy", "--size", "61x9", "--seed", 1)
    assert done.stdout == f"{generate(Discord, 'easy', 1, (61, 9))}\n"


def test_generate_refuses_a_size_that_is_not_one():
    done = tablekit("discord", "generate", "--size", "big")
    assert (done.returncode, done.stdout) == (2, "")
    assert "as in 25x15" in done.stderr


def test_a_random_map_is_grown_from_the_games_seed():
    assert find_maze("random", 3).name == "Normal maze 3"


def test_simulate_reports_the_share_won_and_who_panics_from_what():
    [report] = replies("discord", "simulate", "--map", "labyrinth", "--games", 40, "--seed", 9)
    game = Discord(load_maze("labyrinth"))
    assert report["win_rate"] == wins(game, "greedy", range(9, 49)) / 40
    assert sum(panic["games"] for panic in report["panics"]) >= 40 - report["wins"] > 0
    lost = report["panics"][0]["first_seed"]
    assert wins(game, "greedy", range(lost, lost + 1)) == 0


def test_simulate_prints_a_table_of_a_single_game():
    done = tablekit("discord", "simulate", "--games", 1, "--seed", 1)
    assert "The Palace Garden: 1 game by `greedy`" in done.stdout
    assert "1 of 1" in done.stdout


@pytest.mark.parametrize(
    ("rate", "words"),
    [(1, "easy"), (0.8, "between easy and normal"), (0.3, "hard"), (0.1, "beyond hard")],
)
def test_a_rate_is_placed_among_the_bands(rate, words):
    assert _difficulty(rate) == words
