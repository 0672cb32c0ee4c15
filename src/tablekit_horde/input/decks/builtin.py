"""The decks that come with the program.

Their files are plain lists of one strict form, read here without the readers of formats, so that
a game starts without compiling their patterns. The cards that the bundled book lacks are in a
book beside each list. Only that deck opens it, so it slows no other game, and a user's list
gets those cards from the card data, as it always has.
"""

import re
from pathlib import Path
from typing import NamedTuple

from tablekit_horde.input.decks.listing import Listing, Row, Sign, Zone

FOLDER = Path(__file__).parents[1] / "builtin"
_FIELD = re.compile(r"^# (name|about|rules): *(.*)$", re.M)
_HEADINGS = {
    "Deck": Zone.MAIN,
    "Bosses": Zone.BOSSES,
    "Starting permanents": Zone.STARTING,
    "Strong cards": Zone.STRONG,
}


class BuiltinDeck(NamedTuple):
    """A built-in deck: the name that loads it, its title, and a line on how it plays."""

    name: str
    title: str
    about: str


def builtin_decks() -> tuple[BuiltinDeck, ...]:
    """The built-in decks, the default first. No card is loaded."""
    return tuple(map(builtin_deck, builtin_names()))


def builtin_names() -> list[str]:
    """Their names: the default, the one for a first game, then the rest. No file is opened."""
    names = (path.stem for path in FOLDER.glob("*.txt"))
    return sorted(names, key=lambda name: (name != "zombies", name != "wolves", name))


def builtin_deck(name: str) -> BuiltinDeck:
    """The built-in deck of that name."""
    fields = dict(_FIELD.findall(builtin_text(name)))
    return BuiltinDeck(name, fields["name"], fields["about"])


def builtin_book(deck: BuiltinDeck) -> Path | None:
    """The book of the deck's own cards, if it has one."""
    path = FOLDER / f"{deck.name}.toml"
    return path if path.exists() else None


def builtin_rules(deck: BuiltinDeck) -> tuple[str, ...]:
    """The rule set that it opens with, and any changes to that."""
    return tuple(dict(_FIELD.findall(builtin_text(deck.name))).get("rules", "standard").split())


def builtin_listing(deck: BuiltinDeck) -> Listing:
    """The deck's rows. A line is a comment, a heading, or a count, a name and perhaps "Token"."""
    rows: list[Row] = []
    strong: list[Row] = []
    zone = Zone.MAIN
    for number, line in enumerate(builtin_text(deck.name).splitlines(), 1):
        if line in _HEADINGS:
            zone = _HEADINGS[line]
        elif line and not line.startswith("#"):
            count, name = line.split(" ", 1)
            token = Sign.MARK if name.endswith(" Token") else Sign.NONE
            row = Row(number, name.removesuffix(" Token"), int(count), token, zone=zone)
            (strong if zone is Zone.STRONG else rows).append(row)
    return Listing(deck.title, rows, [], [], strong=strong)


def builtin_text(name: str) -> str:
    """The list of the built-in deck of that name."""
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
