"""What the player can do."""

from dataclasses import dataclass
from typing import TypeAlias

from tablekit_discord.rules.ponies import CODES


@dataclass(frozen=True, slots=True)
class Roll:
    """Tell the game what a real die shows. Only with `own_dice`."""

    die: int


@dataclass(frozen=True, slots=True)
class Calm:
    """Pay 5 gems to lower a pony's Fear by 1. `pony` is her code, such as `"RA"`."""

    pony: str


@dataclass(frozen=True, slots=True)
class Move:
    """Walk a pony forwards by the die, which ends the turn. `pony` is her code, such as `"RA"`."""

    pony: str


Action: TypeAlias = Roll | Calm | Move

CALMS = tuple(map(Calm, CODES))
MOVES = tuple(map(Move, CODES))


def command_for(action: Action) -> str:
    """The shortest line that stands for an action."""
    match action:
        case Roll(die):
            return f"roll {die}"
        case Calm(pony):
            return f"c {pony}"
        case Move(pony):
            return f"m {pony}"
