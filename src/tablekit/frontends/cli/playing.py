"""Starting a game from the command line, in the front end that the options ask for."""

from collections.abc import Callable
from contextlib import closing
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_origin

import typer

from tablekit.engine.errors import BadInput
from tablekit.engine.game import Game
from tablekit.engine.rng import pick_seed
from tablekit.engine.seats import SeatedGame
from tablekit.frontends.cli.options import with_options
from tablekit.frontends.terminal.console import warn
from tablekit.match import Match

if TYPE_CHECKING:
    from tablekit.frontends.table import Table

Json = Annotated[
    bool, typer.Option("--json", help="Read a command a line, and answer each with a JSON line.")
]
Web = Annotated[bool, typer.Option("--web", help="Play in a browser.")]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, metavar="N", help="The browser table's port; 0 is any."),
]
Lan = Annotated[
    bool, typer.Option("--lan", help="Let other devices in the room join, by a link or QR code.")
]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="SEAT[=BOT]", help="A bot plays this seat. May be repeated."),
]


def starts_game(command: Callable[..., Game[Any, Any, Any]]) -> Callable[..., None]:
    """Make a Typer command of a function that returns a game: the game is then played.

    It gains `--seed`, `--json`, `--save`, `--no-save`, `--web`, `--port` and `--lan`, and `--bot`
    unless it is annotated to return a game without seats. If the function has a parameter `seed`,
    it is given the match's. A parameter that is a pydantic model becomes a flag for each field.
    """
    returns = signature(command, eval_str=True).return_annotation
    kind = get_origin(returns) or returns
    bases = getattr(kind, "__mro__", ())
    seatless = Game in bases and SeatedGame not in bases
    return with_options(command, _start, supplied="seed", without=["bot"] if seatless else [])


def _start(
    build: Callable[[int], Game[Any, Any, Any]],
    *,
    bot: Bots = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same game.")
    ] = None,
    json: Json = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save to this new file.", readable=False)
    ] = None,
    no_save: Annotated[bool, typer.Option("--no-save", help="Keep no save.")] = False,
    web: Web = False,
    port: Port = None,
    lan: Lan = False,
) -> None:
    if save and no_save:
        raise BadInput("--save and --no-save cannot be used together.")

    def begin() -> "Table":
        from tablekit.frontends.table import Table
        from tablekit.input.saves.folder import new_path

        chosen = pick_seed() if seed is None else seed
        match = Match(build(chosen), chosen)
        bots = {}
        if bot:
            from tablekit.analysis.roster import seat_bots

            bots = seat_bots(match.game, bot)
        path = None if no_save else save or new_path(match.game.name)
        return Table.begin(match, path, warn, bots)

    play(begin, json=json, web=web, port=port, lan=lan)


def play(
    open_table: Callable[[], "Table"], *, json: bool, web: bool, port: int | None, lan: bool
) -> None:
    """The table is opened last, so that a bad option or a busy port leaves no save behind."""
    if web and json:
        raise BadInput("--web and --json cannot be used together.")
    if not web and (lan or port is not None):
        raise BadInput("--port and --lan are for the browser: add --web.")
    if web:
        from tablekit.frontends.web.server.serving import serve

        serve(open_table, port=port, lan=lan)
    else:
        from tablekit.frontends.terminal.loop import play_json, play_text

        with closing(open_table()) as table:
            (play_json if json else play_text)(table)
