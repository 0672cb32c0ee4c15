"""`maps` and `generate`, and the `--map` of the other commands."""

import re
from typing import Annotated, Literal

import typer

from tablekit import BadInput
from tablekit.frontends import print_json, say
from tablekit_discord.game import Discord
from tablekit_discord.input.maps import BUILTIN, DEFAULT, load_maze
from tablekit_discord.rules.maze import Maze

MapOption = Annotated[
    str,
    typer.Option(
        "--map",
        metavar="NAME|FILE",
        help=f"A built-in maze ({', '.join(BUILTIN)}), a map file, or `random` for a new one.",
    ),
]


def find_maze(name_or_path: str, seed: int) -> Maze:
    """`random` is the maze that `generate --seed` prints for the game's own seed."""
    if name_or_path.casefold() != "random":
        return load_maze(name_or_path)
    from tablekit_discord.analysis import generator

    return generator.generate(Discord, "normal", seed)


def maps(
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the built-in mazes."""
    mazes = {name: load_maze(name) for name in BUILTIN}
    if json:
        print_json(
            [
                {
                    "name": name,
                    "title": maze.name,
                    "difficulty": BUILTIN[name],
                    "width": maze.width,
                    "height": maze.height,
                }
                for name, maze in mazes.items()
            ]
        )
        return
    say(f"{'Name':<11}{'Difficulty':<12}{'Size':<7}Title")
    for name, maze in mazes.items():
        size, default = f"{maze.width}x{maze.height}", " (the default)" if name == DEFAULT else ""
        say(f"{name:<11}{BUILTIN[name]:<12}{size:<7}{maze.name}{default}")
    say("", "To play one: tablekit discord play --map NAME. For a new maze: --map random.")


def generate(
    difficulty: Annotated[
        Literal["easy", "normal", "hard"],
        typer.Option(case_sensitive=False, help="The band that bots rate it in."),
    ] = "normal",
    size: Annotated[str, typer.Option(metavar="WxH", help="In cells, walls included.")] = "25x15",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same maze.")
    ] = None,
) -> None:
    """Print a new maze, as a map file."""
    from secrets import randbits

    from tablekit_discord.analysis import generator

    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", size)
    if not sides:
        raise BadInput(f"--size is a width and a height, as in 25x15, not `{size[:40]}`.")
    chosen = randbits(32) if seed is None else seed
    # Not through `say`, which would wrap the rows of a wide maze.
    print(generator.generate(Discord, difficulty, chosen, (int(sides[1]), int(sides[2]))))
