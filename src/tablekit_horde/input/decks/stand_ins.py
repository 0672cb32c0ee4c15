"""Putting a token in the place of the card that the list says stands in for it."""

from collections import defaultdict
from collections.abc import Iterator

from tablekit_horde.input.decks.listing import (
    MOST_COPIES,
    Notice,
    Row,
    Sign,
    StandIn,
    Topic,
    quote,
    singulars,
)
from tablekit_horde.rules.names import name_key


def replace_stand_ins(rows: list[Row], stand_ins: list[StandIn]) -> Iterator[Notice]:
    """Change `rows`, and tell of each change."""
    places: dict[str | int, list[int]] = defaultdict(list)
    for at, row in enumerate(rows if stand_ins else ()):
        places[name_key(row.name)].append(at)
        places[row.line].append(at)
    for line, name, token, sure, own_line in stand_ins:
        keys: list[str | int] = [line] if own_line else [*map(name_key, [name, *singulars(name)])]
        found = [at for key in keys for at in places.pop(key, ()) if not rows[at].token]
        copies = sum(rows[at].count for at in found)
        if copies <= (0 if sure else MOST_COPIES):
            if not own_line:
                text = f"no token takes the place of {quote(name)}: the deck has "
                yield Notice(Topic.SKIPPED, line, text + ("too few." if copies else "none."))
            continue
        what = f"the token {quote(token.name)}" if token else "a token"
        text = f"{quote(rows[found[0]].name)} is played as {what}, {copies} in all."
        yield Notice(Topic.GUESS, line, text)
        for at in found:
            row = rows[at]
            new = token or row._replace(stand_in=True)
            rows[at] = new._replace(line=row.line, count=row.count, zone=row.zone, token=Sign.MARK)
