"""Reading users' files, and where their data is kept."""

from tablekit.input.home import data_folder
from tablekit.input.text import decode_text, printable, read_text, read_toml
from tablekit.input.validation import explain

__all__ = ["data_folder", "decode_text", "explain", "printable", "read_text", "read_toml"]
