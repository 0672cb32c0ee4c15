"""Finding the installed games."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pkgutil import resolve_name
from typing import Any

from pydantic import BaseModel, create_model

from tablekit.engine.errors import BadInput
from tablekit.engine.plugin import Plugin

GROUP = "tablekit.games"


@cache
def installed() -> dict[str, EntryPoint]:
    """The games' entry points by name, none of them loaded."""
    return {point.name: point for point in sorted(entry_points(group=GROUP))}


def find_plugin(name: str) -> Plugin:
    """An installed game's manifest. Raises `BadInput` if it is missing or broken."""
    if name not in installed():
        raise BadInput(f"The game {name!r} is not installed: no plugin has that name.")
    plugin = load_part(name, installed()[name].value)
    if not isinstance(plugin, Plugin) or plugin.name != name:
        raise BadInput(f"The entry point of the game {name!r} is not a Plugin of that name.")
    return plugin


def load_part(name: str, reference: str) -> Any:
    """Import the `"module:name"` that the game `name` gave. Raises `BadInput` if that fails."""
    try:
        return resolve_name(reference)
    # A stranger's module can fail in any way, and must take nothing else down.
    except (Exception, SystemExit) as error:
        raise BadInput(
            f"The game {name!r} failed to load: {type(error).__name__}: {error}"
        ) from error


def options_of(plugin: Plugin) -> type[BaseModel]:
    """The model of a game's options, which may have no fields. Raises `BadInput`."""
    if plugin.options is None:
        return create_model("NoOptions")
    model = load_part(plugin.name, plugin.options)
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        raise BadInput(f"The `options` of the game {plugin.name!r} are not a pydantic model.")
    return model
