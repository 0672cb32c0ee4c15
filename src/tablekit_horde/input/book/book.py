"""Finding the card book's files, and looking cards up in them."""

import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from os import PathLike
from pathlib import Path
from string import capwords
from typing import Any

from pydantic import ValidationError

from tablekit import BadInput, did_you_mean
from tablekit.input import data_folder, printable, read_toml
from tablekit_horde.input.scryfall.records import spelling_key
from tablekit_horde.rules.cards import Card

SECTIONS = ("card", "token")
# A bundled card: its heading, and the lines up to the next blank one.
_ENTRY = re.compile(r'^\[(?P<section>card|token)\."?(?P<name>[^"\n]+)"?\]\n(?:.+\n)+', re.MULTILINE)


class _Entry:
    """One `[card.NAME]` or `[token.NAME]`, whose `tables` are read when it is first wanted."""

    def __init__(self, file: Path, section: str, name: str, tables: Callable[[], Any]) -> None:
        self.file, self.section, self.name, self._tables = file, section, name, tables

    @cached_property
    def fields(self) -> Any:
        return self._tables()[self.section][self.name]

    @cached_property
    def card(self) -> Card:
        if not isinstance(self.fields, dict):
            raise self._fault(f'it should be a table, under a line such as [{self.section}."Name"]')
        if "types" not in self.fields or not self.fields["types"]:
            raise self._fault('types: every card needs this, as in types = "creature"')
        if stray := [field for field in self.fields if field not in _FIELDS]:
            raise self._fault(
                f"{stray[0]}: there is no such field", did_you_mean(stray[0], _FIELDS)
            )
        fields = _tidied(self.fields)
        try:
            return Card.model_validate(
                {**fields, "name": self.name, "token": self.section == "token"}
            )
        except ValidationError as error:
            from tablekit_horde.input.book.faults import refusal

            raise self._fault(refusal(error, fields)) from None

    def check(self) -> None:
        """Raise now, and not on the night when the card is first played."""
        from tablekit_horde.input.book.faults import slips

        _ = self.card
        if printable(self.name) != self.name:
            raise self._fault("its name has a control character")
        if slip := next(slips(self.fields, _usual_subtypes()), None):
            raise self._fault(slip)

    def _fault(self, cause: str, advice: str = "") -> BadInput:
        message = f'{self.file}, {self.section} "{self.name}": {cause.rstrip(".")}'
        return BadInput(printable(message + ("" if message.endswith("?") else ".") + advice))


# The heading gives the name and says whether it is a token, and what the book has is known.
_FIELDS = [field for field in Card.model_fields if field not in ("name", "token", "known")]


def _tidied(fields: dict[str, Any]) -> dict[str, Any]:
    """`fields`, with type lines and keywords as people write them: several to a string."""
    tidy = dict(fields)
    for field in ("types", "subtypes", "colors"):
        given = fields.get(field, [])
        texts = given if isinstance(given, list) else [given]
        if all(isinstance(text, str) for text in texts):
            words = " ".join(texts).replace(",", " ").lower().split()
            tidy[field] = [capwords(word, "-") for word in words] if field == "subtypes" else words
    if isinstance(keywords := fields.get("keywords"), str):
        tidy["keywords"] = keywords.split(",")
    return tidy


class Book:
    """Cards by name, whatever its case, accents, punctuation and spaces."""

    def __init__(self, entries: Iterable[_Entry]) -> None:
        self._entries = {(entry.section, spelling_key(entry.name)): entry for entry in entries}

    def card(self, name: str) -> Card | None:
        """The card of that name that is no token."""
        return self._find("card", name)

    def token(self, name: str) -> Card | None:
        """The usual token of that name, which has no "Token" in it."""
        return self._find("token", name)

    def names(self) -> list[str]:
        """The names of the cards that are no tokens."""
        return [entry.name for entry in self._entries.values() if entry.section == "card"]

    def token_names(self) -> list[str]:
        """The names of the tokens."""
        return [entry.name for entry in self._entries.values() if entry.section == "token"]

    def _find(self, section: str, name: str) -> Card | None:
        entry = self._entries.get((section, spelling_key(name)))
        return entry.card if entry else None


def load_book(paths: Iterable[str | PathLike[str]] = ()) -> Book:
    """The bundled cards, then the user's under the data folder, then those of `paths`.

    A later card replaces an earlier one of its name. The user's files are `cards.toml` and
    `cards/*.toml`. Raises `BadInput`, naming the file, the card and the field.
    """
    return Book([*_bundled(), *_users(paths)])


def book_with(file: Path, paths: Iterable[str | PathLike[str]] = ()) -> Book:
    """As `load_book`, with one more of our own files, which the user's cards still replace."""
    return Book([*_bundled(), *_cut(file), *_users(paths)])


def bundled_book() -> Book:
    """The bundled cards alone."""
    return Book(_bundled())


def own_book(paths: Iterable[str | PathLike[str]] = ()) -> Book:
    """The user's cards alone."""
    return Book(_users(paths))


@cache
def staples() -> Book:
    """The cards that Survivors often bring, as they play them. No Horde deck looks here."""
    return Book(_bundled("staples"))


def _users(paths: Iterable[str | PathLike[str]]) -> list[_Entry]:
    home = data_folder()
    own = [
        file for file in (home / "cards.toml", *sorted(home.glob("cards/*.toml"))) if file.is_file()
    ]
    theirs = [entry for file in (*own, *map(Path, paths)) for entry in _read(file)]
    for entry in theirs:
        entry.check()
    return theirs


@cache
def _bundled(folder: str = "") -> list[_Entry]:
    files = sorted((Path(__file__).parent / folder).glob("*.toml"))
    return [entry for file in files for entry in _cut(file)]


@cache
def _cut(file: Path) -> list[_Entry]:
    """Cut apart at the headings: a game uses few, and parsing them all would slow its start."""
    return [
        _Entry(file, entry["section"], entry["name"], partial(tomllib.loads, entry[0]))
        for entry in _ENTRY.finditer(file.read_text(encoding="utf-8"))
    ]


@cache
def _usual_subtypes() -> frozenset[str]:
    return frozenset(word for entry in _bundled() for word in _tidied(entry.fields)["subtypes"])


def _read(file: Path) -> list[_Entry]:
    entries: dict[tuple[str, str], _Entry] = {}
    tables = read_toml(file)
    for section, cards in tables.items():
        if section not in SECTIONS or not isinstance(cards, dict):
            raise BadInput(
                printable(
                    f"{file}: `{section}` is not how a card begins. Put each under a line"
                    ' such as [card."Grave Titan"] or [token.Zombie].'
                )
            )
        for name in cards:
            if (section, spelling_key(name)) in entries:
                raise BadInput(printable(f'{file} has the {section} "{name}" twice.'))
            entries[section, spelling_key(name)] = _Entry(file, section, name, tables.copy)
    return list(entries.values())
