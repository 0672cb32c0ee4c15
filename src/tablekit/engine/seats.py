"""Games with players, who take turns and may know different things."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Event, Note
from tablekit.engine.game import A, Game, S, V
from tablekit.engine.rng import Rng


class SeatedGame(Game[S, A, V]):
    """A game with players. Its `view` is what a watcher sees, so it must hold no secret."""

    seats: Sequence[str]
    """The players' names. They may be set for each instance."""

    @abstractmethod
    def to_move(self, state: S) -> str | None:
        """The seat whose turn it is, or None when the game is over."""

    def view_for(self, state: S, seat: str) -> V:
        """What one seat may see of a state."""
        return self.view(state)

    def scores(self, state: S) -> Mapping[str, float]:
        """What each seat has got out of a game that is over. Bots play for the most."""
        outcome = self.outcome(state)
        return {seat: 1 if outcome and outcome.winner == seat else 0 for seat in self.seats}

    def sample(self, state: S, seat: str, rng: Rng) -> S:
        """A random state that `seat` cannot tell from this one. Bots are given nothing else.

        A game that hides anything must write this: by default it is the state itself.
        """
        return state


class Secret(NamedTuple):
    """An event for one seat. The others, and watchers, get a `Note` of `others` if it has one."""

    seat: str
    text: str
    others: str = ""


def seen_by(seat: str | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """Events as they are told to a seat, or with None to a watcher."""
    seen: list[Event] = []
    for event in events:
        if not isinstance(event, Secret) or event.seat == seat:
            seen.append(event)
        elif event.others:
            seen.append(Note(event.others))
    return tuple(seen)


def seats_of(game: Game[Any, Any, Any]) -> Sequence[str]:
    """The seats of any game. A solo or co-operative one has none."""
    return game.seats if isinstance(game, SeatedGame) else ()


def no_such_seat(game: Game[Any, Any, Any], name: str) -> IllegalAction:
    if seats := seats_of(game):
        return IllegalAction(f"There is no seat {name!r:.40}. The seats are: {', '.join(seats)}.")
    return IllegalAction(f"The game {game.name!r} has no seats.")
