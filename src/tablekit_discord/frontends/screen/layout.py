"""Putting the screen together in the room that there is."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from textwrap import wrap

from rich.text import Text

from tablekit.frontends import Room
from tablekit_discord.frontends.screen import colours, ponies
from tablekit_discord.frontends.screen.cells import maze_lines, path_lines
from tablekit_discord.rules.events import listed
from tablekit_discord.rules.turn import PANIC
from tablekit_discord.rules.view import DiscordView, Panic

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
    lines = [_status(view), *body, *_shared_cells(view), *_warnings(view, room.width)]
    if view.how_to_throw and view.max_speed != 6:
        lines += map(Text, wrap(view.how_to_throw, room.width))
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


def _warnings(view: DiscordView, width: int) -> Iterator[Text]:
    """Who would panic and why, the calms that prevent it, and the moves that need none."""
    previews = {code: pony.preview for code, pony in view.ponies.items() if pony.preview}
    by_remedy: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for code, preview in previews.items():
        if preview.loses:
            by_remedy[tuple(preview.saved_by)].append(code)
    safe = [code for code, preview in previews.items() if not preview.loses]
    for remedy, codes in sorted(by_remedy.items()):
        moving = "Every move" if len(codes) == len(previews) else f"Moving {listed(codes, 'or')}"
        panics = [panic for code in codes for panic in previews[code].panics]
        line = f"{moving} loses ({_causes(panics)})"
        if remedy:
            line += f" unless you calm first: {', '.join(f'`{calm}`' for calm in remedy)}."
        else:
            line += "." if safe else ", and calming cannot save it."
        style = colours.CAUTION if remedy or safe else colours.DANGER
        yield from (Text(part, style) for part in wrap(line, width))
    if by_remedy and safe:
        yield Text(f"Moving {listed(safe, 'or')} is safe, and needs no calm.", "green")


def _causes(panics: list[Panic]) -> str:
    """`FS: standing still; TS RD: the labyrinth`."""
    by_cause: dict[str, dict[str, None]] = defaultdict(dict)
    for panic in panics:
        by_cause[panic.cause][panic.pony] = None
    return "; ".join(f"{' '.join(codes)}: {cause}" for cause, codes in by_cause.items())


def _what_now(view: DiscordView) -> Text:
    if view.winner == "ponies":
        return Text(
            f"The ponies win! All six arrived in {view.turn} turns. `review` looks back.",
            "bold green",
        )
    if view.winner:
        who = listed([code for code, pony in view.ponies.items() if pony.fear >= PANIC])
        return Text(f"Discord wins: {who} panicked. `review` says why.", colours.DANGER)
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
