"""The engine's promises, each tried on one script of moves."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tablekit.engine.errors import IllegalAction
from tablekit.engine.events import Event, as_note
from tablekit.engine.game import Game
from tablekit.engine.rng import Rng
from tablekit.engine.seats import SeatedGame, Secret, seats_of
from tablekit.input.saves.states import state_adapter
from tablekit.match import Match, scribe_of
from tablekit.testing.secrets import leak, seating_fault


class BrokenPromise(AssertionError):
    """`check_game` found that `commands`, played from `seed`, break the `promise` named."""

    def __init__(self, promise: str, cause: str, seed: int, commands: Sequence[str]) -> None:
        super().__init__(promise, cause, seed, commands)
        self.promise, self.cause, self.seed, self.commands = promise, cause, seed, list(commands)

    def __str__(self) -> str:
        script = "".join(f"\n    {command}" for command in self.commands) or " none are needed."
        return f"Broken promise: {self.promise}. {self.cause}\nSeed {self.seed}, commands:{script}"


def broken_by(game: Game[Any, Any, Any], seed: int, moves: Sequence[Any]) -> BrokenPromise | None:
    """The first promise that the moves break. A move is an action or a line, legal or not."""
    try:
        trial = _Trial(game, seed)
        for move in moves:
            trial.attempt(move)
        trial.finish()
    except BrokenPromise as broken:
        return broken
    return None


class _Trial:
    def __init__(self, game: Game[Any, Any, Any], seed: int) -> None:
        self.game, self.seed = game, seed
        self.commands: list[str] = []
        self.played: list[Any] = []
        with self.promise("legal actions"):
            self.match = Match(game, seed)
        self.stored = [self.store(self.match.state)]
        """Each state as it was when it was new."""
        self.check_seats()

    @contextmanager
    def promise(self, name: str) -> Iterator[None]:
        """Whatever goes wrong in the block breaks the promise of this name."""
        try:
            yield
        except BrokenPromise:
            raise
        except Exception as error:
            cause = str(error) if isinstance(error, _Failed) else f"It raised {error!r}."
            raise BrokenPromise(name, cause, self.seed, self.commands) from error

    def attempt(self, move: Any) -> None:
        match, before = self.match, self.match.state
        with self.promise("legal actions"):
            seen = _seen(match)
            legal = not isinstance(move, str) and move in match.legal_actions()
        self.put_into_words(move, legal)

        steps = match.steps_played
        with self.promise("legal actions" if legal else "pure refusals"):
            try:
                match.play(move)
            except IllegalAction as error:
                _expect(not legal, f"A legal action was refused: {error}")
            if match.steps_played == steps:
                _expect(self.store(before) == self.stored[-1], "A refusal changed the state.")
                _expect(_seen(match) == seen, "A refusal changed the view or the legal actions.")
                return
            after, told = match.state, _told(match)
        self.played.append(move)
        self.stored.append(self.store(after))
        self.check_seats()

        with self.promise("unchanged earlier states"):
            _expect(self.store(before) == self.stored[-2], "The step changed the state before it.")
        with self.promise("undo"):
            match.undo()
            _expect(_seen(match) == seen, "After undo the view or the legal actions differ.")
        with self.promise("determinism"):
            for _ in range(2):
                match.play(move)
                _expect(match.state == after, "The same step, played again, gave another state.")
                _expect(_told(match) == told, "The same step, played again, gave other events.")
                match.undo()
            match.redo()

    def check_seats(self) -> None:
        game, match = self.game, self.match
        if isinstance(game, SeatedGame):
            with self.promise("seats"):
                fault = seating_fault(game, match.state, _events(match))
                _expect(not fault, fault or "")
            with self.promise("secrets"):
                fault = leak(game, match.state, Rng(self.seed).child(match.steps_played))
                _expect(not fault, fault or "")

    def put_into_words(self, move: Any, legal: bool) -> None:
        self.commands.append(move if isinstance(move, str) else repr(move))
        if legal:
            with self.promise("commands"):
                command = self.commands[-1] = self.game.command(self.match.state, move)
                read = self.game.parse(self.match.state, command)
                _expect(read == move, f"`{command}` stands for {move!r} but is read as {read!r}.")

    def store(self, state: Any) -> Any:
        with self.promise("saves"):
            adapter = state_adapter(type(self.game))
            stored = json.loads(
                json.dumps(adapter.dump_python(state, mode="json", warnings="error"))
            )
            read = adapter.validate_python(stored)
            _expect(read == state, f"The state {state!r} is loaded as {read!r}.")
        return stored

    def finish(self) -> None:
        match = self.match
        with self.promise("legal actions"):
            _seen(match)
            _expect(match.outcome or match.legal_actions(), "The game is stuck, and not over.")
        with self.promise("unchanged earlier states"):
            now = [self.store(state) for state in _states(match)]
            _expect(now == self.stored, "A later step changed an earlier state.")
        with self.promise("determinism"):
            _expect(self.replays(self.game), "The same seed and commands gave another game.")
        with self.promise("saves"), TemporaryDirectory() as folder:
            match.save(Path(folder, "save.jsonl"))
            loaded = Match.load(Path(folder, "save.jsonl"), type(self.game))
            _expect(
                _states(loaded) == _states(match)
                and _seen(loaded) == _seen(match)
                and self.replays(loaded.game),
                "The loaded game is not the saved one. Does `settings` hold all that it needs?",
            )

    def replays(self, game: Game[Any, Any, Any]) -> bool:
        twin = Match(game, self.seed)
        for move in self.played:
            twin.play(move)
        return _states(twin) == _states(self.match)


class _Failed(Exception):
    pass


def _expect(holds: object, cause: str) -> None:
    if not holds:
        raise _Failed(cause)


def _seen(match: Match[Any, Any, Any]) -> tuple[Any, ...]:
    views = [match.view(seat).model_dump(mode="json") for seat in (None, *seats_of(match.game))]
    return views, list(match.legal_actions()), match.outcome


def _events(match: Match[Any, Any, Any]) -> Sequence[Event]:
    """Those of the last step, with every seat's secrets."""
    return scribe_of(match).history.now.events


def _told(match: Match[Any, Any, Any]) -> list[Event]:
    return [event if isinstance(event, Secret) else as_note(event) for event in _events(match)]


def _states(match: Match[Any, Any, Any]) -> list[Any]:
    history = scribe_of(match).history
    return [step.state for step in history.steps[: history.cursor + 1]]
