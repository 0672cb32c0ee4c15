"""What a copy of a card is."""

from typing import Any, get_args

from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.compound import Changes
from tablekit_horde.rules.cards.selectors import CardType, Color


def copied(card: Card, but: Changes | None) -> Card:
    """The card, `but` for some changes."""
    if but is None:
        return card
    types = [word for word in but.also if word in get_args(CardType)]
    colors = [word for word in but.also if word in get_args(Color)]
    subtypes = [word for word in but.also if word not in (*types, *colors)]
    lists: dict[str, list[Any]] = {
        "types": [word for word in (*card.types, *types) if but.legendary or word != "legendary"],
        "subtypes": [*(card.subtypes if but.subtypes is None else but.subtypes), *subtypes],
        "colors": [*(card.colors if but.colors is None else but.colors), *colors],
        "keywords": [*card.keywords, *but.keywords],
    }
    facts: dict[str, Any] = {name: tuple(dict.fromkeys(items)) for name, items in lists.items()}
    if "creature" in facts["types"]:
        for part in ("power", "toughness"):
            size = getattr(but, part)
            facts[part] = (getattr(card, part) or 0) if size is None else size
    if but.costless:
        facts |= {"mana_value": 0, "mana_cost": None}
    return card.model_copy(update=facts | {"triggers": card.triggers + but.triggers})
