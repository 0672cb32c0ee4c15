"""A card: facts, and abilities from the vocabulary."""

from typing import Any, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from tablekit_horde.rules.cards.abilities import Activated, Recast, Token, Trigger
from tablekit_horde.rules.cards.activation import Activate, words_in_use
from tablekit_horde.rules.cards.amounts import (
    Ask,
    Confirm,
    Count,
    Happened,
    HasTarget,
    ThisWay,
    mentions,
)
from tablekit_horde.rules.cards.answers import Attach, Seize
from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.compound import Effect, ForEachSurvivor, May, is_idle
from tablekit_horde.rules.cards.effects import Remind

Automation: TypeAlias = Literal["full", "asks", "reminds", "unknown"]
Rarity: TypeAlias = Literal["common", "uncommon", "rare", "special", "mythic", "bonus"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
"""The lowest first."""


SEEN_OF_THEIRS = frozenset(
    {"cast", "as enters", "enters", "dies", "blocks", "life gained", "life lost"}
)
"""The moments of the Survivors' cards that the table has a command for."""


ASKED_OF_THEIRS = frozenset(
    {"drawn", "discarded", "milled", "sacrificed", "attacks", "combat damage", "told"}
)
"""Those that a card of the Horde's asks the table about."""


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
    back: "Card | None" = None
    morph: Literal["morph", "megamorph", "disguise"] | None = None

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
        return level_of(self, "never")


def level_of(card: Card, activate: Activate) -> Automation:
    """A card's `automation` under one value of that option."""
    if not (card.known and card.types):
        return "unknown"
    words = list(words_in_use(card, activate))
    if any(map(_reminds, words)):
        return "reminds"
    if "daybound" in card.keywords:
        return "asks"
    triggers = (one for one in words if isinstance(one, Trigger) and not is_idle(one.effects))
    abilities = (one for one in words if isinstance(one, Activated | Recast))
    effects = (
        *card.spell,
        *(effect for one in abilities for effect in one.effects),
    )
    asking = (*triggers, *(effect for effect in effects if not is_idle([effect])))
    return "asks" if any(map(asks_the_table, words_in_use(asking, activate))) else "full"


def token_card(token: Token) -> Card:
    """The card for a token that an effect makes."""
    fields: dict[str, Any] = vars(token) | {"back": token.back and token_card(token.back)}
    return Card.model_construct(**fields, token=True)


def _reminds(word: Word) -> bool:
    if isinstance(word, Trigger) and word.of.side != "horde":
        return not (
            (SEEN_OF_THEIRS | ASKED_OF_THEIRS).issuperset(word.when) or is_idle(word.effects)
        )
    return isinstance(word, Remind | Reminder)


def asks_the_table(word: Word) -> bool:
    """Whether a word of a card of the Horde's needs what only the Survivors know."""
    if isinstance(word, Count):
        return word.count.side != "horde"
    if isinstance(word, Happened | HasTarget):
        return (word.cards if isinstance(word, Happened) else word.target).side != "horde"
    if isinstance(word, ThisWay):
        return word.cards.side != "horde" and word.who is None
    if isinstance(word, May):
        return word.who != "horde"
    if isinstance(word, Trigger):
        of_blockers = {"damaged", "spared", *(() if word.once else ("wounds", "kills"))}
        return not of_blockers.isdisjoint(word.when) or (
            word.of.side != "horde" and not is_idle(word.effects)
        )
    if isinstance(word, Attach | Seize):
        return word.cards.side != "horde"
    return isinstance(word, Ask | Confirm | ForEachSurvivor) or any(
        mentions(word, one) for one in ("x", "spells last turn")
    )
