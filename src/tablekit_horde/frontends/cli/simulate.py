"""`tablekit horde simulate`."""

from functools import partial
from typing import Annotated

import typer

from tablekit.frontends import Report, Run, runs_games
from tablekit_horde.frontends.cli.setup import Setup

EXAMPLES = """
Examples:

  tablekit horde simulate --deck deck.txt --players 3
  tablekit horde simulate --games 5000 --turns 10 --plot damage.png
  tablekit horde simulate --players 3 --team precon
"""


@runs_games
def simulate(
    run: Run,
    setup: Setup,
    turns: Annotated[
        int, typer.Option(min=1, max=200, metavar="N", help="How many turns to measure.")
    ] = 20,
    team: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Play a model team: precon, tuned, or a TOML file."),
    ] = None,
) -> Report:
    """See how hard a deck hits: its waves, its damage by turn, and its worst cards.

    With --team, see how often a model of the Survivors wins.
    """
    if team is not None:
        return _against(team, run, setup)
    from tablekit_horde.analysis.simulation import measure
    from tablekit_horde.frontends.cli.report import report

    game = setup.game()
    return report(run(partial(measure, game, turns)), game, turns, run.seed)


def _against(team: str, run: Run, setup: Setup) -> Report:
    from tablekit_horde.analysis.fairness import measure
    from tablekit_horde.analysis.team.playing import Model
    from tablekit_horde.frontends.cli.team_report import team_report
    from tablekit_horde.input.teams import load_team

    survivors = load_team(team)
    model = Model(setup.game(), survivors)
    return team_report(run(partial(measure, model)), model, run.seed)
