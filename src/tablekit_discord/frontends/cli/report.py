"""What a simulation of one maze showed."""

from collections import Counter
from math import ceil
from typing import Any

from tablekit.analysis import Rate, Tally
from tablekit.frontends import Chart, Report
from tablekit_discord.analysis.generator import BANDS
from tablekit_discord.rules.events import counted
from tablekit_discord.rules.maze import Maze
from tablekit_discord.rules.ponies import CODES, NAMES

_PANICS_SHOWN = 6
_BARS = 8


def report(tally: Tally, maze: Maze, bot: str, seed: int, map_option: str) -> Report:
    won, turns = tally.rate("won", True), tally.mean("turns")
    panics = [
        (pony, cause, Rate.of(games, tally.games), tally.seed_of("panic", (pony, cause)))
        for (pony, cause), games in tally.counts("panic").most_common()
    ]
    data: dict[str, Any] = {
        "map": maze.name,
        "bot": bot,
        "wins": won.count,
        "win_rate": won.rate,
        "win_rate_interval": [won.low, won.high],
        "turns_mean": turns.mean,
        "turns_mean_interval": [turns.low, turns.high],
        "turns_median": tally.quantile("turns", 0.5),
        "first_win_seed": tally.seed_of("won", True),
        "first_loss_seed": tally.seed_of("won", False),
        "panics": [
            {
                "pony": CODES[pony],
                "cause": cause,
                "games": rate.count,
                "rate": rate.rate,
                "rate_interval": [rate.low, rate.high],
                "first_seed": first,
            }
            for pony, cause, rate, first in panics
        ],
    }
    rows = [("Won", f"{won}: {won.count:,} of {won.total:,}"), ("Turns", str(turns))]
    if bot == "greedy":
        rows.append(("Difficulty", _difficulty(won.rate)))
    for index, (pony, cause, rate, first) in enumerate(panics[:_PANICS_SHOWN]):
        rows.append(("" if index else "Panics", f"{CODES[pony]}, {cause}: {rate}, seed {first}"))
    by_pony, by_cause = Counter[str](), Counter[str]()
    for pony, cause, rate, _ in panics:
        by_pony[NAMES[pony]] += rate.count
        by_cause[cause] += rate.count
    return Report(
        title=f"{maze.name}: {counted(tally.games, 'game')} by `{bot}`, from seed {seed}",
        data=data,
        rows=rows,
        charts=[
            _lengths(tally.counts("turns")),
            _ranked("Who panicked", by_pony),
            _ranked("From what", by_cause),
        ],
        notes=["The ranges are 95% intervals.", *_how_to_replay(map_option, seed)],
    )


def _difficulty(rate: float) -> str:
    """In words, where the share that `greedy` wins lies among the bands."""
    easier = None
    for name, band in BANDS.items():
        if rate > band.high:
            return f"between {easier} and {name}"
        if rate >= band.low:
            return name
        easier = name
    return f"beyond {easier}"


def _lengths(turns: Counter[int]) -> Chart:
    step = ceil((max(turns) - min(turns) + 1) / _BARS)
    starts = range(min(turns), max(turns) + 1, step)
    return Chart(
        "Games by their turns",
        [f"{start}-{start + step - 1}" if step > 1 else str(start) for start in starts],
        [sum(turns[turn] for turn in range(start, start + step)) for start in starts],
    )


def _ranked(title: str, counts: Counter[str]) -> Chart:
    labels = [label for label, _ in counts.most_common()]
    return Chart(title, labels, [counts[label] for label in labels])


def _how_to_replay(map_option: str, seed: int) -> list[str]:
    advice = []
    if map_option.casefold() == "random":  # Another seed would grow another maze.
        advice.append(f"To keep this maze: tablekit discord generate --seed {seed} > maze.txt")
        map_option = "maze.txt"
    quoted = f'"{map_option}"' if " " in map_option else map_option
    return [*advice, f"To play one of the games: tablekit discord play --map {quoted} --seed N"]
