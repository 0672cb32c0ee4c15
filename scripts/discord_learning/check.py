"""Holds the compiled game and network to the real ones, by playing both with the same dice."""

import json
from pathlib import Path

import numpy as np

from discord_learning.games import GOES_ON, LOST, WON, try_moves
from discord_learning.mazes import opening
from discord_learning.network import Network
from tablekit import Rng
from tablekit_discord.analysis import network as real
from tablekit_discord.analysis.hedges import Hedges
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.rules import turn
from tablekit_discord.rules.foresight import plans

GAMES = 40
ROUNDING = 0.02  # The most by which whole-number sums may put a chance out.


def check(weights: Path) -> None:
    compiled, packed, rng = Network(np.random.default_rng()), real.Network(weights), Rng(1)
    for name, rows in json.loads(weights.read_bytes()).items():
        compiled.weights[name] = np.float32(rows) / real.SCALE
    positions = 0
    for _ in range(GAMES):
        maze = Hedges((21, 11), 30, rng).strewn(0.3 + rng.below(60) / 100, "")
        positions += _play_both(Judge(maze, packed), compiled, rng)
    print(f"The compiled game agrees with the real one in {positions} positions.")


def _play_both(judge: Judge, network: Network, rng: Rng) -> int:
    maze, seen = judge.maze, 0
    state, games = turn.set_up(maze), opening(maze).reshape(1)
    while state.phase != "over":
        sides = turn.max_speed(maze, state)
        die = rng.roll(sides)
        [afters], [results], positions = try_moves(games, np.array([(die - 0.5) / sides]))
        chances = iter(network.chances(positions))
        moves = plans(maze, turn.throw(state, die)[0])
        for plan in moves:
            after, twin = plan.after, afters[plan.pony]
            result = LOST if plan.loses else WON if after.phase == "over" else GOES_ON
            assert results[plan.pony] == result, plan
            if result == GOES_ON:
                figures = tuple(twin["fear"]), tuple(twin["willpower"]), twin["gems"]
                assert figures == (after.fear, after.willpower, after.gems), plan
                assert abs(next(chances) - judge.chance(after)) < ROUNDING, plan
                seen += 1
        plan = max(moves, key=lambda plan: judge.chance(plan.after))
        state, games = plan.after, afters[plan.pony : plan.pony + 1]
    return seen
