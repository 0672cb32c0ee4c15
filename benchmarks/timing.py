"""What the benchmarks share: rivals timed in turns, so that a busy machine slows them alike."""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from time import process_time

from tablekit import Game, Match

sys.path.append(str(Path(__file__).parents[1] / "examples" / "tictactoe"))
from tictactoe import TicTacToe

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def race(*works: Callable[[], int], rounds: int = 15) -> list[float]:
    """For each work, which returns how many things it did: its best CPU seconds for one."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for at, work in enumerate(works):
            started = process_time()
            done = work()
            best[at] = min(best[at], (process_time() - started) / done)
    return best


def random_moves(game: Game, games: int) -> int:
    """Play through `Match`, listing the legal actions for each move. Returns the moves."""
    choice, moves = Random(1).choice, 0
    for seed in range(games):
        match = Match(game, seed)
        while not match.outcome:
            match.play(choice(match.legal_actions()))
            moves += 1
    return moves


def tictactoe_moves() -> int:
    """The yardstick."""
    return random_moves(TicTacToe(), 500)


def report(what: str, ratio: float, target: str, detail: str) -> None:
    print(f"{what:<46} {ratio:7.2f}x  {target:<13} {detail}", flush=True)


def bare_moves() -> int:
    """Tic-tac-toe with no checks, events or history."""
    choice, moves = Random(1).choice, 0
    for _ in range(500):
        board = [""] * 9
        for player in "XOXOXOXOX":
            board[choice([cell for cell in range(9) if not board[cell]])] = player
            moves += 1
            if any(board[a] == board[b] == board[c] == player for a, b, c in LINES):
                break
    return moves
