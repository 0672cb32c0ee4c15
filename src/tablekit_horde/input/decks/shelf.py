"""The deck lists that a group keeps."""

from tablekit.input import Shelf
from tablekit_horde.input.decks.builtin import builtin_decks

SHELF = Shelf("horde", "deck", reserved=lambda: [deck.name for deck in builtin_decks()])
