"""A match as every front end plays it: lines in, events out, and each step saved."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

from tablekit.engine.errors import BadInput, IllegalAction
from tablekit.engine.events import Advice, Event, Note, as_note
from tablekit.engine.words import UnknownVerb, Verb, find_verb, read_number, split_command
from tablekit.frontends.help import command_help, command_list
from tablekit.input.saves.folder import remember
from tablekit.input.saves.journal import Journal
from tablekit.match import Match, match_of, scribe_of

MAX_LINE = 2000


class Answer(NamedTuple):
    """What an accepted line did. If it only looked, the match has not `changed`."""

    events: list[Note]
    changed: bool = False
    quit: bool = False


class Table:
    """Adds the commands that every game has to a match, and keeps its save."""

    def __init__(self, match: Match[Any, Any, Any], journal: Journal | None = None) -> None:
        self.match = match
        self.journal = journal
        self.verbs = (*match.game.verbs, *_COMMON_VERBS)
        self.opening = _latest(match)
        """The events to show first."""
        self.revision = 1
        """Rises with every change, undo included, and goes on rising after a resume."""

    @classmethod
    def begin(
        cls, match: Match[Any, Any, Any], path: Path | None, warn: Callable[[str], None]
    ) -> Self:
        """Sit down to a new match, saved at `path` if there is one. Raises `BadInput`."""
        if path is None:
            return cls(match)
        journal = Journal.begin(path, scribe_of(match), match.seed, warn)
        remember(path)
        return cls(match, journal)

    @classmethod
    def resume(cls, path: Path, warn: Callable[[str], None]) -> Self:
        """Go on with a save. Raises `BadInput`."""
        journal, save = Journal.reopen(path, warn)
        remember(path)
        if save.warning:
            warn(save.warning)
        table = cls(match_of(save), journal)
        table.revision = save.line_count
        return table

    def close(self) -> None:
        """Let go of the save."""
        if self.journal:
            self.journal.close()

    def run(self, line: str) -> Answer:
        """Play one line. Raises `IllegalAction`, and then nothing has changed."""
        if len(line) > MAX_LINE:
            raise IllegalAction(f"A command may have at most {MAX_LINE} characters.")
        word, rest = split_command(line)
        try:
            for verb in _COMMON_VERBS:
                if word in verb.words:
                    answer: Answer = verb.read(self, None, rest)
                    return answer
            return self._play(line)
        except BadInput as error:  # A command can meet a bad file: a card book, or the save.
            raise IllegalAction(str(error)) from None
        except UnknownVerb:
            find_verb(word, self.verbs)  # Refuses again, and can also guess a mistyped `undo`.
            raise

    def reply(self, events: Iterable[Note]) -> dict[str, Any]:
        """The JSON that follows an accepted line, or opens a game."""
        outcome = self.match.outcome
        return {
            "ok": True,
            "phase": self.match.phase,
            "events": [_as_json(note) for note in events],
            "view": self.match.view().model_dump(mode="json"),
            "outcome": outcome and outcome._asdict(),
        }

    def _play(self, line: str) -> Answer:
        before = self.match.steps_played
        events = _notes(self.match.play(line))
        if self.match.steps_played == before:
            return Answer(events)
        self.revision += 1
        if self.journal:
            self.journal.add_step()
        return Answer(events, changed=True)

    def _travel(self, verb: str, rest: str) -> Answer:
        """Undo or redo."""
        match, count = self.match, read_number(rest, f"{verb} 2") if rest else 1
        if verb == "undo":
            steps = match.log(last=count)
            match.undo(count)
        else:
            match.redo(count)
            steps = match.log(last=count)
        self.revision += 1
        if self.journal:
            self.journal.add_cursor()
        what = f"`{steps[0][0]}`" + (f" and {count - 1} more" if count > 1 else "")
        if verb == "undo":
            return Answer([Note(f"Took back {what}.", "undone")], changed=True)
        again = Note(f"Played {what} again.", "redone")
        return Answer([again, *_latest(match)], changed=True)


def refusal(error: Exception) -> dict[str, Any]:
    """The JSON that follows a refused line."""
    return {"ok": False, "error": str(error)}


def _as_json(note: Note) -> dict[str, Any]:
    event: dict[str, Any] = {"type": note.type, "text": note.text}
    if note.commands:
        event["commands"] = list(note.commands)
    if isinstance(note, Advice):
        event["because"] = list(note.because)
    return event


def _notes(events: Iterable[Event]) -> list[Note]:
    return [as_note(event) for event in events]


def _latest(match: Match[Any, Any, Any]) -> list[Note]:
    """The events of the step that led here."""
    [(_, events)] = match.log(last=1)
    return _notes(events)


def _help(table: Table, _: None, rest: str) -> Answer:
    if rest:
        text = command_help(find_verb(split_command(rest)[0], table.verbs))
    else:
        text = command_list(table.match.game.verbs, _COMMON_VERBS)
    return Answer([Note(text, "help")])


def _log(table: Table, _: None, rest: str) -> Answer:
    steps = list(enumerate(table.match.log()))
    count = read_number(rest, "log 5") if rest else len(steps)
    if count < 1:
        raise IllegalAction("`log` takes a number of steps from 1 up, as in `log 5`.")
    lines = []
    for number, (command, events) in steps[-count:]:
        lines.append(f"{number}. {command}" if number else f"Seed {table.match.seed}.")
        lines += (f"    {event.text}" for event in events)
    return Answer([Note("\n".join(lines), "log")])


def _quit(table: Table, _: None, rest: str) -> Answer:
    if rest:
        raise IllegalAction("`quit` takes nothing after it.")
    return Answer([], quit=True)


_COMMON_VERBS = (
    Verb(
        "undo [N]",
        "Take back the last step, or N steps.\nThe dice and shuffles to come stay the same.",
        lambda table, _, rest: table._travel("undo", rest),
    ),
    Verb(
        "redo [N]",
        "Play again what was taken back.",
        lambda table, _, rest: table._travel("redo", rest),
    ),
    Verb("log [N]", "Show every step so far, or the last N.", _log),
    Verb("help [VERB]", "List the commands, or explain one.", _help, aliases=("?",)),
    Verb("quit", "Leave. `tablekit resume` goes on with a saved game.", _quit, aliases=("exit",)),
)
