"""Text files as people's editors save them."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

from tablekit.engine.errors import BadInput

MAX_BYTES = 5_000_000

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x06]")
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
# Control characters, the marks that reorder text, and halves of characters.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TOML_SLIPS = (
    ("[\xa0\u2000-\u200b\u202f]", "That line has a special space, as pasted text may: retype it."),
    ("[“”‘’]", 'Use straight quotes, as in "this".'),
    (r"^[^=\[\]]*$", "Write each setting as `key = value`, and put # before a title or a remark."),
    (r"=\s*(?!true|false)[A-Za-z]", 'Put words in quotes, as in `key = "word"`.'),
)


@contextmanager
def open_file(path: Path) -> Iterator[BinaryIO]:
    """A user's file, open for reading. Raises `BadInput` with the cause if that fails."""
    try:
        if path.is_dir():
            raise BadInput(f"{path} is a folder, not a file.")
        with path.open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None


def read_text(path: str | PathLike[str], limit: int = MAX_BYTES) -> str:
    """A user's file of at most `limit` bytes, through `decode_text`. Raises `BadInput`."""
    with open_file(Path(path)) as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise BadInput(f"{path} is too large: the limit is {limit / 1_000_000:g} MB.")
    return decode_text(data, str(path))


def decode_text(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a mark, as text with `\\n` line ends.

    Raises `BadInput`, calling the data `name`, if it is not text.
    """
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        raise BadInput(f"{name} is not text that can be read. Save it as UTF-8.") from None
    if _BINARY.search(text):
        raise BadInput(f"{name} is a binary file, not text.")
    # Files joined end to end have marks in the middle; DOS ended a file with Ctrl-Z.
    return _LINE_END.sub("\n", text.replace("\ufeff", "").removesuffix("\x1a"))


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Without a mark, UTF-16 shows in the zero half of each Latin letter.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) / 4 and not min(even, odd):
        return data.decode("utf-16-le" if odd else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def read_toml(path: str | PathLike[str]) -> dict[str, Any]:
    """A user's TOML file, in any encoding that `read_text` takes. Raises `BadInput`."""
    return parse_toml(read_text(path), str(path))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    """As `read_toml`, for a text that messages call `source`."""
    import tomllib

    from tablekit.input.toml_limits import excess

    if fault := excess(text):
        raise BadInput(f"{source} is too intricate to be read as TOML: {fault}.")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        cause = str(error)  # It may quote a key of any length, and ends with the place.
        cause = cause if len(cause) < 200 else f"{cause[:100]}...{cause[-60:]}"
        raise BadInput(f"{source} is not valid TOML: {cause}.{_toml_advice(text, error)}") from None


def _toml_advice(text: str, error: Exception) -> str:
    """The parser names only a place, where a pasted file's fault is often hard to see."""
    if not (place := re.search(r"at line (\d+), column", str(error))):
        return ""
    line = text.split("\n")[int(place[1]) - 1]
    for pattern, advice in _TOML_SLIPS:
        if re.search(pattern, line):
            return f" {advice}"
    return ""


def printable(text: str) -> str:
    """`text` with nothing in it that a terminal would obey. Line breaks stay."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\t", " "))
