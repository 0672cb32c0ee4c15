import json
from itertools import repeat
from operator import mul

import pytest

from tablekit import Rng
from tablekit_discord import Calm, Discord, Move, load_maze
from tablekit_discord.analysis import network
from tablekit_discord.analysis.bots import BOTS, greedy_score
from tablekit_discord.analysis.features import (
    HERD_FEATURES,
    PONY_FEATURES,
    WALKING,
    herd_features,
    pony_features,
)
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.search import Line
from tablekit_discord.analysis.simulation import wins
from tablekit_discord.rules.foresight import Plan, plan_move
from tablekit_discord.rules.ponies import CODES
from tests.discord.support import DATA, Position


def turn_of(name, position):
    bot, actions = BOTS[name](), []
    while position.state.phase == "move":
        actions.append(bot.choose(position.game, position.state, Rng(1)))
        position.play(actions[-1])
    return actions


def test_random_moves_any_pony_and_never_calms():
    position = Position(gems=50, fear={"RA": 2}, arrived=["TS"]).roll(1)
    bot, rng = BOTS["random"](), Rng(1)
    chosen = {bot.choose(position.game, position.state, rng) for _ in range(100)}
    assert chosen == set(map(Move, CODES[1:]))


@pytest.mark.parametrize(
    ("setting", "steps", "rest"),
    [
        ({"gems": 10}, 126, 4.5),
        ({"gems": 99}, 126, 13.5),
        *(
            ({"willpower": {code: 5}}, 126, 4 * weight)
            for code, weight in zip(CODES, (1, 3, 3, 4, 3, 8), strict=True)
        ),
        ({"fear": {"TS": 1, "RD": 2}}, 126, -6.5),
        ({"fright_count": 2}, 126, -1.6),
        ({"discorded": ["FS"], "fear": {"FS": 2}, "fright_count": 2}, 105, 0),
        ({"arrived": ["TS"]}, 105, 0),
        ({"discorded": ["PP"]}, 105, -0.3 * 105),
        ({"arrived": ["RA"]}, 105, -0.15 * 105),
        ({"arrived": ["AJ", "RD"]}, 84, -0.1 * 84),
    ],
)
def test_greedys_score_is_the_fixed_yardstick(setting, steps, rest):
    position = Position(**setting)
    score = greedy_score(position.game.maze, Plan((), 0, position.state, []))
    assert score == pytest.approx(-0.5 * steps + rest)


def test_greedy_wins_as_often_as_on_a_separate_model_of_the_rules():
    game = Discord(load_maze(DATA / "hard-lanes.txt"))
    assert wins(game, "greedy", range(400)) / 400 == pytest.approx(0.525, abs=0.05)


@pytest.mark.parametrize("name", ["greedy", "best"])
def test_a_planner_calms_only_whoever_would_panic(name):
    position = Position(gems=30, fear={"RA": 2, "AJ": 1}, turn=5).roll(1)
    assert turn_of(name, position)[:-1] == [Calm("RA")]


@pytest.mark.parametrize("name", ["greedy", "best"])
def test_a_planner_finds_the_one_move_that_does_not_lose(name):
    position = Position({"PP": "f-"}, fear={"PP": 2}, turn=5).roll(1)
    assert turn_of(name, position) == [Move("PP")]


def test_best_wins_a_maze_that_greedy_mostly_loses():
    assert wins(Discord(load_maze("labyrinth")), "best", range(6)) >= 5


def test_the_weights_were_learned_for_these_features():
    weights = json.loads(network.WEIGHTS.read_bytes())
    assert (len(weights["pony"]), len(weights["herd"])) == (PONY_FEATURES, HERD_FEATURES)


def test_the_packed_network_is_the_plain_one():
    weights = json.loads(network.WEIGHTS.read_bytes())

    def summed(rows, factors):
        return [
            sum(map(mul, column, factors)) / network.SCALE for column in zip(*rows, strict=True)
        ]

    def picked(name, numbers):
        return summed([weights[name][number] for number in numbers], repeat(1))

    def rectified(*layers):
        return [max(sum(unit), 0) for unit in zip(*layers, strict=True)]

    ponies = [(pony, WALKING, pony % 3, 1, 6, bytes([7, 0, 2, pony + 4, 1])) for pony in range(6)]
    herd = list(herd_features((30, 0, 0, 2), (6, 1, 2, 0, 0), (2, 3, 1), (2, 2, 1, 1), (7, 2)))
    units = [unit for pony in ponies for unit in rectified(picked("pony", pony_features(*pony)))]
    units = rectified(summed(weights["joining"], units), picked("herd", herd))
    units = rectified(summed(weights["last"], units), picked("bias", [0]))
    [plain] = summed([[weight] for weight in weights["output"][0]], units)
    packed = network.learned()
    shares = sum(packed.share(*pony) for pony in ponies)
    assert packed.log_odds(shares, herd) == pytest.approx(plain, abs=0.1)


def test_the_search_finds_a_loss_that_comes_whatever_the_next_throw():
    position = Position({"TS": "f2" + ".." * 9}, turn=4).roll(1)
    judge = Judge(position.game.maze)
    line = Line(judge, plan_move(judge.maze, position.state, 0))
    assert line.chance > 0
    assert line.look_further(judge) == 36
    assert (line.chance, line.doubt) == (0, 0)
