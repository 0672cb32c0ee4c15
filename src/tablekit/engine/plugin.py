"""How a game makes itself known."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple


class Plugin(NamedTuple):
    """The light manifest that an entry point of the group `tablekit.games` names.

    The other parts are given as `"module:name"`, and are imported only when they are used:
    `game` is the `Game` class, `cli` a Typer app with the game's own commands, `screen` a
    `tablekit.frontends.Screen` and `page` a `tablekit.frontends.Page`.

    `options` is a pydantic model whose fields are the arguments of the game's class: they become
    its flags and its start form. `bots` is a dict of bots by name, for `--bot` and `simulate`.
    """

    name: str
    summary: str
    game: str
    cli: str | None = None
    screen: str | None = None
    page: str | None = None
    options: str | None = None
    bots: str | None = None


def lazy_names(package: str, **modules: str) -> Callable[[str], Any]:
    """A `__getattr__` for a package, which imports each name from its submodule on first use.

    `tablekit --help` imports a game's package to reach the manifest, and should load no rules.
    """

    def find(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        found = getattr(import_module(f"{package}.{modules[name]}"), name)
        setattr(import_module(package), name, found)  # From now on, a plain attribute.
        return found

    return find
