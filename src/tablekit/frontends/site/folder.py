"""Putting a site into a folder, without harming anything else that is there."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tablekit.engine.errors import BadInput
from tablekit.frontends.site.packages import Files

INVENTORY = ".tablekit-site"
"""Lists the files that tablekit wrote, which are the only ones that it replaces or removes."""


def check_folder(folder: Path) -> set[str]:
    """The files of the site that is there. Raises `BadInput` if the folder is something else."""
    try:
        if not folder.exists() or all(path.name == ".git" for path in folder.iterdir()):
            return set()
        listed = json.loads((folder / INVENTORY).read_bytes())
        return {name for name in listed if folder.resolve() in (folder / name).resolve().parents}
    except NotADirectoryError:
        raise BadInput(f"{folder} is a file. The site needs a new or an empty folder.") from None
    except (FileNotFoundError, ValueError, TypeError):
        raise BadInput(
            f"{folder} holds something other than a tablekit site, and is left as it is. "
            "Name a new or an empty folder."
        ) from None
    except OSError as error:
        raise BadInput(f"{folder} cannot be read: {error.strerror}.") from None


def write_folder(folder: Path, files: Files) -> None:
    """Write `files` in their order, then remove the rest of an older site. Raises `BadInput`."""
    older = check_folder(folder)
    if taken := [name for name in files if name not in older and (folder / name).exists()]:
        raise BadInput(f"{folder / taken[0]} is not the site's own, so nothing was written.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _take_stock(folder, older | files.keys())  # First, so that a broken-off run can be redone.
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in older - files.keys():
            _remove(folder, Path(name))
        _take_stock(folder, files)
    except OSError as error:
        raise BadInput(f"The site cannot be written to {folder}: {error.strerror}.") from None


def _take_stock(folder: Path, names: Iterable[str]) -> None:
    (folder / INVENTORY).write_text(json.dumps(sorted(names), indent=0), encoding="ascii")


def _remove(folder: Path, file: Path) -> None:
    (folder / file).unlink(missing_ok=True)
    with suppress(OSError):  # At the first folder that is not empty.
        for parent in file.parents[:-1]:
            (folder / parent).rmdir()
