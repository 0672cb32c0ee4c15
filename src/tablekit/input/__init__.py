"""Reading users' files, and where their data is kept."""

from tablekit.input.environment import data_folder, is_offline
from tablekit.input.shelf import Shelf
from tablekit.input.text import decode_text, parse_toml, printable, read_text, read_toml
from tablekit.input.validation import explain

__all__ = [
    "Shelf",
    "data_folder",
    "decode_text",
    "explain",
    "is_offline",
    "parse_toml",
    "printable",
    "read_text",
    "read_toml",
]
