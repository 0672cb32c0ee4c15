"""What a deck list says, before any name in it is looked up.

Every format is read into the same few items, so that sections, totals and names are each dealt
with once.
"""

from collections.abc import Callable, Sequence
from enum import Enum, IntEnum, auto
from typing import Literal, NamedTuple

from tablekit import BadInput

MAX_CARDS = 100_000
MOST_COPIES = 4
"""Decks hold up to four of a real card, so more of one name hint at a token."""

TYPES = ("legendary", "snow", "enchantment", "artifact")
"""What a token may be as well as a creature, in the order of a type line."""
_PLURALS = (("s", ""), ("ves", "f"), ("ies", "y"), ("es", ""), ("i", "us"), ("en", ""))

Knows = Callable[[str], bool]
"""Whether a card or a token has this name. Readers ask it to settle what a line leaves open."""


class TooManyCards(BadInput):
    """The list has more than `MAX_CARDS` cards, or lines that may be cards."""

    def __init__(self) -> None:
        super().__init__(f"The list is too long: the limit is {MAX_CARDS:,} cards.")


class Zone(Enum):
    """A part of a list."""

    MAIN = auto()
    TOKENS = auto()
    BOSSES = auto()
    STARTING = auto()  # Starting permanents.
    STRONG = auto()  # Only names cards that are listed elsewhere.
    ASIDE = auto()  # Sideboard, maybeboard and the like.
    OUT = auto()  # Banned, cut, or for some other reason no part of the deck.

    @property
    def adds_nothing(self) -> bool:
        """Whether its cards are not added to the deck."""
        return self in (Zone.STRONG, Zone.ASIDE, Zone.OUT)


ROLES: dict[Zone, Literal["boss", "starting"]] = {Zone.BOSSES: "boss", Zone.STARTING: "starting"}
"""The `Entry.role` of the cards in these zones."""


class Sign(IntEnum):
    """Why a row may be a token, the weakest reason first."""

    NONE = 0
    HEADING = auto()
    SET = auto()
    MARK = auto()


class Line(NamedTuple):
    """A line with something on it. `spaced` says that a blank one comes before.

    `depth` is the number of # before it: in Markdown, the more, the lesser the heading.
    """

    number: int
    text: str
    spaced: bool = False
    bullet: bool = False
    comment: bool = False
    depth: int = 0


class Row(NamedTuple):
    """Copies of one card. `count` is 0 only until a count has been read."""

    line: int
    name: str
    count: int = 0  # type: ignore[assignment]  # Hides tuple.count, which nothing needs.
    token: Sign = Sign.NONE
    stand_in: bool = False  # Marked [token]: where a card and a token share the name, the card.
    size: tuple[str, str] | None = None
    colors: frozenset[str] | None = None
    keywords: tuple[str, ...] = ()
    types: frozenset[str] = frozenset()  # Of `TYPES`.
    other_name: str = ""  # What stands beside a name that nobody knows, and may be the real one.
    set_code: str = ""
    collector_number: str = ""
    scryfall_id: str = ""
    rarity: str = ""
    zone: Zone = Zone.MAIN
    spaced: bool = False


class Heading(NamedTuple):
    """The start of a section. `zone` is `None` where the words are the owner's own.

    A section that is `apart` is never part of the library, and no blank line ends it.
    """

    line: int
    text: str
    zone: Zone | None
    total: int | None = None
    spaced: bool = False
    comment: bool = False
    depth: int = 0
    apart: bool = False

    @classmethod
    def at(cls, line: Line, zone: Zone | None, total: int | None) -> "Heading":
        """The heading that `line` is."""
        return cls(line.number, line.text, zone, total, line.spaced, line.comment, line.depth)


class Title(NamedTuple):
    """What the list calls itself."""

    text: str


class Doubt(NamedTuple):
    """Words that were not read as a card, but would be if some card had that name."""

    name: str


class StandIn(NamedTuple):
    """That the card `name` stands in for `token`, or is itself played as one if that is `None`.

    Unless it is `sure`, the words may only tell of the tokens that the card makes. It holds for
    the whole list, or for its `own_line`.
    """

    line: int
    name: str
    token: Row | None
    sure: bool
    own_line: bool


class Topic(IntEnum):
    """What a notice is about, the gravest first."""

    TOKENS = auto()
    NETWORK = auto()
    UNKNOWN = auto()
    SKIPPED = auto()
    TOTAL = auto()
    GUESS = auto()
    CHOICE = auto()
    ASIDE = auto()


class Notice(NamedTuple):
    """Something that the list's owner should hear of. `line` is 0 if it concerns the whole.

    One of an unknown card has its `name`, and `suggestions` of what may be meant, the best first.
    """

    topic: Topic
    line: int
    text: str
    name: str = ""
    suggestions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}" if self.line else self.text


Item = Row | Heading | Title | Doubt | StandIn | Notice


class Listing(NamedTuple):
    """The rows that are in the deck, in the list's order, and those that `Deck` keeps beside it."""

    title: str
    rows: list[Row]
    notices: list[Notice]
    doubts: list[str]
    reserve: Sequence[Row] = ()
    strong: Sequence[Row] = ()


def singulars(name: str) -> list[str]:
    """What `name` would be the plural of."""
    lowered = name.lower()
    return [name[: -len(many)] + one for many, one in _PLURALS if lowered.endswith(many)]


def quote(text: str) -> str:
    """A user's words for a message, cut short if they are long."""
    return f'"{text}"' if len(text) <= 70 else f'"{text[:67]}..."'


def skipped(line: int, text: str, why: str) -> Notice:
    """The notice for a line that adds nothing to the deck."""
    return Notice(Topic.SKIPPED, line, f"skipped {quote(text)}: {why}.")
