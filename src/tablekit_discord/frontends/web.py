"""Discord's game in the browser: the start form. The page itself is in page/."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablekit.frontends import Choice, Page, Paste
from tablekit_discord.frontends import editing
from tablekit_discord.game import Discord
from tablekit_discord.input.maps import BUILTIN, SHELF, load_maze, read_maze
from tablekit_discord.rules.maze import Maze

_LEVELS = {
    "easy": "A little care nearly always wins.",
    "normal": "A little care often wins.",
    "hard": "You will have to plan ahead.",
}
_RANDOM = "random-"

_EXAMPLE = """\
||||||||||||||||||
||TSRDAJ..g1..tt||
||||||||||||||w1||
||RAFSPP..f1..EE||
||||||||||||||||||"""


def _form() -> list[Choice | Paste]:
    builtin = [
        (name, load_maze(name).name, f"{level.capitalize()}. {_LEVELS[level]}")
        for name, level in BUILTIN.items()
    ]
    random = [(_RANDOM + level, f"Random, {level}", "A new maze each time.") for level in _LEVELS]
    dice = [
        ("thrown", "Thrown for you", "The game throws each turn's die."),
        ("own", "Your own dice", "You throw, and tap what the die shows."),
    ]
    return [
        Choice(
            "maze",
            "Maze",
            [*builtin, *random, ("own", "Your own maze", "Paint, paste or upload it.")],
        ),
        Paste(
            "map", "Map", when=("maze", "own"), example=_EXAMPLE, editor="editor.js", shelf=SHELF
        ),
        Choice("dice", "Dice", dice),
    ]


def _start(answers: Mapping[str, Any], seed: int) -> tuple[Discord, list[str]]:
    return Discord(_maze(answers, seed), own_dice=answers["dice"] == "own"), []


def _maze(answers: Mapping[str, Any], seed: int) -> Maze:
    if answers["maze"] == "own":
        return read_maze(answers["map"].text, name=answers["map"].name or "Your maze")
    if answers["maze"].startswith(_RANDOM):
        from tablekit_discord.analysis.generator import generate  # Loads the bots.

        return generate(Discord, answers["maze"].removeprefix(_RANDOM), seed)
    return load_maze(answers["maze"])


PAGE = Page(
    title="Discord's game",
    folder=Path(__file__).parent / "page",
    form=_form,
    start=_start,
    services={"survey": editing.survey, "rate": editing.rate, "builtin_maps": editing.builtin_maps},
)
