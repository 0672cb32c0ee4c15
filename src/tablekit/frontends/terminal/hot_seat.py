"""Several people at one terminal, who must not see one another's secrets."""

import sys

from tablekit.engine.events import Note
from tablekit.frontends.table import Table
from tablekit.frontends.terminal.console import console, say
from tablekit.input.text import printable


def prompt_for(table: Table) -> str:
    return f"{printable(table.match.to_move or '')}> "


class HotSeat:
    """Knows whose view is on the screen. It waits only for someone `at_keyboard`, not a pipe."""

    def __init__(self, table: Table, at_keyboard: bool) -> None:
        self._table, self._at_keyboard = table, at_keyboard
        self._shown: str | None = None
        self._private = False
        """Whether the screen holds anything that not everyone may see."""

    def pass_on(self, events: list[Note]) -> list[Note]:
        """Make the screen ready for the seat whose turn it is, and return what to tell it.

        Raises `EOFError` if the players leave at the pause.
        """
        table, seat = self._table, self._table.viewer()
        if len(table.seating.people) < 2:
            return events
        private = seat is not None and table.has_secrets(seat)
        if seat != self._shown and (self._private or private):
            self.leave()
            if seat is not None:
                self._pause(seat)
                events = table.missed(seat)
        self._shown, self._private = seat, self._private or private
        return events

    def leave(self) -> None:
        """Take any secrets off the screen."""
        if self._private:
            _clear_screen()
            self._private = False

    def _pause(self, seat: str) -> None:
        say(*(note.text for note in self._table.news(None)))
        if not self._at_keyboard:
            say(f"It is {seat}'s turn.")
            return
        from tablekit.frontends.terminal.keyboard import wait_for_enter

        wait_for_enter(f"It is {seat}'s turn. Press Enter when nobody else is looking. ")
        _clear_screen()


def _clear_screen() -> None:
    """With the lines that have scrolled off it. A pipe has no screen."""
    out = console()
    if out.is_dumb_terminal:
        print("\n" * out.height)
    elif out.is_terminal:
        out.clear()
        if not out.legacy_windows:
            sys.stdout.write("\x1b[3J")
    sys.stdout.flush()
