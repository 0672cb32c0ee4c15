"""A card is written from its controller's chair, and the rules read it from the Horde's.

So a card that a Survivor controls is turned round: "you" and "opponent" change places. That is
done to every word alike, and no effect needs a second form for the other side.
"""

from typing import Any, TypeVar

from tablekit_horde.rules.cards.abilities import Law, Replace, Token, Trigger
from tablekit_horde.rules.cards.base import Word, walk
from tablekit_horde.rules.cards.effects import OnCards, Remind
from tablekit_horde.rules.cards.implied import implied_trigger
from tablekit_horde.rules.cards.selectors import SELF, Cards
from tablekit_horde.rules.cards.standing import Limit

W = TypeVar("W", bound=Word)

_SIDES = {"horde": "survivors", "survivors": "horde"}
_PLAYERS = {"horde": "its player", "each player": "each player"}
_PAIRS = {
    "upkeep": "survivors upkeep",
    "combat": "survivors combat",
    "end step": "survivors end step",
    "main phase": "survivors turn",
}
ACROSS = _PAIRS | {theirs: ours for ours, theirs in _PAIRS.items()}
"""Each step of a turn that the other side has too, and that step."""

_FOR_BOTH = frozenset(
    {"day", "night", "if", "choose", "repeat", "fog", "nothing", "remind", "note", "roll", "delay"}
)
_ALWAYS_ACROSS = frozenset(
    {
        "lose life",
        "gain life",
        "damage",
        "poison",
        "halve life",
        "fog",
        "nothing",
        "remind",
        "steal",
        *("crown", "proliferate", "day", "night"),
    }
)

# What a token or a creature is given is written from the chair of whoever has it.
_OWN_CHAIR = {
    ("Changes", "triggers"),
    ("Replace", "token"),
    ("Create", "token"),
    ("Boost", "triggers"),
    ("Boost", "activated"),
    ("Pump", "triggers"),
    ("Reminder", "when"),  # Its moments are the phases that the table sees.
}


def turned(word: W) -> W:
    """The same word, said by the other side."""
    if isinstance(word, Cards):
        known = word.terms.pointer not in (None, "those")
        side = "horde" if known else _SIDES.get(word.side, "all")
        changes = _fields(word) | {"side": side, "whose": None}
        return word.model_copy(update=changes)
    if isinstance(word, Trigger) and word.nth and word.of.side != "survivors":
        # The program does not see all that the Survivors do, so it cannot count.
        word = word.model_copy(update={"when": ("told",), "nth": None, "of": SELF})
    if isinstance(word, Token):
        # A keyword that stands for a trigger must be turned as one.
        implied = {keyword: one for keyword in word.keywords if (one := implied_trigger(keyword))}
        keywords = tuple(keyword for keyword in word.keywords if keyword not in implied)
        changes = {"keywords": keywords, "triggers": (*word.triggers, *implied.values())}
        word = word.model_copy(update=changes)
    return word.model_copy(update=_fields(word))


def has_one_side(word: Word) -> bool:
    """Whether it is an effect that names neither cards nor a player, so is only the Horde's."""
    do = getattr(word, "do", None)
    return (
        bool(do) and do not in _FOR_BOTH and not (isinstance(word, OnCards) or hasattr(word, "who"))
    )


def _fields(word: Word) -> dict[str, Any]:
    kind = type(word).__name__
    return {
        name: _turned(name, value)
        for name, value in vars(word).items()
        if value and (kind, name) not in _OWN_CHAIR
    }


def _turned(field: str, value: Any) -> Any:
    if isinstance(value, Word) and has_one_side(value):
        return Remind.model_construct(text="Apply the rest of its text by hand.")
    if isinstance(value, Word):
        return turned(value)
    if isinstance(value, tuple):
        return tuple(_turned(field, item) for item in value)
    if field in ("who", "controller", "picker"):
        return _PLAYERS.get(value, "horde")
    if field in ("when", "until"):
        return ACROSS.get(value, value)
    return value


def reaches_across(word: Word) -> bool:
    """Whether a word of a Survivor's card, once turned, touches the Horde or the shared totals."""
    for one in walk(word):
        who = getattr(one, "who", None)
        if getattr(one, "do", "") in _ALWAYS_ACROSS or isinstance(one, Limit | Law):
            return True
        if isinstance(one, Replace) and one.what in ("damage", "life"):
            return True
        if who in ("horde", "each player"):
            return True
        if isinstance(token := getattr(one, "token", None), Token) and reaches_across(
            turned(token)
        ):
            return True
        cards = None if who else getattr(one, "cards", None)
        if isinstance(cards, Cards) and cards.side != "survivors" and cards.match != "self":
            return True
    return False
