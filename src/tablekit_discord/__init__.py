"""Discord's game, a solo dice puzzle. The names in `__all__` are public; all else is not."""

from typing import TYPE_CHECKING

from tablekit import lazy_names

if TYPE_CHECKING:
    from tablekit_discord.game import Discord
    from tablekit_discord.input.maps import load_maze
    from tablekit_discord.rules.actions import Calm, Move, Roll
    from tablekit_discord.rules.maze import Maze

__all__ = ["Calm", "Discord", "Maze", "Move", "Roll", "load_maze"]

__getattr__ = lazy_names(
    __name__,
    Calm="rules.actions",
    Discord="game",
    Maze="rules.maze",
    Move="rules.actions",
    Roll="rules.actions",
    load_maze="input.maps",
)
