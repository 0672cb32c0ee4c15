"""The Horde of co-operative Magic. The names in `__all__` are public; all else is not."""

from typing import TYPE_CHECKING

from tablekit import lazy_names

if TYPE_CHECKING:
    from tablekit_horde.game import Horde
    from tablekit_horde.input.decks import load_deck
    from tablekit_horde.rules.cards import Card, Deck
    from tablekit_horde.rules.model.options import Rules

__all__ = ["Card", "Deck", "Horde", "Rules", "load_deck"]

__getattr__ = lazy_names(
    __name__,
    Card="rules.cards",
    Deck="rules.cards",
    Horde="game",
    Rules="rules.model.options",
    load_deck="input.decks",
)
