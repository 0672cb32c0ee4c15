"""The maze generator and the bots on what it makes: `python benchmarks/mazes.py`."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from tablekit import Match
from tablekit.analysis import Rate
from tablekit_discord import Discord
from tablekit_discord.analysis.generator import BANDS, generate
from tablekit_discord.analysis.simulation import wins

MAZES = 20
RATING = range(10_000, 10_400)  # Dice that the generator has not thrown.
GAMES_OF_BEST = 25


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


if __name__ == "__main__":
    *_, hard = map(generated, BANDS)
    hints = list(hint_seconds(hard[0]))
    print(f"hint: {median(hints) * 1000:.0f} ms, at most {max(hints) * 1000:.0f} ms", flush=True)
    won = [
        wins(game, "best", range(index * GAMES_OF_BEST, (index + 1) * GAMES_OF_BEST))
        for index, game in enumerate(hard)
    ]
    print(f"best on the hard ones: {Rate.of(sum(won), MAZES * GAMES_OF_BEST)}; by maze {won}")
