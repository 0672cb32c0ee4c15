"""A match as every front end plays it: lines in, events out, and each step saved."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Self, TypeAlias

from tablekit.engine.errors import BadInput, IllegalAction
from tablekit.engine.events import Advice, Event, Note, as_note
from tablekit.engine.seats import Secret
from tablekit.engine.words import UnknownVerb, Verb, find_verb, read_number, split_command
from tablekit.frontends.common import COMMON_VERBS, Answer
from tablekit.frontends.seating import Seating
from tablekit.input.saves.folder import remember
from tablekit.input.saves.journal import Journal
from tablekit.match import Match, match_of, mover_of, scribe_of

MAX_LINE = 2000

Held: TypeAlias = Collection[str] | None


class NeedsConsent(IllegalAction):
    """An undo or a redo would pass over the moves of people at other devices."""

    def __init__(self, verb: str, count: int, seats: Sequence[str]) -> None:
        super().__init__(f"That needs the consent of {' and '.join(seats)}.")
        self.verb, self.count, self.seats = verb, count, seats


class Table:
    """Adds the commands that every game has to a match, plays its bots, and keeps its save.

    Where a method takes `held`, that is the seats which the asking device holds: none if it
    watches, and by default all that people play, as at a terminal.
    """

    def __init__(
        self,
        match: Match[Any, Any, Any],
        journal: Journal | None = None,
        seating: Seating | None = None,
        revision: int = 1,
    ) -> None:
        self.match = match
        self.journal = journal
        self.seating = seating or Seating(match, {}, {})
        self.revision = revision
        """Rises with every change, undo included, and goes on rising after a resume."""
        self._said: Sequence[Note] = ()
        self._untold = match.steps_played
        """The last change is what the table `_said` of it, then the steps from this one on."""
        self._play_bots()

    @classmethod
    def begin(
        cls,
        match: Match[Any, Any, Any],
        path: Path | None,
        warn: Callable[[str], None],
        bots: Mapping[str, str] | None = None,
    ) -> Self:
        """Sit down to a new match, saved at `path` if there is one. Raises `BadInput`."""
        scribe = scribe_of(match)
        seating = Seating(match, scribe.bots, scribe.holders)
        seating.add_bots(bots or {})
        if path is None:
            return cls(match, None, seating)
        journal = Journal.begin(path, scribe, match.seed, warn)
        remember(path)
        return cls(match, journal, seating)

    @classmethod
    def resume(cls, path: Path, warn: Callable[[str], None], more_bots: Sequence[str] = ()) -> Self:
        """Go on with a save, its bots, and `more_bots` as `--bot` names them. Raises `BadInput`."""
        journal, save = Journal.reopen(path, warn)
        remember(path)
        if save.warning:
            warn(save.warning)
        match, scribe = match_of(save), save.scribe
        try:
            table = cls(
                match, journal, Seating(match, scribe.bots, scribe.holders), save.line_count
            )
            if more_bots:
                from tablekit.analysis.roster import seat_bots

                table.seat_bots(seat_bots(match.game, more_bots))
        except BaseException:
            journal.close()
            raise
        return table

    @property
    def verbs(self) -> tuple[Verb, ...]:
        return (*self.match.game.verbs, *COMMON_VERBS)

    @property
    def opening(self) -> list[Note]:
        """The events to show first."""
        seat = self.viewer()
        return self.missed(seat) if seat else self.news(None)

    def close(self) -> None:
        """Let go of the save."""
        if self.journal:
            self.journal.close()

    def viewer(self, held: Held = None) -> str | None:
        """The seat whose view a device shows. None is a watcher's, or that of a game with none."""
        return self.seating.viewer(self._seats(held))

    def news(self, seat: str | None) -> list[Note]:
        """The events of the last change, as a seat is told them."""
        return self._events_from(self._untold, seat)

    def missed(self, seat: str) -> list[Note]:
        """The news, and all else from the seat's own last move on: for one who has been away."""
        return self._events_from(min(self._untold, self.seating.last_step_of(seat)), seat)

    def has_secrets(self, seat: str) -> bool:
        """Whether a seat's view or its events hold anything that a watcher's do not."""
        match = self.match
        return match.view(seat) != match.view() or any(
            isinstance(event, Secret) for _, events in match.log(seat) for event in events
        )

    def run(self, line: str, held: Held = None) -> Answer:
        """Play one line, and the bots' answers. An `IllegalAction` changes nothing."""
        if len(line) > MAX_LINE:
            raise IllegalAction(f"A command may have at most {MAX_LINE} characters.")
        word, rest = split_command(line)
        try:
            for verb in COMMON_VERBS:
                if word in verb.words:
                    answer: Answer = verb.read(self, self._seats(held), rest)
                    return answer
            return self._play(line, self._seats(held))
        except BadInput as error:  # A command can meet a bad file: a card book, or the save.
            raise IllegalAction(str(error)) from None
        except UnknownVerb:
            find_verb(word, self.verbs)  # Refuses again, and can also guess a mistyped `undo`.
            raise

    def reply(self, events: Iterable[Note], held: Held = None) -> dict[str, Any]:
        """The JSON that follows an accepted line, or opens a game."""
        outcome, seat = self.match.outcome, self.viewer(held)
        return {
            "ok": True,
            "phase": self.match.phase,
            "events": [_as_json(note) for note in events],
            "view": self.match.view(seat).model_dump(mode="json"),
            "outcome": outcome and outcome._asdict(),
        } | ({"seat": seat, "to_move": self.match.to_move} if self.seating.seats else {})

    def announce(self, text: str) -> None:
        """Tell everyone of a change among the players, and save who sits where."""
        self._said, self._untold = [Note(text, "seats")], self.match.steps_played + 1
        self._keep_cursor()

    def seat_bots(self, bots: Mapping[str, str]) -> None:
        """Let bots take over seats, by their names. Raises `BadInput`."""
        self.seating.add_bots(bots)
        self.announce(" ".join(f"A bot sits down as {seat}." for seat in bots))
        self._play_bots()

    def _seats(self, held: Held) -> Collection[str]:
        return self.seating.people if held is None else held

    def _events_from(self, step: int, seat: str | None) -> list[Note]:
        log = self.match.log(seat, last=self.match.steps_played + 1 - step)
        told = [events for _, events in log]
        told.insert(self._untold - step, self._said)
        return _notes(chain(*told))

    def _play(self, line: str, held: Collection[str]) -> Answer:
        match, before = self.match, self.match.steps_played
        if match.to_move is not None and match.to_move not in held:
            raise IllegalAction(f"It is {match.to_move}'s turn.")
        events = match.play(line)
        if match.steps_played == before:
            return Answer(_notes(events))
        self._said, self._untold = (), before + 1
        self._keep_step()
        self._play_bots()
        return Answer(self.news(self.viewer(held)), changed=True)

    def _play_bots(self) -> None:
        while self.seating.play_bot():
            self._keep_step()

    def _keep_step(self) -> None:
        self.revision += 1
        if self.journal:
            self.journal.add_step()

    def _keep_cursor(self) -> None:
        self.revision += 1
        if self.journal:
            self.journal.add_cursor()

    def travel(self, verb: str, held: Collection[str], rest: str) -> Answer:
        """Undo or redo. Raises `NeedsConsent` for the moves of seats that are not `held`."""
        match, count = self.match, read_number(rest, f"{verb} 2") if rest else 1
        steps = self.seating.steps_to(verb, count)
        if self.seating.seats and not held:
            raise IllegalAction(f"Only a player can {verb}.")
        if others := [seat for seat in self.seating.movers(steps) if seat not in held]:
            raise NeedsConsent(verb, count, others)
        if verb == "undo":
            what = self._describe(steps, count)
            match.undo(len(steps))
            self._said, self._untold = [Note(f"Took back {what}.", "undone")], steps[0]
        else:
            match.redo(len(steps))
            what = self._describe(steps, count)
            self._said = [Note(f"Played {what} again.", "redone")]
            self._untold = self.seating.played()[-1]
        self._keep_cursor()
        self._play_bots()
        return Answer(self.news(self.viewer(held)), changed=True)

    def _describe(self, steps: range, moves: int) -> str:
        """The latest steps, in words for everyone: a seat's commands are its own affair."""
        mover = mover_of(self.match, steps[0])
        first = f"{mover}'s move" if mover else f"`{self.match.log(last=len(steps))[0][0]}`"
        return first + (f" and {moves - 1} more" if moves > 1 else "")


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
