"""The settings of each difficulty: worked out beforehand for the built-in decks, or remembered."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from tablekit.input import data_folder

Difficulty: TypeAlias = Literal["easy", "normal", "hard", "brutal"]

AIMS: dict[Difficulty, float] = {"easy": 0.85, "normal": 0.6, "hard": 0.35, "brutal": 0.15}
"""How often the model's `precon` team should win."""

AS_WRITTEN = "as written"
TABLE_SIZES = (1, 2, 3, 4, 5)
TABLE = Path(__file__).parent / "builtin" / "difficulty.json"
"""By deck and number of players: each difficulty's `Rated`, and that of the rules `AS_WRITTEN`."""


class Rated(NamedTuple):
    """Changes to the rules, and how many `games` the model `won` with them."""

    settings: dict[str, int | str]
    won: int
    games: int

    @property
    def rate(self) -> float:
        return self.won / self.games


def worked_out(deck: str, players: int, level: str) -> Rated | None:
    """For a built-in deck under its own rules."""
    found = _table().get(deck, {}).get(str(players), {}).get(level)
    return Rated(*found) if found else None


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = json.loads(TABLE.read_bytes())
    return table


def remembered(key: str) -> Rated | None:
    """What was tuned before. It is only a shortcut, so one that cannot be read is tuned again."""
    with suppress(OSError, ValueError, RecursionError):
        return as_rated(json.loads(_file(key).read_bytes()))
    return None


def as_rated(value: object) -> Rated | None:
    match value:
        case [dict(settings), int(won), int(games)] if 0 <= won <= games > 0:
            return Rated(settings, won, games)
    return None


def remember(key: str, rated: Rated) -> None:
    with suppress(OSError):
        _file(key).parent.mkdir(parents=True, exist_ok=True)
        _file(key).write_text(json.dumps(rated), encoding="utf-8")


def _file(key: str) -> Path:
    return data_folder() / "tuned" / f"{key}.json"
