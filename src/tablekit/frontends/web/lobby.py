"""Every table that a browser can sit at: those that are open, and the saves."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
from tablekit.input.saves.folder import Listing, list_saves, listing_of, save_paths
from tablekit.input.saves.journal import Journal
from tablekit.input.saves.keeping import was_deleted

IDLE_SECONDS = 2.0
"""How long a save stays open after its last use: enough for a page to be reloaded."""
MOST_IDLE = 8


class Lobby:
    """A table's id comes from where it is saved, so its address outlives the server."""

    def __init__(self) -> None:
        self.open: dict[str, LiveTable] = {}
        self.offers: dict[str, dict[str, Any]] = {}
        """For a new table, the row of an unfinished game that its page should mention."""
        self.rematches: dict[str, str] = {}
        self.rematching = Lock()
        self._users: Counter[str] = Counter()
        self._last_used: dict[str, float] = {}
        self._paths: dict[str, Path] = {}
        self._receipts: dict[str, Receipts] = {}
        self._resting: dict[str, Journal] = {}
        """Of the last few tables that were played here, then closed as their devices slept."""
        self._counting = RLock()
        self._resuming = Lock()  # Apart from the other, since reading a save can be slow.

    def add(self, table: Table) -> str:
        """Take over a table, and return its id."""
        key = id_of(table.journal.path) if table.journal else token_hex(8)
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
    def closed(self, key: str) -> Iterator[None]:
        """Keep a table closed for a while. Raises `BadInput` if a page has it open."""
        with self._resuming:
            with self._counting:
                if self._users[key]:
                    raise BadInput("That game is open on a device. Close it there first.")
                if live := self.open.pop(key, None):
                    live.close()
            yield
            self._receipts.pop(key, None)

    def close_idle(self) -> None:
        """Let go of the saves unused for `IDLE_SECONDS`, and of all but `MOST_IDLE` idle ones."""
        latest = monotonic() - IDLE_SECONDS
        with self._counting:
            idle = [key for key in self.open if not self._users[key] and self._is_saved(key)]
            idle.sort(key=self._last_used.__getitem__, reverse=True)
            for place, key in enumerate(idle):
                if place >= MOST_IDLE or self._last_used[key] <= latest:
                    self._rest(key)

    def _rest(self, key: str) -> None:
        live = self.open.pop(key)
        del self._last_used[key]
        live.close()
        if live.table.journal and live.table.revision > self._receipts[key].since:
            self._resting[key] = live.table.journal
            if len(self._resting) > MOST_IDLE:
                del self._resting[next(iter(self._resting))]

    def _is_saved(self, key: str) -> bool:
        journal = self.open[key].table.journal
        return journal is not None and not journal.trouble

    def _resume(self, key: str) -> LiveTable:
        with self._resuming:  # After a restart, every device asks at once.
            if key not in self.open:
                try:
                    mended = self._put_back(key)
                    table = Table.resume(self.path_of(key), warn)
                    if mended and table.journal:
                        table.journal.mended = mended
                    self.add(table)
                except BadInput as error:  # The save is damaged, or open elsewhere.
                    raise Refused(409, str(error)) from None
            return self.open[key]

    def _put_back(self, key: str) -> str | None:
        """A game is still in play while its phones sleep, so its save may not go back meanwhile."""
        with self._counting:
            journal = self._resting.pop(key, None)
        return journal.put_back() if journal and not was_deleted(journal.path) else None

    def path_of(self, key: str) -> Path:
        """Where a table is saved. Raises `Refused`."""
        path = self._paths.get(key)
        if not (path and path.exists()):
            path = next((each for each in save_paths() if id_of(each) == key), None)
        if path is None:
            raise Refused(404, "There is no such game: it has no save, or that was moved.")
        return path

    def listing(self) -> list[dict[str, Any]]:
        """The tables that have no save, then the saves, the one played last first."""
        opened = dict(self.open)
        saved = {id_of(save.path): save for save in list_saves()}
        unsaved = {key: _unsaved(live) for key, live in opened.items() if key not in saved}
        return [
            {"id": key, "open": key in opened, "saved": key in saved, **each.as_json()}
            for key, each in (unsaved | saved).items()
        ]

    def offer_earlier(self, key: str) -> dict[str, Any] | None:
        """If a table is new, note the last match of its game, should that be unfinished."""
        with self.using(key) as live:
            if live.table.revision > 1:
                return None
        for path in save_paths():
            with suppress(OSError):
                if (save := listing_of(path)).game == live.game and save.begun:
                    if not save.outcome and id_of(path) != key:
                        self.offers[key] = {"id": id_of(path), **save.as_json()}
                    break
        return self.offers.get(key)

    def close(self) -> None:
        for live in list(self.open.values()):
            live.close()


def id_of(path: Path) -> str:
    return sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]


def _unsaved(live: LiveTable) -> Listing:
    game, state = live.table.match.game, live.table.match.state
    standing = game.name, game.turn(state), game.outcome(state)
    return Listing(Path(), datetime.now(), *standing, summary=game.save_summary(state))
