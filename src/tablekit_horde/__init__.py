"""The Horde of co-operative Magic. The names in `__all__` are public; all else is not."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tablekit_horde.game import Horde
    from tablekit_horde.input.decks import load_deck
    from tablekit_horde.rules.cards import Card, Deck
    from tablekit_horde.rules.options import Rules

__all__ = ["Card", "Deck", "Horde", "Rules", "load_deck"]

_HOMES = {
    "Card": "rules.cards",
    "Deck": "rules.cards",
    "Horde": "game",
    "Rules": "rules.options",
    "load_deck": "input.decks",
}


def __getattr__(name: str) -> Any:
    # `tablekit --help` imports this package for its manifest, and must load no game.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
