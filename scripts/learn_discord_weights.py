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
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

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
LESSONS_A_POSITION = 4
GAMES_A_MAZE = 8
MEMORY = 150_000
SLOWING = 100_000  # Games over which the rate of learning falls to its least.
SCALE = 200  # Weights are stored as whole numbers of 1/SCALE.
GAMES_A_SNAPSHOT = 4000
SNAPSHOTS = 5

Snapshot = dict[str, list[int]]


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

    def __init__(self, random: np.random.Generator) -> None:
        self.numbers: dict[str, int] = {}
        self.rows = random.normal(0, 0.02, (MOST_FEATURES, UNITS)).astype(np.float32)
        self.output = np.resize(np.float32([0.2, -0.2]), UNITS)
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
        for weights, slope, (mean, square) in zip(
            (self.rows, self.output), slopes, self.moments, strict=True
        ):
            slope += 1e-12  # Keeps the moments of rare features from turning subnormal and slow.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-6) + 0.02 * weights)

    def snapshot(self) -> Snapshot:
        rows = {feature: self.rows[number] for feature, number in self.numbers.items()}
        return {
            name: [round(float(weight) * SCALE) for weight in weights]
            for name, weights in {**rows, "output": self.output}.items()
        }


def write(snapshots: Sequence[Snapshot], path: Path) -> None:
    """The mean of several snapshots has less of the noise of the last few lessons."""

    def line(name: str) -> str:
        mean = np.mean([each[name] for each in snapshots if name in each], axis=0)
        return json.dumps([round(weight) for weight in mean], separators=(",", ":"))

    rows = ",\n".join(f'"{name}":{line(name)}' for name in sorted(set(snapshots[-1]) - {"output"}))
    text = f'{{"scale":{SCALE},\n"output":{line("output")},\n"features":{{\n{rows}\n}}}}\n'
    path.write_text(text, encoding="utf-8")


def sigmoid(x: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-x))


def play(network: Network, maze: Maze, describer: Describer, rng: Rng):
    """One game. Returns whether it was won, and each position with the chance to teach for it."""
    state = turn.set_up(maze)
    seen = []
    while True:
        state, _ = turn.throw(state, rng.roll(turn.max_speed(maze, state)))
        afters = [plan.after for plan in plans(maze, state) if not plan.loses]
        if not afters or any(after.phase == "over" for after in afters):
            break
        positions = [b"".join(map(network.encode, describer.aspects(after))) for after in afters]
        chances = network.chances(positions)
        best = chances.argmax()
        state = afters[best]
        seen.append((positions[best], float(chances[best])))
    target = float(bool(afters))
    lessons = []
    for position, chance in reversed(seen):
        lessons.append((position, target))
        target = LAMBDA * target + (1 - LAMBDA) * chance
    return bool(afters), lessons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=52_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    rng, random = Rng(options.seed), np.random.default_rng(options.seed)
    network = Network(random)
    memory, wins, owed = [], deque(maxlen=GAMES_A_SNAPSHOT), 0
    snapshots = deque(maxlen=SNAPSHOTS)
    for games in range(GAMES_A_MAZE, options.games + 1, GAMES_A_MAZE):
        maze = made_up_maze(rng)
        describer = Describer(maze)
        played = [play(network, maze, describer, rng) for _ in range(GAMES_A_MAZE)]
        wins.extend(won for won, _ in played)
        lessons = list(chain.from_iterable(lessons for _, lessons in played))
        memory += lessons
        del memory[: -min(MEMORY, 5000 + 5 * games)]  # Early play is soon not worth remembering.
        owed += LESSONS_A_POSITION * len(lessons)
        while owed >= BATCH:
            owed -= BATCH
            drawn = random.integers(len(memory), size=BATCH)
            positions, targets = zip(*(memory[index] for index in drawn), strict=True)
            rate = 0.002 * max(1.02 - games / SLOWING, 0.02)
            network.learn(positions, np.float32(targets), rate)
        if games % GAMES_A_SNAPSHOT == 0 or games + GAMES_A_MAZE > options.games:
            print(
                f"{games} games, {np.mean(wins):.1%} won, {time.process_time():.0f} s", flush=True
            )
            snapshots.append(network.snapshot())
            write(snapshots, options.out)


if __name__ == "__main__":
    main()
