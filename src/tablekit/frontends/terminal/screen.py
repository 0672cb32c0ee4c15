"""How a game is drawn in a terminal."""

from collections.abc import Callable, Sequence, Set
from typing import TYPE_CHECKING, Any, NamedTuple

from tablekit.input.plugins import find_plugin, installed, load_part
from tablekit.match import Match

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


def screen_of(game: str) -> Screen | None:
    """A game's own screen, if it is installed and has one. Raises `BadInput` if that is broken."""
    reference = find_plugin(game).screen if game in installed() else None
    return load_part(game, reference) if reference else None


def plain_screen(match: Match[Any, Any, Any], seat: str | None) -> Screen:
    """For a game that brings none: its view as text, then its outcome or what can be typed."""

    def draw(view: object, room: Room) -> list[str]:
        if outcome := match.outcome:
            named = outcome.reason.casefold().startswith(f"{outcome.winner.casefold()} ")
            winner = "" if named else f" Won by {outcome.winner}."
            return [str(view), f"Game over. {outcome.reason}{winner}"]
        if match.to_move != seat:
            return [str(view), f"It is {match.to_move}'s turn."]
        commands = [match.game.command(match.state, action) for action in match.legal_actions()]
        shown = [*commands[:12], "..."] if len(commands) > 12 else commands
        return [str(view), *_offered(shown, room.width)]

    return Screen(draw)


def _offered(commands: Sequence[str], width: int) -> list[str]:
    """Lines that break only between commands: the half of one may look like another."""
    lines = ["You can:"]
    for command in commands:
        if len(lines[-1]) + len(command) + 2 > width:
            lines.append(" ")
        lines[-1] += f" {command},"
    return [*lines[:-1], lines[-1].removesuffix(",")]
