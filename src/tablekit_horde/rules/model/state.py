"""A game at one moment.

A save holds the state's fields by name, and every named tuple in it by position. So a new field
has a default, and in a tuple goes last. Any other change needs a migration: see `input/saves.py`.
"""

from dataclasses import FrozenInstanceError, dataclass
from typing import Literal, NamedTuple, TypeAlias

from tablekit import Outcome
from tablekit_horde.rules.cards import Card
from tablekit_horde.rules.model.instructions import Instruction, Reminder
from tablekit_horde.rules.model.on_demand import OnDemand
from tablekit_horde.rules.model.piles import Counts, Pile, Side
from tablekit_horde.rules.model.questions import Answers, Question
from tablekit_horde.rules.model.tasks import Ability, Task
from tablekit_horde.rules.numbers import signed

Zone: TypeAlias = Literal[
    "battlefield", "stack", "graveyard", "hand", "exile", "library", "revealed"
]
Daylight: TypeAlias = Literal["day", "night"]
Way: TypeAlias = Literal["confront", "burn"]


class Cast(NamedTuple):
    """This turn, `copies` of a card were cast from a zone, and `back` of those are in it again."""

    zone: Zone
    card: str
    copies: int
    back: int = 0


class Permit(NamedTuple):
    """Permission to cast so many copies of a card from the graveyard this turn."""

    card: str
    copies: int
    how: Literal["flashback", "unearth", "cast", "escape", "disturb", "ability"]


class Lasting(NamedTuple):
    """A lasting effect. `size` is what `creatures` get.

    One of the kind `card` has the abilities of its `source`, which is in no zone, `until` it ends.
    """

    number: int
    kind: Literal["creatures", "enter tapped", "exile graveyard", "card"]
    size: tuple[int, int] = (0, 0)
    source: Pile | None = None
    until: str = "ever"
    about: str = ""

    @property
    def text(self) -> str:
        if self.kind == "card":
            return self.about
        if self.kind == "creatures":
            return f"The Horde's creatures get {signed(self.size[0])}/{signed(self.size[1])}."
        if self.kind == "enter tapped":
            return "The Horde's creatures enter tapped."
        return "Cards that would go to the Horde's graveyard are exiled."


class Boss(NamedTuple):
    """A boss still to come. It is `due` once the library has had no more than `cards_left`."""

    card: str
    cards_left: int
    due: bool = False


class Target(NamedTuple):
    """What a Survivor chose: some cards in a zone, or with no `part` the Horde or their own."""

    zone: Zone | Literal["horde", "mine"]
    part: Pile | None = None


class Choices(NamedTuple):
    """What a Survivor said in casting or using `card`. Targets and modes are taken off as used."""

    card: str
    targets: tuple[Target, ...] = ()
    modes: tuple[int, ...] = ()
    x: int | None = None
    kicked: int = 0
    overloaded: bool = False


class Figures(NamedTuple):
    """What the end of a game shows."""

    largest_wave: int = 0
    damage_dealt: int = 0
    life_lost: int = 0
    creatures_killed: int = 0


@dataclass(kw_only=True)
class Position:
    """The fields that a state and its draft hold alike. A new field is added here, and only here.

    Cards are keys of `CardIndex`; `added_cards` are those that the deck does not describe. The
    library's top is first. `set_aside` counts the deck's cards that a rule set took out of the
    game. `last_number` is the highest pile number given out in this phase. `chain` counts the
    effects since the last step of the turn, to stop a loop. `instructions` and `reminders` are
    what the table was told since it last moved on, each with how many times. While something
    is `left_to_table`, a wave goes no further and the Survivors do not win. `departed` are their
    named permanents as they last left, for `keep`, and `recent` the cards that they have cast.
    `capped` is what the Horde has cast this turn, if a card may limit that.
    """

    phase: str
    life: int
    library: tuple[str, ...]
    survivor_turn: int = 1
    horde_turn: int = 0
    poison: int = 0
    intensity: int = 1
    time: int = 1
    stack: tuple[Pile, ...] = ()
    graveyard: Counts = ()
    hand: Counts = ()
    exile: Counts = ()
    set_aside: int = 0
    last_number: int = 0
    combat: Way | None = None
    fog: bool = False
    extra_turns: int = 0
    cast: tuple[Cast, ...] = ()
    permits: tuple[Permit, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    walkers: Counts = ()
    added_cards: OnDemand[tuple[tuple[str, Card], ...]] = ()
    question: OnDemand[Question] | None = None
    chain: int = 0
    instructions: OnDemand[tuple[tuple[Instruction, int], ...]] = ()
    reminders: tuple[tuple[Reminder, int], ...] = ()
    left_to_table: bool = False
    figures: Figures = Figures()  # noqa: RUF009 (it is immutable)
    outcome: Outcome | None = None
    level: int = 0
    bosses: tuple[Boss, ...] = ()
    phased: tuple[Pile, ...] = ()
    """Permanents that are treated as not there until the Horde's next untap."""
    revealed: int = 0
    """How many of the library's top cards an ability has turned up."""
    held: Counts = ()
    """The Horde's own counters, such as energy."""
    this_turn: tuple[tuple[str, Counts], ...] = ()
    """What has happened to which cards, as far as some card of the game looks back at it."""
    playable: tuple[tuple[str, int, int], ...] = ()
    """Cards in exile that the Horde may cast: their copies, and the last of its turns for that."""
    delayed: OnDemand[tuple[tuple[str, Ability], ...]] = ()
    choices: Choices | None = None
    last_tag: int = 0
    departed: tuple[Pile, ...] = ()
    notes: tuple[tuple[int, str], ...] = ()
    recent: tuple[str, ...] = ()
    capped: Counts = ()
    monarch: Side | None = None
    daylight: Daylight | None = None
    spells: int | None = None
    """The most spells that one player cast in their turn, the last, if that is known."""
    ring: int = 0
    """How often the Ring has tempted the Horde."""
    counts_given: OnDemand[Answers] = ()
    """What the table has said of its boards, while nothing can have changed them."""


@dataclass(kw_only=True, unsafe_hash=True)
class State(Position):
    """An immutable position. The `agenda` is empty unless a `question` is open."""

    battlefield: tuple[Pile, ...] = ()
    agenda: OnDemand[tuple[Task, ...]] = ()

    def __setattr__(self, name: str, value: object) -> None:
        # A frozen dataclass could not share its fields with the draft, which is not frozen.
        if name in vars(self):
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        super().__setattr__(name, value)
