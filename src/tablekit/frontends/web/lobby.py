"""Every table that a browser can sit at: those that are open, and the saves."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from threading import Lock, RLock
from time import monotonic
from typing import Any

from tablekit.engine.errors import BadInput
from tablekit.frontends.table import Table
from tablekit.frontends.terminal.console import warn
from tablekit.frontends.web.live import LiveTable
from tablekit.frontends.web.messages import Refused
from tablekit.frontends.web.receipts import Receipts
from tablekit.input.saves.folder import list_saves

IDLE_SECONDS = 2.0
"""How long a save stays open after its last use: enough for a page to be reloaded."""
MOST_IDLE = 8


class Lobby:
    """A table's id comes from where it is saved, so its address outlives the server."""

    def __init__(self) -> None:
        self.open: dict[str, LiveTable] = {}
        self.rematches: dict[str, str] = {}
        self.rematching = Lock()
        self._users: Counter[str] = Counter()
        self._last_used: dict[str, float] = {}
        self._paths: dict[str, Path] = {}
        self._receipts: dict[str, Receipts] = {}
        self._counting = RLock()
        self._resuming = Lock()  # Apart from the other, since reading a save can be slow.

    def add(self, table: Table) -> str:
        """Take over a table, and return its id."""
        key = _id_of(table.journal.path) if table.journal else token_hex(8)
        try:
            live = LiveTable(table, self._receipts.setdefault(key, Receipts(table.revision)))
        except Exception:
            table.close()
            raise
        with self._counting:
            self.open[key], self._last_used[key] = live, monotonic()
            if table.journal:
                self._paths[key] = table.journal.path
        self.close_idle()
        return key

    @contextmanager
    def using(self, key: str) -> Iterator[LiveTable]:
        """The table with this id, opened if need be and kept open. Raises `Refused`."""
        with self._counting:
            self._users[key] += 1
        try:
            yield self.open.get(key) or self._resume(key)
        finally:
            with self._counting:
                self._users -= Counter([key])
                if key in self.open:
                    self._last_used[key] = monotonic()

    @contextmanager
    def watching(self, key: str, tell: Callable[[str], None], role: str | None) -> Iterator[None]:
        with self.using(key) as live, live.watching(tell, role):
            yield

    def close_idle(self, after: float | None = None) -> None:
        """Let go of the saves that nobody has used for `after` seconds, and of any too many."""
        latest = monotonic() - (IDLE_SECONDS if after is None else after)
        with self._counting:
            idle = [key for key in self.open if not self._users[key] and self._is_saved(key)]
            idle.sort(key=self._last_used.__getitem__, reverse=True)
            for place, key in enumerate(idle):
                if place >= MOST_IDLE or self._last_used[key] <= latest:
                    self.open.pop(key).close()
                    del self._last_used[key]

    def _is_saved(self, key: str) -> bool:
        journal = self.open[key].table.journal
        return journal is not None and not journal.trouble

    def _resume(self, key: str) -> LiveTable:
        with self._resuming:  # After a restart, every device asks at once.
            if key not in self.open:
                try:
                    self.add(Table.resume(self.path_of(key), warn))
                except BadInput as error:  # The save is damaged, or open elsewhere.
                    raise Refused(409, str(error)) from None
            return self.open[key]

    def path_of(self, key: str) -> Path:
        """Where a table is saved. Raises `Refused`."""
        path = self._paths.get(key)
        if not (path and path.exists()):
            path = next((save.path for save in list_saves() if _id_of(save.path) == key), None)
        if path is None:
            raise Refused(404, "There is no such game: it has no save, or that was moved.")
        return path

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
        "outcome": live.latest()["outcome"],
        "date": _date(datetime.now()),
        "problem": None,
    }


def _date(time: datetime) -> str:
    return time.astimezone().isoformat(timespec="seconds")
