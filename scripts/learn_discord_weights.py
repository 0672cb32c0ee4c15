"""Learn the weights by which the `best` bot of Discord's game judges a position.

    python scripts/learn_discord_weights.py

The method is TD(λ), as in TD-Gammon: a network plays, and is taught to expect of each position
what it came to expect of the later ones. Every game has a maze of its own, made up on the spot.
Needs numpy and numba.
"""

import argparse
import json
import os
import time
from collections import deque
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to share out.

import numpy as np
from discord_learning.check import check
from discord_learning.games import GOES_ON, LOST, WON, try_moves
from discord_learning.mazes import layouts, strewn
from discord_learning.network import Network

from tablekit import Rng
from tablekit_discord.analysis.network import SCALE, WEIGHTS

LAYOUTS = 1200
ROUNDS = 720
GAMES_A_ROUND = 1024
ROUNDS_REMEMBERED = 8
REPEATS = 3  # How often each position is taught, on average.
BATCH = 512
RATE = 0.002
LAMBDA = 0.8
STRAYING = 0.04  # The share of moves made at random, so that poor positions are learned too.
SETTLED = 0.001  # A game this near to won or lost has little to teach, and may be cut short.
CUTTING = 0.04  # Much more, and too few games reach their end: the odds grow too hopeful.
AVERAGING = 0.1  # The weights kept are a running mean, which has less of the last lessons' noise.


def glance(network: Network, games: np.ndarray, random: np.random.Generator):
    """`try_moves` with a throw for each game, and each move's chance of a win."""
    afters, results, positions = try_moves(games, random.random(len(games)))
    chances = np.float32(results == WON)
    chances[results == GOES_ON] = network.chances(positions)
    return afters, results, positions, chances


def in_doubt(network: Network, bare: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """New games, with few of those that look won or lost from the start."""
    games = strewn(bare, 3 * GAMES_A_ROUND, random)
    chances = glance(network, games, random)[-1].max(axis=1).astype(float)
    interest = np.minimum(0.06 + 40 * chances * (1 - chances), 1)
    return random.choice(games, GAMES_A_ROUND, replace=False, p=interest / interest.sum())


def play(network: Network, games: np.ndarray, random: np.random.Generator):
    """The positions that these games go through, and the chance to teach for each."""
    playing, turns = np.arange(len(games)), []
    targets = np.zeros(len(games), np.float32)
    while len(games):
        afters, results, positions, chances = glance(network, games, random)
        targets[playing] = best = chances.max(axis=1)

        strays = random.random(len(games)) < STRAYING
        liking = np.where(strays[:, None], random.random(chances.shape), chances)
        chosen = np.where(results == LOST, -1, liking).argmax(axis=1)
        settled = np.minimum(best, 1 - best) < SETTLED
        cut = settled & (random.random(len(games)) < CUTTING)
        [rows] = np.nonzero((results[np.arange(len(games)), chosen] == GOES_ON) & ~cut)
        numbers = (results == GOES_ON).cumsum().reshape(-1, 6) - 1
        games, playing = afters[rows, chosen[rows]], playing[rows]
        turns.append((playing, positions[numbers[rows, chosen[rows]]], best[rows], strays[rows]))

    lessons = []
    for playing, positions, best, strays in reversed(turns):
        lessons.append((positions, targets[playing]))
        targets[playing] = np.where(strays, best, LAMBDA * targets[playing] + (1 - LAMBDA) * best)
    return tuple(map(np.concatenate, zip(*lessons, strict=True)))


def train(rounds: int, seed: int, out: Path) -> None:
    random = np.random.default_rng(seed)
    bare, network = layouts(LAYOUTS, Rng(seed)), Network(random)
    mean = {name: weights.copy() for name, weights in network.weights.items()}
    memory, taught = deque(maxlen=ROUNDS_REMEMBERED), 0
    for number in range(1, rounds + 1):
        lessons = play(network, in_doubt(network, bare, random), random)
        memory.append(lessons)
        rate = RATE * (1.005 - number / rounds)
        taught += len(lessons[0])
        for _ in range(REPEATS * len(lessons[0]) // BATCH):
            positions, targets = memory[random.integers(len(memory))]
            drawn = random.integers(len(positions), size=BATCH)
            network.learn(positions[drawn], targets[drawn], rate)
        for name, weights in network.weights.items():
            mean[name] += AVERAGING * (weights - mean[name])
        if number % 40 == 0 or number == rounds:
            print(f"Round {number}: {taught} positions, {time.process_time():.0f} s", flush=True)
            write(mean, out)


def write(weights: dict[str, np.ndarray], path: Path) -> None:
    def layer(name: str) -> str:
        rows = np.rint(weights[name] * SCALE).astype(int).tolist()
        lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
        return f'"{name}":[\n{lines}\n]'

    layers = ",\n".join(map(layer, weights))
    path.write_text(f"{{{layers}}}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--check", action="store_true", help="only check the weights at --out")
    options = parser.parse_args()
    if not options.check:
        train(options.rounds, options.seed, options.out)
    check(options.out)


if __name__ == "__main__":
    main()
