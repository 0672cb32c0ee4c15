"""The local store: an SQLite file of Scryfall's records, and of what it was asked in vain."""

import json
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from tablekit_horde.input.scryfall.records import (
    Record,
    flavor_names_of,
    is_token,
    names_of,
    spelling_key,
)

VERSION = 2
WEEK = 7 * 24 * 3600
_FLAVOR = 1000  # In place of a face: a flavor name, which is a whole name but yields to any other.

# Version 2 adds the printings of a card other than the one in its record.
_REPRINTS = """TABLE IF NOT EXISTS reprints (
    card INTEGER, set_code TEXT, number TEXT, id TEXT, rarity TEXT,
    PRIMARY KEY (card, set_code, number, rarity)
) WITHOUT ROWID"""
_TABLES = f"""
CREATE TABLE IF NOT EXISTS cards (id INTEGER PRIMARY KEY, identity TEXT UNIQUE, record TEXT);
CREATE TABLE IF NOT EXISTS names (
    key TEXT, token INTEGER, face INTEGER, card INTEGER, name TEXT,
    PRIMARY KEY (key, token, face, card)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS endings ON names (substr(key, -3));
CREATE TABLE IF NOT EXISTS notes (
    topic TEXT, key TEXT, value TEXT, until REAL, PRIMARY KEY (topic, key)
) WITHOUT ROWID;
CREATE {_REPRINTS};
PRAGMA user_version = {VERSION};
"""


class Found(NamedTuple):
    """A record, and which of its names matched: 0 for the whole, 1 for the front, and so on."""

    record: Record
    face: int


class Printing(NamedTuple):
    """Where a card was printed, and how rare it is there. What is not known is empty."""

    set_code: str
    number: str
    scryfall_id: str
    rarity: str

    @classmethod
    def of(cls, record: Record) -> "Printing":
        """The printing that a record is of."""
        return cls(*(record.get(key, "") for key in ("set", "collector_number", "id", "rarity")))


class Store:
    """The store at `path`, made if need be.

    It is only a copy of others' data, so no fault in it may stop a game: after one, `fault` names
    the cause and the store goes on in memory.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault = ""
        self._db = sqlite3.connect(":memory:")
        self._filed: dict[str, list[Any]] = {}
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._use(sqlite3.connect(path, timeout=2))
        except (OSError, sqlite3.Error) as error:
            self._fall_back(error)

    def _use(self, db: sqlite3.Connection) -> None:
        self._db.close()
        self._db = db
        self._filed.clear()
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version == 0:
            db.executescript(_TABLES)
        elif version == 1:
            try:
                db.executescript(_TABLES)
            except sqlite3.OperationalError:  # It is read-only or busy, and can still be read.
                db.execute(f"CREATE TEMP {_REPRINTS}")
        elif version != VERSION:
            raise sqlite3.DatabaseError("another version of tablekit made it")

    def _fall_back(self, error: Exception) -> None:
        self.fault = self.fault or getattr(error, "strerror", None) or str(error)
        self._use(sqlite3.connect(":memory:"))

    def _run(self, sql: str, *values: object) -> list[Any]:
        try:
            with self._db:
                return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            self._fall_back(error)
            return self._db.execute(sql, values).fetchall()

    def close(self) -> None:
        """Let go of the file."""
        self._db.close()

    def has(self, name: str) -> bool:
        """Whether a card, a token or a face has this name."""
        return bool(self._filed_under(spelling_key(name)))

    def _filed_under(self, key: str) -> list[Any]:
        """Kept, since reading a list asks about each of its names several times."""
        if key not in self._filed:
            self._filed[key] = self._run(
                "SELECT token, face, name, record FROM names JOIN cards ON cards.id = card "
                "WHERE key = ? ORDER BY card",
                key,
            )
        return self._filed[key]

    def find(self, name: str, *, token: bool) -> list[Found]:
        """The cards or the tokens of that name: whole names first, and the very spelling."""
        rows = [row for row in self._filed_under(spelling_key(name)) if row[0] == token]
        try:
            rows.sort(key=lambda row: (row[1], row[2].lower() != name.lower()))
            return [Found(json.loads(record), face % _FLAVOR) for _, face, _, record in rows]
        except (ValueError, TypeError, AttributeError) as error:
            self._fall_back(error)
            return []

    def cards(self) -> list[Record]:
        """Every card that is no token."""
        rows = self._run(
            "SELECT record FROM cards WHERE id IN (SELECT card FROM names WHERE NOT token)"
        )
        try:
            return [json.loads(record) for (record,) in rows]
        except (ValueError, TypeError) as error:
            self._fall_back(error)
            return []

    def printings(self, record: Record) -> list[Printing]:
        """Every known printing of the card that has this record."""
        rows = self._run(
            "SELECT set_code, number, reprints.id, rarity FROM reprints "
            "JOIN cards ON cards.id = card WHERE identity = ?",
            record["name"],
        )
        return [Printing.of(record), *(Printing(*row) for row in rows)]

    def names_like(self, name: str) -> list[str]:
        """Names of about that length that begin or end alike: one typo spares one end."""
        key = spelling_key(name)
        rows = self._run(
            "SELECT DISTINCT name FROM names WHERE (key >= ?1 AND key < ?2 OR substr(key, -3) = ?3)"
            " AND (abs(length(key) - ?4) <= 3 OR substr(key, 1, ?4) = ?5)",
            *(key[:3], key[:3] + "\U0010ffff", key[-3:], len(key), key),
        )
        return [name for (name,) in rows]

    def names_with(self, text: str) -> list[str]:
        """Some of the cards' names that have those letters in a row, the shortest first."""
        rows = self._run(
            "SELECT DISTINCT name FROM names WHERE NOT token AND instr(key, ?1)"
            " ORDER BY instr(key, ?1) > 1, length(key) LIMIT 200",
            spelling_key(text),
        )
        return [name for (name,) in rows]

    def add(self, records: Iterable[Record]) -> int:
        """Keep the records that are not here yet, all or none. Returns how many those were.

        Of a card that is here, a record adds only its printing and its flavor name.
        """
        records = list(records)
        try:
            return self._add(records)
        except sqlite3.Error as error:
            self._fall_back(error)
            return self._add(records)

    def _add(self, records: list[Record]) -> int:
        self._filed.clear()
        with self._db:
            return sum(map(self._add_one, records))

    def _add_one(self, record: Record) -> bool:
        db, token = self._db, is_token(record)
        written = json.dumps(record, separators=(",", ":"))
        # A name is one card however often it was printed, but may be many tokens.
        identity = f"{record['name']}\n{record.get('id', written)}" if token else record["name"]
        cursor = db.execute("INSERT OR IGNORE INTO cards VALUES (NULL, ?, ?)", (identity, written))
        names = [(_FLAVOR, name) for name in flavor_names_of(record)]
        if new := bool(cursor.rowcount):
            card = cursor.lastrowid
            names += enumerate(names_of(record))
        else:
            [card] = db.execute("SELECT id FROM cards WHERE identity = ?", (identity,)).fetchone()
            if not token:
                reprint = (card, *Printing.of(record))
                db.execute("INSERT OR IGNORE INTO reprints VALUES (?, ?, ?, ?, ?)", reprint)
        db.executemany(
            "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?)",
            [(spelling_key(name), token, face, card, name) for face, name in names],
        )
        return new

    def note(self, topic: str, keys: list[str], value: str = "", seconds: float = WEEK) -> None:
        """Remember something of each key for a while, such as that Scryfall was asked for it."""
        rows = ", ".join(["(?, ?, ?, ?)"] * len(keys))
        values = [field for key in keys for field in (topic, key, value, time.time() + seconds)]
        self._run(f"INSERT OR REPLACE INTO notes VALUES {rows}", *values)

    def noted(self, topic: str, key: str) -> str | None:
        """What `note` was told, unless its time is up."""
        sql = "SELECT value FROM notes WHERE topic = ? AND key = ? AND until > ?"
        rows = self._run(sql, topic, key, time.time())
        return rows[0][0] if rows else None

    def mark_complete(self) -> None:
        """Say that a bulk file was imported."""
        self.note("bulk", [""], seconds=float("inf"))

    def is_complete(self) -> bool:
        """Whether a bulk file was imported, so that a name found only as a token is one."""
        return self.noted("bulk", "") is not None
