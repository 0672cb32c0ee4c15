"""One game in play."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Generic

from tablekit.engine.events import Event, Note
from tablekit.engine.game import A, Game, Outcome, S, V
from tablekit.engine.history import History, Step
from tablekit.engine.rng import Streams, pick_seed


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

    def log(self) -> list[tuple[str, Sequence[Event]]]:
        """The command and the events of each step up to now. The first has no command."""
        history = self._history
        return [
            (history.command(index, self.game), history.steps[index].events)
            for index in range(history.cursor + 1)
        ]

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Write the match, with its undo and redo history. Raises `BadInput` if it cannot."""
        from tablekit.input.saves.writing import Scribe, write_save

        data = Scribe(self.game, self._history).everything(self.seed)
        write_save(Path(path), data, overwrite=overwrite)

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
        return cls._resumed(save.scribe.game, save.seed, save.scribe.history)

    @classmethod
    def _resumed(cls, game: Game[S, A, V], seed: int, history: History) -> "Match[S, A, V]":
        match = cls.__new__(cls)
        match.game, match.seed, match._history = game, seed, history
        return match
