"""A game at one moment.

A save holds these tuples, and `Pile` and `Attack`, by position. So a new field goes last and has a
default; any other change needs a new `Horde.version` and a migration.
"""

from typing import Literal, NamedTuple, TypeAlias

from tablekit import Outcome
from tablekit_horde.rules.cards import Card, Effect
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.numbers import signed

Zone: TypeAlias = Literal["battlefield", "stack", "graveyard", "hand", "exile", "library"]
Way: TypeAlias = Literal["confront", "burn"]
Counts: TypeAlias = tuple[tuple[str, int], ...]
Answers: TypeAlias = tuple[tuple[str, int | str], ...]


class Ability(NamedTuple):
    """A spell or a trigger that has yet to do its `effects`, multiplied by `times`.

    It does so `repeats` times over. `that` set it off, by `that_much` damage; `those` are what its
    last effect touched; `survivor` is the one that it picked. While an `urgent` task is next,
    nothing dies of its size and nobody wins.
    """

    effects: tuple[Effect, ...]
    source: Pile
    times: int = 1
    repeats: int = 1
    that: Pile | None = None
    that_much: int | None = None
    those: tuple[Pile, ...] = ()
    survivor: int | None = None
    answers: Answers = ()
    urgent: bool = False


StepName: TypeAlias = Literal[
    "reveal",
    "identify",
    "resolve",
    "put away",
    "declare attackers",
    "announce attack",
    "ask if struck",
    "ask how much tramples",
    "deal damage",
    "end combat",
    "end step",
    "clean up",
    "pass time",
    "move on",
]


class TurnStep(NamedTuple):
    """A step of the turn that has yet to be taken, perhaps for some piles."""

    name: StepName
    piles: tuple[Pile, ...] = ()
    answers: Answers = ()
    urgent: bool = False


Task: TypeAlias = Ability | TurnStep


class Question(NamedTuple):
    """What the first task on the agenda must know. A number may be at `most` so large."""

    text: str
    kind: Literal["number", "yes/no", "card"]
    default: int | str
    most: int | None = None

    @property
    def choices(self) -> list[int | str]:
        """The answers worth a button, the default first."""
        others: dict[str, list[int | str]] = {
            "number": [0, 1, 2, 3] if self.most is None else [0, self.most],
            "yes/no": ["yes", "no"],
            "card": ["2/2", "3/3", "permanent", "spell"],
        }
        # A number too long to type can still be had with `next`, if it is the default.
        offered = dict.fromkeys([self.default, *others[self.kind]])
        return [answer for answer in offered if isinstance(answer, str) or answer < 10**40]


class Cast(NamedTuple):
    """This turn, `copies` of a card were cast from a zone, and `back` of those are in it again."""

    zone: Zone
    card: str
    copies: int
    back: int = 0


class Permit(NamedTuple):
    """Leave to cast so many copies of a card from the graveyard this turn."""

    card: str
    copies: int
    how: Literal["flashback", "unearth", "cast"]


class Lasting(NamedTuple):
    """A Survivor's lasting effect. `size` is what `creatures` get."""

    number: int
    kind: Literal["creatures", "enter tapped", "exile graveyard"]
    size: tuple[int, int] = (0, 0)

    @property
    def text(self) -> str:
        if self.kind == "creatures":
            return f"The Horde's creatures get {signed(self.size[0])}/{signed(self.size[1])}."
        if self.kind == "enter tapped":
            return "The Horde's creatures enter tapped."
        return "Cards that would go to the Horde's graveyard are exiled."


class Notice(NamedTuple):
    """Something that the table was told, so many times, since the game last moved on."""

    kind: Literal["instruction", "reminder"]
    text: str
    times: int = 1


class Figures(NamedTuple):
    """What the end of a game shows."""

    largest_wave: int = 0
    damage_dealt: int = 0
    life_lost: int = 0
    creatures_killed: int = 0


class State(NamedTuple):
    """Cards are keys of `CardIndex`; `added_cards` are those that the deck does not describe.

    The library's top is first. `set_aside` counts the deck's cards that a rule set took out of the
    game. `last_number` is the highest pile number given out in this phase. The `agenda` is empty
    unless a `question` is open; `chain` measures the work since its last step, to stop a loop.
    """

    phase: str
    life: int
    library: tuple[str, ...]
    survivor_turn: int = 1
    horde_turn: int = 0
    poison: int = 0
    intensity: int = 1
    time: int = 1
    battlefield: tuple[Pile, ...] = ()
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
    added_cards: tuple[tuple[str, Card], ...] = ()
    agenda: tuple[Task, ...] = ()
    question: Question | None = None
    chain: int = 0
    notices: tuple[Notice, ...] = ()
    figures: Figures = Figures()
    outcome: Outcome | None = None
