"""The dungeons that the Horde ventures into: what each room does, and where it leads."""

from functools import cache
from typing import Any

from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.compound import Effect
from tablekit_horde.rules.cards.trinkets import trinket

MINE, UNDERCITY = "Cave Entrance", "Secret Entrance"
"""The first room of each."""

LEADS_TO = {
    MINE: ("Goblin Lair", "Mine Tunnels"),
    "Goblin Lair": ("Storeroom", "Dark Pool"),
    "Mine Tunnels": ("Dark Pool", "Fungi Cavern"),
    **dict.fromkeys(("Storeroom", "Dark Pool", "Fungi Cavern"), ("Temple",)),
    UNDERCITY: ("Forge", "Lost Well"),
    "Forge": ("Trap", "Arena"),
    "Lost Well": ("Arena", "Stash"),
    "Trap": ("Archives",),
    "Arena": ("Archives", "Catacombs"),
    "Stash": ("Catacombs",),
    **dict.fromkeys(("Archives", "Catacombs"), ("Throne",)),
}
"""A room that leads nowhere completes its dungeon."""


def _until_next_turn(cards: object, **gift: object) -> dict[str, Any]:
    boost = {"static": "boost", "cards": "host", **gift}
    return {"do": "lasts", "cards": cards, "count": 1, "statics": boost, "until": "upkeep"}


_THEIRS = {"match": "creature", "side": "survivors"}
_GROWS = {"do": "counters", "cards": "creature", "count": 1}
_LAND = {"match": "basic land", "zone": "library"}
_FOUND = {"match": "creature", "zone": "revealed"}
_ROOMS: dict[str, Any] = {
    "Goblin Lair": {"do": "create", "token": "1/1 red Goblin"},
    "Storeroom": _GROWS,
    "Dark Pool": {"do": "lose life", "who": "each survivor", "amount": 1},
    "Fungi Cavern": _until_next_turn(_THEIRS, power=-4),
    **dict.fromkeys(("Temple", "Archives"), ({"do": "draw"},)),
    UNDERCITY: {"do": "move", "cards": _LAND, "count": 1, "to": "hand"},
    "Forge": _GROWS | {"amount": 2},
    "Trap": {"do": "lose life", "who": "survivor", "amount": 5},
    "Arena": _until_next_turn(_THEIRS, keywords="must attack"),
    "Catacombs": {"do": "create", "token": "4/1 black Skeleton with menace"},
    "Throne": [
        {"do": "reveal", "count": 10},
        {"do": "move", "cards": _FOUND, "count": 1, "to": "battlefield"},
        {"do": "counters", "cards": "those", "amount": 3},
        _until_next_turn("those", keywords="hexproof"),
        {"do": "move", "cards": {"zone": "revealed"}, "to": "library"},
    ],
}


@cache
def effects_of(room: str) -> tuple[Effect, ...]:
    """What the Horde does on entering a room. Where it would only scry, that is nothing."""
    treasure = {"do": "create", "token": trinket("Treasure")}
    spell = treasure if room in ("Mine Tunnels", "Stash") else _ROOMS.get(room, ())
    return Card.model_validate({"name": room, "types": "sorcery", "spell": spell}).spell
