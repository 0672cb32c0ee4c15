"""The options of every command that sets up a game."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from tablekit.frontends import progress_bar, warn
from tablekit_horde.frontends.cli.deck_options import (
    CardsOption,
    DecksOption,
    OfflineOption,
    TokenOption,
    open_deck,
)
from tablekit_horde.frontends.cli.rule_options import (
    DifficultyOption,
    PlayersOption,
    RulesOption,
    SetOption,
)

if TYPE_CHECKING:
    from tablekit_horde.game import Horde


class Setup(BaseModel, defer_build=True):
    deck: DecksOption = None
    players: PlayersOption = 1
    rules: RulesOption = None
    changes: SetOption = None
    token: TokenOption = None
    cards: CardsOption = None
    offline: OfflineOption = False
    difficulty: DifficultyOption = None

    def game(self, *, shuffle: bool = True) -> "Horde":
        from tablekit_horde.game import Horde
        from tablekit_horde.input.rule_sets import load_rules, rules_of

        # A fault in the rules is found before the decks are read, which may be slow.
        rules = load_rules("standard" if self.rules is None else self.rules, self.changes or ())
        names = self.deck or ["zombies"]
        decks = [open_deck(name, self.token, self.cards, self.offline) for name in names]
        if self.rules is None:
            rules = rules_of(decks[0], self.changes or ())
        game = Horde(decks, self.players, rules, shuffle=shuffle)
        if self.difficulty:
            from tablekit_horde.analysis.difficulty import known, sentence, tuned
            from tablekit_horde.analysis.settings import with_settings

            with progress_bar() as progress:
                rated = known(game, self.difficulty) or tuned(game, self.difficulty, progress, None)
            warn(sentence(self.difficulty, rated))
            return with_settings(game, rated.settings)
        return game
