"""Identical cards are a pile with a count, so that a million cost what ten do."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

Mark: TypeAlias = Literal["frozen", "pacified", "silenced", "stolen", "flashback", "unearthed"]


class Attack(NamedTuple):
    """An attacker's part in combat.

    `walker` is the planeswalker that it attacks, if not the Survivors. The rest follows from a
    block: whether it `dies` with the damage, how much tramples `through`, whether it is `struck`.
    """

    walker: str | None = None
    blocked: bool = False
    dies: bool = False
    through: int = 0
    struck: bool = False


class Pile(NamedTuple):
    """`copies` of one card, alike in all but origin: `made` of them were made in play.

    `card` is a key of `CardIndex`. `number` is the pile's on the battlefield or the stack, else 0.
    `damage`, `pump` and the keywords `gained` last until the turn ends.

    A *part* of a pile is the same value with fewer copies. That is how rules say "these three".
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

    # Every pile is changed a few times a turn, and these are much quicker than `_replace`.

    def resized(self, copies: int, made: int) -> "Pile":
        return tuple.__new__(Pile, (copies, made, *self[2:]))

    def numbered(self, number: int) -> "Pile":
        return tuple.__new__(Pile, (*self[:2], number, *self[3:]))

    def turned(self, tapped: bool, attack: Attack | None) -> "Pile":
        return tuple.__new__(Pile, (*self[:4], tapped, attack, *self[6:]))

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

    def counter(self, name: str) -> int:
        """How many counters of that name each has."""
        return dict(self.counters).get(name, 0)

    def marked(self, mark: Mark) -> tuple[Mark, ...]:
        return tuple(sorted({*self.marks, mark}))

    def unmarked(self, *marks: Mark) -> tuple[Mark, ...]:
        return tuple(mark for mark in self.marks if mark not in marks)


def total(piles: Iterable[Pile]) -> int:
    """How many cards there are in all."""
    return sum(pile.copies for pile in piles)


def merged(piles: Iterable[Pile]) -> list[Pile]:
    """Piles that are alike as one, in the place and with the number of the first."""
    alike: dict[tuple[Any, ...], Pile] = {}
    for pile in piles:
        likeness = pile[3:]
        first = alike.get(likeness)
        alike[likeness] = _joined(first, pile) if first else pile
    return list(alike.values())


def neighbours_merged(piles: Iterable[Pile]) -> list[Pile]:
    """As `merged`, for the stack, where the order matters."""
    row: list[Pile] = []
    for pile in piles:
        if row and row[-1][3:] == pile[3:]:
            row[-1] = _joined(row[-1], pile)
        else:
            row.append(pile)
    return row


def _joined(first: Pile, second: Pile) -> Pile:
    return first.resized(first.copies + second.copies, first.made + second.made)


class Heap:
    """A zone with no order and no state: graveyard, hand or exile. It counts each card."""

    __slots__ = ("_frozen", "counts")

    def __init__(self, frozen: tuple[tuple[str, int], ...]) -> None:
        self.counts = dict(frozen)
        self._frozen: tuple[tuple[str, int], ...] | None = frozen

    def __iter__(self) -> Iterator[Pile]:
        return (Pile(copies, 0, 0, card) for card, copies in self.counts.items())

    def add(self, card: str, copies: int) -> None:
        """Add copies, or with a negative number take them away."""
        self._frozen = None
        if copies := self.counts.get(card, 0) + copies:
            self.counts[card] = copies
        else:
            self.counts.pop(card, None)

    def freeze(self) -> tuple[tuple[str, int], ...]:
        return tuple(self.counts.items()) if self._frozen is None else self._frozen
