"""`tablekit discord play`."""

from typing import Annotated

import typer

from tablekit.frontends import starts_game
from tablekit_discord.frontends.cli.mazes import MapOption, find_maze
from tablekit_discord.game import Discord
from tablekit_discord.input.maps import DEFAULT


@starts_game
def play(
    seed: int,
    maze: MapOption = DEFAULT,
    own_dice: Annotated[
        bool, typer.Option("--own-dice", help="Throw a real die, and type `roll N` each turn.")
    ] = False,
) -> Discord:
    """Lead six ponies through a maze before any of them panics."""
    return Discord(find_maze(maze, seed), own_dice)
