"""Tic-tac-toe, as a tablekit plugin."""

from dataclasses import dataclass
from typing import NamedTuple

from tablekit import Game, Note, Outcome, Phase, Phases, Plugin, Verb, View, read_number

PLUGIN = Plugin("tictactoe", "Three in a row, for two players.", "tictactoe:TicTacToe")
LINES = [slice(n, n + 3) for n in (0, 3, 6)] + [slice(n, 9, 3) for n in (0, 1, 2)]
LINES += [slice(0, 9, 4), slice(2, 7, 2)]


class State(NamedTuple):
    phase: str = "play"
    board: str = "123456789"  # A free cell shows its number.
    turn: int = 1
    winner: str | None = None


@dataclass(frozen=True)
class Mark:
    cell: int


class Board(View):
    cells: str

    def __str__(self) -> str:
        return "\n".join(" ".join(self.cells[row]) for row in LINES[:3])


def read_mark(game: "TicTacToe", state: State, rest: str) -> Mark:
    return Mark(read_number(rest, "mark 5"))


class TicTacToe(Game[State, Mark, Board]):
    name = "tictactoe"
    phases = Phases(Phase("play", accepts=(Mark,), on={"end": "over"}), Phase("over"))
    verbs = (Verb("mark CELL", "Mark a free cell, 1 to 9.", read_mark),)
    marks = tuple(Mark(cell) for cell in range(1, 10))

    def start(self, rng):
        return State(), [Note("X begins.")]

    def candidates(self, state):
        return self.marks

    def refusal(self, state, action):
        if not 1 <= action.cell <= 9 or state.board[action.cell - 1] in "XO":
            return "Pick a cell that still shows its number."
        return None

    def apply(self, state, action, rng):
        player = "OX"[state.turn % 2]
        board = state.board.replace(str(action.cell), player)
        events = [Note(f"{player} marks {action.cell}.")]
        winner = player if player * 3 in [board[line] for line in LINES] else None
        if winner or state.turn == 9:
            return State(self.phases.fire("play", "end"), board, state.turn, winner), events
        return State("play", board, state.turn + 1), events

    def outcome(self, state):
        if state.winner:
            return Outcome(state.winner, f"{state.winner} has three in a row.")
        return Outcome("nobody", "The board is full.") if state.phase == "over" else None

    def view(self, state):
        return Board(cells=state.board)

    def command(self, state, action):
        return f"mark {action.cell}"
