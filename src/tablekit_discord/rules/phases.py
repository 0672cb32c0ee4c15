"""The phases of a turn."""

from typing import Protocol

from tablekit import Phase, Phases
from tablekit_discord.rules.actions import Calm, Move, Roll


class _Ending(Protocol):
    lost: bool
    won: bool


def _lost_or_won(turn: _Ending) -> bool:
    return turn.lost or turn.won


PHASES = Phases(
    Phase(
        "throw",
        accepts=(Roll, Calm),
        advice="Throw your die first, and type what it shows, as in `roll 4`.",
        on={"thrown": "move"},
    ),
    Phase(
        "move",
        accepts=(Move, Calm),
        advice="The die is thrown: move a pony, as in `m TS`.",
        on={"moved": [(_lost_or_won, "over"), "throw"]},
    ),
    Phase("over"),
)
