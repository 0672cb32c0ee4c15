"""Standard output and standard error. Whatever is written is text, never markup."""

import codecs
import io
import json
import re
import sys
import unicodedata
from shutil import get_terminal_size
from textwrap import fill
from typing import TYPE_CHECKING, Any

from tablekit.input.text import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_LOOKALIKES = {
    **dict.fromkeys("–—−─━", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("·•", "*"),
    "×": "x",
    "→": "->",
    "←": "<-",
    "±": "+/-",
    "≥": ">=",
    "≤": "<=",
    "│": "|",
    "Æ": "Ae",
}


def console(*, stderr: bool = False) -> "Console":
    """A Rich console for the stream as it is now. It honours `NO_COLOR`."""
    from rich.console import Console

    class Plain(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit by itself, with a status of its own.

    return Plain(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(*parts: "RenderableType") -> None:
    """Print each of `parts`, a string or anything that Rich draws, on lines of its own."""
    from rich.segment import Segment, Segments

    out = console()
    for part in parts:
        # Cleaned once before and once after: a table's cells can only be reached as segments.
        segments = out.render(printable(part) if isinstance(part, str) else part)
        out.print(Segments([Segment(printable(text), style) for text, style, _ in segments]))


def tell(*lines: str) -> None:
    """Print lines unwrapped, so that a path or a command in them can be copied."""
    print(*map(printable, lines), sep="\n")


def warn(text: str) -> None:
    """Print a message on standard error. At a terminal it wraps between words."""
    lines = printable(text).split("\n")
    if sys.stderr and sys.stderr.isatty():
        lines = [_wrapped(line) for line in lines]
    print(*lines, sep="\n", file=sys.stderr, flush=True)


def _wrapped(line: str) -> str:
    """A path, or a command in backticks, stays on one line, to be copied."""
    joined = re.sub("`[^`]*`", lambda command: command[0].replace(" ", "\0"), line)
    width = get_terminal_size().columns
    return fill(joined, width, break_long_words=False, break_on_hyphens=False).replace("\0", " ")


def print_json(value: Any) -> None:
    """Print one flushed line of JSON. It is ASCII, so it is the same in any encoding."""
    print(json.dumps(value), flush=True)


def spell_out_missing_characters() -> None:
    """Where a console lacks a character, write the nearest in ASCII rather than fail."""
    codecs.register_error("tablekit", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tablekit")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start]
    bare = unicodedata.normalize("NFKD", missing).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(missing) or bare or "?", error.start + 1
