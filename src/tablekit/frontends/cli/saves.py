"""`tablekit resume` and `tablekit saves`."""

from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit.engine.errors import BadInput
from tablekit.frontends.cli.playing import Bots, Json, Lan, Port, Web, play
from tablekit.frontends.terminal.console import print_json, say, warn
from tablekit.input.text import printable

if TYPE_CHECKING:
    from tablekit.frontends.table import Table
    from tablekit.input.saves.folder import Listing


def resume(
    file: Annotated[
        Path | None,
        typer.Argument(help="A save; else the latest unfinished one.", readable=False),
    ] = None,
    bot: Bots = None,
    json: Json = False,
    web: Web = False,
    port: Port = None,
    lan: Lan = False,
) -> None:
    """Go on with a saved game."""

    def reopen() -> "Table":
        from tablekit.frontends.table import Table

        return Table.resume(_find(file) if file else _latest(), warn, bot or ())

    play(reopen, json=json, web=web, port=port, lan=lan)


def _find(file: Path) -> Path:
    """The list of saves gives those in the saves folder by their names alone."""
    from tablekit.input.saves.folder import saves_folder

    return file if lexists(file) or not lexists(saves_folder() / file) else saves_folder() / file


def _latest() -> Path:
    from tablekit.input.saves.folder import list_saves

    for listing in list_saves():
        if listing.problem:
            warn(f"Passed over: {listing.problem}")
        elif not listing.outcome:
            return listing.path
    raise BadInput("There is no unfinished game to resume. `tablekit --help` shows how to start.")


def saves(
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the saved games, the latest first."""
    from tablekit.input.saves.folder import list_saves, saves_folder

    listings, folder = list_saves(), saves_folder().absolute()
    if json:
        print_json([_as_json(listing) for listing in listings])
    elif not listings:
        say("There are no saved games yet.")
    else:
        rows = [("Game", "Turn", "Outcome", "Date", "File")]
        rows += (_as_row(listing, folder) for listing in listings)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        # Not a Rich table: a file's name must stay whole, to be copied.
        for row in rows:
            print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))
        print(printable(f"Saves are kept in {folder}. To go on: tablekit resume [FILE]"))


def _as_row(listing: "Listing", folder: Path) -> tuple[str, str, str, str, str]:
    outcome = f"{listing.outcome.winner} won" if listing.outcome else "unfinished"
    return (
        listing.game or "?",
        "-" if listing.turn is None else str(listing.turn),
        "unreadable" if listing.problem else outcome,
        f"{listing.played:%Y-%m-%d %H:%M}",
        listing.path.name if listing.path.parent == folder else str(listing.path),
    )


def _as_json(listing: "Listing") -> dict[str, object]:
    return {
        "file": str(listing.path),
        "game": listing.game,
        "turn": listing.turn,
        "outcome": listing.outcome and listing.outcome._asdict(),
        "date": listing.played.astimezone().isoformat(timespec="seconds"),
        "problem": listing.problem,
    }
