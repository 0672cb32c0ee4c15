"""Scryfall's card data: its records, the local store of them, its bulk file and its API."""

from collections.abc import Callable
from pathlib import Path

from tablekit.input import data_folder

API = "https://api.scryfall.com"
API_VARIABLE = "TABLEKIT_SCRYFALL_URL"

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much of it is done, and how much there is (0 if unknown)."""


def no_progress(task: str, done: int, total: int) -> None:
    """A `Progress` that shows nothing."""


def store_path() -> Path:
    """Where the store is kept. It may not exist yet."""
    return data_folder() / "cards.sqlite3"
