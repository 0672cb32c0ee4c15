"""`add`, `remove` and `export`, for any game's shelf."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from tablekit.engine.errors import BadInput
from tablekit.frontends.terminal.console import tell
from tablekit.input.saves.files import quoted
from tablekit.input.shelf import Shelf
from tablekit.input.text import printable, read_text

Name = Annotated[str, typer.Argument(metavar="NAME", help="Its name on the shelf.")]


def shelf_commands(shelf: Shelf, check: Callable[[Path], str]) -> typer.Typer:
    """A group of commands for a shelf. Give it a callback that lists what there is.

    `check(file)` raises `BadInput` if the game cannot use the file, or else sums it up.
    """
    app = typer.Typer(invoke_without_command=True)

    @app.command(help=f"Keep a {shelf.kind} on the shelf, here and for the browser.")
    def add(
        file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
        name: Annotated[
            str | None, typer.Option("--name", metavar="NAME", help="By default, the file's.")
        ] = None,
        replace: Annotated[
            bool, typer.Option("--replace", help="Replace one that has this name.")
        ] = False,
    ) -> None:
        name = file.stem if name is None else name
        if not replace and (old := shelf.find(name)):
            raise BadInput(f"`{old.name}` is on the shelf already. To replace it, add --replace.")
        summary = check(file)
        name = shelf.keep(name, read_text(file.expanduser()), replace=replace)
        tell(f"`{name}` is on the shelf: {summary}.")

    @app.command(help=f"Take a {shelf.kind} off the shelf.")
    def remove(context: typer.Context, name: Name) -> None:
        name = shelf.get(name).name
        copy = shelf.remove(name)
        group = context.command_path.removesuffix(" remove")
        tell(
            f"`{name}` is off the shelf. For a month, this brings it back:",
            f"{group} add {quoted(copy)} --name={quoted(name)}",
        )

    @app.command(help=f"Print a {shelf.kind} as it was written.")
    def export(name: Name) -> None:
        text = shelf.get(name).text
        if sys.stdout.isatty():
            print(printable(text))
        else:
            sys.stdout.buffer.write(text.encode(errors="replace"))

    return app
