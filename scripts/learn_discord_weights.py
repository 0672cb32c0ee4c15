"""Learn the weights by which the `best` bot of Discord's game judges a position.

    python scripts/learn_discord_weights.py

The method is TD(λ), as in TD-Gammon: a small network plays through the real rules, and is taught
to expect of each position what it came to expect of the later ones. Every maze is made up on the
spot, so no maze that is used for measuring is ever seen. Needs numpy.
"""

import argparse
import json
import os
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are too small to share out.

import numpy as np

from tablekit import Rng
from tablekit_discord.analysis.features import Describer
from tablekit_discord.analysis.hedges import HARSH, KIND, Hedges, draw
from tablekit_discord.rules import turn
from tablekit_discord.rules.foresight import plans
from tablekit_discord.rules.maze import GOAL, WALL, Maze
from tablekit_discord.rules.ponies import CODES

WEIGHTS = Path(__file__).resolve().parents[1] / "src/tablekit_discord/analysis/weights.json"
UNITS = 32
MOST_FEATURES = 1800
LAMBDA = 0.7
BATCH = 256
MEMORY = 150_000
SCALE = 200  # Weights are stored as whole numbers of 1/SCALE.
GAMES_A_SNAPSHOT = 4000

OPENING_TURNS = 12

Snapshot = dict[str, list[int]]


class Stage(NamedTuple):
    games: int
    games_a_maze: int
    openings: bool
    repeats: int  # How often each position is taught, on average.
    rate: float
    slowing: int  # The games over which the rate would fall to almost nothing.
    snapshots: int  # How many of the last are averaged.


# Whole games first. Then mostly openings, where nearly all games are lost.
STAGES = (
    Stage(52_000, 8, openings=False, repeats=4, rate=0.002, slowing=100_000, snapshots=5),
    Stage(24_000, 4, openings=True, repeats=8, rate=0.0015, slowing=24_000, snapshots=1),
)


def made_up_maze(rng: Rng) -> Maze:
    """Hedges or separate lanes, of any length, with a mix of symbols that is mostly harsh."""
    kind, harsh = (
        {cell: share * (0.4 + rng.below(121) / 100) for cell, share in mix.items()}
        for mix in (KIND, HARSH)
    )
    harshness = 0.5 + rng.below(46) / 100
    reach = 16 + rng.below(30)
    speed = 4 if rng.below(8) else 1 + rng.below(8)
    if rng.below(3):
        rows = Hedges((25, 15), reach, rng, kind, harsh).strewn(harshness, "").rows
    else:
        rows = []
        for code in CODES:
            mixes = [harsh if rng.below(100) < 80 * harshness else kind for _ in range(reach)]
            rows += [[code, *(draw(mix, rng) for mix in mixes), GOAL], [WALL]]
    return Maze(rows, "", speed)


class Network:
    """The features' rows, summed; then a rectifier; then a weighted sum, the log-odds of a win."""

    def __init__(self, random: np.random.Generator, learned: Snapshot) -> None:
        self.numbers: dict[str, int] = {}
        self.rows = random.normal(0, 0.02, (MOST_FEATURES, UNITS)).astype(np.float32)
        self.output = np.resize(np.float32([0.2, -0.2]), UNITS)
        for name, weights in learned.items():
            if name == "output":
                self.output[:] = np.divide(weights, SCALE)
            else:
                self.rows[self.numbers.setdefault(name, len(self.numbers))] = np.divide(
                    weights, SCALE
                )
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in (self.rows, self.output)]
        self.lessons = 0
        self.encode = lru_cache(maxsize=100_000)(self._encode)

    def _encode(self, aspect) -> bytes:
        features, *arguments = aspect
        numbers = [self.numbers.setdefault(f, len(self.numbers)) for f in features(*arguments)]
        return np.int16(numbers).tobytes()

    def chances(self, positions: list[bytes]) -> np.ndarray:
        starts = np.cumsum([0, *(len(position) // 2 for position in positions[:-1])])
        rows = self.rows.take(np.frombuffer(b"".join(positions), np.int16), axis=0)
        return sigmoid(np.maximum(np.add.reduceat(rows, starts), 0) @ self.output)

    def learn(self, positions: list[bytes], targets: np.ndarray, rate: float) -> None:
        """One step of AdamW on the cross-entropy."""
        offsets = np.arange(len(positions)) * MOST_FEATURES
        numbers = np.frombuffer(b"".join(positions), np.int16)
        numbers = numbers + np.repeat(offsets, [len(position) // 2 for position in positions])
        counts = np.bincount(numbers, minlength=len(positions) * MOST_FEATURES)
        inputs = counts.astype(np.float32).reshape(-1, MOST_FEATURES)
        units = np.maximum(inputs @ self.rows, 0)
        errors = (sigmoid(units @ self.output) - targets) / len(positions)
        slopes = inputs.T @ (np.outer(errors, self.output) * (units > 0)), errors @ units
        self.lessons += 1
        rate *= (1 - 0.999**self.lessons) ** 0.5
        for weights, slope, (drift, square) in zip(
            (self.rows, self.output), slopes, self.moments, strict=True
        ):
            slope += 1e-12  # Keeps the moments of rare features from turning subnormal and slow.
            drift += 0.1 * (slope - drift)
            square += 0.001 * (slope * slope - square)
            weights -= rate * (drift / (np.sqrt(square) + 1e-6) + 0.02 * weights)

    def snapshot(self) -> Snapshot:
        rows = {feature: self.rows[number] for feature, number in self.numbers.items()}
        return {
            name: [round(float(weight) * SCALE) for weight in weights]
            for name, weights in {**rows, "output": self.output}.items()
        }


def mean(snapshots: Sequence[Snapshot]) -> Snapshot:
    """The mean of several snapshots has less of the noise of the last few lessons."""
    return {
        name: list(map(round, np.mean([each[name] for each in snapshots if name in each], axis=0)))
        for name in sorted(snapshots[-1])
    }


def write(learned: Snapshot, path: Path) -> None:
    def line(name: str) -> str:
        return json.dumps(learned[name], separators=(",", ":"))

    rows = ",\n".join(f'"{name}":{line(name)}' for name in learned if name != "output")
    text = f'{{"scale":{SCALE},\n"output":{line("output")},\n"features":{{\n{rows}\n}}}}\n'
    path.write_text(text, encoding="utf-8")


def sigmoid(x: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-x))


def play(network: Network, describer: Describer, maze: Maze, rng: Rng, opening: bool):
    """Each position of one game, with the chance to teach for it.

    An `opening` ends early, and strays now and then, so that poor positions are learned too.
    """
    state = turn.set_up(maze)
    seen = []
    while not (opening and state.turn > OPENING_TURNS):
        state, _ = turn.throw(state, rng.roll(turn.max_speed(maze, state)))
        afters = [plan.after for plan in plans(maze, state) if not plan.loses]
        if not afters or any(after.phase == "over" for after in afters):
            target = float(bool(afters))
            break
        positions = [b"".join(map(network.encode, describer.aspects(after))) for after in afters]
        chances = network.chances(positions)
        target = float(chances.max())
        strays = opening and not rng.below(6)
        chosen = rng.below(len(afters)) if strays else chances.argmax()
        state = afters[chosen]
        seen.append((positions[chosen], target, strays))
    lessons = []
    for position, chance, strayed in reversed(seen):
        lessons.append((position, target))
        target = chance if strayed else LAMBDA * target + (1 - LAMBDA) * chance
    return lessons


def train(learned: Snapshot, stage: Stage, seed: int) -> Snapshot:
    rng, random = Rng(seed), np.random.default_rng(seed)
    network = Network(random, learned)
    memory, owed, snapshots = [], 0, []
    for games in range(stage.games_a_maze, stage.games + 1, stage.games_a_maze):
        maze = made_up_maze(rng)
        describer = Describer(maze)
        for _ in range(stage.games_a_maze):
            opening = stage.openings and rng.below(16) > 0
            lessons = play(network, describer, maze, rng, opening)
            memory += lessons
            owed += stage.repeats * len(lessons)
        del memory[: -min(MEMORY, 5000 + 5 * games)]  # Early play is soon not worth remembering.
        while owed >= BATCH:
            owed -= BATCH
            drawn = random.integers(len(memory), size=BATCH)
            positions, targets = zip(*(memory[index] for index in drawn), strict=True)
            rate = stage.rate * (1.02 - games / stage.slowing)
            network.learn(positions, np.float32(targets), rate)
        if games % GAMES_A_SNAPSHOT == 0:
            print(f"{games} of {stage.games} games, {time.process_time():.0f} s", flush=True)
            snapshots.append(network.snapshot())
    return mean(snapshots[-stage.snapshots :])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    learned: Snapshot = {}
    for seed, stage in enumerate(STAGES, start=options.seed):
        learned = train(learned, stage, seed)
    write(learned, options.out)


if __name__ == "__main__":
    main()
