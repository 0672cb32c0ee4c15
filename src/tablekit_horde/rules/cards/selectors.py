"""Selectors: which cards, and which players, an ability means."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, get_args

from pydantic import field_validator, model_validator

from tablekit import did_you_mean
from tablekit_horde.rules.cards.base import Some, Word, by_identity
from tablekit_horde.rules.cards.keywords import Keyword, KeywordOrStem
from tablekit_horde.rules.cards.uses import ANYTHING, Use

CardType: TypeAlias = Literal[
    "artifact",
    "battle",
    "creature",
    "enchantment",
    "instant",
    "kindred",
    "land",
    "permanent",  # Of a type that nobody said.
    "planeswalker",
    "sorcery",
    "basic",
    "legendary",
    "snow",
    "world",
]
Color: TypeAlias = Literal["white", "blue", "black", "red", "green"]
COLOR_LETTERS: dict[str, Color] = dict(zip("WUBRG", get_args(Color), strict=True))

Who: TypeAlias = Literal[
    "horde", "survivor", "defender", "that survivor", "each survivor", "each player", "its player"
]
"""`survivor` is one at random ("target opponent", "any target") and `defender` the one attacked:
both hit the shared life once. `each survivor` hits it once for each; `each player` adds the Horde.
`that survivor` is the one who controls the card just named, or who has just chosen.
`its player` is what `horde` becomes on a card that a Survivor controls: see `chairs`.
"""

STATUSES = frozenset(
    {"tapped", "attacking", "blocked", "blocking", "blocker", "modified", "damaged"}
    | {"enchanted", "equipped", "ring-bearer", "new", "attacked", "paired"}
)
_TRAITS = frozenset(
    {*get_args(CardType), *get_args(Color), *STATUSES}
    | {"card", "token", "colorless", "multicolored", "chosen", "commander", "face-down"}
    | {"x-cost", "odd", "aimed", "flier"}
)
_TO_CARDS = ("self", "that", "those", "host", "held")
_POINTERS = (*_TO_CARDS, "other", "namesake")


Measure: TypeAlias = Literal["power", "toughness", "mana value"]
Bound: TypeAlias = int | Literal["x", "noted"] | None
BOUNDS = tuple(
    f"{end}_{measure}" for measure in ("power", "toughness", "mana_value") for end in ("min", "max")
)


class Terms(NamedTuple):
    """A selector's `match`, taken apart. A card needs one trait of each set in `needs`."""

    pointer: str | None
    other: bool
    namesake: bool
    needs: tuple[frozenset[str], ...]
    bars: frozenset[str]
    has_status: bool
    joint: tuple[str, ...] = ()
    """Those in `needs` that are several traits, such as `basic+land`."""


class Cards(Word):
    """Some cards. A plain string stands for `{match = "..."}`.

    `match` is words that must all hold, as in `"other non-token Zombie|Skeleton creature"`:

    - a card type or supertype, a Capitalised subtype, a colour, `colorless`, `multicolored`,
      `token`, `permanent`, `card` (anything), `tapped`, `attacking`, `blocked`, `blocking`,
      `face-down`, `blocker` (of this card), `modified`, `damaged` or `chosen` (see `ChooseType`);
    - `new`, `attacked`: it entered, or attacked, this turn. `x-cost`: it has X in its cost.
      `paired`: by soulbond.
      `flier`: a creature with printed flying. `odd`: its mana value is.
      `aimed`: a spell that targets a creature;
    - `a|b` for either, in which `a+b` is both; and `non-a` for the opposite;
    - `self`: the card with the ability. `other`: any but it. `namesake`: any with its name;
    - `that`: the card that set the trigger off;
    - `those`: the Horde's cards that the effect before this one made, moved or changed;
    - `host`: what it is attached to. `held`: the cards that it exiled with `hold`.

    `self`, `that` and `those` are looked for in `zone` like any card, so a creature that has died
    is `{match = "self", zone = "graveyard"}`. Their size and counters are remembered, though.

    `side` is whose they are. What an effect does to the Survivors' cards becomes an instruction.
    `having` and `lacking` are keywords. The bounds include their ends. `counters` names one that
    each must have, or is `any`; `without`, one that none may.
    With `either`, it is enough that the bounds of power or those of toughness hold.
    With `greatest` or `least`, only those at that end of a measure.
    `whose` narrows the Survivors' to one player's. With that side, `those` is the card just named.
    `attached` are on the card that has the ability.
    `kin` share a creature type with the card that has the ability. `twins` have the name of
    `that`. `named` is a card's name. In the library, `on_top` is its first card alone.
    In the graveyard, the `fallen` came from the battlefield this turn. The `stout` have more
    toughness than power.
    """

    match: str = "card"
    zone: Literal["battlefield", "graveyard", "hand", "exile", "library", "revealed", "stack"] = (
        "battlefield"
    )
    side: Literal["horde", "survivors", "all"] = "horde"
    having: Some[KeywordOrStem] = ()
    lacking: Some[Keyword] = ()
    min_power: Bound = None
    max_power: Bound = None
    min_toughness: Bound = None
    max_toughness: Bound = None
    min_mana_value: Bound = None
    max_mana_value: Bound = None
    counters: str | None = None
    greatest: Measure | None = None
    least: Measure | None = None
    whose: Who | Literal["any"] | None = None
    kin: bool = False
    attached: bool = False
    twins: bool = False
    named: str | None = None
    without: str | None = None
    on_top: bool = False
    fallen: bool = False
    stout: bool = False
    either: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: object) -> object:
        return {"match": value} if isinstance(value, str) else value

    @field_validator("match")
    @classmethod
    def _known_words(cls, match: str) -> str:
        terms_of(match)
        return " ".join(match.split())

    @property
    def terms(self) -> Terms:
        """The words of `match`, taken apart."""
        return terms_of(self.match)

    @property
    def tribal(self) -> bool:
        """Whether they are of a subtype, such as all Slivers, which the Survivors seldom have."""
        return any(word[0].isupper() for either in self.terms.needs for word in either)

    @property
    def whole_tribe(self) -> bool:
        """Whether they are `tribal`, on either side."""
        return self.side == "all" and self.tribal

    @property
    def by_stats(self) -> bool:
        """Whether it asks for a keyword or a size."""
        return bool(self.having or self.lacking or self.stout) or not (
            self.min_power is self.max_power is self.min_toughness is self.max_toughness is None
        )

    def tests(self) -> Iterator[Use]:
        """What it reads of a card to tell whether it matches, beyond the printed traits."""
        if self.terms.has_status:
            yield Use("reads", "status", self)
        if self.counters or self.without:
            yield Use("reads", "counters", self)
        if self.attached or self.greatest or self.least or self.fallen:
            yield ANYTHING
        if self.by_stats:
            yield from (Use("reads", "size", self), Use("reads", "keywords", self))

    def of(self, who: Who) -> "Cards":
        """The same cards, as far as they are those players' own."""
        side = "horde" if who == "horde" else "all" if who == "each player" else "survivors"
        return self if self.terms.pointer else self.model_copy(update={"side": side})

    @property
    @by_identity
    def printed(self) -> bool:
        """Whether a card's printed traits alone decide if it matches."""
        terms = self.terms
        return not (terms.has_status or terms.namesake or self.bounded)

    @property
    def takes_any_creature(self) -> bool:
        """Whether every creature matches, whatever else it is."""
        needs = (need & {"card", "permanent", "creature"} for need in self.terms.needs)
        return all(needs) and self.printed and not self.terms.bars

    @property
    @by_identity
    def bounded(self) -> bool:
        """Whether it asks for a keyword, a size, a mana value or counters."""
        by_cost = not (self.min_mana_value is self.max_mana_value is None)
        return (
            self.by_stats
            or by_cost
            or bool(self.kin or self.attached or self.twins or self.named or self.on_top)
            or bool(self.counters or self.without or self.greatest or self.least or self.fallen)
        )


@lru_cache(maxsize=4096)
def terms_of(match: str) -> Terms:
    """A selector's words, taken apart."""
    words = match.split()
    if not words:
        raise ValueError("it needs a word, such as `creature`")
    pointers = [word for word in words if word in _TO_CARDS]
    if len(pointers) > 1:
        raise ValueError(f"only one of `{pointers[0]}` and `{pointers[1]}` can hold")
    needs, bars = [], set()
    for word in words:
        if word.startswith("non") and "|" not in word:
            bars.add(_trait(word[3:].removeprefix("-")))
        elif word not in _POINTERS:
            needs.append(frozenset(map(_choice, word.split("|"))))
    pointer = pointers[0] if pointers else None
    other, namesake = "other" in words, "namesake" in words
    joint = tuple(sorted(one for need in needs for one in need if _is_joint(one)))
    has_status = bool(STATUSES & bars.union(*needs)) or any(
        parts_of(one).has_status for one in joint
    )
    return Terms(pointer, other, namesake, tuple(needs), frozenset(bars), has_status, joint)


def parts_of(joint: str) -> Terms:
    """What one of `Terms.joint` asks for."""
    return terms_of(joint.replace("+", " "))


def _is_joint(choice: str) -> bool:
    return "+" in choice or choice.startswith("non")


def _choice(word: str) -> str:
    return word if _is_joint(word) and not parts_of(word).pointer else _trait(word)


def _trait(word: str) -> str:
    if word.lower() in _TRAITS:
        return word.lower()
    if word[:1].isupper():
        return word
    near = did_you_mean(word, [*sorted(_TRAITS), *_POINTERS])
    raise ValueError(f"`{word}` selects nothing; a subtype begins with a capital.{near}")


# Built without validation, so that importing the vocabulary builds no schema.
SELF = Cards.model_construct(match="self")
LIBRARY = Cards.model_construct(zone="library")
HAND = Cards.model_construct(zone="hand")
THEIRS = Cards.model_construct(side="survivors")
