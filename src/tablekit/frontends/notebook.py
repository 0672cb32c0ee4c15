"""A match in a notebook."""

from io import StringIO
from typing import Any

from rich.console import Console
from rich.terminal_theme import MONOKAI

from tablekit.engine.events import as_note
from tablekit.frontends.terminal.screen import Room, plain_screen, screen_of
from tablekit.match import Match

_FRAME = (
    "<pre style=\"font-family: Menlo, Consolas, 'DejaVu Sans Mono', monospace; line-height: 1.2; "
    "width: fit-content; max-width: 100%; overflow-x: auto; padding: 0.8em; border-radius: 6px; "
    'color: {foreground}; background: {background}">{code}</pre>'
)


def drawing(match: Match[Any, Any, Any]) -> str:
    """The game's own screen as HTML, as a watcher sees it: notebooks are saved and passed on."""
    room = Room(height=60)
    screen = screen_of(match.game.name) or plain_screen(match, None)
    out = Console(
        file=StringIO(),
        record=True,
        width=room.width,
        force_jupyter=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
    [(_, events)] = match.log(last=1)
    told = [note.text for note in map(as_note, events) if note.type not in screen.drawn]
    for line in (*told, *screen.draw(match.view(), room)):
        out.print(line)
    return out.export_html(theme=MONOKAI, inline_styles=True, code_format=_FRAME)
