"""Putting the screen together in the room that there is."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from tablekit.frontends import Room
from tablekit_discord.frontends.screen import colours, ponies
from tablekit_discord.frontends.screen.cells import maze_lines, path_lines
from tablekit_discord.rules.events import listed
from tablekit_discord.rules.turn import PANIC
from tablekit_discord.rules.view import DiscordView

# However many events there are to tell, a maze of this height is drawn whole.
_ALWAYS_DRAWN = 15


def draw(view: DiscordView, room: Room) -> list[Text]:
    width, height = 2 * len(view.cells[0]), len(view.cells)
    if width > room.width or height > max(room.height - 2, _ALWAYS_DRAWN):
        note = f"The maze is {width // 2}x{height}: `show` prints it whole. Ahead of each pony:"
        body = [Text(note, "dim"), *path_lines(view, room.width), Text(), *ponies.rows(view)]
    elif width + 1 + ponies.PANEL_WIDTH <= room.width:
        body = _beside(maze_lines(view), [*ponies.panel(view), Text(), _title(view)], width)
    else:
        body = [*maze_lines(view), *ponies.rows(view)]
    lines = [_status(view), *body, *_shared_cells(view), *_warnings(view)]
    if view.winner or view.die is None or len(lines) < room.height:
        lines.append(_what_now(view))
    return lines


def _beside(left: list[Text], right: list[Text], width: int) -> list[Text]:
    return [
        (cells or Text(" " * width)) + Text(" ") + text if text else cells or Text()
        for cells, text in zip_longest(left, right)
    ]


def _title(view: DiscordView) -> Text:
    title = Text(view.maze, "italic dim")
    title.truncate(ponies.PANEL_WIDTH)
    return title


def _status(view: DiscordView) -> Text:
    line = Text.assemble(
        ("Turn ", "dim"),
        (str(view.turn), "bold"),
        ("  Die ", "dim"),
        (f" {view.die or '-'} ", "bold reverse"),
        (f" of {view.max_speed}  Gems ", "dim"),
        (f"{view.gems} ", "bold cyan"),
    )
    if view.winner:
        return line
    countdowns = view.countdowns
    for name, turns, soon in (
        ("Labyrinth", countdowns.labyrinth, colours.DANGER),
        ("Song", countdowns.song, "bold green"),
        ("Fright", countdowns.fright, colours.DANGER),
    ):
        if turns is None:
            line.append(f"  No {name.lower()}", "dim")
        else:
            line.append(f"  {name} in {turns}", soon if turns == 1 else "")
    return line


def _shared_cells(view: DiscordView) -> Iterator[Text]:
    """The maze can show only one of the ponies in a cell."""
    by_cell = defaultdict(list)
    for code, pony in view.ponies.items():
        if not pony.arrived:
            by_cell[pony.row, pony.col].append(code)
    if crowds := [listed(codes) for codes in by_cell.values() if len(codes) > 1]:
        yield Text(f"In one cell: {'; '.join(crowds)}.", "dim")


def _warnings(view: DiscordView) -> Iterator[Text]:
    """One line for all the moves that lose, and one for each way of saving some."""
    by_remedy = defaultdict(list)
    for code, pony in view.ponies.items():
        if pony.preview and pony.preview.loses:
            by_remedy[tuple(pony.preview.saved_by)].append(code)
    for remedy, codes in sorted(by_remedy.items()):
        everypony = len(codes) == sum(not pony.arrived for pony in view.ponies.values())
        loses = "Every move loses" if everypony else f"Moving {listed(codes, 'or')} loses"
        if remedy:
            calms = ", ".join(f"`{command}`" for command in remedy)
            yield Text(f"{loses} unless you calm first: {calms}.", colours.CAUTION)
        else:
            yield Text(f"{loses}, and calming cannot save it.", colours.DANGER)


def _what_now(view: DiscordView) -> Text:
    if view.winner == "ponies":
        return Text(f"The ponies win! All six arrived in {view.turn} turns.", "bold green")
    if view.winner:
        who = listed([code for code, pony in view.ponies.items() if pony.fear >= PANIC])
        return Text(f"Discord wins: {who} panicked. `undo` takes a step back.", colours.DANGER)
    fears = {code: pony.fear for code, pony in view.ponies.items() if pony.can_calm}
    calm = max(fears, key=fears.__getitem__, default=None)
    loses = {code: pony.preview.loses for code, pony in view.ponies.items() if pony.preview}
    move = min(loses, key=loses.__getitem__, default=None)
    options = [
        f"`m {move}` moves" if move else f"Throw 1 to {view.max_speed} and type `roll N`",
        f"`c {calm}` calms" if calm else "",
        "`hint`" if move else "",
        "`show` has the key and trap links",
    ]
    return Text("   ".join(filter(None, options)), "dim" if move else "bold")
