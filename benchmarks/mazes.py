"""The maze generator, and the bots on what it makes.

python benchmarks/mazes.py               the generator, `best`, and the time of a hint
python benchmarks/mazes.py odds GAMES    whether the odds that hints show come true
"""

import sys
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean, median
from time import process_time

from tablekit import Match, Rng
from tablekit.analysis import Rate
from tablekit_discord import Discord
from tablekit_discord.analysis.advice.wording import differ, stated
from tablekit_discord.analysis.choice import choose
from tablekit_discord.analysis.generator import BANDS, generate
from tablekit_discord.analysis.hedges import HARSH, KIND, Hedges, draw
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.analysis.simulation import wins
from tablekit_discord.rules.maze import GOAL, WALL, Maze
from tablekit_discord.rules.ponies import CODES

MAZES = 20
RATING = range(10_000, 10_400)  # Dice that the generator has not thrown.
GAMES_OF_BEST = 25
ODDS = (0.5, 0.8, 0.9, 0.97)  # Where the bands of stated odds meet.


def generated(difficulty: str) -> list[Discord]:
    games, seconds = [], []
    for seed in range(101, 101 + MAZES):
        started = process_time()
        games.append(Discord(generate(Discord, difficulty, seed)))
        seconds.append(process_time() - started)
    band = BANDS[difficulty]
    greedy = [wins(game, "greedy", RATING) / len(RATING) for game in games]
    random = [wins(game, "random", RATING) / len(RATING) for game in games]
    inside = sum(
        band.low <= won <= band.high and by_luck < band.random
        for won, by_luck in zip(greedy, random, strict=True)
    )
    print(
        f"{difficulty}: {median(seconds):.1f} s, at most {max(seconds):.1f} s;"
        f" {inside} of {MAZES} in band; greedy {min(greedy):.0%} to {max(greedy):.0%};"
        f" random at most {max(random):.1%}",
        flush=True,
    )
    return games


def hint_seconds(game: Discord) -> Iterator[float]:
    match = Match(game, seed=1)
    while not match.outcome:
        started = process_time()
        [hint] = match.play("hint")
        yield process_time() - started
        for command in hint.commands:
            match.play(command)


def harsh_maze(rng: Rng) -> Maze:
    """Hedges or separate lanes, harsh enough for the odds to be in doubt."""
    harshness = 75 + rng.below(21)
    if rng.below(2):
        return Hedges((21, 11), 30, rng).strewn(harshness / 100, "")
    rows = []
    for code in CODES:
        cells = [draw(HARSH if rng.below(100) < harshness else KIND, rng) for _ in range(24)]
        rows += [[code, *cells, GOAL], [WALL]]
    return Maze(rows, "")


def odds_stated(game: Discord, rng: Rng) -> tuple[list[float], bool]:
    """The odds that hints showed for the moves played in one game, and whether it was won.

    Half the games take the beginner's move at the first odds, to try those stated for it too.
    """
    match, judge = Match(game, rng.below(2**32)), Judge(game.maze)
    shown, strays = [], bool(rng.below(2))
    while not match.outcome:
        line, others = choose(judge, match.state)
        rival = next((other for other in others if not other.plan.loses), None)
        if rival and differ(judge, line, rival):
            line, strays = rival if strays else line, False
            shown.append(stated(line))
        for action in line.plan.actions:
            match.play(action)
    return shown, match.outcome.winner == "ponies"


def calibration(games: int) -> None:
    """Each game has a new maze, and counts at most once in a band: by its first odds there."""
    rng, bands = Rng(3), defaultdict(list)
    for _ in range(games):
        shown, won = odds_stated(Discord(harsh_maze(rng)), rng)
        for band, chance in {bisect(ODDS, chance): chance for chance in shown[::-1]}.items():
            bands[band].append((chance, won))
    for _, cases in sorted(bands.items()):
        chances, won = zip(*cases, strict=True)
        print(f"stated {mean(chances):.1%}, won {Rate.of(sum(won), len(won))} of {len(won)} games")


def generator_and_best() -> None:
    *_, hard = map(generated, BANDS)
    hints = list(hint_seconds(hard[0]))
    print(f"hint: {median(hints) * 1000:.0f} ms, at most {max(hints) * 1000:.0f} ms", flush=True)
    won = [
        wins(game, "best", range(index * GAMES_OF_BEST, (index + 1) * GAMES_OF_BEST))
        for index, game in enumerate(hard)
    ]
    print(f"best on the hard ones: {Rate.of(sum(won), MAZES * GAMES_OF_BEST)}; by maze {won}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["odds"]:
        calibration(int(sys.argv[2]))
    else:
        generator_and_best()
