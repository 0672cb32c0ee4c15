"""What a game supplies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Event, Note
from tablekit.engine.phases import Phases
from tablekit.engine.rng import Streams
from tablekit.engine.view import View
from tablekit.engine.words import Verb, find_verb, split_command


class HasPhase(Protocol):
    @property
    def phase(self) -> str: ...


S = TypeVar("S", bound=HasPhase)
A = TypeVar("A")
V = TypeVar("V", bound=View)


class Outcome(NamedTuple):
    """How a game ended."""

    winner: str
    reason: str


class Game(ABC, Generic[S, A, V]):
    """A game's rules, as pure functions. Subclass `Game[State, Action, View]`.

    A state is an immutable value with a `phase`, which pydantic can dump and validate by its type
    hints: a `NamedTuple` or a frozen dataclass. Actions are frozen dataclasses. An instance holds
    only what never changes in play, such as a map.
    """

    name: ClassVar[str]
    """The name of the game's entry point, by which a save finds it."""

    phases: ClassVar[Phases]
    verbs: ClassVar[Sequence[Verb]]

    version: ClassVar[int] = 1
    """The version of the saved settings and states. Raise it together with `migrate`."""

    # The rules.

    @abstractmethod
    def start(self, rng: Streams) -> tuple[S, Sequence[Event]]:
        """The first state, and what happened in setting up."""

    @abstractmethod
    def apply(self, state: S, action: A, rng: Streams) -> tuple[S, Sequence[Event]]:
        """The state after an action that the phase accepts and `refusal` let by, and its events.

        It may still raise `IllegalAction`, but never for an action that `legal_actions` lists.
        """

    @abstractmethod
    def candidates(self, state: S) -> Iterable[A]:
        """The actions worth trying. `legal_actions` keeps those that are not refused."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def refusal(self, state: S, action: A) -> str | None:
        """Why an action that the phase accepts is not legal now, or None if it is."""
        return None

    def step(self, state: S, action: A, rng: Streams) -> tuple[S, Sequence[Event]]:
        """Check an action and apply it. `Match` plays by this, and bots look ahead by it."""
        if not isinstance(action, self.phases._accepts[state.phase]):
            phase = self.phases[state.phase]
            if self.outcome(state):
                raise IllegalAction("The game is over. `undo` takes the last step back.")
            raise IllegalAction(
                f"That cannot be done in phase `{phase.name}`. {phase.advice}".rstrip()
            )
        if reason := self.refusal(state, action):
            raise IllegalAction(reason)
        return self.apply(state, action, rng)

    def legal_actions(self, state: S) -> Sequence[A]:
        """The candidates that `step` accepts."""
        accepts, legal = self.phases._accepts[state.phase], []
        for action in self.candidates(state):  # In Python 3.11 a comprehension costs a call.
            if isinstance(action, accepts) and not self.refusal(state, action):
                legal.append(action)
        return legal

    # The words.

    @abstractmethod
    def view(self, state: S) -> V:
        """What the players may see of a state."""

    @abstractmethod
    def command(self, state: S, action: A) -> str:
        """A line that `parse` reads back as `action`."""

    def parse(self, state: S, line: str) -> A | Note:
        """The action that a line stands for, or the `Note` that answers it if it only looks."""
        word, rest = split_command(line)
        meaning: A | Note = find_verb(word, self.verbs).read(self, state, rest)
        return meaning

    def names(self, state: S) -> Iterable[str]:
        """What Tab may complete after a verb."""
        return ()

    def names_for(self, state: S, line: str) -> Iterable[str]:
        """As `names`, for a game with too many to list: those that may suit a line so far."""
        return self.names(state)

    # Saves.

    def turn(self, state: S) -> int | None:
        """The turn that the list of saves shows: `state.turn`, if there is one."""
        return getattr(state, "turn", None)

    def save_summary(self, state: S) -> str:
        """A few words that tell this match from others in the list of saves. All may see them."""
        return ""

    def settings(self) -> dict[str, Any]:
        """All that `from_settings` needs to build this game again, as JSON values."""
        return {}

    @classmethod
    def from_settings(cls, settings: dict[str, Any]) -> Self:
        """The game that gave `settings`. By default they are the constructor's arguments."""
        return cls(**settings)

    @classmethod
    def migrate(cls, version: int, settings: Any, states: list[Any]) -> tuple[Any, list[Any]]:
        """Turn saved settings and states, as JSON values, from `version` into `version + 1`.

        The states share parts with one another: build new ones, and change none in place.
        """
        raise NotImplementedError(f"{cls.name} cannot migrate saves of its version {version}")
