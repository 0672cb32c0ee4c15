"""How a game is drawn in a terminal."""

from collections.abc import Callable, Sequence, Set
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from rich.text import Text


class Room(NamedTuple):
    """The columns and lines that a screen may fill, and whether it may go beyond ASCII."""

    width: int = 80
    height: int = 23
    unicode: bool = True


class Screen(NamedTuple):
    """A game's look at a terminal.

    `draw(view, room)` gives the lines. A step's events are printed above them, but for the types
    in `drawn`, which the screen shows itself. `enter` is the command for an empty line.
    """

    draw: Callable[[Any, Room], Sequence["Text | str"]]
    drawn: Set[str] = frozenset()
    enter: str | None = None
