"""A zone as numbered piles, in as many lines as it is allowed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from tablekit_horde.frontends.screen.pen import Pen, plain
from tablekit_horde.rules.model.view import PileView
from tablekit_horde.rules.numbers import counted

_LONGEST_NAME = 30
_LEAST_GIST = 20
_GIST_LINES = (4, 2, 1, 0)
# Slivers share a dozen keywords. From this many letters on, shared ones are said only once.
_WORTH_SAYING_ONCE = 24


class Gist(NamedTuple):
    """What a table needs in order to answer a waiting spell."""

    mana_value: int | None
    text: str


class Zone:
    """Draws piles as a table; if that is too tall, two to a line; if that is, folds the rest."""

    def __init__(
        self,
        pen: Pen,
        piles: Sequence[PileView],
        opener: str,
        gists: Mapping[str, Gist] | None = None,
    ) -> None:
        """`opener` is the command that shows it all. `gists`, by `ref`, fill the table's rows."""
        self._pen, self._piles, self._opener, self._gists = pen, piles, opener, gists or {}
        self._shared = _shared_keywords(piles)
        self._preface = (
            pen.say(" ", f"Every creature here has {', '.join(self._shared)}.", "cyan")
            if self._shared
            else []
        )

    def lines(self, height: int) -> list[Text]:
        """The zone in at most `height` lines, or in the one line that is the least it needs."""
        room = height - len(self._preface)
        if len(self._piles) <= room:
            for extra in _GIST_LINES if self._gists else (0,):
                if len(table := self._table(extra)) <= room:
                    return [*self._preface, *table]
        lines, shown = self._packed(room)
        if shown < len(self._piles):
            lines, shown = self._packed(room - 1)
            return [*self._preface, *lines, self._fold(shown)] if shown else [self._fold(0)]
        return [*self._preface, *lines]

    def _table(self, extra: int) -> list[Text]:
        """A gist that does not fit its pile's row may have `extra` lines under it."""
        rows = [self._columns(pile) for pile in self._piles]
        widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
        lines: list[Text] = []
        for pile, (ref, count, name, size) in zip(self._piles, rows, strict=True):
            count.pad_left(widths[1] - count.cell_len)
            for cell, width in ((ref, widths[0]), (name, widths[2]), (size, widths[3])):
                cell.pad_right(width - cell.cell_len)
            lead = Text.assemble(" ", ref, "  ", count, " ", name, "  ", size, "  ")
            lines += self._line(lead, pile)
            start = max(lead.cell_len, lines[-1].cell_len + 2)
            gist, room = self._gists.get(pile.ref, Gist(0, "")).text, self._pen.width - start
            if gist and extra and cell_len(gist) > room:
                lines += self._under(gist, widths[0] + 3, extra)
            elif gist and room >= min(_LEAST_GIST, cell_len(gist)):
                lines[-1].pad_right(start - lines[-1].cell_len)
                lines[-1].append(self._pen.clip(gist, room), "dim")
        return lines

    def _under(self, text: str, indent: int, most: int) -> list[Text]:
        lines = self._pen.say(" " * indent, text, "dim")
        if len(lines) > most:
            rest = " ".join(line.plain for line in lines[most - 1 :])
            last = self._pen.clip(rest, self._pen.width - indent)
            lines[most - 1 :] = [Text(" " * indent + last, "dim")]
        return lines

    def _packed(self, height: int) -> tuple[list[Text], int]:
        """As many piles as fit, in order, and how many those are."""
        half = self._pen.width // 2
        lines: list[Text] = []
        for shown, pile in enumerate(self._piles):
            lead = Text.assemble(" ", Text(" ").join(filter(None, self._columns(pile))), " ")
            first, *more = self._line(lead, pile)
            if lines and not more and max(lines[-1].cell_len + 1, first.cell_len) <= half:
                lines[-1] = Text.assemble(lines[-1], " " * (half - lines[-1].cell_len), first)
            elif len(lines) + len(more) < height:
                lines += [first, *more]
            else:
                return lines, shown
        return lines, len(self._piles)

    def _columns(self, pile: PileView) -> list[Text]:
        resting = pile.tapped and not pile.attacking
        return [
            Text(pile.ref, "dim"),
            Text(pile.count_text, "bold"),
            Text(self._pen.clip(pile.name, _LONGEST_NAME), "dim" if resting else ""),
            Text(pile.size, "bold"),
        ]

    def _line(self, lead: Text, pile: PileView) -> list[Text]:
        status = ", ".join(pile.status).replace("blocked, by ", "blocked by ")
        notes = [(status, "green" if pile.blocked else "yellow")] if status else []
        if pile.attacking and (pile.damage or pile.poison or not pile.blocked):
            notes.insert(0, (_deals(pile), "red"))
        if (gist := self._gists.get(pile.ref)) and gist.mana_value is not None:
            notes.insert(0, (f"mana value {gist.mana_value}", "bold"))
        said = {*self._shared, *pile.status}  # `flashback` can be both a keyword and a status.
        notes += [(word, "cyan") for word in pile.keywords if word not in said]
        notes += [(f"[{counters}]", "magenta") for counters in pile.counters]
        body = Text(", ").join(Text(plain(word), style) for word, style in notes)
        if lead.cell_len + body.cell_len > self._pen.width:
            return self._pen.wrap(lead, body)
        line = lead + body
        line.rstrip()
        return [line]

    def _fold(self, shown: int) -> Text:
        rest = self._piles[shown:]
        piles = counted(len(rest), "more pile" if shown else "pile")
        cards = counted(sum(pile.count for pile in rest), "card")
        line = f"+ {piles} of {cards}: `{self._opener}`"
        if cell_len(line) >= self._pen.width:
            line = f"+ `{self._opener}`"
        return Text(f" {self._pen.clip(line, self._pen.width - 1)}", "italic")


def _deals(pile: PileView) -> str:
    dealt = [pile.damage_text] * bool(pile.damage) + [f"{pile.poison_text} poison"] * bool(
        pile.poison
    )
    return f"deals {' and '.join(dealt)}" if dealt else "attacks"


def _shared_keywords(piles: Sequence[PileView]) -> list[str]:
    lists = [pile.keywords for pile in piles if pile.creature]
    if len(lists) < 2:
        return []
    shared = [word for word in lists[0] if all(word in others for others in lists)]
    return shared if len(", ".join(shared)) >= _WORTH_SAYING_ONCE else []
