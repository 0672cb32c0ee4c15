"""The lines of a save as a match."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from pydantic import ValidationError

from tablekit.engine.errors import BadInput
from tablekit.engine.events import Event, Note
from tablekit.engine.game import Game
from tablekit.engine.history import History, Step
from tablekit.engine.seats import Secret
from tablekit.input.plugins import find_plugin, load_part
from tablekit.input.saves import lines
from tablekit.input.saves.changes import changed
from tablekit.input.saves.states import state_adapter
from tablekit.input.saves.writing import Scribe
from tablekit.input.text import open_file
from tablekit.input.validation import explain

GameClass: TypeAlias = type[Game[Any, Any, Any]]


class Save(NamedTuple):
    """A save that has been read, with what is needed to write on from its end."""

    seed: int
    scribe: Scribe
    game_version: int
    whole: bytes
    """The file without its torn last line, if it has one."""
    line_count: int
    warning: str | None


def read_save(path: Path, game: GameClass | None = None) -> Save:
    """Raises `BadInput`, and never changes the file."""
    with open_file(path) as stream:
        rows = [stream.readline()]
        header = lines.read_header(rows[0], path)
        rows += stream
    game = _game_class(header, game, path)

    warning = None
    if not rows[-1].endswith(b"\n") and rows[-1].strip() and lines.parse(rows[-1]) is None:
        rows.pop()
        warning = f"The last line of {path} was torn, so its unfinished step was dropped."

    replay = _Replay(header, game, path)
    for number, row in enumerate(rows, start=1):
        if row.strip():
            with _blame(path, number):
                replay.read(row, number)
    game_version = replay.game_version
    with _blame(path, 1):  # A migration takes all the states at once, from the first.
        replay.upgrade(game.version)
    return Save(header.seed, replay.scribe(), game_version, b"".join(rows), len(rows), warning)


def _game_class(header: lines.Header, given: GameClass | None, path: Path) -> GameClass:
    if given and given.name != header.game:
        raise BadInput(f"{path} is a save of {header.game!r}, not of {given.name!r}.")
    try:
        return given or load_part(header.game, find_plugin(header.game).game)
    except BadInput as error:
        raise BadInput(f"{path} cannot be opened. {error}") from None


@contextmanager
def _blame(path: Path, number: int) -> Iterator[None]:
    """Whatever goes wrong in making sense of a line is damage to that line."""
    try:
        yield
    except BadInput:
        raise
    except ValidationError as error:
        raise lines.damaged(path, number, explain(error)) from None
    except ValueError as error:
        raise lines.damaged(path, number, str(error)) from None
    except Exception as error:  # A game's code may meet nonsense in any way.
        raise lines.damaged(path, number, f"it does not fit the game ({error!r})") from error


class _Replay:
    """Follows the lines. States stay JSON values until the end, since migrations work on those."""

    def __init__(self, header: lines.Header, game: GameClass, path: Path) -> None:
        self.game, self.path = game, path
        self.game_version, self.settings = header.game_version, header.settings
        self.states, self.seating = [header.state], header.seating
        self.sources: list[tuple[int, lines.Header | lines.StepLine]] = [(1, header)]
        self.cursor = self.crc = 0
        self.upgrade(header.game_version)

    def read(self, row: bytes, number: int) -> None:
        fields = lines.parse(row)
        if fields is None:
            raise ValueError("it is cut short or garbled")
        stated = fields.pop("crc", None)
        self.crc = lines.checksum(fields, self.crc)
        if stated != self.crc:
            raise ValueError("its checksum is wrong, so it was changed or a line is missing")
        if number == 1:
            return
        if "cursor" in fields:
            line = lines.CursorLine.model_validate(fields)
            self.cursor, self.seating = line.cursor, line.seating or self.seating
            if not 0 <= self.cursor < len(self.states):
                raise ValueError(f"there is no step {self.cursor}")
        elif "game_version" in fields:
            self.upgrade(lines.UpgradeLine.model_validate(fields).game_version)
        else:
            step = lines.StepLine.model_validate(fields)
            state = changed(self.states[self.cursor], step.changes)
            self.cursor += 1
            self.states[self.cursor :] = [state]
            self.sources[self.cursor :] = [(number, step)]

    def upgrade(self, target: int) -> None:
        if target > self.game.version:
            raise BadInput(
                f"{self.path} was saved by a newer version of the game {self.game.name!r} "
                f"({target}; this one is {self.game.version}). Upgrade it to open the save."
            )
        for version in range(self.game_version, target):
            try:
                self.settings, self.states = self.game.migrate(version, self.settings, self.states)
            except NotImplementedError as error:
                raise BadInput(f"{self.path} cannot be opened: {error}.") from None
        self.game_version = target

    def scribe(self) -> Scribe:
        with _blame(self.path, 1):
            game = self.game.from_settings(self.settings)
        steps: list[Step] = [
            _SavedStep(line, partial(self._build, game, stored, number))
            for stored, (number, line) in zip(self.states, self.sources, strict=True)
        ]
        history = History(steps, self.cursor)
        _ = history.now.state  # A save that does not fit its game is refused now.
        occupants = (self.seating.bots, self.seating.holders) if self.seating else ({}, {})
        return Scribe(game, history, self.states, self.crc, *occupants)

    def _build(self, game: Game[Any, Any, Any], stored: Any, number: int) -> Any:
        """A state that has the right types, a known phase, and can be shown."""
        with _blame(self.path, number):
            state = state_adapter(self.game).validate_python(stored)
            _ = game.phases[state.phase], game.view(state)
            return state


def _events(line: lines.Results) -> Iterator[Event]:
    for place, (kind, text) in enumerate(line.events):
        if place in line.secrets:
            seat, others = line.secrets[place]
            yield Secret(seat, text, others)
        else:
            yield Note(text, kind)


class _SavedStep(Step):
    """Its state is built when undo or redo first reaches it.

    Stored states share their parts and built ones do not, so building them all would cost the
    size of a whole state for each step.
    """

    def __init__(self, line: lines.Header | lines.StepLine, build: Callable[[], Any]) -> None:
        self.position = line.rng
        self.cause = line.command if isinstance(line, lines.StepLine) else None
        self.events = tuple(_events(line))
        self._build = build

    @cached_property
    def state(self) -> Any:
        return self._build()
