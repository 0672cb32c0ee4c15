"""How a game makes itself known."""

from typing import NamedTuple


class Plugin(NamedTuple):
    """The light manifest that an entry point of the group `tablekit.games` names.

    The other parts are given as `"module:name"`, and are imported only when they are used:
    `game` is the `Game` class, `cli` a Typer app with the game's own commands, `screen` a
    `tablekit.frontends.Screen` and `page` a `tablekit.frontends.Page`.
    """

    name: str
    summary: str
    game: str
    cli: str | None = None
    screen: str | None = None
    page: str | None = None
