"""Triggers, static and activated abilities, and tokens."""

import re
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from tablekit_horde.rules.cards.amounts import Amount, Condition
from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.compound import Effect
from tablekit_horde.rules.cards.keywords import Keyword, with_keywords
from tablekit_horde.rules.cards.moments import Moment
from tablekit_horde.rules.cards.selectors import SELF, Cards, CardType, Color
from tablekit_horde.rules.cards.standing import Limit, Shape


class Trigger(Word):
    """Does `effects`, in order, at each moment in `when`, if `condition` holds both then and
    as it resolves.

    It fires for each card that `of` selects, or with `once` for "one or more". Of the Survivors'
    cards it sees those that they name, and those that they count with `died` and `entered`; of
    their draws, discards, sacrifices and attacks it asks.
    `zone` is where the card must be, for a trigger that is not about the card itself.
    With `nth`, only the card that is the nth of its kind this turn sets it off.
    """

    when: Some[Moment] = Field(min_length=1)
    of: Cards = SELF
    effects: Some[Effect] = Field(min_length=1)
    condition: Condition | None = None
    once: bool = False
    zone: Literal["battlefield", "graveyard"] = "battlefield"
    nth: int | None = Field(default=None, ge=1)
    once_a_turn: bool = False
    chapter: int | None = Field(default=None, ge=1)
    name: str | None = None


class Boost(Word):
    """While this is on the battlefield and `condition` holds, `cards` get a size and abilities.

    For a lord, an anthem, or with `self` a card's own bonus. `cards` is judged by the size and
    keywords that it has without this. In the amounts, `self` and `other` are seen from the creature
    that is boosted, unless they are counted `from_source`.
    If `cards` takes in the Survivors', the table is told as it enters.
    They have none of the keywords in `loses`.
    """

    static: Literal["boost"] = "boost"
    cards: Cards = SELF
    power: Amount = 0
    toughness: Amount = 0
    keywords: Some[Keyword] = ()
    triggers: Some[Trigger] = ()
    condition: Condition | None = None
    from_source: bool = False
    loses: Some[Keyword] = ()
    activated: "Some[Activated]" = ()


class Recast(Word):
    """While `condition` holds, the Horde casts `cards` from its graveyard.

    With `cards` in the library, it may add each such card on top to its wave instead.
    With `self` it works from the graveyard; otherwise from the battlefield. After `flashback` the
    card is exiled; `unearth` is as the keyword; a plain `cast` and `escape` have no such end.
    With `disturb` it enters transformed.
    An `ability` waits like a spell, and then does `effects` with the card still in the graveyard.
    `cost` is done first, and the Horde must be able to do all of it.
    """

    static: Literal["recast"] = "recast"
    cards: Cards = SELF
    how: Literal["flashback", "unearth", "cast", "escape", "disturb", "ability"] = "cast"
    condition: Condition | None = None
    cost: Some[Effect] = ()
    effects: Some[Effect] = ()

    @model_validator(mode="after")
    def _only_abilities_have_effects(self) -> Self:
        if bool(self.effects) != (self.how == "ability"):
            raise ValueError('`effects` and `how = "ability"` go together')
        if self.effects and self.cards.terms.pointer != "self":
            raise ValueError("an `ability` is the card's own, so it takes no `cards`")
        return self


class Replace(Word):
    """While `condition` holds, there are `times` as many of something, or `plus` so many.

    - `tokens` that match `cards`. With `token`, that is what the more are, or if there are no
      more, what they all are;
    - `counters`, of that `name` if one is given, that are put on `cards`, or only those that are
      put there `by_effect`;
    - `triggers` of `cards`; with a moment as `name`, only when that happens to one of `onto`;
    - `damage` that `cards` deal, `to` the players or the permanents on the side of `onto`, and only
      in or out of `combat` if that is given. With `halved`, half of it is prevented, rounded up;
    - `life` that the side of `cards` gains.
    """

    static: Literal["replace"] = "replace"
    what: Literal["tokens", "counters", "damage", "triggers", "life"]
    cards: Cards = Cards.model_construct()
    times: int = Field(default=1, ge=1, le=1000)
    plus: int = Field(default=0, ge=0, le=1000)
    token: "Token | None" = None
    name: str | None = None
    onto: Cards = Cards.model_construct(side="all")
    to: Literal["players", "permanents", "both"] = "both"
    combat: bool | None = None
    halved: bool = False
    by_effect: bool = False
    condition: Condition | None = None


LAWS = {
    "no life gain": "Players can't gain life",
    "no prevention": "Damage can't be prevented",
    "all damage withers": "All damage to creatures is dealt as -1/-1 counters",
    "graveyards lose abilities": "Cards in graveyards have no abilities",
    "horde skips upkeep": "The Horde skips its upkeep",
    "survivors enter tapped": "The Survivors' creatures enter tapped",
}


class Law(Word):
    """One of `LAWS` holds while this is on the battlefield and `condition` holds.

    The program keeps it for the Horde, and keeps it in the table's sight.
    """

    static: Literal["law"] = "law"
    law: Literal[
        "no life gain",
        "no prevention",
        "all damage withers",
        "graveyards lose abilities",
        "horde skips upkeep",
        "survivors enter tapped",
    ]
    condition: Condition | None = None


Static: TypeAlias = Annotated[
    Boost | Recast | Replace | Law | Shape | Limit, Field(discriminator="static")
]


class Activated(Word):
    """An ability that is used by choice, from `zone`: `cost` is done, and then `effects`.

    Mana is left out. `tap` is the tap symbol, `loyalty` what a planeswalker gains or pays (`-x`
    for X), and `once` says that it can be used only once each turn. It can be used only while
    `condition` holds, and with `crew` by tapping other creatures with that much power.
    """

    effects: Some[Effect] = ()
    cost: Some[Effect] = ()
    tap: bool = False
    loyalty: int | Literal["-x"] | None = None
    zone: Literal["battlefield", "graveyard", "hand"] = "battlefield"
    once: bool = False
    condition: Condition | None = None
    crew: int = Field(default=0, ge=0)


_SIZE = re.compile(r"([0-9]{1,9})/([0-9]{1,9})")


class Token(Word):
    """A token that an effect makes; a `Card` has the same fields and more.

    A string such as `"2/2 black Zombie"` or `"1/1 artifact Thopter with flying, haste"` stands for
    a creature named after its subtypes, and `"artifact Treasure"` for a token with no size.
    A size may be any `Amount`, and is then worked out afresh from each board.
    `unused` is the text of abilities that the Horde never uses, such as activated ones.
    `back` is the face that it has once it has transformed.
    """

    name: str = Field(min_length=1)
    types: Some[CardType] = ()
    subtypes: Some[str] = ()
    colors: Some[Color] = ()
    power: Amount | None = None
    toughness: Amount | None = None
    keywords: Some[Keyword] = ()
    triggers: Some[Trigger] = ()
    statics: Some[Static] = ()
    unused: Some[str] = ()
    activated: Some[Activated] = ()
    back: "Token | None" = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: object) -> object:
        return _token_fields(value) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _creatures_have_a_size(self) -> Self:
        sizeless = self.power is None or self.toughness is None
        if "creature" in self.types and sizeless and getattr(self, "known", True):
            raise ValueError("a creature needs `power` and `toughness`")
        return self


def token_of(words: str) -> Token:
    """The token that a string such as `"2/2 black Zombie"` stands for."""
    return Token(**_token_fields(words))


def sized(answer: str) -> Token:
    """An answer such as `3/3 black Zombie flying`, as a token whose first subtype is a blank."""
    size, _, rest = answer.partition(" ")
    return Token.model_validate(f"{size} _ {with_keywords(rest)}")


def _token_fields(text: str) -> dict[str, Any]:
    head, _, keywords = text.partition(" with ")
    words = head.split()
    size = _SIZE.fullmatch(words[0]) if words else None
    words = words[1:] if size else words
    types = tuple(word for word in words if word in get_args(CardType))
    colors = tuple(word for word in words if word in get_args(Color))
    subtypes = tuple(word for word in words if word not in (*types, *colors, "colorless", "and"))
    return {
        "name": " ".join(subtypes),
        "types": (*types, "creature") if size and "creature" not in types else types,
        "subtypes": subtypes,
        "colors": colors,
        "power": int(size[1]) if size else None,
        "toughness": int(size[2]) if size else None,
        "keywords": tuple(re.split(", | and ", keywords)) if keywords else (),
    }
