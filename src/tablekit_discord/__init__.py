"""Discord's game, a solo dice puzzle. The names in `__all__` are public; all else is not."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tablekit_discord.game import Discord
    from tablekit_discord.input.maps import load_maze
    from tablekit_discord.rules.actions import Calm, Move, Roll
    from tablekit_discord.rules.maze import Maze

__all__ = ["Calm", "Discord", "Maze", "Move", "Roll", "load_maze"]

_HOMES = {
    "Calm": "rules.actions",
    "Discord": "game",
    "Maze": "rules.maze",
    "Move": "rules.actions",
    "Roll": "rules.actions",
    "load_maze": "input.maps",
}


def __getattr__(name: str) -> Any:
    # `tablekit --help` imports this package for its manifest, and must load no game.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
