"""Identical cards are a pile with a count, so that a million cost what ten do."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from tablekit_horde.rules.cards import Trigger
from tablekit_horde.rules.model.on_demand import OnDemand

Mark: TypeAlias = Literal[
    "frozen",
    "pacified",
    "silenced",
    "deathtouched",
    "flashback",
    "unearthed",
    "borrowed",
    "remade",
    "kept",
    "activated",
    "new",
    "attacked",
    "transformed",
    "face down",
    "seized for a turn",
]
Side: TypeAlias = Literal["horde", "survivors"]
Counts: TypeAlias = tuple[tuple[str, int], ...]


class Blocker(NamedTuple):
    """A Survivor's creature in a block, as the table described it.

    `name` is for a card in play. In a command, one with no `toughness` has that card's own size.
    """

    power: int
    toughness: int
    keywords: tuple[str, ...] = ()
    name: str = ""
    damage: int = 0
    struck_first: bool = False

    def __str__(self) -> str:
        size = " ".join([f"{self.power}/{self.toughness}", *self.keywords])
        if not self.name:
            return size
        return f"my {self.name} as {size}" if self.toughness else f"my {self.name}"

    @property
    def label(self) -> str:
        return self.name.partition(",")[0] or str(self)

    def has(self, *keywords: str) -> bool:
        return any(keyword in self.keywords for keyword in keywords)

    def strikes(self, *, first: bool) -> bool:
        """Whether it deals damage with the first strikers, or with the rest."""
        if first:
            return self.has("first strike", "double strike")
        return self.has("double strike") or not self.struck_first

    def shrunk(self, by: int) -> "Blocker":
        return self._replace(power=self.power - by, toughness=self.toughness - by)


class Attack(NamedTuple):
    """An attacker's part in combat.

    `walker` is the planeswalker that it attacks, if not the Survivors. The rest follows from a
    block: whether it `dies` with the damage, how much tramples `through`, whether it is `struck`.
    `asked_at` is its damage, and whether it had deathtouch, when the table said what gets through.
    `struck_first` is set once it has dealt first-strike damage.

    If the table gave its `blockers`, in the order that it deals them damage, those decide what is
    `through` and whether it is `struck`. They are empty if they have all left combat.
    """

    walker: str | None = None
    blocked: bool = False
    dies: bool = False
    through: int = 0
    struck: bool = False
    asked_at: tuple[int, bool] | None = None
    struck_first: bool = False
    blockers: tuple[Blocker, ...] | None = None


class Pile(NamedTuple):
    """`copies` of one card, alike in all but origin: `made` of them were made in play.

    `card` is a key of `CardIndex`. `number` is the pile's on the battlefield or the stack, else 0.
    `damage`, `pump` and the keywords `gained` last until the turn ends. `delayed` are triggers
    that each of them has once, at a step to come.

    Of two effects on abilities, the later wins. So a pile that is silenced, or that takes other
    cards' abilities away, notes the `earlier` permanents that grant some. `lost` is what it had
    gained when it was silenced.

    An Aura or a lasting effect has a `tag`, which what it is on `wears`. `holds` are the cards that
    it has exiled for a time. While a `Shape` makes `card` another, `unshaped` is the one it was.
    `casting` is how it was cast, as far as its card asks. `uncopied` is the own card of a clone,
    and of what shows its back or is face down. `fired` are its once-a-turn triggers that have.

    A *part* of a pile is the same value with fewer copies. That is how rules say "these three".
    A save holds the fields by position, so a new one goes last and has a default.
    """

    copies: int
    made: int
    number: int
    card: str
    tapped: bool = False
    attack: Attack | None = None
    damage: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    pump: tuple[int, int] = (0, 0)
    gained: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    controller: Side = "horde"
    earlier: Counts = ()
    lost: tuple[str, ...] = ()
    delayed: OnDemand[tuple[Trigger, ...]] = ()
    owner: Side = "horde"
    tag: int = 0
    wears: tuple[int, ...] = ()
    holds: Counts = ()
    unshaped: str | None = None
    casting: Counts = ()
    uncopied: str | None = None
    fired: tuple[str, ...] = ()

    # Every pile is changed a few times a turn, and these are much quicker than `_replace`.

    def resized(self, copies: int, made: int) -> "Pile":
        fields = list(self)
        fields[_COPIES], fields[_MADE] = copies, made
        return tuple.__new__(Pile, fields)

    def numbered(self, number: int) -> "Pile":
        fields = list(self)
        fields[_NUMBER] = number
        return tuple.__new__(Pile, fields)

    def turned(self, tapped: bool, attack: Attack | None) -> "Pile":
        fields = list(self)
        fields[_TAPPED], fields[_ATTACK] = tapped, attack
        return tuple.__new__(Pile, fields)

    def part(self, copies: int) -> "Pile":
        """Up to so many of them, the made ones first."""
        return self if copies >= self.copies else self.resized(copies, min(copies, self.made))

    def split(self, copies: int) -> tuple["Pile", "Pile"]:
        """That part, and the rest. Either may be empty."""
        part = self.part(copies)
        return part, self.resized(self.copies - part.copies, self.made - part.made)

    def by_origin(self) -> tuple["Pile", ...]:
        """The made ones and the deck's, as a part each."""
        if 0 < self.made < self.copies:
            return self.split(self.made)
        return (self,)

    @property
    def blockers(self) -> tuple[Blocker, ...]:
        """What blocks each of them, as far as the program knows."""
        return (self.attack and self.attack.blockers) or ()

    @property
    def is_spell(self) -> bool:
        """Whether what waits on the stack was cast, and is not just an ability of the card."""
        return "unearthed" not in self.marks and "activated" not in self.marks

    @property
    def own_card(self) -> str:
        """The card that it is again when it leaves the battlefield."""
        return self.uncopied or self.unshaped or self.card

    def counter(self, name: str) -> int:
        """How many counters of that name each has."""
        return dict(self.counters).get(name, 0)

    def marked(self, mark: Mark) -> tuple[Mark, ...]:
        return tuple(sorted({*self.marks, mark}))

    def unmarked(self, *marks: Mark) -> tuple[Mark, ...]:
        return tuple(mark for mark in self.marks if mark not in marks)


_COPIES, _MADE, _NUMBER, _TAPPED, _ATTACK = map(
    Pile._fields.index, ("copies", "made", "number", "tapped", "attack")
)
_likeness = itemgetter(*set(range(len(Pile._fields))) - {_COPIES, _MADE, _NUMBER})


def total(piles: Iterable[Pile]) -> int:
    """How many cards there are in all."""
    return sum(pile.copies for pile in piles)


def merged(piles: Iterable[Pile]) -> list[Pile]:
    """Piles that are alike as one, in the place and with the number of the first."""
    alike: dict[tuple[Any, ...], Pile] = {}
    for pile in piles:
        likeness = _likeness(pile)
        first = alike.get(likeness)
        alike[likeness] = _joined(first, pile) if first else pile
    return list(alike.values())


def neighbours_merged(piles: Iterable[Pile]) -> list[Pile]:
    """As `merged`, for the stack, where the order matters."""
    row: list[Pile] = []
    for pile in piles:
        if row and _likeness(row[-1]) == _likeness(pile):
            row[-1] = _joined(row[-1], pile)
        else:
            row.append(pile)
    return row


def _joined(first: Pile, second: Pile) -> Pile:
    return first.resized(first.copies + second.copies, first.made + second.made)


def plus(counts: Counts, changes: Iterable[tuple[str, int]]) -> Counts:
    """Counts with so many more of each name, or fewer. A name with none left is dropped."""
    after = dict(counts)
    for name, change in changes:
        after[name] = after.get(name, 0) + change
    return tuple([item for item in after.items() if item[1]])
