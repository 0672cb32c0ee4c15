"""The options of every command that sets up a game."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from tablekit_horde.frontends.cli.deck_options import (
    CardsOption,
    DeckOption,
    OfflineOption,
    TokenOption,
    open_deck,
)
from tablekit_horde.frontends.cli.rule_options import PlayersOption, RulesOption, SetOption

if TYPE_CHECKING:
    from tablekit_horde.game import Horde


class Setup(BaseModel, defer_build=True):
    deck: DeckOption = "zombies"
    players: PlayersOption = 1
    rules: RulesOption = "standard"
    changes: SetOption = None
    token: TokenOption = None
    cards: CardsOption = None
    offline: OfflineOption = False

    def game(self, *, shuffle: bool = True) -> "Horde":
        from tablekit_horde.game import Horde
        from tablekit_horde.input.rule_sets import load_rules

        rules = load_rules(self.rules, self.changes or ())  # Before the deck, which may be slow.
        deck = open_deck(self.deck, self.token, self.cards, self.offline)
        return Horde(deck, self.players, rules, shuffle=shuffle)
