"""How a command names a pile."""

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.model.piles import Pile

HEAP_LETTERS = {"graveyard": "g", "hand": "h", "exile": "e"}


def reference(draft: Draft, pile: Pile, zone: str) -> str:
    """As in `#3`, or `#g3` for a card in the graveyard."""
    letter = HEAP_LETTERS.get(zone)
    return f"#{letter}{draft.cards[pile.card].index}" if letter else f"#{pile.number}"
