"""Fitting styled text to the terminal. Widths are in cells, of which some letters take two."""

from collections.abc import Iterable
from io import StringIO

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from tablekit.frontends import Room
from tablekit.input import printable


def plain(text: str) -> str:
    """Users' text as one harmless line."""
    return printable(" ".join(text.split()))


class Pen:
    """Makes lines that are never wider than the room, so that they can be counted."""

    def __init__(self, room: Room) -> None:
        self.width = max(room.width, 20)
        self.dot, self._dash, self._dots = (
            (" · ", "─", "…") if room.unicode else (" | ", "-", "...")
        )
        self._console = Console(file=StringIO())  # Rich asks for one in order to wrap.

    def clip(self, text: str, width: int) -> str:
        """`text`, cut short if it is wider than `width`."""
        text = plain(text)
        if cell_len(text) <= width:
            return text
        return set_cell_size(text, max(width - len(self._dots), 0)).rstrip() + self._dots

    def wrap(self, lead: Text, body: Text) -> list[Text]:
        """`body` after `lead`, going on under itself for as many lines as it needs."""
        indent = min(lead.cell_len, self.width // 2)
        if indent < lead.cell_len:
            lead, body = Text(" " * indent), lead + body
        lines = body.wrap(self._console, self.width - indent, overflow="fold")
        for line in lines:
            line.rstrip()
        return [(Text(" " * indent) if at else lead) + line for at, line in enumerate(lines)]

    def say(self, lead: str, sentence: str, style: str = "") -> list[Text]:
        """A wrapped sentence behind a mark, so that it stands out with no colour too."""
        return self.wrap(Text.assemble((lead, style)), Text(plain(sentence), style))

    def flow(self, items: Iterable[Text], gap: str = "   ") -> list[Text]:
        """Items side by side, on as few lines as hold them whole."""
        lines: list[Text] = []
        for item in items:
            if lines and lines[-1].cell_len + len(gap) + item.cell_len <= self.width:
                lines[-1] = Text.assemble(lines[-1], gap, item)
            else:
                lines += self.wrap(Text(), item)
        return lines

    def rule(self, title: str, aside: str = "", style: str = "bold") -> Text:
        """A heading in a line across the screen, with `aside` at its end if there is room."""
        title = self.clip(title, self.width - 5)
        free = self.width - cell_len(title) - 4
        tail = f" {self.clip(aside, free - 6)} {self._dash * 2}" if aside and free > 16 else ""
        line = self._dash * (free - cell_len(tail))
        return Text.assemble(
            (f"{self._dash * 2} ", "dim"), (title, style), (f" {line}{tail}", "dim")
        )
