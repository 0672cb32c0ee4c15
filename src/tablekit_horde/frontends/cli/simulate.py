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
"""


@runs_games
def simulate(
    run: Run,
    setup: Setup,
    turns: Annotated[
        int, typer.Option(min=1, max=200, metavar="N", help="How many turns to measure.")
    ] = 20,
) -> Report:
    """See how hard a deck hits: its waves, its damage by turn, and its worst cards."""
    from tablekit_horde.analysis.simulation import measure
    from tablekit_horde.frontends.cli.report import report

    game = setup.game()
    return report(run(partial(measure, game, turns)), game, turns, run.seed)
