"""`tablekit discord simulate`."""

from functools import partial
from typing import Annotated, Literal

import typer

from tablekit.frontends import Report, Run, runs_games
from tablekit_discord.frontends.cli.mazes import MapOption, find_maze
from tablekit_discord.game import Discord
from tablekit_discord.input.maps import DEFAULT


@runs_games
def simulate(
    run: Run,
    maze: MapOption = DEFAULT,
    bot: Annotated[
        Literal["random", "greedy", "best"],
        typer.Option(case_sensitive=False, help="Who plays. `best` is the bot behind `hint`."),
    ] = "greedy",
) -> Report:
    """Have a bot play a maze many times: how often it wins, and who panics from what."""
    from tablekit_discord.analysis.simulation import measure
    from tablekit_discord.frontends.cli.report import report

    game = Discord(find_maze(maze, run.seed))
    return report(run(partial(measure, game, bot)), game.maze, bot, run.seed, maze)
