"""`tablekit horde run`."""

import os
from typing import Annotated, Any

import typer

from tablekit import Game
from tablekit.frontends import starts_game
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

  tablekit horde run
  tablekit horde run --deck deck.txt --players 3
  tablekit horde run --deck slivers --rules classic --set life=30
  tablekit horde run --web --lan
"""


@starts_game
def run(
    deck: DeckOption = "zombies",
    players: PlayersOption = 1,
    rules: RulesOption = "standard",
    changes: SetOption = None,
    no_shuffle: Annotated[
        bool, typer.Option("--no-shuffle", help="Play the list in order, first line on top.")
    ] = False,
    token: TokenOption = None,
    cards: CardsOption = None,
    offline: OfflineOption = False,
) -> Game[Any, Any, Any]:
    """Play against the Horde."""
    from tablekit_horde.game import Horde
    from tablekit_horde.input.rule_sets import load_rules

    if offline:
        os.environ["TABLEKIT_OFFLINE"] = "1"  # By this the browser table loads no card art.
    chosen = load_rules(rules, changes or ())  # Before the deck, which may need the network.
    return Horde(open_deck(deck, token, cards, offline), players, chosen, shuffle=not no_shuffle)
