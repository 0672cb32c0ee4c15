"""A card: facts, and abilities from the vocabulary."""

from typing import Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from tablekit_horde.rules.cards.abilities import Effect, May, Token, Trigger, is_idle
from tablekit_horde.rules.cards.amounts import (
    Ask,
    Confirm,
    Count,
    Happened,
    HasTarget,
    ThisWay,
    mentions,
)
from tablekit_horde.rules.cards.base import Some, Word, walk
from tablekit_horde.rules.cards.effects import Remind

Automation: TypeAlias = Literal["full", "asks", "reminds", "unknown"]
Rarity: TypeAlias = Literal["common", "uncommon", "rare", "special", "mythic", "bonus"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
"""The lowest first."""


SEEN_OF_THEIRS = frozenset(
    {"cast", "as enters", "enters", "dies", "blocks", "life gained", "life lost"}
)
"""The moments of the Survivors' cards that the table has a command for."""


class Reminder(Word):
    """Text that the table must apply. A plain string is shown at `cast`.

    It is shown while the card waits to resolve (`cast`), while it attacks (`attacks`), while it is
    on the battlefield in the Horde's attack (`combat`) or in the Survivors' turn (`survivors`), or
    while it is in the graveyard as a wave waits (`graveyard`). For text that belongs to a trigger's
    moment, use the effect `remind`.
    """

    text: str
    when: Some[Literal["cast", "attacks", "combat", "survivors", "graveyard"]] = ("cast",)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        return {"text": value} if isinstance(value, str) else value


class Card(Token):
    """A card, as the card book writes it. `Card(name=...)` alone is a card that nobody knows.

    `spell` is what an instant or a sorcery does. `token` marks a card that is printed as a token.
    `known` is false if its text was never seen, though a list may have given its size; the table
    is asked what a card with no `types` is. `text` and `art` (an address) come from Scryfall.
    `rarity` is that of the printing that a list names, or else the lowest that is known.
    `mana_cost`, as in `{2}{B}{B}`, is for devotion; without it each colour has one symbol.
    """

    mana_value: int = Field(default=0, ge=0)
    spell: Some[Effect] = ()
    reminders: Some[Reminder] = ()
    token: bool = False
    known: bool = True
    text: str | None = None
    art: str | None = None
    rarity: Rarity | None = None
    loyalty: int | None = Field(default=None, ge=0)
    mana_cost: str | None = Field(default=None, pattern=r"^(\{[^{}]{1,9}\})*$")

    @model_validator(mode="after")
    def _only_spells_resolve(self) -> Self:
        if self.spell and not {"instant", "sorcery"} & set(self.types):
            raise ValueError("only an instant or a sorcery has `spell`; use a trigger on `enters`")
        return self

    @property
    def type_line(self) -> str:
        """As in `Legendary Creature — Zombie Cleric`."""
        types = " ".join(self.types).title()
        return f"{types} — {' '.join(self.subtypes)}" if self.subtypes else types

    @property
    def automation(self) -> Automation:
        """How much the program does: all, all but a question, not all, or it cannot tell."""
        if not (self.known and self.types):
            return "unknown"
        if self.reminders or any(map(_reminds, walk(self))):
            return "reminds"
        triggers = (word for word in walk(self) if isinstance(word, Trigger))
        returns = (effect for way in self.statics for effect in getattr(way, "effects", ()))
        effects = (*self.spell, *returns, *(one for one in triggers if not is_idle(one.effects)))
        effects = tuple(one for one in effects if isinstance(one, Trigger) or not is_idle([one]))
        return "asks" if any(map(_asks, walk(effects))) else "full"


def token_card(token: Token) -> Card:
    """The card for a token that an effect makes."""
    return Card.model_construct(**token.__dict__, token=True)


def _reminds(word: Word) -> bool:
    if isinstance(word, Trigger) and word.of.side != "horde":
        return not (SEEN_OF_THEIRS.issuperset(word.when) or is_idle(word.effects))
    return isinstance(word, Remind)


def _asks(word: Word) -> bool:
    if isinstance(word, Count):
        return word.count.side != "horde"
    if isinstance(word, Happened | HasTarget):
        return (word.cards if isinstance(word, Happened) else word.target).side != "horde"
    if isinstance(word, ThisWay):
        return word.cards.side != "horde" and word.who is None
    if isinstance(word, May):
        return word.who != "horde"
    if isinstance(word, Trigger):
        return "damaged" in word.when or (word.of.side != "horde" and not is_idle(word.effects))
    return isinstance(word, Ask | Confirm) or mentions(word, "x")
