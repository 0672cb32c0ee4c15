"""Looking after saves: naming, adding, deleting and restoring. All may raise `BadInput`."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablekit.engine.errors import BadInput
from tablekit.input.deleted import deleted_files, new_place
from tablekit.input.saves.files import lock
from tablekit.input.saves.folder import (
    Listing,
    listing_of,
    name_path,
    new_path,
    remember,
    saves_folder,
)
from tablekit.input.saves.reading import read_save
from tablekit.input.shelf import MAX_NAME, check_name
from tablekit.input.storing import write_whole

_ORIGIN = ".origin"
_AUTOMATIC = re.compile(r"[\w-]+-\d{8}-\d{4}-[0-9a-f]{6}\b.*")


def rename(path: Path, name: str) -> None:
    """Give a save a name of one's own, or with a blank one take it away. Its file stays."""
    with _explained(f"{path} cannot be named"):
        if name.strip():
            write_whole(name_path(path), check_name(name).encode())
        else:
            name_path(path).unlink(missing_ok=True)


def add(data: bytes, file_name: str) -> Path:
    """Copy a save into the folder, if it opens. A name that a person gave the file is kept."""
    draft = saves_folder() / f".{os.urandom(6).hex()}.part"
    with _explained(f"{file_name} cannot be added"):
        write_whole(draft, data)
        try:
            path = new_path(read_save(draft).scribe.game.name)
            draft.replace(path)
        except BadInput as error:
            raise BadInput(str(error).replace(str(draft), file_name)) from None
        finally:
            draft.unlink(missing_ok=True)
    if not _AUTOMATIC.fullmatch(name := file_name.removesuffix(".jsonl")):
        with suppress(BadInput):
            rename(path, name[:MAX_NAME])
    return path


def delete(path: Path) -> Path:
    """Move a save that nobody has open to where `deleted_saves` finds it for a month."""
    with _explained(f"{path} cannot be deleted"), lock(path):
        place = new_place(path.name)
        write_whole(place.with_name(_ORIGIN), bytes(path.absolute()))
        _move(path, place)
    return place


def deleted_saves() -> list[Listing]:
    """The one deleted last first."""
    found = []
    for origin in deleted_files(_ORIGIN):
        with suppress(OSError):
            found.append(listing_of(origin.with_name(_origin(origin).name)))
    return found


def was_deleted(path: Path) -> bool:
    """Whether a save of this file name is among the deleted ones, and so went on purpose."""
    return any(origin.with_name(path.name).exists() for origin in deleted_files(_ORIGIN))


def restore(deleted: Path) -> Path:
    """Put a deleted save back where it was or, if that cannot be, into the folder."""
    with _explained(f"{deleted.name} cannot be restored"):
        path = _origin(deleted)
        if os.path.lexists(path) or not path.parent.is_dir():
            path = new_path("restored")
            path.parent.mkdir(parents=True, exist_ok=True)
        _move(deleted, path)
    shutil.rmtree(deleted.parent, ignore_errors=True)
    remember(path)
    return path


def _origin(beside: Path) -> Path:
    return Path(os.fsdecode(beside.with_name(_ORIGIN).read_bytes()))


def _move(source: Path, target: Path) -> None:
    shutil.move(source, target)
    with suppress(FileNotFoundError):
        shutil.move(name_path(source), name_path(target))


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"{failure}: {error.strerror or error}.") from None
