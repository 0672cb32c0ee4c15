"""Each pony's figures, and what this die would do for her."""

from rich.text import Text

from tablekit_discord.frontends.screen import colours
from tablekit_discord.rules.view import DiscordView, PonyView, Preview

PANEL_WIDTH = 29

_HEADING = f"{'':14}Fear Will Steps"


def panel(view: DiscordView) -> list[Text]:
    """Two lines a pony, to stand beside the maze."""
    lines = [Text(_HEADING, "dim")]
    for code, pony in view.ponies.items():
        lines += [_figures(code, pony), Text("   ") + _prospect(view, code, pony)]
    return lines


def rows(view: DiscordView) -> list[Text]:
    """One line a pony, to stand under the maze."""
    return [
        Text(_HEADING, "dim"),
        *(
            _figures(code, pony) + Text("  ") + _prospect(view, code, pony)
            for code, pony in view.ponies.items()
        ),
    ]


def _figures(code: str, pony: PonyView) -> Text:
    return Text.assemble(
        (code, colours.badge(code)),
        (f" {pony.name.split()[0]:<11}", "dim" if pony.discorded else "bold"),
        "  ",
        (str(pony.fear), colours.FEAR[min(pony.fear, 3)]),
        f"{pony.willpower:>5}{pony.steps_left:>6}",
    )


def _prospect(view: DiscordView, code: str, pony: PonyView) -> Text:
    if pony.discorded:
        return Text("arrived, discorded", "dim")
    if pony.arrived:
        return Text("arrived, Discord has her" if code == view.prey else "arrived", "green")
    return _landing(code, pony.preview) if pony.preview else Text()


def _landing(code: str, preview: Preview) -> Text:
    where = Text.assemble(
        f"{preview.steps} to ", (preview.cell, colours.CELLS.get(preview.cell, "")), " "
    )
    effect = preview.effect.removeprefix("trap, ").replace("Willpower", "Will")
    panicking = [panic.pony for panic in preview.panics]
    if set(panicking) - {code}:  # Then what she lands on is not the trouble.
        who = " ".join(panicking) if len(panicking) <= 2 else f"{len(panicking)} ponies"
        if preview.saved_by:
            return where + Text(f"CALM {who}!", colours.CAUTION)
        return where + Text(f"LOSES: {who}", colours.DANGER)
    if preview.saved_by:
        return where + Text.assemble(effect, (" CALM!", colours.CAUTION))
    if preview.loses:
        return where + Text.assemble(effect, (" LOSES", colours.DANGER))
    return where + (Text("WINS", "bold green") if preview.wins else Text(effect))
