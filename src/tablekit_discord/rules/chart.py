"""The whole maze as plain text, with the links between its traps and a key."""

from collections.abc import Iterator
from textwrap import wrap

from tablekit_discord.rules.maze import PICKUPS, Maze
from tablekit_discord.rules.ponies import ABILITIES, CODES, EVERYPONY
from tablekit_discord.rules.state import State, cells_now

WIDTH = 80

_KEY = (
    "|| wall   .. empty   EE goal   TT activated trap: +2 Fear to end a move there",
    "tt, t1-t9 or a number: a trap, which stops her with +1 Fear and activates all",
    "the traps that have its number here.",
)


def chart(maze: Maze, state: State) -> str:
    cells = cells_now(maze, state)
    activated = set(state.activated)
    unlabelled = []
    for link, traps in maze.links.items():
        if traps[0] in activated:
            continue
        label = f"t{link}" if link < 10 else str(link)
        if len(label) == 2:
            for trap in traps:
                cells[trap] = label
        else:
            unlabelled.append(" ".join(str(maze.locate(trap)) for trap in traps))
    for pony in EVERYPONY:
        if pony not in state.arrived:
            cells[state.places[pony]] = CODES[pony]
    pickups = [f"{cell} {amount:+} {what}" for cell, (what, amount) in PICKUPS.items()]
    return "\n".join(
        [
            *_strips(maze.in_rows(cells)),
            *(line for traps in unlabelled for line in _wrapped(f"Linked (row, column): {traps}")),
            *_KEY,
            *("   ".join(pickups[start : start + 4]) for start in range(0, len(pickups), 4)),
            *(line for pony in EVERYPONY for line in _wrapped(f"{CODES[pony]}: {ABILITIES[pony]}")),
        ]
    )


def _strips(rows: list[list[str]]) -> Iterator[str]:
    """The rows; of a maze that is too wide, one strip of columns after another."""
    width, across = len(rows[0]), WIDTH // 2
    for left in range(0, width, across):
        if width > across:
            yield f"Columns {left} to {min(left + across, width) - 1}:"
        yield from ("".join(row[left : left + across]) for row in rows)


def _wrapped(line: str) -> list[str]:
    return wrap(line, WIDTH - 1, subsequent_indent="    ")
