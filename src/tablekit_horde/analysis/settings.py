"""Changes to a game's rules."""

from typing import TypeAlias

from tablekit_horde.game import Horde
from tablekit_horde.input.rule_sets import changed

Settings: TypeAlias = dict[str, int | str]
"""Options and their values, as `--set` takes them."""


def with_settings(game: Horde, settings: Settings) -> Horde:
    rules = changed(game.rules, [f"{option}={value}" for option, value in settings.items()])
    return Horde(game.decks, game.players, rules, game.shuffle)
