"""The grammar of the tokens that effects make: "two tapped 2/2 black Zombie creature tokens"."""

import re

from tablekit_horde.input.reader.grammar.nouns import COLORS
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS, Abilities
from tablekit_horde.input.reader.speech import Pick
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.rules.cards import Amount, Create, Token

# Artifacts that only have activated abilities.
_TRINKETS = ("Blood", "Clue", "Food", "Treasure")

SIZE = Phrase("size", re.compile(r"([0-9]{1,4})/([0-9]{1,4})").fullmatch)

COLOR = Phrase("color", lambda word: (word,) if word in COLORS else None)
COLORED = Phrase[tuple[str, ...]]("colored")
COLORED.means((), "colorless")
COLORED.includes("color")
COLORED.reads("<color> (and|,|, and) <colored>")(lambda color, colored: color + colored)

TOKEN = Phrase[Token]("token")


@TOKEN.reads("<size> <colored> <kind> token|tokens [with <abilities>]")
def creature(
    size: re.Match[str],
    colored: tuple[str, ...],
    kind: str,
    abilities: Abilities | None = None,
) -> Token | None:
    subtypes = [word for word in kind.split() if word in CREATURE_TYPES]
    types = [word for word in kind.split() if word not in CREATURE_TYPES]
    has = abilities or Abilities()
    if not subtypes or types[-1:] != ["creature"] or has.power or has.toughness or has.reminders:
        return None
    if not {*types} <= {"artifact", "enchantment", "creature"}:
        return None
    return Token.model_validate(
        {
            "name": " ".join(subtypes),
            "types": types,
            "subtypes": subtypes,
            "colors": sorted(colored, key=COLORS.index),
            "power": int(size[1]),
            "toughness": int(size[2]),
            "keywords": has.keywords,
            "triggers": has.triggers,
            "statics": has.statics,
            "unused": has.unused,
        }
    )


@TOKEN.reads("<trait> token|tokens")
def trinket(trait: str) -> Token | None:
    return Token.model_validate(f"artifact {trait}") if trait in _TRINKETS else None


MADE = Phrase[Create]("made")
"""A kind of token, and how it arrives."""
MADE.reads("<token>")(lambda token: Create(token=token))
MADE.reads("tapped <token>")(lambda token: Create(token=token, tapped=True))
MADE.reads("tapped and attacking <token>", "<token> (that's|that are) tapped and attacking")(
    lambda token: Create(token=token, tapped=True, attacking=True)
)


@MADE.reads("(token that's a copy|tokens that are copies) of <pick>")
def copy(pick: Pick) -> Create | None:
    cards = pick.cards
    one = pick.count == 1 if cards.side == YOURS else False
    if pick.optional or cards.zone != "battlefield":
        return None
    return Create(copy_of=cards) if one or cards.match in ("self", "that") else None


BATCH = Phrase[Create]("batch")


@BATCH.reads("<amount> <made>", "a number of <made> equal to <value:amount>")
def batch(amount: Amount, made: Create) -> Create:
    return made.model_copy(update={"count": amount})


BATCHES = Phrase[tuple[Create, ...]]("batches")
BATCHES.reads("<batch>")(lambda batch: (batch,))


@BATCHES.reads("<batch> (,|and|, and) <batches>")
def several(batch: Create, batches: tuple[Create, ...]) -> tuple[Create, ...] | None:
    # An "equal to" at the end of a list may be meant for all of it.
    return (batch, *batches) if isinstance(batches[-1].count, int) else None
