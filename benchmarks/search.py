"""The search bot's strength and speed: `python benchmarks/search.py`, some minutes.

The first line needs `pip install open_spiel`.
"""

import sys
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from timing import TicTacToe, race, report

from tablekit import Match, Rng, Streams
from tablekit.analysis import RandomBot, SearchBot, play_out, simulate

sys.path.append(str(Path(__file__).parents[1] / "examples" / "crazy_eights"))
from crazy_eights import CrazyEights

SIMULATIONS = 1000


def speed() -> None:
    """Both search the empty board, with one random game to the end for each simulation."""
    import numpy as np
    import pyspiel
    from open_spiel.python.algorithms import mcts
    from open_spiel.python.games import tic_tac_toe  # noqa: F401  # Registers the game.

    def ours() -> int:
        match = Match(TicTacToe())
        SearchBot(SIMULATIONS, steps=10**9).choose(match.game, match.state, Rng(1))
        return SIMULATIONS

    def theirs() -> int:
        game, random = pyspiel.load_game("python_tic_tac_toe"), np.random.RandomState(1)
        evaluator = mcts.RandomRolloutEvaluator(1, random)
        bot = mcts.MCTSBot(game, 2, SIMULATIONS, evaluator, solve=False, random_state=random)
        return bot.mcts_search(game.new_initial_state()).explore_count

    mine, other = race(ours, theirs, rounds=7)
    detail = f"{1 / mine:,.0f} against {1 / other:,.0f}"
    report("Simulations a second, to OpenSpiel's MCTS", other / mine, "at least 2", detail)


@cache
def worth(state) -> int:
    """What perfect play gives at tic-tac-toe: 1 if X wins, -1 if O does."""
    game = TicTacToe()
    if outcome := game.outcome(state):
        return {"X": 1, "O": -1}.get(outcome.winner, 0)
    after = [game.step(state, action, Streams(0))[0] for action in game.legal_actions(state)]
    return (max if game.to_move(state) == "X" else min)(map(worth, after))


class PerfectBot:
    """Any of the best moves at tic-tac-toe."""

    def choose(self, game, state, rng):
        after = {act: game.step(state, act, Streams(0))[0] for act in game.legal_actions(state)}
        return rng.choice([act for act in after if worth(after[act]) == worth(state)])


def duel(game, rival, seed):
    """The search bot takes the seats in turn."""
    seat = game.seats[seed % len(game.seats)]
    *_, (state, _) = play_out(game, dict.fromkeys(game.seats, rival) | {seat: SearchBot()}, seed)
    winner = game.outcome(state).winner
    yield "result", "won" if winner == seat else "lost" if winner in game.seats else "drawn"


def strength() -> None:
    for name, rival in (("random", RandomBot()), ("perfect", PerfectBot())):
        counts = simulate(partial(duel, TicTacToe(), rival), 200, workers=1).counts("result")
        figures = ", ".join(f"{counts[result]} {result}" for result in ("won", "drawn", "lost"))
        print(f"Tic-tac-toe against {name} play: {figures}", flush=True)
    tally = simulate(partial(duel, CrazyEights(), RandomBot()), 400, workers=1)
    print(f"Crazy Eights against random play, 400 games: won {tally.rate('result', 'won')}")


if __name__ == "__main__":
    if find_spec("pyspiel"):
        speed()
    strength()
