"""`tablekit horde simulate`."""

from functools import partial
from typing import Annotated

import typer

from tablekit.frontends import Report, Run, runs_games
from tablekit_horde.frontends.cli.deck_options import (
    CardsOption,
    DeckOption,
    OfflineOption,
    TokenOption,
    open_deck,
)
from tablekit_horde.frontends.cli.rule_options import PlayersOption, RulesOption, SetOption

EXAMPLES = """
Examples:

  tablekit horde simulate --deck deck.txt --players 3
  tablekit horde simulate --games 5000 --turns 10 --plot damage.png
"""


@runs_games
def simulate(
    run: Run,
    deck: DeckOption = "zombies",
    players: PlayersOption = 1,
    rules: RulesOption = "standard",
    changes: SetOption = None,
    turns: Annotated[
        int, typer.Option(min=1, max=200, metavar="N", help="How many turns to measure.")
    ] = 20,
    token: TokenOption = None,
    cards: CardsOption = None,
    offline: OfflineOption = False,
) -> Report:
    """See how hard a deck hits: its waves, its damage by turn, and its worst cards."""
    from tablekit_horde.analysis.simulation import measure
    from tablekit_horde.frontends.cli.report import report
    from tablekit_horde.game import Horde
    from tablekit_horde.input.rule_sets import load_rules

    chosen = load_rules(rules, changes or ())
    game = Horde(open_deck(deck, token, cards, offline), players, chosen)
    return report(run(partial(measure, game, turns)), game, turns, run.seed)
