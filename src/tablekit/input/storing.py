"""Writing a small file whole, or not at all."""

import os
import re
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Raises `OSError`, and then any file that was there is as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def as_file_name(name: str) -> str:
    """Enough of a user's words to know a file by, in characters that every system takes."""
    return "-".join(re.findall(r"\w+", name, re.ASCII))[:40] or "unnamed"
