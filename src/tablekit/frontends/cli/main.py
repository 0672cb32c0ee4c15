"""The Typer app, and the commands that belong to no game."""

import errno
import os
import sys
from typing import Annotated, Any

import typer

from tablekit.engine.errors import BadInput
from tablekit.frontends.cli.games import WithGames
from tablekit.frontends.cli.playing import Lan, Port
from tablekit.frontends.cli.saves import resume, saves
from tablekit.frontends.cli.site import site
from tablekit.frontends.terminal.console import warn

EXAMPLES = """
Examples:

  tablekit GAME --help      what a game offers, with examples of its own
  tablekit resume           go on with the latest unfinished game
  tablekit resume --web     the same, in a browser
  tablekit web --lan        pick a game in a browser, for the whole room
"""


class Tablekit(WithGames):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BadInput as error:
            warn(str(error))
            raise typer.Exit(2) from None
        except OSError as error:
            if not _is_closed_pipe(error):
                raise
            # The reader has had enough. Without this, Python complains of the pipe as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(0) from None


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


app = typer.Typer(
    cls=Tablekit,
    name="tablekit",
    epilog=EXAMPLES,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(resume)
app.add_typer(saves, name="saves")


@app.command()
def web(port: Port = None, lan: Lan = False) -> None:
    """Pick a game or a save in a browser."""
    from tablekit.frontends.web.server.serving import serve

    serve(None, port=port, lan=lan)


app.command()(site)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"tablekit {version('tablekit')}")
        raise typer.Exit


@app.callback()
def _tablekit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn-based tabletop games. Every game saves itself, and every step can be undone."""
