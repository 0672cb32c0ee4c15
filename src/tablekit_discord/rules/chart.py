"""The whole maze as plain text, with the links between its traps and a key."""

from tablekit_discord.rules.maze import PICKUPS, Maze
from tablekit_discord.rules.ponies import ABILITIES, CODES, EVERYPONY
from tablekit_discord.rules.state import State, cells_now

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
            *map("".join, maze.in_rows(cells)),
            *(f"Also linked, by row and column from 0: {traps}" for traps in unlabelled),
            *_KEY,
            *("   ".join(pickups[start : start + 4]) for start in range(0, len(pickups), 4)),
            *(f"{CODES[pony]}: {ABILITIES[pony]}" for pony in EVERYPONY),
        ]
    )
