"""`tablekit resume` and `tablekit saves`."""

from collections.abc import Iterator
from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit.engine.errors import BadInput
from tablekit.frontends.cli.playing import Bots, Json, Lan, Port, Web, play
from tablekit.frontends.terminal.console import print_json, tell, warn

if TYPE_CHECKING:
    from tablekit.frontends.table import Table
    from tablekit.input.saves.folder import Listing

Save = Annotated[Path, typer.Argument(metavar="SAVE", help="Its file or name.", readable=False)]

saves = typer.Typer(invoke_without_command=True)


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


@saves.callback()
def _list(
    context: typer.Context,
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted ones.")] = False,
) -> None:
    """List the saved games, the latest first, or look after them."""
    if context.invoked_subcommand:
        return
    from tablekit.input.saves.folder import list_saves, saves_folder
    from tablekit.input.saves.keeping import deleted_saves

    listings = deleted_saves() if deleted else list_saves()
    if json:
        print_json([{"file": str(save.path), **save.as_json()} for save in listings])
    elif not listings:
        tell("There are no deleted games." if deleted else "There are no saved games yet.")
    elif deleted:
        tell(*_table(listings, None), "To bring one back: tablekit saves restore [SAVE]")
    else:
        folder = saves_folder().absolute()
        tell(*_table(listings, folder))
        tell(f"Saves are kept in {folder}. To go on: tablekit resume [FILE]")


@saves.command()
def rename(save: Save, name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Give a save a name, which `resume` takes too. An empty one takes it away."""
    from tablekit.input.saves import keeping

    path = _existing(save)
    keeping.rename(path, name)
    tell(f"{path.name} is now called `{name}`." if name.strip() else f"{path.name} has no name.")


@saves.command()
def add(file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)]) -> None:
    """Copy a save from elsewhere into the list."""
    from tablekit.input.saves import keeping
    from tablekit.input.text import open_file

    with open_file(file) as stream:
        data = stream.read()
    tell(f"To go on with it: tablekit resume {keeping.add(data, file.name).name}")


@saves.command()
def remove(save: Save) -> None:
    """Delete a save. For a month, `restore` brings it back."""
    from tablekit.input.saves import keeping

    path = _existing(save)
    keeping.delete(path)
    tell(f"{path.name} is deleted. To bring it back: tablekit saves restore")


@saves.command()
def restore(
    save: Annotated[
        str | None, typer.Argument(metavar="[SAVE]", help="Its file or name; else the last.")
    ] = None,
) -> None:
    """Bring back a deleted save."""
    from tablekit.input.saves import keeping

    for each in keeping.deleted_saves():
        if save is None or each.path.name == Path(save).name or _is_called(each, save):
            tell(f"{keeping.restore(each.path)} is back.")
            return
    raise BadInput("There is no such deleted game. `tablekit saves --deleted` lists them.")


def _find(file: Path) -> Path:
    """The list of saves gives those in the saves folder by their names alone."""
    from tablekit.input.saves.folder import list_saves, saves_folder

    if lexists(file):
        return file
    if lexists(saves_folder() / file):
        return saves_folder() / file
    called = [save.path for save in list_saves() if _is_called(save, str(file))]
    if len(called) > 1:
        files = ", ".join(path.name for path in called)
        raise BadInput(f"Several saves are called `{file}`. Name one by its file: {files}.")
    return called[0] if called else file


def _is_called(save: "Listing", name: str) -> bool:
    return bool(save.name) and str(save.name).casefold() == " ".join(name.split()).casefold()


def _existing(save: Path) -> Path:
    """Only a file that the list shows, or that is a save: these commands must harm no other."""
    from tablekit.input.saves.folder import list_saves, listing_of

    path = _find(save).absolute()
    if not path.is_file():
        raise BadInput(f"There is no save {save}. `tablekit saves` lists them.")
    if (problem := listing_of(path).problem) and path not in (each.path for each in list_saves()):
        raise BadInput(problem)
    return path


def _latest() -> Path:
    from tablekit.input.saves.folder import list_saves

    for listing in list_saves():
        if listing.problem:
            warn(f"Passed over: {listing.problem}")
        elif not listing.outcome:
            return listing.path
    raise BadInput("There is no unfinished game to resume. `tablekit --help` shows how to start.")


def _table(listings: list["Listing"], folder: Path | None) -> Iterator[str]:
    """Not a Rich table: a file's name must stay whole, to be copied."""
    rows = [("Game", "Turn", "Outcome", "Date", "File"), *(_row(s, folder) for s in listings)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    head, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    yield head
    for line, save in zip(lines, listings, strict=True):
        yield line
        if about := ": ".join(filter(None, [save.name, save.summed_up()])):
            yield f"  {about}"


def _row(listing: "Listing", folder: Path | None) -> tuple[str, str, str, str, str]:
    outcome = f"{listing.outcome.winner} won" if listing.outcome else "unfinished"
    return (
        listing.game or "?",
        "-" if listing.turn is None else str(listing.turn),
        "unreadable" if listing.problem else outcome,
        f"{listing.played:%Y-%m-%d %H:%M}",
        listing.path.name if folder in (None, listing.path.parent) else str(listing.path),
    )
