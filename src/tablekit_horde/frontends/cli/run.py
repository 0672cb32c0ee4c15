"""`tablekit horde run`."""

import os
from typing import Annotated, Any

import typer

from tablekit import Game
from tablekit.frontends import starts_game
from tablekit_horde.frontends.cli.setup import Setup

EXAMPLES = """
Examples:

  tablekit horde run
  tablekit horde run --deck deck.txt --players 3 --difficulty normal
  tablekit horde run --deck slivers --rules classic --set life=30
  tablekit horde run --web --lan
"""


@starts_game
def run(
    setup: Setup,
    no_shuffle: Annotated[
        bool, typer.Option("--no-shuffle", help="Play the list in order, first line on top.")
    ] = False,
) -> Game[Any, Any, Any]:
    """Play against the Horde."""
    if setup.offline:
        os.environ["TABLEKIT_OFFLINE"] = "1"  # By this the browser table loads no card art.
    return setup.game(shuffle=not no_shuffle)
