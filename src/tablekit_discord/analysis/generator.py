"""New mazes of a given difficulty.

Mazes with the same mix of symbols differ widely, so each candidate is played. One that proves
too easy or too hard is strewn again, a little harsher or kinder, until it is surely in its band.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from tablekit import BadInput, Rng
from tablekit.analysis import Rate
from tablekit_discord.analysis.hedges import Hedges
from tablekit_discord.analysis.simulation import DiscordGame, wins
from tablekit_discord.input.survey import MAX_SIDE
from tablekit_discord.rules.maze import Maze


class Band(NamedTuple):
    """The shares of games that `greedy` may win, and the share that `random` must stay under."""

    low: float
    high: float
    random: float
    harshness: float  # Where the search begins.


BANDS = {
    "easy": Band(0.85, 1.0, 0.25, harshness=0.3),
    "normal": Band(0.50, 0.75, 0.10, harshness=0.62),
    "hard": Band(0.20, 0.45, 0.05, harshness=0.78),
}

DEFAULT_SIZE = (25, 15)
MIN_SIDE = 5
MIN_CELLS = 99

_REACH = 36  # Longer paths make a longer game, but hardly a harder one.
_BATCH = 10
_MOST_GAMES = 240
_RANDOM_GAMES = 100
_STREWINGS = 6
_MOST_HEDGES = 60


def generate(
    new_game: Callable[[Maze], DiscordGame],
    difficulty: str,
    seed: int,
    size: tuple[int, int] = DEFAULT_SIZE,
) -> Maze:
    """A maze in the band of `difficulty`. The same arguments give the same maze."""
    if difficulty not in BANDS:
        raise BadInput(f"The difficulty must be one of {', '.join(BANDS)}.")
    width, height = size
    if min(size) < MIN_SIDE or max(size) > MAX_SIDE or width * height < MIN_CELLS:
        raise BadInput(
            f"A maze cannot be {width}x{height}: each side is from {MIN_SIDE} to {MAX_SIDE} cells,"
            f" and it has at least {MIN_CELLS} in all, as in 11x9."
        )
    band, rng = BANDS[difficulty], Rng(seed).child("maze")
    name = f"{difficulty.capitalize()} maze {seed}"
    for _ in range(_MOST_HEDGES):
        hedges = Hedges(size, _REACH, rng)
        if maze := _tune(new_game, hedges, band, name):
            return maze
    raise BadInput(f"No {difficulty} maze of {width}x{height} was found. Try a larger size.")


def _tune(
    new_game: Callable[[Maze], DiscordGame], hedges: Hedges, band: Band, name: str
) -> Maze | None:
    """These hedges with a mix that puts them in the band, if one is found in a few tries."""
    harshness, aim = band.harshness, (band.low + band.high) / 2
    for attempt in range(_STREWINGS):
        maze = hedges.strewn(harshness, name)
        game = new_game(maze)
        for rate in _rates(game):
            if band.low <= rate.low and rate.high <= band.high:
                return maze if _defeats_random(game, band) else None
            if _is_unpromising(rate, band):
                break
        harshness += (rate.rate - aim) * 0.5 * 0.8**attempt
        harshness = max(0, min(harshness, 1))
    return None


def _rates(game: DiscordGame) -> Iterator[Rate]:
    """How `greedy` has done after each further batch of games."""
    won = 0
    for played in count(_BATCH, _BATCH):
        won += wins(game, "greedy", range(played - _BATCH, played))
        yield Rate.of(won, played)


def _is_unpromising(rate: Rate, band: Band) -> bool:
    """Whether even a little luck would leave the rate too near an edge of the band to prove."""
    luck = (rate.high - rate.low) / 5
    margin = 0.06
    too_hard = rate.rate + luck < band.low + margin
    too_easy = band.high < 1 and rate.rate - luck > band.high - margin
    return too_hard or too_easy or rate.total >= _MOST_GAMES


def _defeats_random(game: DiscordGame, band: Band) -> bool:
    won = wins(game, "random", range(_RANDOM_GAMES))
    return Rate.of(won, _RANDOM_GAMES).high < band.random
