"""One game in play."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from tablekit.engine.events import Event, Note, Recap
from tablekit.engine.game import A, Game, Outcome, S, V
from tablekit.engine.history import History, Step
from tablekit.engine.rng import Streams, pick_seed

if TYPE_CHECKING:
    from tablekit.input.saves.reading import Save
    from tablekit.input.saves.writing import Scribe


class Match(Generic[S, A, V]):
    """A game, a seed and every step so far. The same seed and commands give the same match."""

    def __init__(self, game: Game[S, A, V], seed: int | None = None) -> None:
        self.game = game
        self.seed = pick_seed() if seed is None else seed
        rng = Streams(self.seed)
        state, events = game.start(rng)
        self._history = History([Step(state, rng.position, None, tuple(events))])

    def __repr__(self) -> str:
        return (
            f"<Match of {self.game.name}, seed {self.seed}, "
            f"step {self._history.cursor}, phase {self.phase}>"
        )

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

    def view(self) -> V:
        """What the players may see."""
        return self.game.view(self.state).model_copy(update={"seed": self.seed})

    def legal_actions(self) -> Sequence[A]:
        """Actions that `play` accepts now."""
        return self.game.legal_actions(self._history.now.state)

    def play(self, action: A | str) -> Sequence[Event]:
        """Play a command or a typed action, and return its events.

        A refusal raises `IllegalAction` and changes nothing. A command that only looks is no step.
        """
        now = self._history.now
        cause = action
        if isinstance(action, str):
            cause = " ".join(action.split())
            meaning = self.game.parse(now.state, cause)
            if isinstance(meaning, Recap):
                steps = self._history.steps[: self._history.cursor + 1]
                return tuple(meaning.tell([step.state for step in steps]))
            if isinstance(meaning, Note):
                return (meaning,)
            action = meaning
        rng = Streams(self.seed, now.position)
        state, events = self.game.step(now.state, action, rng)
        events = tuple(events)
        self._history.push(Step(state, rng.position, cause, events))
        return events

    def undo(self, steps: int = 1) -> None:
        """Take steps back, and chance with them. Raises `IllegalAction` if there are too few."""
        self._history.undo(steps)

    def redo(self, steps: int = 1) -> None:
        """Play undone steps again. Raises `IllegalAction` if there are too few."""
        self._history.redo(steps)

    def log(self, *, last: int | None = None) -> list[tuple[str, Sequence[Event]]]:
        """The command and the events of each step up to now, or of the `last` few.

        The first of all is the setting up, which has no command.
        """
        history = self._history
        indexes = range(history.cursor + 1)
        return [
            (history.command(index, self.game), history.steps[index].events)
            for index in indexes[0 if last is None else max(len(indexes) - last, 0) :]
        ]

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


def scribe_of(match: Match[Any, Any, Any]) -> "Scribe":
    """What puts a match into the lines of a save, and can follow it as it is played."""
    from tablekit.input.saves.writing import Scribe

    return Scribe(match.game, match._history)


def match_of(save: "Save", kind: type[Match[Any, Any, Any]] = Match) -> Match[Any, Any, Any]:
    """The match that a save holds. The save's scribe follows it as it is played."""
    match = kind.__new__(kind)
    match.game, match.seed, match._history = save.scribe.game, save.seed, save.scribe.history
    return match
