"""Tic-tac-toe, as a tablekit plugin."""

from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from tablekit import Note, Outcome, Phase, Phases, Plugin, SeatedGame, Verb, View, read_number

PLUGIN = Plugin("tictactoe", "Three in a row, for two players.", "tictactoe:TicTacToe")
ROWS = [slice(n, n + 3) for n in (0, 3, 6)]
lines_of = itemgetter(*ROWS, *[slice(n, 9, 3) for n in (0, 1, 2)], slice(0, 9, 4), slice(2, 7, 2))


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
        return "\n".join(" ".join(self.cells[row]) for row in ROWS)


def read_mark(game: "TicTacToe", state: State, rest: str) -> Mark:
    return Mark(read_number(rest, "mark 5"))


class TicTacToe(SeatedGame[State, Mark, Board]):
    name, seats = "tictactoe", ("X", "O")
    phases = Phases(Phase("play", accepts=(Mark,), on={"end": "over"}), Phase("over"))
    verbs = (Verb("mark CELL", "Mark a free cell, 1 to 9.", read_mark),)
    marks = tuple(Mark(cell) for cell in range(1, 10))

    def start(self, rng):
        return State(), [Note("X begins.")]

    def to_move(self, state):
        return "OX"[state.turn % 2] if state.phase == "play" else None

    def candidates(self, state):
        return self.marks

    def refusal(self, state, action):
        free = 1 <= (cell := action.cell) <= 9 and state.board[cell - 1] not in "XO"
        return None if free else "Pick a cell that still shows its number."

    def apply(self, state, action, rng):
        player = "OX"[state.turn % 2]
        board = state.board.replace(str(action.cell), player)
        winner = player if state.turn > 4 and player * 3 in lines_of(board) else None
        phase = self.phases.fire("play", "end") if winner or state.turn == 9 else "play"
        turn = state.turn + 1 if phase == "play" else state.turn
        return State(phase, board, turn, winner), [Note(f"{player} marks {action.cell}.")]

    def outcome(self, state):
        if state.winner:
            return Outcome(state.winner, f"{state.winner} has three in a row.")
        return Outcome("nobody", "The board is full.") if state.phase == "over" else None

    def view(self, state):
        return Board(cells=state.board)

    def command(self, state, action):
        return f"mark {action.cell}"
