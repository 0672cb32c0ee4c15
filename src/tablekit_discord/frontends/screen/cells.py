"""The maze in its own symbols: whole, or as each pony's path laid out straight."""

from rich.text import Text

from tablekit_discord.frontends.screen import colours
from tablekit_discord.rules.view import DiscordView


def maze_lines(view: DiscordView) -> list[Text]:
    styles = _styles(view)
    symbols = [list(row) for row in view.cells]
    for code, pony in view.ponies.items():
        if not pony.arrived:
            symbols[pony.row][pony.col] = code
            styles[pony.row, pony.col] = colours.badge(code)
    return [
        Text.assemble(
            *(
                (symbol, styles.get((row, col)) or colours.CELLS.get(symbol, "dim"))
                for col, symbol in enumerate(line)
            )
        )
        for row, line in enumerate(symbols)
    ]


def path_lines(view: DiscordView, width: int) -> list[Text]:
    """What lies ahead of each pony, which is all of a large maze that can matter soon."""
    styles = _styles(view)
    return [
        Text.assemble(
            (code, colours.badge(code)),
            *((view.cells[row][col], styles[row, col]) for row, col in pony.path[: width // 2 - 1]),
        )
        for code, pony in view.ponies.items()
        if not pony.arrived
    ]


def _styles(view: DiscordView) -> dict[tuple[int, int], str]:
    """For the cells that stand out: the paths, the linked traps, and where this die leads."""
    styles = {
        (row, col): colours.CELLS.get(view.cells[row][col], "none")
        for pony in view.ponies.values()
        for row, col in pony.path
    }
    for traps in view.traps:
        if not traps.activated:
            colour = colours.LINKS[traps.link % len(colours.LINKS)]
            styles.update(dict.fromkeys(traps.cells, f"bold {colour}"))
    for code, pony in view.ponies.items():
        if pony.preview:
            landing = f"bold underline {colours.PONIES[code]} on grey30"
            styles[pony.preview.row, pony.preview.col] = landing
    return styles
