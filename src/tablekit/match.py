"""One game in play."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Event, Note, Recap
from tablekit.engine.game import A, Game, Outcome, S, V
from tablekit.engine.history import History, Step
from tablekit.engine.rng import Streams, pick_seed
from tablekit.engine.seats import SeatedGame, Secret, no_such_seat, seen_by

if TYPE_CHECKING:
    from tablekit.input.saves.reading import Save
    from tablekit.input.saves.writing import Scribe


class Match(Generic[S, A, V]):
    """A game, a seed and every step so far. The same seed and commands give the same match.

    In a game with seats, what is asked for a `seat` is what that seat may know. `state` and `seed`
    give everything away, and are for the program that runs the table.
    """

    def __init__(self, game: Game[S, A, V], seed: int | None = None) -> None:
        self.game = game
        self.seed = pick_seed() if seed is None else seed
        rng = Streams(self.seed)
        state, events = game.start(rng)
        self._history = History([Step(state, rng.position, None, tuple(events))])

    def __repr__(self) -> str:
        seed = f"{self.to_move} to move" if self._seed_is_secret() else f"seed {self.seed}"
        return f"<Match of {self.game.name}, {seed}, step {self.steps_played}, phase {self.phase}>"

    def _repr_html_(self) -> str:
        from tablekit.frontends.notebook import drawing

        return drawing(self)

    @property
    def state(self) -> S:
        """The present state, which is immutable."""
        state: S = self._history.now.state
        return state

    @property
    def phase(self) -> str:
        """The name of the present phase."""
        return self.state.phase

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self.game.outcome(self._history.now.state)

    @property
    def steps_played(self) -> int:
        """How many steps led here, which is how many `undo` can take back."""
        return self._history.cursor

    @property
    def steps_undone(self) -> int:
        """How many steps `redo` can play again."""
        return len(self._history.steps) - 1 - self._history.cursor

    @property
    def to_move(self) -> str | None:
        """The seat whose turn it is. None if the game is over, or has no seats."""
        return self.game.to_move(self.state) if isinstance(self.game, SeatedGame) else None

    def view(self, seat: str | None = None) -> V:
        """What a seat may see, or else what anyone may."""
        if seat is None:
            view = self.game.view(self.state)
        else:
            view = self._game_with(seat).view_for(self.state, seat)
        return view.model_copy(update={"seed": None if self._seed_is_secret() else self.seed})

    def legal_actions(self, seat: str | None = None) -> Sequence[A]:
        """Actions that `play` accepts now. A seat has none out of its turn."""
        state = self._history.now.state
        if seat is not None and self._game_with(seat).to_move(state) != seat:
            return []
        return self.game.legal_actions(state)

    def play(self, action: A | str, seat: str | None = None) -> Sequence[Event]:
        """Play a command or a typed action, and return its events as the seat to move sees them.

        A refusal raises `IllegalAction` and changes nothing. A command that only looks is no step.
        """
        now = self._history.now
        # Before the rules are asked: their refusals and answers are meant for the seat to move.
        if seat is not None and self._game_with(seat).to_move(now.state) not in (seat, None):
            raise IllegalAction(f"It is {self.to_move}'s turn.")
        cause = action
        if isinstance(action, str):
            cause = " ".join(action.split())
            meaning = self.game.parse(now.state, cause)
            if isinstance(meaning, Recap):
                return self._recap(meaning)
            if isinstance(meaning, Note):
                return (meaning,)
            action = meaning
        rng = Streams(self.seed, now.position)
        state, events = self.game.step(now.state, action, rng)
        events = tuple(events)
        self._history.push(Step(state, rng.position, cause, events))
        for event in events:
            if isinstance(event, Secret):
                return seen_by(mover_of(self, self.steps_played), events)
        return events

    def undo(self, steps: int = 1) -> None:
        """Take steps back, and chance with them. Raises `IllegalAction` if there are too few."""
        self._history.undo(steps)

    def redo(self, steps: int = 1) -> None:
        """Play undone steps again. Raises `IllegalAction` if there are too few."""
        self._history.redo(steps)

    def log(
        self, seat: str | None = None, *, last: int | None = None
    ) -> list[tuple[str, Sequence[Event]]]:
        """The command and the events of each step up to now, or of the `last` few.

        The first of all is the setting up, whose command is empty. So are other seats' commands.
        """
        if seat is not None:
            self._game_with(seat)
        history = self._history
        first = 0 if last is None else max(history.cursor + 1 - last, 0)
        seated = isinstance(self.game, SeatedGame)
        entries: list[tuple[str, Sequence[Event]]] = []
        for index in range(first, history.cursor + 1):
            own = not seated or (seat is not None and seat == mover_of(self, index))
            command = history.command(index, self.game) if own else ""
            entries.append((command, seen_by(seat, history.steps[index].events)))
        return entries

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Write the match, with its undo and redo history. Raises `BadInput` if it cannot."""
        from tablekit.input.saves.writing import write_save

        write_save(Path(path), scribe_of(self).everything(self.seed), overwrite=overwrite)

    @classmethod
    def load(
        cls, path: str | PathLike[str], game: type[Game[Any, Any, Any]] | None = None
    ) -> "Match[Any, Any, Any]":
        """Read a save, and leave the file as it is. Raises `BadInput` if it cannot.

        `game` is the game's class, needed only if it is not installed as a plugin.
        """
        import warnings

        from tablekit.input.saves.reading import read_save

        save = read_save(Path(path), game)
        if save.warning:
            warnings.warn(save.warning, stacklevel=2)
        return match_of(save, cls)

    def _game_with(self, seat: str) -> SeatedGame[S, A, V]:
        if not isinstance(self.game, SeatedGame) or seat not in self.game.seats:
            raise no_such_seat(self.game, seat)
        return self.game

    def _seed_is_secret(self) -> bool:
        """The seed tells every shuffle and roll, past and to come."""
        return isinstance(self.game, SeatedGame) and not self.outcome

    def _recap(self, recap: Recap) -> Sequence[Event]:
        if self._seed_is_secret():
            raise IllegalAction("That looks back over every seat's play, so it waits for the end.")
        history = self._history
        return tuple(recap.tell([step.state for step in history.steps[: history.cursor + 1]]))


def mover_of(match: Match[Any, Any, Any], step: int) -> str | None:
    """The seat that played a step, which may be undone. None for the setting up."""
    if step and isinstance(match.game, SeatedGame):
        return match.game.to_move(match._history.steps[step - 1].state)
    return None


def scribe_of(match: Match[Any, Any, Any]) -> "Scribe":
    """What puts a match into the lines of a save, and can follow it as it is played."""
    from tablekit.input.saves.writing import Scribe

    return Scribe(match.game, match._history)


def match_of(save: "Save", kind: type[Match[Any, Any, Any]] = Match) -> Match[Any, Any, Any]:
    """The match that a save holds. The save's scribe follows it as it is played."""
    match = kind.__new__(kind)
    match.game, match.seed, match._history = save.scribe.game, save.seed, save.scribe.history
    return match
