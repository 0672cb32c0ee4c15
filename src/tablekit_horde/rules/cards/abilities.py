"""Triggers, static abilities and tokens, and the effects that hold other effects or tokens."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator
from typing_extensions import TypeAliasType

from tablekit_horde.rules.cards import answers, casting, keeping
from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards.amounts import Amount, Condition
from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.keyword_actions import KeywordAction
from tablekit_horde.rules.cards.keywords import Keyword
from tablekit_horde.rules.cards.selectors import SELF, THEIRS, Cards, CardType, Color, Who
from tablekit_horde.rules.cards.standing import Limit, Shape
from tablekit_horde.rules.cards.uses import CHANCE, Clause, Use, arriving


class Changes(Word):
    """How a copy differs: what it has in place of the original's, and what it has `also`.

    `also` holds types, subtypes and colours. A `costless` one has no mana cost.
    """

    power: int | None = None
    toughness: int | None = None
    subtypes: Some[str] | None = None
    colors: Some[Color] | None = None
    also: Some[str] = ()
    keywords: Some[Keyword] = ()
    triggers: "Some[Trigger]" = ()
    legendary: bool = True
    costless: bool = False


class Become(plain.OnCards):
    """As it enters, the card becomes a copy of one of `copy_of`, `but` for some changes."""

    do: Literal["become"] = "become"
    copy_of: Cards
    but: Changes | None = None


class Create(Clause):
    """`who` gets `count` of `token`; or the Horde gets that many token copies of one of `copy_of`.

    Tokens that are `attacking` join an attack that is under way, and set off no `attacks` trigger.
    A `power` or `toughness` here is worked out once, and takes the place of the token's.
    `but` is how a copy differs.
    """

    do: Literal["create"] = "create"
    token: "Token | None" = None
    copy_of: Cards | None = None
    count: Amount = 1
    who: Who = "horde"
    tapped: bool = False
    attacking: bool = False
    power: Amount | None = None
    toughness: Amount | None = None
    but: Changes | None = None

    @model_validator(mode="after")
    def _one_model(self) -> Self:
        if (self.token is None) == (self.copy_of is None):
            raise ValueError("`create` needs either `token` or `copy_of`")
        return self

    def uses(self) -> Iterator[Use]:
        if self.copy_of and not self.copy_of.terms.pointer:
            yield from (*self.copy_of.tests(), Use("reads", self.copy_of.zone, self.copy_of))
        if self.who != "horde":
            yield Use("writes", "battlefield", THEIRS)
        if self.who in ("horde", "each player"):
            yield from arriving("battlefield", self)


Step: TypeAlias = Literal[
    "upkeep",
    "combat",
    "end of combat",
    "end step",
    "survivors upkeep",
    "survivors end step",
    "main phase",
    "second main phase",
    "survivors turn",
    "survivors hit",
    "survivors combat",
]


class Later(plain.OnCards):
    """At the next step `when`, each of these permanents does `then`, in which it is `self`.

    That holds whatever abilities it has by then, but ends if it leaves the battlefield.
    With `anyones`, the step is that of either side, whichever comes first.
    """

    do: Literal["later"] = "later"
    when: Step = "end step"
    then: "Some[Effect]" = Field(min_length=1)
    anyones: bool = False

    def uses(self) -> Iterator[Use]:
        yield from self._changing("delayed")

    def inside(self) -> tuple[object, ...]:
        return self.cards, self.count


class Delay(Clause):
    """Does `then` at the next step `when`. Its pointers mean cards that are not in play."""

    do: Literal["delay"] = "delay"
    when: Step = "end step"
    then: "Some[Effect]" = Field(min_length=1)
    anyones: bool = False

    def uses(self) -> Iterator[Use]:
        yield from ()

    def inside(self) -> tuple[object, ...]:
        return ()


class If(Clause):
    """Does `then` if `condition` holds, else `otherwise`. Also "unless a Survivor ..."."""

    do: Literal["if"] = "if"
    condition: Condition
    then: "Some[Effect]" = ()
    otherwise: "Some[Effect]" = ()

    def uses(self) -> Iterator[Use]:
        yield from ()


class May(Clause):
    """The Horde's "may": one coin toss for a pile decides between `then` and `otherwise`.

    If it is another's choice, the table is asked. With no `then`, that is whether they pay mana.
    """

    do: Literal["may"] = "may"
    then: "Some[Effect]"
    otherwise: "Some[Effect]" = ()
    who: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield from ()


class Choose(Clause):
    """The Horde picks `count` of the `modes` at random, and does them in their order.

    It may be from `count` to `most` of them, and with `repeat` one more than once.
    """

    do: Literal["choose"] = "choose"
    modes: "tuple[Some[Effect], ...]" = Field(min_length=1)
    count: int = Field(default=1, ge=1)
    most: int | None = Field(default=None, ge=1)
    repeat: bool = False
    picker: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield CHANCE


class Repeat(Clause):
    """Does `then` so many `times`."""

    do: Literal["repeat"] = "repeat"
    times: Amount
    then: "Some[Effect]"


class ForEach(plain.OnCards):
    """Does `then` once for each of these permanents, which is `that` in it."""

    do: Literal["for each"] = "for each"
    then: "Some[Effect]" = Field(min_length=1)


class Lasts(plain.OnCards):
    """`statics` and `triggers` hold with no permanent, `until` the turn ends or a step comes.

    In them, `host` is the permanents that `cards` picks now, and `held` such cards in exile. With
    `used` it lasts until one of its triggers has fired, and with `ever` for the game.
    """

    do: Literal["lasts"] = "lasts"
    statics: "Some[Static]" = ()
    triggers: "Some[Trigger]" = ()
    until: Literal["end of turn", "upkeep", "survivors upkeep", "used", "ever"] = "end of turn"

    def inside(self) -> tuple[object, ...]:
        return self.cards, self.count


PlainEffect: TypeAlias = (
    plain.Life
    | plain.HalveLife
    | plain.DrawDiscardMill
    | plain.DiscardHand
    | plain.Sacrifice
    | plain.Destroy
    | plain.Move
    | plain.Hit
    | plain.Pump
    | plain.Counters
    | plain.Tap
    | plain.Grant
    | plain.ExtraTurn
    | plain.CounterSelf
    | plain.Remind
    | Create
    | Later
    | Delay
    | keeping.Reveal
    | keeping.PlayerCounters
    | keeping.ChooseType
    | Repeat
    | ForEach
    | Become
    | casting.Kick
    | casting.CastFree
    | Lasts
    | answers.CounterSpell
    | answers.Fog
    | answers.Steal
    | answers.Attach
    | answers.Idle
    | KeywordAction
)
"""The effects that do something, rather than choose among other effects."""

_Effect: TypeAlias = Annotated[
    PlainEffect | keeping.NoteAmount | keeping.Roll | keeping.SingleOut | If | May | Choose,
    Field(discriminator="do"),
]
Effect = TypeAliasType("Effect", _Effect)

News: TypeAlias = Literal["day or night", "tempted", "crowned", "proliferated"]
"""Day becomes night or night day; the Ring tempts; a side becomes the monarch, or proliferates."""

Moment: TypeAlias = Literal[
    "cast",
    "as enters",
    "enters",
    "attacks",
    "blocked",
    "unblocked",
    "combat damage",
    "damaged",
    "dies",
    "leaves",
    "put into graveyard",
    "milled",
    "leaves graveyard",
    "drawn",
    "discarded",
    "sacrificed",
    "tapped",
    "untapped",
    "grows",
    "targeted",
    "aimed at",
    "blocks",
    "life gained",
    "life lost",
    "told",
    "transforms",
    "turned face up",
    "chapter",
    News,
    Step,
]
"""When a trigger fires. These happen to a card, which `of` selects:

- `cast`: it joins the wave. The trigger resolves before the Survivors respond;
- `as enters`: before anything can die of its size, for "enters with counters"; then `enters`;
- `attacks`; `blocked`, at the block; `unblocked`, just before the damage;
- `combat damage`: it deals some to the Survivors; `damaged`: it is dealt damage;
- `dies`; `leaves` the battlefield; `put into graveyard` from anywhere; `milled`;
- `leaves graveyard`;
- `drawn`, `discarded`, `sacrificed`, `tapped`, `untapped`; `grows`: it gets +1/+1 counters;
- `targeted` by a spell of the Horde's, as that resolves; `aimed at` by a card of the Survivors';
- `blocks`;
- `transforms` into this face; `turned face up`; `chapter`: its lore counters reach that number;
- `life gained` and `life lost` happen to the players of the side that `of` names;
- `told`: whatever else only the table sees, on a Survivor's card. They set it off with `use`.

`main phase` comes before the wave, `second main phase` after combat, and `survivors turn` after
their upkeep, for anything else that begins in their turn.

The others are steps of a turn: the Horde's `upkeep`, beginning of `combat`, `end of combat` and
`end step`, and the Survivors', which come once for their shared turn. So "each player's upkeep" is
two triggers: `upkeep` with who = "horde", and `survivors upkeep` with who = "each survivor".
"""


class Trigger(Word):
    """Does `effects`, in order, at each moment in `when`, if `condition` holds both then and
    as it resolves.

    It fires for each card that `of` selects, or with `once` for "one or more". Of the Survivors'
    cards it sees those that they name, and those that they count with `died` and `entered`.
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
    - `counters`, of that `name` if one is given, that an effect puts on `cards`;
    - `triggers` of `cards`; with a moment as `name`, only when that happens to one of `onto`;
    - `damage` that `cards` deal, `to` the players or the permanents on the side of `onto`, and only
      in or out of `combat` if that is given. With `halved`, half of it is prevented, rounded up.
    """

    static: Literal["replace"] = "replace"
    what: Literal["tokens", "counters", "damage", "triggers"]
    cards: Cards = Cards.model_construct()
    times: int = Field(default=1, ge=1, le=1000)
    plus: int = Field(default=0, ge=0, le=1000)
    token: "Token | None" = None
    name: str | None = None
    onto: Cards = Cards.model_construct(side="all")
    to: Literal["players", "permanents", "both"] = "both"
    combat: bool | None = None
    halved: bool = False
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


def is_idle(effects: Iterable[Effect]) -> bool:
    """Whether `effects` do nothing for the Horde, which gains no life."""
    return all(
        is_idle((*effect.then, *effect.otherwise))
        if isinstance(effect, If | May)
        else effect.do == "note"
        or (effect.do, getattr(effect, "who", "")) == ("gain life", "horde")
        for effect in effects
    )


def token_of(words: str) -> Token:
    """The token that a string such as `"2/2 black Zombie"` stands for."""
    return Token(**_token_fields(words))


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
