"""The triggers that keywords stand for, written in the same vocabulary as any card's."""

from functools import lru_cache
from typing import Any

from tablekit_horde.rules.cards.abilities import Trigger
from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.keywords import split_keyword


def _returns_with(counter: str) -> dict[str, Any]:
    return {
        "when": "dies",
        "condition": {"amount": {"count": "self", "counters": counter}, "at_most": 0},
        "effects": [
            {"do": "move", "cards": {"match": "self", "zone": "graveyard"}, "to": "battlefield"},
            {"do": "counters", "cards": "those", "name": counter},
        ],
    }


def _less(amount: object) -> dict[str, Any]:
    return {"sum": [amount], "times": -1}


_POWER = {"count": "self", "measure": "power"}
_STRONGEST = {"count": "other attacking creature", "measure": "power", "greatest": True}
_ATTACKED = {"sum": ["survivors"], "most": {"count": "attacking creature"}}
_PUPIL = {"match": "other attacking creature", "max_power": "noted"}
_OTHER_SURVIVORS = {"sum": ["survivors", -1]}
_MYRIAD = [
    {
        "do": "create",
        "copy_of": "self",
        "count": _OTHER_SURVIVORS,
        "tapped": True,
        "attacking": True,
    },
    {
        "do": "later",
        "cards": "those",
        "when": "end of combat",
        "then": {"do": "move", "to": "exile"},
    },
]

# The Survivors share their life and the Horde has none, so whoever it attacks has the most.
_ON_ATTACKING: dict[str, dict[str, Any]] = {
    "dethrone": {"effects": {"do": "counters"}},
    "melee": {"effects": {"do": "pump", "power": _ATTACKED, "toughness": _ATTACKED}},
    "mentor": {
        "condition": {"amount": _POWER},
        "effects": [
            {"do": "note", "amount": {"sum": [_POWER, -1]}},
            {"do": "counters", "cards": _PUPIL, "count": 1},
        ],
    },
    "myriad": {
        "condition": {"amount": _OTHER_SURVIVORS},
        "effects": {"do": "may", "then": _MYRIAD},
    },
    "training": {
        "condition": {"amount": {"sum": [_STRONGEST, _less(_POWER)]}},
        "effects": {"do": "counters"},
    },
}


@lru_cache(maxsize=1024)
def implied_trigger(keyword: str) -> Trigger | None:
    """The trigger that a keyword stands for, if it stands for one."""
    word, number = split_keyword(keyword)
    rage = {"sum": ["extra blockers"], "times": number}
    written = {
        "afflict": {
            "when": "blocked",
            "effects": {"do": "lose life", "who": "defender", "amount": number},
        },
        "annihilator": {
            "when": "attacks",
            "effects": {
                "do": "sacrifice",
                "who": "defender",
                "cards": "permanent",
                "count": number,
            },
        },
        "battle cry": {
            "when": "attacks",
            "effects": {"do": "pump", "cards": "other attacking creature", "power": 1},
        },
        "bushido": {
            "when": "blocked",
            "effects": {"do": "pump", "power": number, "toughness": number},
        },
        "decayed": {
            "when": "attacks",
            "effects": {"do": "later", "when": "end of combat", "then": {"do": "sacrifice"}},
        },
        "exalted": {
            "when": "attacks",
            "of": "creature",
            "condition": {"amount": {"count": "attacking creature"}, "at_most": 1},
            "effects": {"do": "pump", "cards": "that", "power": 1, "toughness": 1},
        },
        "ingest": {"when": "combat damage", "effects": {"do": "exile top", "who": "defender"}},
        "persist": _returns_with("-1/-1"),
        "prowess": {
            "when": "cast",
            "of": "non-creature",
            "effects": {"do": "pump", "power": 1, "toughness": 1},
        },
        "rampage": {"when": "blocked", "effects": {"do": "pump", "power": rage, "toughness": rage}},
        "undying": _returns_with("+1/+1"),
    }.get(word)
    if word in _ON_ATTACKING:
        written = {"when": "attacks", **_ON_ATTACKING[word]}
    # As part of a card, whose schema is built already: a trigger's own would slow every start.
    return Card.model_validate({"name": word, "triggers": written}).triggers[0] if written else None
