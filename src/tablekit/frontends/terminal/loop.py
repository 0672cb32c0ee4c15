"""The prompt loop of every game, for people and, with `--json`, for programs."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from textwrap import fill

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Note
from tablekit.frontends.table import Table, refusal
from tablekit.frontends.terminal.console import console, print_json, say
from tablekit.frontends.terminal.hot_seat import HotSeat, prompt_for
from tablekit.frontends.terminal.screen import Room, Screen, plain_screen, screen_of
from tablekit.input.saves.files import resume_command
from tablekit.input.text import printable

# A long list of events is folded rather than squeeze the screen below this.
_LEAST_HEIGHT = 16


def play_json(table: Table) -> None:
    """One line of JSON at the start, and one for each line of standard input."""
    with suppress(KeyboardInterrupt):
        print_json(table.reply(table.opening))
        for line in _piped_lines():
            try:
                answer = table.run(line)
            except IllegalAction as error:
                print_json(refusal(error))
                continue
            print_json(table.reply(answer.events))
            if answer.quit:
                return


def play_text(table: Table) -> None:
    """Draw the game and take commands until `quit`, Ctrl-C or the end of the input."""
    own, seats = screen_of(table.match.game.name), HotSeat(table, _at_a_keyboard())
    seed = table.match.view().seed
    greeting = Note(f"{'' if seed is None else f'Seed {seed}. '}Type `help` for the commands.")
    with suppress(KeyboardInterrupt, EOFError):
        _draw(table, own, [greeting, *seats.pass_on(table.opening)])
        for line in _lines(table, own.enter if own else None):
            try:
                answer = table.run(line)
            except IllegalAction as error:
                say(str(error))
                continue
            if answer.quit:
                break
            if answer.changed:
                _draw(table, own, seats.pass_on(answer.events), fold=True)
            else:
                for note in answer.events:
                    _show(note)
    seats.leave()
    if table.journal and not table.journal.trouble and not table.match.outcome:
        print(printable(f"Saved. To go on: {resume_command(table.journal.path)}"), flush=True)


def _draw(table: Table, own: Screen | None, events: list[Note], *, fold: bool = False) -> None:
    seat = table.viewer()
    screen = own or plain_screen(table.match, seat)
    out = console()
    told = [note.text for note in events if note.type not in screen.drawn]
    heights = [len(out.render_lines(text, pad=False)) for text in told]
    free = (out.height if out.is_terminal else 24) - 1  # The prompt has the last line.
    height = max(free - sum(heights), min(free, _LEAST_HEIGHT))
    lines = screen.draw(table.match.view(seat), Room(out.width, height, not out.options.ascii_only))
    spare = free - sum(str(line).count("\n") + 1 for line in lines)
    # Only at a terminal, where they would scroll off unseen: a pipe gets every event.
    if fold and out.is_terminal and 0 < spare < sum(heights):
        kept = sum(1 for total in accumulate(reversed(heights)) if total < spare)
        earlier = len(told) - kept
        told = [f"+ {earlier} earlier: `log 1`", *told[earlier:]]
    say(*told, *lines)


def _show(note: Note) -> None:
    """The answer to a command that only looks. A line that is set in stays so when it wraps."""
    width, lines = console().width, []
    for line in note.text.split("\n"):
        margin = " " * (len(line) - len(line.lstrip(" ")))
        lines.append(fill(line, width, subsequent_indent=margin) if 0 < len(margin) < 20 else line)
    say("\n".join(lines))


def _at_a_keyboard() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _lines(table: Table, enter: str | None) -> Iterator[str]:
    if _at_a_keyboard():
        from tablekit.frontends.terminal.keyboard import typed_lines

        yield from typed_lines(table, enter)
    else:
        print(prompt_for(table), end="", flush=True)
        for line in _piped_lines():
            print(printable(line[:200]))  # So that the output reads as the game was played.
            yield line
            print(prompt_for(table), end="", flush=True)
        print()


def _piped_lines() -> Iterator[str]:
    """Read as bytes: programs send UTF-8 whatever the console's code page is."""
    for line in sys.stdin.buffer if sys.stdin else ():
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
