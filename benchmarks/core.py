"""The core's speed: `python benchmarks/core.py`. The first line needs `pip install open_spiel`."""

import tracemalloc
from importlib.util import find_spec
from random import Random

from timing import bare_moves, race, report, tictactoe_moves

from tablekit import Match
from tablekit_horde import Horde


def open_spiel_moves() -> int:
    import pyspiel
    from open_spiel.python.games import tic_tac_toe  # noqa: F401  # Registers the game.

    game, choice, moves = pyspiel.load_game("python_tic_tac_toe"), Random(1).choice, 0
    for _ in range(500):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
    return moves


def against_others() -> None:
    if find_spec("pyspiel"):
        ours, theirs = race(tictactoe_moves, open_spiel_moves)
        detail = f"{1 / ours:,.0f} against {1 / theirs:,.0f}"
        report("Tic-tac-toe moves a second, to OpenSpiel's", theirs / ours, "at least 2", detail)
    ours, bare = race(tictactoe_moves, bare_moves)
    detail = f"{1 / ours:,.0f} against {1 / bare:,.0f}"
    report("Tic-tac-toe moves a second, to a bare loop's", bare / ours, "at least 0.33", detail)


def late_against_early() -> None:
    """Changes of life in a Horde game: steps that can go on for ever, in a large state."""
    early, late = Match(Horde(), seed=1), Match(Horde(), seed=1)
    action = early.game.parse(early.state, "life +1")

    def bytes_a_step(match: Match, steps: int) -> float:
        tracemalloc.start()
        for _ in range(steps):
            match.play(action)
        grown, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return grown / steps

    def move_and_undo(match: Match) -> int:
        for _ in range(1000):
            match.play(action)
            match.undo()
        return 1000

    def undo_and_redo(match: Match) -> int:
        for _ in range(20_000):
            match.undo()
            match.redo()
        return 20_000

    small, large = bytes_a_step(early, 100), bytes_a_step(late, 100_000)
    for name, work in (("A move and its undo", move_and_undo), ("Undo and redo", undo_and_redo)):
        first, last = race(lambda w=work: w(early), lambda w=work: w(late))
        detail = f"{last * 1e6:.1f} against {first * 1e6:.1f} µs"
        report(f"{name}, step 100,000 to step 100", last / first, "at most 1.2", detail)
    detail = f"{large:.0f} against {small:.0f} bytes"
    report("Memory a step, 100,000 steps to 100", large / small, "", detail)


if __name__ == "__main__":
    against_others()
    late_against_early()
