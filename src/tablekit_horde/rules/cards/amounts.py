"""Amounts and conditions: the numbers that an ability reads."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias, TypeVar, get_args

from pydantic import Discriminator, Field, Tag
from typing_extensions import TypeAliasType

from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.moments import Origin
from tablekit_horde.rules.cards.selectors import THEIRS, Cards, Color, Who
from tablekit_horde.rules.cards.uses import ANYTHING, Clause, Use

W = TypeVar("W", bound=Word)

LARGEST = 10**40
"""The largest number that a card may state."""


Variety: TypeAlias = Literal[
    "card types",
    "permanent types",
    "colors",
    "land types",
    "mana values",
    "names",
    "party",
    "powers",
]


class Count(Clause):
    """How many cards `count` selects; or their total `measure`; or their `counters` of one name.

    With `greatest`, the largest measure and not the total. With `distinct`, how many different
    ones there are among them. `counters` may be `any`. In an effect, the Survivors' share is
    one question, with the default 0. In a size or a static ability only the Horde's cards count.
    With `devotion`, how many symbols of those colours are in their mana costs.
    """

    count: Cards
    measure: Literal["cards", "power", "toughness", "mana value"] = "cards"
    counters: str | None = None
    greatest: bool = False
    distinct: Variety | None = None
    devotion: Some[Color] = ()

    @property
    def plain(self) -> bool:
        """Whether it is only how many of the Horde's cards have some printed traits."""
        cards, terms = self.count, self.count.terms
        special = terms.pointer or terms.other or not cards.printed
        measured = self.measure != "cards" or self.counters is not None or self.greatest
        measured |= self.distinct is not None or bool(self.devotion)
        return not (special or measured or cards.side == "survivors")

    def uses(self) -> Iterator[Use]:
        cards, pointer = self.count, self.count.terms.pointer
        if pointer == "those":
            yield ANYTHING
        yield from cards.tests()
        if not pointer:
            yield Use("reads", cards.zone, cards)
        if self.counters is not None:
            yield Use("reads", "counters", cards)
        elif self.measure in ("power", "toughness") or self.distinct == "powers":
            yield Use("reads", "size", cards)
        elif self.measure not in ("cards", "mana value"):
            yield ANYTHING


class Happened(Clause):
    """How many of `cards`, by their printed traits, a trigger's moment has come to this turn.

    With `measure` it is their total, or the `greatest`.
    """

    happened: Literal[
        "cast",
        "enters",
        "attacks",
        "dies",
        "leaves",
        "put into graveyard",
        "leaves graveyard",
        "drawn",
        "discarded",
        "sacrificed",
        "milled",
        "grows",
        "gets counters",
        "combat damage",
        Origin,
    ]
    cards: Cards = Cards.model_construct()
    measure: Literal["cards", "mana value"] = "cards"
    greatest: bool = False

    def uses(self) -> Iterator[Use]:
        if self.happened in ("enters", "dies", "leaves", "sacrificed"):
            yield Use("reads", "battlefield", self.cards)
        elif self.happened != "attacks":
            yield ANYTHING


class ThisWay(Clause):
    """How many of `cards` the effect before this one did that to, or their total `measure`.

    The Survivors' share is asked, and is `default` unless they say. An effect for the same `who`
    as this counts for each player apart, as in "each player discards, then draws that many".
    """

    this_way: Literal[
        "created",
        "destroyed",
        "discarded",
        "drawn",
        "exiled",
        "milled",
        "moved",
        "sacrificed",
        "tapped",
        "untapped",
    ]
    cards: Cards = Cards.model_construct()
    measure: Literal["cards", "power", "toughness", "mana value"] = "cards"
    who: Who | None = None
    default: "Amount" = 0


class Held(Clause):
    """How many counters of that name the Horde itself has, such as `energy`."""

    held: str

    def uses(self) -> Iterator[Use]:
        yield Use("reads", "player counters")


class Ask(Clause):
    """A number that only the table knows. One ability asks the same question once."""

    ask: str
    default: "Amount" = 0

    def uses(self) -> Iterator[Use]:
        yield Use("reads", "anything", THEIRS)


class Sum(Clause):
    """The total of `sum`, multiplied by `times`, then divided by `divide` and rounded.

    It is also multiplied by `per`, and is no more than `most`.
    """

    sum: tuple["Amount", ...]
    times: int = 1
    divide: int = Field(default=1, ge=1)
    round: Literal["down", "up"] = "down"
    per: "Amount" = 1
    most: "Amount | None" = None

    def uses(self) -> Iterator[Use]:
        yield from ()


_FORMS = ("this_way", "count", "ask", "sum", "amount", "happened", "held", "target", "all", "any")


def form_of(value: object) -> str | None:
    """Which kind of amount or condition a value is, as it is written or once it is built."""
    if isinstance(value, Word):
        value = value.__dict__
    if isinstance(value, dict):
        return next((form for form in _FORMS if form in value), None)
    return "word" if isinstance(value, str) else "number" if type(value) is int else None


AmountWord: TypeAlias = Literal[
    "x",
    "survivors",
    "life",
    "that much",
    "this way",
    "extra blockers",
    "noted",
    "poison counters",
    "life lost",
    "damage dealt",
    "life gained",
    "your turn",
    "spells last turn",
    "day",
    "night",
    "monarch",
    "opposing monarch",
    "any monarch",
    "kicked",
    "overloaded",
    "was cast",
    "cast from hand",
    "cast from graveyard",
    "cast from exile",
    "escaped",
    "spells before",
    "rolled",
    "extra combats",
    "own life lost",
    "team",
]
_WORDS_READ: dict[str, tuple[Use, ...]] = dict.fromkeys(get_args(AmountWord), (ANYTHING,))
_WORDS_READ |= dict.fromkeys(("x", "survivors", "team", "that much"), ())
_WORDS_READ |= {"life": (Use("reads", "life"),)}
_WORDS_READ |= dict.fromkeys(("spells last turn", "day", "night"), ())
_WORDS_READ |= dict.fromkeys(
    ("monarch", "opposing monarch", "any monarch"), (Use("reads", "monarch"),)
)
_WORDS_READ |= {"noted": (), "your turn": (), "life gained": ()}
_WORDS_READ |= dict.fromkeys(("poison counters", "life lost", "damage dealt"), _WORDS_READ["life"])
UNNAMED_DEAD = "How many of your creatures died, besides any named here?"
"""If a Survivor's sweeper asks this, the answer also serves the cards that watch for deaths."""
CASTING = (
    "kicked",
    "was cast",
    "cast from hand",
    "cast from graveyard",
    "cast from exile",
    "escaped",
    "spells before",
)
"""The words for how a card was cast, which it keeps on the battlefield."""
_WORDS_READ |= dict.fromkeys((*CASTING, "overloaded", "rolled"), ())

_Amount: TypeAlias = Annotated[
    Annotated[int, Field(ge=-LARGEST, le=LARGEST), Tag("number")]
    | Annotated[AmountWord, Tag("word")]
    | Annotated[Count, Tag("count")]
    | Annotated[Happened, Tag("happened")]
    | Annotated[Held, Tag("held")]
    | Annotated[ThisWay, Tag("this_way")]
    | Annotated[Ask, Tag("ask")]
    | Annotated[Sum, Tag("sum")],
    Discriminator(
        form_of,
        custom_error_type="amount",
        custom_error_message="should be a whole number, a word, or a table with count, happened, "
        "held, this_way, ask or sum",
    ),
]
# Named aliases, so that pydantic builds each of these unions once and not for every field.
Amount = TypeAliasType("Amount", _Amount)
"""A whole number, a `Count`, an `Ask`, a `Sum`, or a word:

- `x`: asked of the table;
- `survivors`: how many Survivors there are; `life`: their shared life;
- `poison counters`: theirs; `life lost`, `damage dealt`: theirs this turn;
- `life gained`: by the Horde, so 0;
- `your turn`: 1 in the Horde's turn, else 0; `noted`: see `NoteAmount`;
- `kicked`: how many times its kicker was paid; `overloaded`: 1 if it was cast so;
- `spells last turn`: the most that one player cast in their own turn, the last;
- `day`, `night`; `monarch`, `opposing monarch`, `any monarch`: 1 if that is so, else 0;
- `was cast`, `cast from hand`, `cast from graveyard`, `cast from exile`, `escaped`: 1 if it was so;
- `spells before`: how many the Horde had cast this turn before it; `rolled`: see `Roll`;
- `own life lost`: the damage that the Horde has taken this turn;
- `extra combats`: how many of them have begun this turn;
- `that much`: the damage that set the trigger off, or how many cards did if it fires `once`;
- `this way`: how many of the Horde's cards the effect before this one made, moved or changed.
"""


def settled(word: W, **amounts: int | None) -> W:
    """A word with numbers in place of some of its amounts."""
    numbers = {name: n and max(-LARGEST, min(n, LARGEST)) for name, n in amounts.items()}
    same = all(getattr(word, name) == number for name, number in numbers.items())
    return word if same else word.model_copy(update=numbers)


def uses_of(value: object) -> Iterator[Use]:
    """All that a clause and those inside it use. A token's abilities are not the clause's own."""
    if isinstance(value, str):
        yield from _WORDS_READ.get(value, ())
    elif isinstance(value, tuple):
        for item in value:
            yield from uses_of(item)
    elif isinstance(value, Clause):
        yield from value.uses()
        yield from uses_of(value.inside())


def may_be_negative(amount: Amount) -> bool:
    """Whether an amount can be below 0."""
    if isinstance(amount, Count):
        return amount.measure in ("power", "toughness")
    if isinstance(amount, Sum):
        return amount.times < 0 or any(map(may_be_negative, amount.sum))
    return amount < 0 if isinstance(amount, int) else amount == "life"


def mentions(word: Word, amount: str) -> bool:
    """Whether one of a value's own amounts is that word, such as `x`."""
    return amount in word.__dict__.values() or (isinstance(word, Sum) and amount in word.sum)


class Compare(Clause):
    """Holds if `amount` is within the bounds. With neither bound, it must be at least 1."""

    amount: Amount
    at_least: int | None = None
    at_most: int | None = None

    def uses(self) -> Iterator[Use]:
        yield from ()


class Confirm(Clause):
    """Holds if the table answers yes. In a static ability nobody is asked, and `default` holds."""

    ask: str
    default: bool = False

    def uses(self) -> Iterator[Use]:
        yield Use("reads", "anything", THEIRS)


class HasTarget(Clause):
    """Holds if there are `least` such cards to target. Of the Survivors', the table is asked."""

    target: Cards
    least: int = Field(default=1, ge=1)

    def uses(self) -> Iterator[Use]:
        yield from Count.model_construct(count=self.target).uses()


class AllOf(Clause):
    """Holds if all of these do."""

    all: tuple["Condition", ...]

    def uses(self) -> Iterator[Use]:
        yield from ()


class AnyOf(Clause):
    """Holds if one of these does."""

    any: tuple["Condition", ...]

    def uses(self) -> Iterator[Use]:
        yield from ()


_Condition: TypeAlias = Annotated[
    Annotated[Compare, Tag("amount")]
    | Annotated[Confirm, Tag("ask")]
    | Annotated[HasTarget, Tag("target")]
    | Annotated[AllOf, Tag("all")]
    | Annotated[AnyOf, Tag("any")],
    Discriminator(
        form_of,
        custom_error_type="condition",
        custom_error_message="should be a table with amount, ask, target, all or any",
    ),
]
Condition = TypeAliasType("Condition", _Condition)


def pointers(value: object) -> set[str]:
    """Which of `self`, `that` and `those` a clause points at. `other` points at `self`."""
    if isinstance(value, Cards):
        return set(filter(None, [value.terms.pointer, "self" * value.terms.other]))
    inner = value.inside() if isinstance(value, Clause) else value
    return set().union(*map(pointers, inner)) if isinstance(inner, tuple) else set()
