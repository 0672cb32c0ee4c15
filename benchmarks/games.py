"""The two games' speed: `python benchmarks/games.py`."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from timing import bare_moves, race, random_moves, report

from tablekit import Match
from tablekit.analysis import play_out, simulate
from tablekit_discord import Discord
from tablekit_discord.analysis.simulation import measure
from tablekit_horde import Horde
from tablekit_horde.analysis import fairness
from tablekit_horde.analysis.team.playing import Model
from tablekit_horde.input.teams import load_team
from tablekit_horde.rules.model.actions import Next


def horde_turns(game: Horde, games: int, turns: int) -> int:
    """Whole turns through `Match`, against Survivors who do nothing and last `turns` turns."""
    for seed in range(games):
        match = Match(game, seed)
        match.play(f"life {10**30}")
        while match.state.survivor_turn < 3 + turns:
            match.play(Next())
    return games * turns


def against_tictactoe() -> None:
    discord, horde = Discord(), Horde()
    yardstick, move, short, middling, long = race(
        bare_moves,
        partial(random_moves, discord, 100),
        partial(horde_turns, horde, 40, 5),
        partial(horde_turns, horde, 40, 10),
        partial(horde_turns, horde, 20, 20),
    )
    for name, cost, target in (
        ("A Discord move", move, 18),
        ("A Horde turn, 1 to 5,", short, 350),
        ("A Horde turn, 1 to 10,", middling, 350),
        ("A Horde turn, 1 to 20,", long, 350),
    ):
        detail = f"{cost * 1e6:.0f} against {yardstick * 1e6:.1f} µs"
        report(f"{name} to a bare move", cost / yardstick, f"at most {target}", detail)


def many_piles() -> None:
    def make(piles: int) -> int:
        match = Match(game, 1)
        for toughness in range(1, piles + 1):
            match.play(f"token 1 1/{toughness} Rat")
        return piles

    game = Horde()
    few, many = race(partial(make, 100), partial(make, 1000), rounds=3)
    detail = f"{many * 1e6:.0f} against {few * 1e6:.0f} µs"
    report("Making a pile, among 1,000 to among 100", many / few, "", detail)


def model_team() -> None:
    def play() -> int:
        return simulate(partial(fairness.measure, model), 100, workers=1).games

    model = Model(Horde(players=3), load_team())
    [seconds] = race(play, rounds=3)
    report(
        "The model team: games a second, to 20",
        1 / seconds / 20,
        "at least 1",
        f"{1 / seconds:.0f}",
    )


def a_million_against_ten() -> None:
    def turns_with(tokens: int) -> int:
        for seed in range(10):
            match = Match(game, seed)
            match.play(f"life {10**30}")
            for watcher in ("Soul Warden", "Authority of the Consuls"):
                match.play(f"cast {watcher}")
            match.play(f"token {tokens} 2/2 Zombie")
            while match.state.survivor_turn < 3 + 5:
                match.play(Next())
        return 10 * 5

    game = Horde()
    few, many = race(partial(turns_with, 10), partial(turns_with, 10**6))
    detail = f"{many * 1e6:.0f} against {few * 1e6:.0f} µs"
    report("A Horde turn, a million tokens to ten", many / few, "at most 2", detail)


def long_saves() -> None:
    match = Match(Horde(), seed=1)
    match.play(f"life {10**30}")
    with TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        while match.state.survivor_turn < 3 + 30:
            match.play("confront 2" if match.phase == "survivors" else "life +1")
            match.play("next")
            while match.state.question:
                match.play("next")
        match.save(short)
        steps = len(match.log())
        while len(match.log()) < 10 * steps:
            match.play("life +1" if match.phase != "survivors" else "token 1 2/2 Zombie")
        match.save(long)
        first, second = race(*(partial(_load, path) for path in (short, long)), rounds=3)
        sizes = short.stat().st_size, long.stat().st_size
    detail = f"{steps} steps in 30 turns: {sizes[0] / 1000:.0f} kB"
    report("A Horde save's size, ten times the steps", sizes[1] / sizes[0], "at most 10", detail)
    report("Loading it", second / first, "at most 10", f"30 turns: {first * 1000:.0f} ms")


def _load(path: Path) -> int:
    Match.load(path)
    return 1


class Idle:
    def choose(self, game, state, rng):
        return Next()


def horde_game(game: Horde, seed: int):
    *_, (last, _) = play_out(game, Idle(), seed)
    yield "turns", last.horde_turn


def games_a_second() -> None:
    for name, play, games in (
        ("Discord, random", partial(measure, Discord(), "random"), 10_000),
        ("Discord, greedy", partial(measure, Discord(), "greedy"), 500),
        ("Horde, idle Survivor", partial(horde_game, Horde()), 2000),
    ):
        rates = [0.0, 0.0]
        for workers in (1, 2) * 3:
            started = perf_counter()
            tally = simulate(play, games, workers=workers)
            rates[workers - 1] = max(rates[workers - 1], games / (perf_counter() - started))
        detail = f"{rates[1]:,.0f} against {rates[0]:,.0f}; {tally.mean('turns').mean:.1f} turns"
        report(f"{name}: games a second, 2 cores to 1", rates[1] / rates[0], "", detail)


if __name__ == "__main__":
    against_tictactoe()
    a_million_against_ten()
    many_piles()
    model_team()
    long_saves()
    games_a_second()
