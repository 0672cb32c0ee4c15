"""The lines of a save, and the checksum that ties each to the one before."""

import json
from pathlib import Path
from typing import Any, Literal
from zlib import crc32

from pydantic import BaseModel, ConfigDict, ValidationError

from tablekit.engine.errors import BadInput
from tablekit.engine.game import Outcome
from tablekit.input.validation import explain

MAGIC = "tablekit"
VERSION = 1


class Line(BaseModel):
    """Every line says where the match stands, so that saves can be listed without their games."""

    model_config = ConfigDict(defer_build=True)

    turn: int | None
    outcome: Outcome | None
    summary: str | None = None


class Occupants(BaseModel):
    """Who sits where, by seat: a bot's name, or the mark of a browser. Only games with seats."""

    model_config = ConfigDict(defer_build=True)

    bots: dict[str, str] = {}
    holders: dict[str, str] = {}


class Results(Line):
    """Where a step left chance, and what happened in it."""

    rng: dict[str, int]
    events: list[tuple[str, str]]
    secrets: dict[int, tuple[str, str]] = {}
    """By its place among the events, each `Secret`'s seat and what the others are told."""


class Header(Results):
    format: Literal["tablekit"]
    version: int
    game: str
    game_version: int
    seed: int
    settings: Any
    state: Any
    seating: Occupants | None = None


class StepLine(Results):
    command: str
    changes: list[list[Any]]


class CursorLine(Line):
    cursor: int
    seating: Occupants | None = None


class UpgradeLine(Line):
    game_version: int


def checksum(fields: dict[str, Any], before: int) -> int:
    """Of the values and not the bytes, so that a copy with other line ends still opens."""
    return crc32(_dump(fields), before)


def seal(fields: dict[str, Any], before: int) -> tuple[bytes, int]:
    """A line as it is written, and its checksum."""
    text = _dump(fields)
    crc = crc32(text, before)
    return b'%s,"crc":%d}\n' % (text[:-1], crc), crc


def _dump(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode()


def parse(line: bytes) -> dict[str, Any] | None:
    """A line's fields, or None if it is no JSON object."""
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


def read_header(line: bytes, path: Path) -> Header:
    """The first line of a save that this version can open. Raises `BadInput`."""
    fields = parse(line)
    if not line:
        raise BadInput(f"{path} is empty: it holds no save.")
    if fields is None and line.startswith(b'{"format":"tablekit"'):
        raise damaged(path, 1, "it is cut short or garbled")
    if fields is None or fields.get("format") != MAGIC:
        raise BadInput(f"{path} is not a tablekit save.")
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(
            f"{path} is in a newer format, version {version}; this tablekit reads up to "
            f"version {VERSION}. Upgrade tablekit to open it."
        )
    try:
        return Header.model_validate(fields)
    except ValidationError as error:
        raise damaged(path, 1, explain(error)) from None


def damaged(path: Path, number: int, cause: str) -> BadInput:
    advice = " A copy without that line and those after it will open." if number > 1 else ""
    return BadInput(f"{path} is damaged at line {number}: {cause}.{advice}")
