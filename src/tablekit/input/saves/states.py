"""A game's states as JSON values, by their type hints."""

from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from pydantic import TypeAdapter

from tablekit.engine.game import Game
from tablekit.engine.seats import SeatedGame


@cache
def state_adapter(game: type[Game[Any, Any, Any]]) -> TypeAdapter[Any]:
    """Dumps and validates the `State` of a `Game[State, Action, View]`."""
    for ancestor in game.__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            is_game = get_origin(base) in (Game, SeatedGame)
            if is_game and not isinstance(get_args(base)[0], TypeVar):
                return TypeAdapter(get_args(base)[0])
    raise TypeError(
        f"To be saved, {game.__name__} must name its state's type: "
        f"class {game.__name__}(Game[State, Action, View])."
    )
