"""Scryfall's bulk file, streamed into a new store that then takes the old one's place."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tablekit import BadInput
from tablekit.input import is_offline
from tablekit_horde.input.scryfall import Progress, no_progress, store_path
from tablekit_horde.input.scryfall.records import slim
from tablekit_horde.input.scryfall.store import Store

_CHUNK = 1 << 18
_LARGEST_OBJECT = 1 << 20  # The largest card is some 20 kB.
_BATCH = 2000
_BATCH_TEXT = 4 << 20
_BETWEEN = re.compile(r"[\s,\ufeff]*")


class Imported(NamedTuple):
    """How many cards and tokens are stored, and how many objects were repeats or no cards."""

    cards: int
    passed_over: int


def import_file(path: Path, progress: Progress = no_progress) -> Imported:
    """Replace the store with a bulk file's cards. Raises `BadInput`, and then nothing changed."""
    with _alone():
        return _import(path, str(path), progress)


def update(progress: Progress = no_progress) -> Imported:
    """Download the latest bulk file and import it. Raises `BadInput`, and then nothing changed."""
    from tablekit_horde.input.scryfall.client import Client, Unavailable

    if is_offline():
        raise BadInput(
            "Nothing is downloaded while TABLEKIT_OFFLINE is set. "
            "`tablekit horde cards import FILE` needs no network."
        )
    with _alone(), _scratch(".download") as download:
        try:
            with closing(Client()) as client, download.open("wb") as file:
                client.download_bulk(file, progress)
        except Unavailable as error:
            raise BadInput(f"{error} The card store is as it was.") from None
        return _import(download, "The file from Scryfall", progress)


@contextmanager
def _alone() -> Iterator[None]:
    """One import at a time, so that each may reuse what a killed one left behind."""
    from filelock import FileLock, Timeout

    folder = store_path().parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(store_path().with_suffix(".lock"), timeout=0):
            yield
    except Timeout:
        raise BadInput("Another import of cards is running. Wait for it to end.") from None
    except OSError as error:
        raise BadInput(f"The card store in {folder} cannot be written: {error.strerror}.") from None


@contextmanager
def _scratch(suffix: str) -> Iterator[Path]:
    path = store_path().with_suffix(suffix)
    _remove(path)
    try:
        yield path
    finally:
        _remove(path)


def _remove(path: Path) -> None:
    for file in (path, path.with_name(f"{path.name}-journal")):
        file.unlink(missing_ok=True)


def _import(path: Path, name: str, progress: Progress) -> Imported:
    cards = objects = 0
    with _scratch(".new") as new:
        with closing(Store(new)) as store:
            for batch in _batches(_read(path, name, progress)):
                objects += len(batch)
                cards += store.add(filter(None, map(slim, batch)))
                if store.fault:
                    break
            store.mark_complete()
        if store.fault:
            raise BadInput(f"The card store in {new.parent} cannot be written: {store.fault}.")
        if not cards:
            raise BadInput(f"{name} holds no Scryfall cards. The card store is as it was.")
        # A journal that a crash left would be played back into the new file.
        store_path().with_name(f"{store_path().name}-journal").unlink(missing_ok=True)
        new.replace(store_path())
    return Imported(cards, objects - cards)


def _batches(objects: Iterator[tuple[object, int]]) -> Iterator[list[object]]:
    """Batches that are bounded in text as well as in number, whatever size the objects are."""
    while True:
        batch, size = [], 0
        for value, length in islice(objects, _BATCH):
            batch.append(value)
            if (size := size + length) > _BATCH_TEXT:
                break
        if not batch:
            return
        yield batch


def _read(path: Path, name: str, progress: Progress) -> Iterator[tuple[object, int]]:
    try:
        if path.is_dir():
            raise BadInput(f"{name} is a folder, not a file.")
        with path.open("rb") as file:
            yield from _objects(_chunks(file, path.stat().st_size, progress))
    except FileNotFoundError:
        raise BadInput(f"There is no file {name}.") from None
    except (_Damaged, EOFError, zlib.error, OSError, UnicodeError, RecursionError) as error:
        causes = {
            EOFError: "it is cut off",
            UnicodeDecodeError: "it is not UTF-8 text",
            RecursionError: "it is nested too deeply",
        }
        cause = causes.get(type(error)) or getattr(error, "strerror", None) or error
        raise BadInput(
            f"{name} cannot be read as Scryfall's bulk file: {cause}. The card store is as it was."
        ) from None


def _chunks(file: io.BufferedReader, size: int, progress: Progress) -> Iterator[str]:
    stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
    utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    decoder = codecs.getincrementaldecoder("utf-16" if utf16 else "utf-8-sig")()
    while data := stream.read(_CHUNK):
        yield decoder.decode(data)
        progress("Importing cards", file.tell() if size else 0, size)
    yield decoder.decode(b"", final=True)


class _Damaged(Exception):
    pass


def _objects(chunks: Iterator[str]) -> Iterator[tuple[object, int]]:
    """Each object of JSON Lines or of one JSON array, with the length of its text."""
    decode = json.JSONDecoder().raw_decode
    text, lines_before, in_array = "", 0, False
    cause, start = "", 0
    for chunk in chunks:
        lines_before += text.count("\n", 0, start)
        text, start, cause = text[start:] + chunk, 0, ""
        while (start := _BETWEEN.match(text, start).end()) < len(text):  # type: ignore[union-attr]
            if text[start] == "[]"[in_array]:
                in_array, start = not in_array, start + 1
                continue
            try:
                if text[start] != "{":
                    raise ValueError("no JSON object")
                value, end = decode(text, start)
            except ValueError:  # Most likely the rest is in the next chunk.
                line = lines_before + text.count("\n", 0, start) + 1
                cause = f"line {line} is not a whole JSON object"
                break
            yield value, end - start
            start = end
        if len(text) - start > _LARGEST_OBJECT:
            break
    if cause or in_array:
        raise _Damaged(cause or "it is cut off")
