"""Where what is deleted waits for a month, so that there is a way back."""

import os
import time
from contextlib import suppress
from pathlib import Path

from tablekit.input.environment import data_folder

DAYS_KEPT = 30


def deleted_folder() -> Path:
    return data_folder() / "deleted"


def new_place(name: str) -> Path:
    """A path with this name, in a new folder whose own name says when. Raises `OSError`."""
    folder = deleted_folder() / f"{time.time_ns()}-{os.urandom(3).hex()}"
    folder.mkdir(parents=True)
    _clear_out()
    return folder / name


def deleted_files(pattern: str) -> list[Path]:
    """The latest to be deleted first."""
    return sorted(deleted_folder().absolute().glob(f"*/{pattern}"), reverse=True)


def _clear_out() -> None:
    from shutil import rmtree

    oldest = time.time_ns() - DAYS_KEPT * 24 * 3600 * 10**9
    for folder in deleted_folder().iterdir():
        with suppress(OSError, ValueError):  # What else is there is not ours to remove.
            if 10**18 < int(folder.name.partition("-")[0]) < oldest:
                rmtree(folder)
