"""Which cards are too strong for the first waves of a game."""

import re

from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.effects import ExtraTurn, OnCards

_STRONG_MANA_VALUE = 6
# For text that is left to the table.
_STRONG_WORDS = re.compile(
    r"(destroy|exile|return|sacrifices) (all|each) [^.]*(creature|permanent|land)(?!s? cards?)"
    r"|damage to each (other )?creature|creatures[^.]* get -|extra turn",
    re.IGNORECASE,
)


def is_strong(card: Card) -> bool:
    """Whether it is a sweeper, gives an extra turn, or has mana value 6 or more."""
    words = list(walk((card.spell, card.triggers)))
    return (
        card.mana_value >= _STRONG_MANA_VALUE
        or any(isinstance(word, ExtraTurn) or _sweeps(word) for word in words)
        or (card.automation == "reminds" and bool(_STRONG_WORDS.search(card.text or "")))
    )


def _sweeps(word: object) -> bool:
    if not isinstance(word, OnCards) or word.count is not None or word.cards.terms.pointer:
        return False
    return any(
        use[:2] == ("takes", "battlefield") and getattr(use.cards, "side", "horde") != "horde"
        for use in word.uses()
    )
