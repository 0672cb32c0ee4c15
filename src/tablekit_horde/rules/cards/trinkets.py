"""The tokens that cards make by name alone: Treasure and its kin, and the Roles."""

from functools import cache
from typing import Any

from tablekit_horde.rules.cards.abilities import Token
from tablekit_horde.rules.cards.card import Card

_SPENT = {"do": "sacrifice"}
_DRAW = {"do": "draw"}
_IMPULSE = [
    {"do": "exile top"},
    {"do": "grant", "cards": {"match": "those", "zone": "exile"}, "how": "cast"},
]
_GROW = {"do": "counters", "cards": "creature", "count": 1}
_LAND = {"match": "basic land", "zone": "library"}
_TOP = {"zone": "revealed"}
_EXPLORE = [
    {"do": "single out", "cards": "creature", "count": 1},
    {"do": "reveal", "deed": "explores"},
    {
        "do": "if",
        "condition": {"amount": {"count": {"match": "land", **_TOP}}},
        "then": {"do": "move", "cards": _TOP, "to": "hand"},
        "otherwise": [
            {"do": "counters", "cards": "that"},
            {"do": "may", "then": {"do": "move", "cards": _TOP, "to": "graveyard"}},
        ],
    },
]
# Those that only make mana have no ability here.
_ABILITIES: dict[str, Any] = {
    "Blood": {"tap": True, "cost": [{"do": "discard"}, _SPENT], "effects": _DRAW},
    "Clue": {"cost": _SPENT, "effects": _DRAW},
    "Food": {
        "tap": True,
        "cost": _SPENT,
        "effects": {"do": "gain life", "who": "horde", "amount": 3},
    },
    "Gold": (),
    "Incubator": {"effects": {"do": "transform"}},
    "Junk": {"tap": True, "cost": _SPENT, "effects": _IMPULSE},
    "Lander": {
        "tap": True,
        "cost": _SPENT,
        "effects": {"do": "move", "cards": _LAND, "count": 1, "to": "battlefield", "tapped": True},
    },
    "Map": {"tap": True, "cost": _SPENT, "effects": _EXPLORE},
    "Mutagen": {"tap": True, "cost": _SPENT, "effects": _GROW},
    "Powerstone": (),
    "Treasure": (),
    "Vibranium": (),
}
_BIGGER = {"static": "boost", "cards": "host", "power": 1, "toughness": 1}
_ENCHANTMENTS = {"count": "enchantment"}
_SMALL = {"amount": {"count": "self", "measure": "toughness"}, "at_most": 3}
_HERO = {"when": "attacks", "condition": _SMALL, "effects": {"do": "counters"}}
_CURSE = {"when": "dies", "effects": {"do": "lose life", "who": "each survivor", "amount": 1}}
ROLES: dict[str, Any] = {
    "Cursed": {"statics": {"static": "shape", "cards": "host", "power": 1, "toughness": 1}},
    "Monster": {"statics": _BIGGER | {"keywords": "trample"}},
    "Royal": {"statics": _BIGGER | {"keywords": "ward {1}"}},
    "Sorcerer": {"statics": _BIGGER},
    "Virtuous": {"statics": _BIGGER | {"power": _ENCHANTMENTS, "toughness": _ENCHANTMENTS}},
    "Wicked": {"statics": _BIGGER, "triggers": _CURSE},
    "Young Hero": {"statics": {"static": "boost", "cards": "host", "triggers": _HERO}},
}
_BACKS = {"Incubator": "0/0 artifact Phyrexian"}
TRINKETS = frozenset(_ABILITIES)


@cache
def trinket(name: str) -> Token:
    """One of `TRINKETS`."""
    facts = {"name": name, "types": "artifact", "subtypes": name, "back": _BACKS.get(name)}
    # As a card, whose schema is built already.
    return _as_a_token(Card.model_validate(facts | {"activated": _ABILITIES[name]}))


@cache
def role(name: str) -> Token:
    """One of `ROLES`."""
    facts = {"name": f"{name} Role", "types": "enchantment", "subtypes": ["Aura", "Role"]}
    return _as_a_token(Card.model_validate(facts | ROLES[name]))


def _as_a_token(card: Card) -> Token:
    fields = {field: getattr(card, field) for field in Token.model_fields}
    fields["back"] = card.back and _as_a_token(card.back)
    return Token.model_construct(**fields)
