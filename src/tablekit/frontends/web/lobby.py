"""Every table that a browser can sit at: those that are open, and the saves."""

import os
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from threading import Lock
from typing import Any

from tablekit.frontends.table import Table
from tablekit.frontends.terminal.console import warn
from tablekit.frontends.web.live import LiveTable
from tablekit.input.saves.folder import list_saves


class NoSuchTable(LookupError):
    pass


class Lobby:
    """A table's id comes from where it is saved, so its address outlives the server."""

    def __init__(self) -> None:
        self.open: dict[str, LiveTable] = {}
        self._resuming = Lock()

    def add(self, table: Table) -> str:
        """Take over a table, and return its id."""
        key = _id_of(table.journal.path) if table.journal else token_hex(8)
        try:
            self.open[key] = LiveTable(table)
        except Exception:
            table.close()
            raise
        return key

    def resume(self, key: str) -> LiveTable:
        """Open the save with this id. Raises `NoSuchTable` or `BadInput`."""
        with self._resuming:  # After a restart, every device asks at once.
            if key not in self.open:
                paths = {_id_of(listing.path): listing.path for listing in list_saves()}
                if key not in paths:
                    raise NoSuchTable("There is no such game: it has no save, or that was moved.")
                self.add(Table.resume(paths[key], warn))
            return self.open[key]

    def listing(self) -> list[dict[str, Any]]:
        """The tables that have no save, then the saves, the one played last first."""
        saved = {
            _id_of(save.path): {
                "game": save.game,
                "turn": save.turn,
                "outcome": save.outcome and save.outcome._asdict(),
                "date": _date(save.played),
                "problem": save.problem,
            }
            for save in list_saves()
        }
        opened = dict(self.open)
        rows = {key: _row(live) for key, live in opened.items()}
        rows = {key: row for key, row in rows.items() if key not in saved} | saved
        return [{"id": key, "open": key in opened, **row} for key, row in rows.items()]

    def close(self) -> None:
        for live in list(self.open.values()):
            live.close()


def _id_of(path: Path) -> str:
    return sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]


def _row(live: LiveTable) -> dict[str, Any]:
    match = live.table.match
    return {
        "game": live.game,
        "turn": match.game.turn(match.state),
        "outcome": live.latest["outcome"],
        "date": _date(datetime.now()),
        "problem": None,
    }


def _date(time: datetime) -> str:
    return time.astimezone().isoformat(timespec="seconds")
