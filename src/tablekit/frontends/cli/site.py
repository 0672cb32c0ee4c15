"""`tablekit site`."""

from pathlib import Path
from typing import Annotated

import typer

from tablekit.frontends.terminal.console import warn
from tablekit.input.environment import is_offline
from tablekit.input.text import printable

Folder = Annotated[
    Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or an earlier site.")
]
AtHand = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER", help="Take Pyodide and pydantic from here, and not from npm and pip."
    ),
]


def site(folder: Folder, runtime: AtHand = None) -> None:
    """Write every game as a static site, which needs no server."""
    from tablekit.frontends.site.building import build_site
    from tablekit.frontends.site.folder import check_folder, write_folder
    from tablekit.frontends.site.runtime import cache_folder, fetch_runtime, runtime_in

    check_folder(folder)  # Before anything is fetched.
    found = runtime_in(runtime) if runtime else fetch_runtime(cache_folder(), warn)
    write_folder(folder, build_site(found, warn))
    if is_offline():
        warn("TABLEKIT_OFFLINE is set, so this site will fetch no cards and no pictures.")
    print(printable(f"The site is in {folder}. Put it on any file host, or try it here:"))
    print(printable(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"'))
