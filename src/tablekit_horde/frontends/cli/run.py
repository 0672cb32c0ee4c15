"""`tablekit horde run`."""

import os
from typing import Annotated, Any

import typer

from tablekit import Game
from tablekit.frontends import starts_game, warn
from tablekit_horde.frontends.cli.deck_options import SurvivorDecksOption, open_survivors_deck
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
    survivor_decks: SurvivorDecksOption = None,
) -> Game[Any, Any, Any]:
    """Play against the Horde."""
    if setup.offline:
        os.environ["TABLEKIT_OFFLINE"] = "1"  # By this the browser table loads no card art.
    game = setup.game(shuffle=not no_shuffle)
    names: list[str] = []
    for path in survivor_decks or ():
        deck = open_survivors_deck(path, setup.cards, setup.offline, game.rules.banned)
        names += [entry.card.name for entry in deck.entries]
        if deck.warnings:
            warn(f"{deck.warnings[0]} `tablekit horde check --survivor-deck {path}` shows more.")
    game.survivor_cards, game.card_books = tuple(dict.fromkeys(names)), tuple(setup.cards or ())
    return game
