"""The parts of speech that any module of `grammar` may add rules to, largest first.

Each can hold any of the smaller ones, so a new condition works in every trigger, and a new amount
in every effect. A pattern names one by its string: `<condition>`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import Abilities, Effects, Said, Scene, Words
from tablekit_horde.rules.cards import SELF, Amount, Cards, Condition, Moment, Who

Fields: TypeAlias = dict[str, Any]
Deed: TypeAlias = Callable[[Who], Effects | None]
Rider: TypeAlias = Callable[[Words, Scene], Effects | None]


class Cause(NamedTuple):
    """What sets a trigger off. `player` is "that player"; `condition` must hold as well."""

    when: tuple[Moment, ...]
    of: Cards = SELF
    once: bool = False
    player: Who | None = None
    condition: Condition | None = None
    nth: int | None = None
    once_a_turn: bool = False
    name: str | None = None


@dataclass(frozen=True)
class Pick:
    """What an effect is on: all of `cards`, or `count` of them, or if `optional` up to it.

    With `at_least_one` it is from one to `count`.
    """

    cards: Cards
    count: Amount | None = None
    optional: bool = False
    at_least_one: bool = False


# Lines.

LINE = Phrase[Abilities]("line")
"""A whole line of any card, with or without its last full stop: "<causes> , <text>"."""
ABILITY = Phrase[Abilities]("ability")
"""One item of a list of keywords, which a line, a token or a lord may give: "afterlife 2"."""
STATIC = Phrase[Abilities]("static")
"""A sentence of a permanent that holds all the time. "As long as" can be put to any of them."""
RIDER = Phrase[Rider]("rider")
"""A line that changes what the rest of a spell does, and so reads it: "overload $"."""

# Triggers.

CAUSES = Phrase[tuple[Cause, ...]]("causes")
"""A trigger up to its comma: "at the beginning of your upkeep"."""
HAPPENING = Phrase[tuple[Moment, ...]]("happening")
"""What happens to any card that a trigger names: "attacks", "is dealt damage"."""

# What an ability does.

PASSAGE = Phrase[Said]("passage")
"""Several sentences that are only understood together, or a list of modes."""
SEQUEL = Phrase[Said]("sequel")
"""A sentence that amends `scene.before`: "if you do , <rest>", "it can't be regenerated"."""
FORM = Phrase[Said]("form")
"""A sentence that holds another: "you may <rest>", "<words> unless <condition>"."""
SECOND_TRY = Phrase[Said]("second_try")
"""A sentence that is no form and no run of clauses: "each opponent who can't loses 3 life"."""
CLAUSE = Phrase[Effects]("clause")
"""One thing that happens. It is empty if it changes nothing that the program keeps."""
LAST_RESORT = Phrase[Effects]("last_resort")
"""A clause with words in it that are not read, for where no other reading will do."""
DEED = Phrase[Deed]("deed")
"""A verb and its objects, which any player can do: "discards two cards"."""
GIFT = Phrase[Fields]("gift")
"""What a creature gets, as fields of both `Boost` and `Pump`: "gets +1/+1", "can't block"."""

# Numbers and conditions.

CONDITION = Phrase[Condition]("condition")
"""What follows "if", "unless" or "as long as"."""
AMOUNT = Phrase[Amount]("amount")
"""A number before a noun: "three", "X", "that many"."""
VALUE = Phrase[Amount]("value")
"""What follows "equal to" or "where X is"."""
COUNTED = Phrase[Amount]("counted")
"""What follows "the number of" or "for each"."""

# Cards and players.

PICK = Phrase[Pick]("pick")
"""What an effect is on: "target Elf", "each creature", "it"."""
IT = Phrase[Cards]("it")
"""Cards that need no picking: "~", "that creature"."""
LIMIT = Phrase[Fields]("limit")
"""Words after a noun, as fields of `Cards`; a `match` adds to the noun's: "with flying"."""
PLAYER = Phrase[Who]("player")
