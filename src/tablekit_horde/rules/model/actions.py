"""All that the table can do. Each action knows the command that stands for it."""

from dataclasses import Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias, dataclass_transform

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


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Action:
    """A value that cannot be changed. `command` is what stands for it, with its fields in braces.

    A frozen dataclass compiles six methods for each class, which every start would pay for.
    """

    command: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would work one out, slowly.
        dataclass(cls, eq=False, repr=False)

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self):
            raise FrozenInstanceError(name)
        vars(self)[name] = value

    def _values(self) -> tuple[object, ...]:
        return type(self), *(getattr(self, one.name) for one in fields(self) if one.compare)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"

    def __str__(self) -> str:
        return self.command.format_map(vars(self))


class Next(Action):
    """Answer the open question with its default, or else move on."""

    command = "next"


class Step(Action):
    """Resolve only the first waiting pile."""

    command = "step"


class ExtraCombat(Action):
    """Another combat this turn, with its own choice of `confront` or `burn`."""

    command = "combat"


class Fog(Action):
    """This turn's attack deals no damage."""

    command = "fog"


class Answer(Action):
    """A number, `yes` or `no`, or what an unknown card is."""

    value: int | str
    command = "{value}"


class Strike(Action):
    """The Survivors' combat damage."""

    way: Way
    amount: int
    command = "{way} {amount}"


class FromTheTop(Action):
    """Direct damage to the Horde, or a draw or a mill of its own."""

    verb: Literal["damage", "draw", "mill"]
    amount: int
    command = "{verb} {amount}"


class Counter(Action):
    what: What
    command = "counter {what}"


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


class Block(Action):
    """Block attackers: with a `team` of known sizes, or else so that `dying` of them die."""

    what: What
    dying: int | Literal["all"] = 0
    team: Team | None = None

    def __str__(self) -> str:
        if self.team:
            return f"block {self.what} with {self.team}"
        return f"block {self.what}{f', {self.dying} die' if self.dying else ''}"


class Blockers(Action):
    """Say anew what blocks attackers that are blocked already."""

    what: What
    team: Team
    command = "blockers {what} with {team}"


class Fight(Action):
    """A creature of the Horde's and one of the Survivors' deal damage to each other."""

    what: What
    team: Team
    command = "fight {what} with {team}"


class Unblock(Action):
    what: What
    command = "unblock {what}"


class MoveCards(Action):
    what: What
    to: Destination
    command = "move {what} to {to}"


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


class Affect(Action):
    """Do something to permanents that needs no number."""

    verb: Deed
    what: What
    command = "{verb} {what}"


class GiveUp(Action):
    """The Horde discards or sacrifices, choosing for itself among `what`."""

    verb: Literal["discard", "sacrifice"]
    what: What
    command = "{verb} {what}"


class HitCreatures(Action):
    what: What
    amount: int
    command = "hit {what} {amount}"


class AttackWalker(Action):
    """The Survivors' combat damage to a planeswalker of the Horde's."""

    what: What
    amount: int
    command = "assault {what} {amount}"


class Designate(Action):
    """A side becomes the monarch, or it becomes day or night."""

    what: Literal["horde", "survivors", "day", "night"]

    def __str__(self) -> str:
        return self.what if self.what in ("day", "night") else f"monarch {self.what}"


class PumpCreatures(Action):
    what: What
    power: int
    toughness: int
    command = "pump {what} {power:+}/{toughness:+}"


class PutCounters(Action):
    what: What
    name: str
    amount: int
    command = "counters {what} {name} {amount}"


class SetTotal(Action):
    """Set one of the totals to `amount`, or change it by so much."""

    total: Literal["life", "poison", "time", "intensity"]
    amount: int
    relative: bool = False

    def __str__(self) -> str:
        return f"{self.total} {self.amount:{'+' if self.relative else ''}}"


class MakeTokens(Action):
    """The action carries the card, so that a save needs no card data. `words` named it."""

    copies: int
    card: Card
    words: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"token {self.copies} {self.words or self.card.name}"


class ChooseAtRandom(Action):
    """A random decision among `options`, or with none among the players."""

    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"choose {', '.join(self.options) or 'player'}"


class StartEffect(Action):
    """A Survivor's lasting effect. `size` is what `creatures` get."""

    kind: Literal["creatures", "enter tapped", "exile graveyard"]
    size: tuple[int, int] = (0, 0)

    def __str__(self) -> str:
        size = " {:+}/{:+}".format(*self.size) if self.kind == "creatures" else ""
        return f"effect {self.kind}{size}"


class EndEffect(Action):
    number: int
    command = "effect off {number}"


class Walker(Action):
    """A Survivor's planeswalker now has `loyalty`, or so much more."""

    name: str
    loyalty: int
    relative: bool = False

    def __str__(self) -> str:
        return f"walker {self.name} {self.loyalty:{'+' if self.relative else ''}}"


class Doom(Action):
    """Attackers that are blocked already will die with the damage."""

    what: What
    command = "doom {what}"


class Shuffle(Action):
    """Shuffle the Horde's library."""

    command = "shuffle"


class Concede(Action):
    """The Survivors give up."""

    command = "concede"


class RevealTop(Action):
    """Show the library's top cards, which stay where they are."""

    amount: int
    command = "reveal {amount}"


class Roll(Action):
    dice: int
    sides: int
    command = "roll {dice}d{sides}"


class Identify(Action):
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


class CastCard(Action):
    """A Survivor's card resolves. The action carries it, so that a save needs no card data."""

    card: Card
    said: Said = Said()
    command = "cast {card.name}{said}"


class UseCard(Action):
    """An ability of a Survivor's card, by its number or its loyalty cost.

    `card` is given if it is used from their hand or graveyard.
    """

    name: str
    which: str | None = None
    said: Said = Said()
    card: Card | None = None

    def __str__(self) -> str:
        return f"use {self.name}{f' {self.which}' if self.which else ''}{self.said}"


class OwnCard(Action):
    """A card that the Survivors named has left, has died, or in truth survived."""

    verb: Literal["remove", "died", "keep"]
    name: str
    command = "{verb} {name}"


class OwnCount(Action):
    """So many of the Survivors' unnamed cards died, entered or were cast."""

    verb: Literal["died", "entered", "cast"]
    amount: int
    kind: CardType = "creature"

    def __str__(self) -> str:
        plain = self.kind == "creature" and self.verb != "cast"
        return f"{self.verb} {self.amount}{f' {self.kind}' * (not plain)}"


class TakeNote(Action):
    """Something to remember, or with a number the end of that note."""

    note: str | int

    def __str__(self) -> str:
        return f"note {'off ' * isinstance(self.note, int)}{self.note}"


class Impose(Action):
    """A lasting effect that the table enters by hand, as `words`; perhaps on `what`."""

    effect: Lasts
    words: str
    what: What | None = None
    command = "effect {words}"


class Several(Action):
    """Actions in order, as one step. What they trigger waits for the last of them."""

    actions: tuple[Action, ...]

    def __str__(self) -> str:
        return "; ".join(map(str, self.actions))
