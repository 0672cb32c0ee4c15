"""Amounts and conditions: the numbers that an ability reads."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import Discriminator, Field, Tag
from typing_extensions import TypeAliasType

from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.selectors import Cards

W = TypeVar("W", bound=Word)

LARGEST = 10**40
"""The largest number that a card may state."""


class Count(Word):
    """How many cards `count` selects; or their total `measure`; or their `counters` of one name.

    With `greatest`, the largest measure and not the total. In an effect, the Survivors' share is
    one question, with the default 0. In a size or a static ability only the Horde's cards count.
    """

    count: Cards
    measure: Literal["cards", "power", "toughness", "mana value"] = "cards"
    counters: str | None = None
    greatest: bool = False

    @property
    def plain(self) -> bool:
        """Whether it is only how many of the Horde's cards have some printed traits."""
        cards, terms = self.count, self.count.terms
        special = terms.pointer or terms.other or not cards.printed
        measured = self.measure != "cards" or self.counters is not None or self.greatest
        return not (special or measured or cards.side == "survivors")


class Ask(Word):
    """A number that only the table knows. One ability asks the same question once."""

    ask: str
    default: "Amount" = 0


class Sum(Word):
    """The total of `sum`, multiplied by `times`, then divided by `divide` and rounded."""

    sum: tuple["Amount", ...]
    times: int = 1
    divide: int = Field(default=1, ge=1)
    round: Literal["down", "up"] = "down"


def _form(value: object) -> str | None:
    if isinstance(value, Word):
        value = value.__dict__
    if isinstance(value, dict):
        return next((form for form in ("count", "ask", "sum", "amount") if form in value), None)
    return "word" if isinstance(value, str) else "number" if type(value) is int else None


_Amount: TypeAlias = Annotated[
    Annotated[int, Field(ge=-LARGEST, le=LARGEST), Tag("number")]
    | Annotated[Literal["x", "survivors", "life", "that much", "this way"], Tag("word")]
    | Annotated[Count, Tag("count")]
    | Annotated[Ask, Tag("ask")]
    | Annotated[Sum, Tag("sum")],
    Discriminator(
        _form,
        custom_error_type="amount",
        custom_error_message="should be a whole number, a word, or a table with count, ask or sum",
    ),
]
# Named aliases, so that pydantic builds each of these unions once and not for every field.
Amount = TypeAliasType("Amount", _Amount)
"""A whole number, a `Count`, an `Ask`, a `Sum`, or a word:

- `x`: asked of the table;
- `survivors`: how many Survivors there are; `life`: their shared life;
- `that much`: the damage that set the trigger off;
- `this way`: how many of the Horde's cards the effect before this one made, moved or changed.
"""


def settled(word: W, **amounts: int | None) -> W:
    """A word with numbers in place of some of its amounts."""
    numbers = {name: n and max(-LARGEST, min(n, LARGEST)) for name, n in amounts.items()}
    return word.model_copy(update=numbers)


def mentions(word: Word, amount: str) -> bool:
    """Whether one of a value's own amounts is that word, such as `x`."""
    return amount in (word.sum if isinstance(word, Sum) else word.__dict__.values())


class Compare(Word):
    """Holds if `amount` is within the bounds. With neither bound, it must be at least 1."""

    amount: Amount
    at_least: int | None = None
    at_most: int | None = None


class Confirm(Word):
    """Holds if the table answers yes. In a static ability nobody is asked, and `default` holds."""

    ask: str
    default: bool = False


_Condition: TypeAlias = Annotated[
    Annotated[Compare, Tag("amount")] | Annotated[Confirm, Tag("ask")],
    Discriminator(
        _form,
        custom_error_type="condition",
        custom_error_message="should be a table with amount or ask",
    ),
]
Condition = TypeAliasType("Condition", _Condition)
