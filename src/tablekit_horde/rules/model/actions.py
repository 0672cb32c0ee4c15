"""All that the table can do. Each action knows the command that stands for it."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from tablekit_horde.rules.cards import Card, CardType, Destination, Lasts
from tablekit_horde.rules.model.piles import Blocker
from tablekit_horde.rules.model.state import Way, Zone


class What(NamedTuple):
    """Some of the Horde's cards, as the table names them: `2 zombie`, `#3`, `creatures`.

    `name` is a card's name or part of it, a pile's number, a class, or `top` or `bottom`.
    Without a `copies` it means one, or all of a class. `zone` is where `from` says they are.
    """

    name: str
    copies: int | Literal["all"] | None = None
    zone: Zone | None = None

    def __str__(self) -> str:
        if self.name in ("top", "bottom") and isinstance(self.copies, int) and not self.zone:
            return f"{self.name} {self.copies}"
        count = "" if self.copies is None else f"{self.copies} "
        return f"{count}{self.name}{f' from {self.zone}' if self.zone else ''}"


@dataclass(frozen=True)
class _Bare:
    """An action that is one word."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return self.verb


class Next(_Bare):
    """Answer the open question with its default, or else move on."""

    verb = "next"


class Step(_Bare):
    """Resolve only the first waiting pile."""

    verb = "step"


class ExtraCombat(_Bare):
    """Another combat this turn, with its own choice of `confront` or `burn`."""

    verb = "combat"


class Fog(_Bare):
    """This turn's attack deals no damage."""

    verb = "fog"


@dataclass(frozen=True)
class Answer:
    """A number, `yes` or `no`, or what an unknown card is."""

    value: int | str

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Strike:
    """The Survivors' combat damage."""

    way: Way
    amount: int

    def __str__(self) -> str:
        return f"{self.way} {self.amount}"


@dataclass(frozen=True)
class FromTheTop:
    """Direct damage to the Horde, or a draw or a mill of its own."""

    verb: Literal["damage", "draw", "mill"]
    amount: int

    def __str__(self) -> str:
        return f"{self.verb} {self.amount}"


@dataclass(frozen=True)
class Counter:
    what: What

    def __str__(self) -> str:
        return f"counter {self.what}"


class Team(NamedTuple):
    """Blockers, each with how many of it. `each` attacker meets them all, or else they share."""

    members: tuple[tuple[int, Blocker], ...]
    each: bool = False

    def __str__(self) -> str:
        members = " and ".join(
            f"{copies} {blocker}" if not blocker.name else str(blocker)
            for copies, blocker in self.members
        )
        return members + " each" * self.each or "none"


@dataclass(frozen=True)
class Block:
    """Block attackers: with a `team` of known sizes, or else so that `dying` of them die."""

    what: What
    dying: int | Literal["all"] = 0
    team: Team | None = None

    def __str__(self) -> str:
        if self.team:
            return f"block {self.what} with {self.team}"
        return f"block {self.what}{f', {self.dying} die' if self.dying else ''}"


@dataclass(frozen=True)
class Blockers:
    """Say anew what blocks attackers that are blocked already."""

    what: What
    team: Team

    def __str__(self) -> str:
        return f"blockers {self.what} with {self.team}"


@dataclass(frozen=True)
class Fight:
    """A creature of the Horde's and one of the Survivors' deal damage to each other."""

    what: What
    team: Team

    def __str__(self) -> str:
        return f"fight {self.what} with {self.team}"


@dataclass(frozen=True)
class Unblock:
    what: What

    def __str__(self) -> str:
        return f"unblock {self.what}"


@dataclass(frozen=True)
class MoveCards:
    what: What
    to: Destination

    def __str__(self) -> str:
        return f"move {self.what} to {self.to}"


Deed: TypeAlias = Literal[
    "kill",
    "destroy",
    "bury",
    "tap",
    "untap",
    "freeze",
    "pacify",
    "silence",
    "free",
    "steal",
    "return",
    "transform",
    "flicker",
]


@dataclass(frozen=True)
class Affect:
    """Do something to permanents that needs no number."""

    verb: Deed
    what: What

    def __str__(self) -> str:
        return f"{self.verb} {self.what}"


@dataclass(frozen=True)
class GiveUp:
    """The Horde discards or sacrifices, choosing for itself among `what`."""

    verb: Literal["discard", "sacrifice"]
    what: What

    def __str__(self) -> str:
        return f"{self.verb} {self.what}"


@dataclass(frozen=True)
class HitCreatures:
    what: What
    amount: int

    def __str__(self) -> str:
        return f"hit {self.what} {self.amount}"


@dataclass(frozen=True)
class AttackWalker:
    """The Survivors' combat damage to a planeswalker of the Horde's."""

    what: What
    amount: int

    def __str__(self) -> str:
        return f"assault {self.what} {self.amount}"


@dataclass(frozen=True)
class Designate:
    """A side becomes the monarch, or it becomes day or night."""

    what: Literal["horde", "survivors", "day", "night"]

    def __str__(self) -> str:
        return self.what if self.what in ("day", "night") else f"monarch {self.what}"


@dataclass(frozen=True)
class PumpCreatures:
    what: What
    power: int
    toughness: int

    def __str__(self) -> str:
        return f"pump {self.what} {self.power:+}/{self.toughness:+}"


@dataclass(frozen=True)
class PutCounters:
    what: What
    name: str
    amount: int

    def __str__(self) -> str:
        return f"counters {self.what} {self.name} {self.amount}"


@dataclass(frozen=True)
class SetTotal:
    """Set one of the totals to `amount`, or change it by so much."""

    total: Literal["life", "poison", "time", "intensity"]
    amount: int
    relative: bool = False

    def __str__(self) -> str:
        return f"{self.total} {self.amount:{'+' if self.relative else ''}}"


@dataclass(frozen=True)
class MakeTokens:
    """The action carries the card, so that a save needs no card data. `words` named it."""

    copies: int
    card: Card
    words: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"token {self.copies} {self.words or self.card.name}"


@dataclass(frozen=True)
class ChooseAtRandom:
    """A random decision among `options`, or with none among the players."""

    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"choose {', '.join(self.options) or 'player'}"


@dataclass(frozen=True)
class StartEffect:
    """A Survivor's lasting effect. `size` is what `creatures` get."""

    kind: Literal["creatures", "enter tapped", "exile graveyard"]
    size: tuple[int, int] = (0, 0)

    def __str__(self) -> str:
        size = " {:+}/{:+}".format(*self.size) if self.kind == "creatures" else ""
        return f"effect {self.kind}{size}"


@dataclass(frozen=True)
class EndEffect:
    number: int

    def __str__(self) -> str:
        return f"effect off {self.number}"


@dataclass(frozen=True)
class Walker:
    """A Survivor's planeswalker now has `loyalty`, or so much more."""

    name: str
    loyalty: int
    relative: bool = False

    def __str__(self) -> str:
        return f"walker {self.name} {self.loyalty:{'+' if self.relative else ''}}"


@dataclass(frozen=True)
class Doom:
    """Attackers that are blocked already will die with the damage."""

    what: What

    def __str__(self) -> str:
        return f"doom {self.what}"


class Shuffle(_Bare):
    """Shuffle the Horde's library."""

    verb = "shuffle"


class Concede(_Bare):
    """The Survivors give up."""

    verb = "concede"


@dataclass(frozen=True)
class RevealTop:
    """Show the library's top cards, which stay where they are."""

    amount: int

    def __str__(self) -> str:
        return f"reveal {self.amount}"


@dataclass(frozen=True)
class Roll:
    dice: int
    sides: int

    def __str__(self) -> str:
        return f"roll {self.dice}d{self.sides}"


@dataclass(frozen=True)
class Identify:
    """Say anew what an unknown card is. With no `answer`, the table is asked."""

    name: str
    answer: str = ""

    def __str__(self) -> str:
        return f"identify {self.name}{f' as {self.answer}' if self.answer else ''}"


class Said(NamedTuple):
    """What a Survivor says after a card's name. A target may be `horde` or `mine`."""

    on: tuple[What, ...] = ()
    modes: tuple[int, ...] = ()
    x: int | None = None
    kicked: int = 0
    overloaded: bool = False

    def __str__(self) -> str:
        kicks = f" kicked{f' {self.kicked}' * (self.kicked > 1)}" * bool(self.kicked)
        modes = f" mode {','.join(map(str, self.modes))}" * bool(self.modes)
        x = f" x={self.x}" * (self.x is not None)
        on = f" on {' and '.join(map(str, self.on))}" * bool(self.on)
        return f"{kicks}{' overloaded' * self.overloaded}{modes}{x}{on}"


@dataclass(frozen=True)
class CastCard:
    """A Survivor's card resolves. The action carries it, so that a save needs no card data."""

    card: Card
    said: Said = Said()  # noqa: RUF009 (it is immutable)

    def __str__(self) -> str:
        return f"cast {self.card.name}{self.said}"


@dataclass(frozen=True)
class UseCard:
    """An ability of a Survivor's card, by its number or its loyalty cost.

    `card` is given if it is used from their hand or graveyard.
    """

    name: str
    which: str | None = None
    said: Said = Said()  # noqa: RUF009 (it is immutable)
    card: Card | None = None

    def __str__(self) -> str:
        return f"use {self.name}{f' {self.which}' if self.which else ''}{self.said}"


@dataclass(frozen=True)
class OwnCard:
    """A card that the Survivors named has left, has died, or in truth survived."""

    verb: Literal["remove", "died", "keep"]
    name: str

    def __str__(self) -> str:
        return f"{self.verb} {self.name}"


@dataclass(frozen=True)
class OwnCount:
    """So many of the Survivors' unnamed permanents died or entered."""

    verb: Literal["died", "entered"]
    amount: int
    kind: CardType = "creature"

    def __str__(self) -> str:
        return f"{self.verb} {self.amount}{f' {self.kind}' * (self.kind != 'creature')}"


@dataclass(frozen=True)
class TakeNote:
    """Something to remember, or with a number the end of that note."""

    note: str | int

    def __str__(self) -> str:
        return f"note {'off ' * isinstance(self.note, int)}{self.note}"


@dataclass(frozen=True)
class Impose:
    """A lasting effect that the table enters by hand, as `words`; perhaps on `what`."""

    effect: Lasts
    words: str
    what: What | None = None

    def __str__(self) -> str:
        return f"effect {self.words}"


@dataclass(frozen=True)
class Several:
    """Actions in order, as one step. What they trigger waits for the last of them."""

    actions: tuple["Action", ...]

    def __str__(self) -> str:
        return "; ".join(map(str, self.actions))


Action: TypeAlias = (
    Next
    | Step
    | Answer
    | Strike
    | ExtraCombat
    | FromTheTop
    | Counter
    | Block
    | Blockers
    | Fight
    | Unblock
    | MoveCards
    | Affect
    | GiveUp
    | HitCreatures
    | AttackWalker
    | Designate
    | PumpCreatures
    | PutCounters
    | SetTotal
    | MakeTokens
    | ChooseAtRandom
    | Fog
    | StartEffect
    | EndEffect
    | Walker
    | Doom
    | Shuffle
    | Concede
    | RevealTop
    | Roll
    | Several
    | CastCard
    | UseCard
    | OwnCard
    | OwnCount
    | TakeNote
    | Impose
    | Identify
)
