"""How many different types, colours or names there are among some cards."""

from itertools import combinations

from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.cards.selectors import terms_of

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")
_AMONG = {
    "card types": "artifact battle creature enchantment instant kindred land planeswalker sorcery",
    "permanent types": "artifact battle creature enchantment land planeswalker",
    "colors": "white blue black red green",
    "land types": "Plains Island Swamp Mountain Forest",
}


def distinct(what: str, cards: list[tuple[CardInfo, int]]) -> int:
    """`cards` come with their copies."""
    if what == "names":
        return len({info.name for info, _ in cards})
    if what == "mana values":
        return len({info.card.mana_value for info, _ in cards})
    if what in _AMONG:
        return sum(any(trait in info.traits for info, _ in cards) for trait in _AMONG[what].split())
    # Each creature fills one role, so some roles stay empty if too few creatures can take them.
    empty = (
        len(roles) - sum(copies for info, copies in cards if info.fits(terms_of("|".join(roles))))
        for size in range(1, len(_PARTY) + 1)
        for roles in combinations(_PARTY, size)
    )
    return len(_PARTY) - max(0, *empty)
