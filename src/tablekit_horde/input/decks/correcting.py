"""Changing one row of a list in the list's own text, whatever its format.

Each edit that might do it is tried, the smallest first, and the result is read again. One is taken
only if that row has changed as was asked and no other has.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from html import escape
from typing import NamedTuple

from tablekit import BadInput
from tablekit_horde.input.catalogue import size_of
from tablekit_horde.input.decks.listing import Row, quote
from tablekit_horde.input.decks.loading import Loaded, Options, read
from tablekit_horde.input.scryfall.records import spelling_key
from tablekit_horde.rules.cards import Entry

_TOKEN_MARK = re.compile(r" ?[\[(]tokens?[\])]| tokens?\b|\btokens?:? ", re.IGNORECASE)
_HEADINGS = {None: "Deck", "boss": "Bosses", "starting": "Starting permanents"}


class Corrected(NamedTuple):
    """A `rewritten` list is plain text, and has only the deck's cards: no sideboard or remarks."""

    text: str
    rewritten: bool


def correct(text: str, place: int, name: str | None, token: bool | None) -> Corrected:
    """The list with another `name` for its entry at `place`, or that played as a `token` or not."""
    before = read(text, "The list", Options())
    if not 0 <= place < len(before.rows):
        raise BadInput("The list has changed. Look at it again.")
    row = before.rows[place]
    edits = _renamings(text, row, name) if name else _switchings(text, row, bool(token))
    for edited in edits:
        if edited != text and _is_right(edited, before, place, name, token):
            return Corrected(edited, False)
    plain = _rewritten(before, place, name, token)
    if _is_right(plain, before, place, name, token):
        return Corrected(plain, True)
    raise BadInput(f"{quote(row.name)} cannot be changed from here. Edit line {row.line} itself.")


def _renamings(text: str, row: Row, name: str) -> Iterator[str]:
    for spelled in (name, f'"{name}"', json.dumps(name)[1:-1], escape(name)):
        yield from _replacements(text, row, spelled)


def _switchings(text: str, row: Row, token: bool) -> Iterator[str]:
    marked = f"{row.name} [token]"
    if token:
        yield _on_its_line(text, row, lambda line: f"{line.rstrip()} [token]")
        yield from _replacements(text, row, marked)
    else:
        yield _on_its_line(text, row, lambda line: line.replace(marked, row.name))
        yield _on_its_line(text, row, lambda line: _TOKEN_MARK.sub("", line))


def _replacements(text: str, row: Row, new: str) -> Iterator[str]:
    """With the row's name replaced on its own line, and then wherever it stands."""
    old = re.compile(rf"(?<![^\W\dx]){re.escape(row.name)}(?!\w)")
    yield _on_its_line(text, row, lambda line: old.sub(lambda _: new, line, 1))
    yield old.sub(lambda _: new, text)


def _on_its_line(text: str, row: Row, edit: Callable[[str], str]) -> str:
    lines = enumerate(text.split("\n"), 1)
    return "\n".join(edit(line) if number == row.line else line for number, line in lines)


def _is_right(text: str, before: Loaded, place: int, name: str | None, token: bool | None) -> bool:
    with suppress(BadInput):
        after = read(text, "The list", Options())
        was, now = before.deck, after.deck
        if len(now.entries) != len(was.entries) or len(now.reserve) != len(was.reserve):
            return False
        old, new = was.entries[place], now.entries[place]
        wanted = spelling_key(name or old.card.name)
        named = wanted in map(spelling_key, [new.card.name, *new.card.name.split(" // ")])
        changed = named and token in (None, new.token) and new.count == old.count
        # The same slip on another line may be mended with it.
        others = (
            _facts(a) == _facts(b)
            for at, (a, b) in enumerate(zip(was.entries, now.entries, strict=True))
            if at != place and not (name and a.card.name == old.card.name)
        )
        return changed and new.role == old.role and all(others)
    return False


def _facts(entry: Entry) -> tuple[object, ...]:
    card = entry.card
    return card.name, size_of(card), card.keywords, entry.count, entry.token, entry.role


def _rewritten(loaded: Loaded, place: int, name: str | None, token: bool | None) -> str:
    lines, role = [], None
    for at, (row, entry) in enumerate(zip(loaded.rows, loaded.deck.entries, strict=True)):
        if entry.role != role:
            role = entry.role
            lines += ["", _HEADINGS[role]]
        if at == place:
            mark = entry.token if token is None else token
            lines.append(f"{entry.count} {name or entry.card.name}{' [token]' * mark}")
        else:
            lines.append(_plain_line(row, entry))
    if loaded.deck.strong:
        lines += ["", "Strong cards", *(f"1 {card}" for card in loaded.deck.strong)]
    return "\n".join([*lines, ""])


def _plain_line(row: Row, entry: Entry) -> str:
    words = [str(entry.count), entry.card.name]
    if entry.token:
        words.append("[token]" if row.stand_in else "Token")
    if size := row.size or (entry.token and size_of(entry.card)):
        traits = " with " + " and ".join(row.keywords) if row.keywords else ""
        words.append(f"({' '.join([*sorted(row.colors or ()), '/'.join(size)])}{traits})")
    if row.set_code:
        words += [f"({row.set_code.upper()})", row.collector_number]
    return " ".join(words).rstrip()
