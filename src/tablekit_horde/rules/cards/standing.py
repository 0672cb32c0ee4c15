"""The static abilities that remake a permanent, or limit what a side can do."""

from typing import Literal

from pydantic import Field

from tablekit_horde.rules.cards.amounts import Condition
from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.selectors import Cards, CardType, Color, Who


class Shape(Word):
    """While `condition` holds, `cards` have this base size and these types in place of their own.

    What is left out stays as printed, and `also` are more types, subtypes and colours. If
    `silent` they lose all abilities; a `Boost` on the same card gives new ones. With
    `controller`, that player controls them.
    """

    static: Literal["shape"] = "shape"
    cards: Cards
    power: int | None = None
    toughness: int | None = None
    types: Some[CardType] | None = None
    subtypes: Some[str] | None = None
    colors: Some[Color] | None = None
    silent: bool = False
    also: Some[str] = ()
    controller: Who | None = None
    condition: Condition | None = None


class Limit(Word):
    """While `condition` holds, a limit on `cards`, whose `side` says whom it binds.

    - `attack`, `block`, `untap`, `cast`: at `most` so many of them do that in a turn. For `cast`,
      a `zone` of `graveyard` means only those cast from there;
    - `enter tapped`; `exile`: they are exiled instead of going to a graveyard, or with
      `exile dying` instead of dying;
    - `can't lose`, `no damage`, `life fixed`: for that side's players. `no damage` with `cards`
      that are permanents shields the Survivors' planeswalkers too;
    - for the Survivors, who are told: they cannot `cast out of turn` or `target player`, the Horde;
      they `pay to cast` or `pay to attack` with each of `cards` `most` more mana;
    - `other`: any other rule for the Survivors alone, which `text` gives.
    """

    static: Literal["limit"] = "limit"
    limit: Literal[
        "attack",
        "block",
        "untap",
        "cast",
        "enter tapped",
        "exile",
        "exile dying",
        "can't lose",
        "no damage",
        "life fixed",
        "cast out of turn",
        "target player",
        "pay to cast",
        "pay to attack",
        "other",
    ]
    cards: Cards
    text: str = ""
    most: int = Field(default=0, ge=0)
    condition: Condition | None = None
