"""`maps` and `generate`, and the `--map` of the other commands."""

import re
from typing import Annotated, Literal

import typer

from tablekit import BadInput
from tablekit.frontends import print_json, say, shelf_commands, warn
from tablekit_discord.game import Discord
from tablekit_discord.input.maps import BUILTIN, DEFAULT, SHELF, load_maze
from tablekit_discord.rules.maze import Maze

MapOption = Annotated[
    str,
    typer.Option(
        "--map",
        metavar="NAME|FILE",
        help=f"{', '.join(BUILTIN)}, a maze on the shelf, a map file, or `random` for a new one.",
    ),
]


def find_maze(name_or_path: str, seed: int) -> Maze:
    """`random` is the maze that `generate --seed` prints for the game's own seed."""
    if name_or_path.casefold() != "random":
        return load_maze(name_or_path)
    from tablekit_discord.analysis import generator

    return generator.generate(Discord, "normal", seed)


def _size(maze: Maze) -> str:
    return f"{maze.width}x{maze.height}"


maps = shelf_commands(SHELF, lambda file: f"{_size(load_maze(file))} cells")


@maps.callback()
def _list(
    context: typer.Context,
    json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False,
) -> None:
    """List the mazes, or keep one of your own."""
    if context.invoked_subcommand:
        return
    mazes = {}
    for name in (*BUILTIN, *SHELF.names(warn)):
        try:
            mazes[name] = load_maze(name)
        except BadInput as error:  # The browser keeps a maze that is not finished, too.
            warn(str(error))
    if json:
        print_json(
            [
                {
                    "name": name,
                    "title": maze.name,
                    "difficulty": BUILTIN.get(name),
                    "width": maze.width,
                    "height": maze.height,
                }
                for name, maze in mazes.items()
            ]
        )
        return
    width = max(map(len, mazes)) + 2
    say(f"{'Name':<{width}}{'Difficulty':<12}{'Size':<8}Title")
    for name, maze in mazes.items():
        level, default = BUILTIN.get(name, "unrated"), " (the default)" * (name == DEFAULT)
        say(f"{name:<{width}}{level:<12}{_size(maze):<8}{maze.name}{default}")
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
