"""One table, shared by every browser that shows it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Any

from tablekit.engine.errors import BadInput, IllegalAction
from tablekit.engine.events import Note, Recap
from tablekit.engine.words import split_command
from tablekit.frontends.common import Answer
from tablekit.frontends.table import MAX_LINE, NeedsConsent, Table, refusal
from tablekit.frontends.terminal.console import warn
from tablekit.frontends.web.games import PLAIN, usable_page
from tablekit.frontends.web.messages import WATCHER, as_json
from tablekit.frontends.web.receipts import Receipts
from tablekit.frontends.web.seats import Device, Seats, SeatWish

STALE = "The game has moved on, so that was not played. Look again."
_ONLY_LOOK = ("log", "help", "?")


class LiveTable:
    """Plays commands one at a time, and tells the watchers of each change."""

    def __init__(self, table: Table, receipts: Receipts) -> None:
        self.table = table
        self.game = table.match.game.name
        self.page = usable_page(self.game, warn)
        self._receipts = receipts
        self._seats = Seats(table) if table.seating.seats else None
        self._latest = self._reply(table.news(None))
        """The last change, for a watcher. It is replaced, never altered, so it needs no lock."""
        self._watchers: list[tuple[Callable[[str], None], str | None]] = []
        self._playing = RLock()
        self._closed = False

    def roles(self) -> dict[str, str]:
        """Each role that has a link of its own, with that link's label."""
        return (self._seats.roles() if self._seats else {}) | {WATCHER: "Watch"}

    def latest(self, role: str | None = None, key: str | None = None) -> dict[str, Any]:
        """The reply to the last change, as it is shown to `role` on the device with this `key`."""
        if not self._seats:
            return self._latest | {"role": role}
        with self._playing:
            held = self._seats.held(Device(role, key))
            seat = self.table.viewer(held)
            own = self._reply(self.table.missed(seat), held) if seat else {}
            return self._latest | own | self._seats.describe(Device(role, key)) | {"role": role}

    def run(
        self,
        line: str,
        revision: int,
        name: str | None = None,
        role: str | None = None,
        key: str | None = None,
    ) -> dict[str, Any]:
        """The reply to a command that was meant for `revision`. One `name` acts only once."""
        if self._receipts.acted(name):
            return self.latest(role, key)
        try:
            # With seats, whose turn it is must be settled before the rules read a line.
            looked = None if self._seats else self._look(line, revision)
            reply = looked or self._play(line, revision, name, Device(role, key))
        except IllegalAction as error:
            return refusal(error) | {"revision": self._latest["revision"]}
        return reply | {"role": role}

    def seat(self, wish: SeatWish, role: str | None) -> dict[str, Any]:
        """Do what a device wishes about seats, and give it the game as it may then see it."""
        if not self._seats:
            raise BadInput("This game has no seats.")
        with self._playing:
            if wish.do != "look":
                try:
                    self._check(self.table.revision)
                    self._seats.grant(wish, Device(role, wish.key))
                except IllegalAction as error:
                    return refusal(error)
                self._publish(self._reply(self.table.news(None)))
            return self.latest(role, wish.key)

    def settle(self, line: str, revision: int, name: str) -> bool | None:
        """Whether a command acted, or None if nobody can tell. If it has not, it never will."""
        with self._playing:
            if (acted := self._receipts.acted(name)) is not None:
                return acted
            now = self.table.revision
            if revision >= now or self._receipts.covers(revision, now):
                self._receipts.note(name, False)
                return False
            # The server has been restarted since, so there is only the save to go by.
            if now == revision + 1 and not self._latest["redo"]:
                return self.table.match.log(last=1)[0][0] == " ".join(line.split()) or None
            return None

    @contextmanager
    def watching(self, tell: Callable[[str], None], role: str | None) -> Iterator[None]:
        """`tell` must not wait: the next command does."""
        with self._playing:
            tell(as_json(self.latest(role)))
            self._watchers.append((tell, role))
        try:
            yield
        finally:
            self._watchers.remove((tell, role))

    def close(self) -> None:
        """Let a step that is being saved finish, and let go of the save."""
        self._closed = True
        if self._playing.acquire(timeout=1):  # If it is stuck, exiting frees the save.
            self.table.close()
            self._playing.release()

    def _look(self, line: str, revision: int) -> dict[str, Any] | None:
        """Answer a game's command that only looks. It may be slow, so others play meanwhile."""
        with self._playing:
            self._check(revision)
            latest, state = self._latest, self.table.match.state
        if len(line) <= MAX_LINE:
            with suppress(IllegalAction, BadInput):  # `_play` will word the refusal.
                meaning = self.table.match.game.parse(state, " ".join(line.split()))
                if isinstance(meaning, Note) and not isinstance(meaning, Recap):
                    with self._playing:
                        self._check(revision)
                        return latest | {"events": self.table.reply([meaning])["events"]}
        return None

    def _play(self, line: str, revision: int, name: str | None, device: Device) -> dict[str, Any]:
        if device.role == WATCHER and split_command(line)[0] not in _ONLY_LOOK:
            raise IllegalAction("This link only watches. To play, ask for the players' link.")
        with self._playing:
            self._check(revision)
            if self._receipts.acted(name) is False:
                raise IllegalAction("That came too late, and was not played.")
            try:
                answer = self._run(line, device)
                change = self._reply(self.table.news(None)) if answer.changed else None
            except Exception:
                self._return_to_what_is_shown()
                raise
            if answer.quit:
                raise IllegalAction("To leave, close this page.")
            if change:
                if name:
                    self._receipts.note(name, True)
                    change["by"] = name
                self._publish(change)
                return self.latest(*device)
            reply = self.latest(*device) | {"events": self.table.reply(answer.events)["events"]}
            if answer.events[0].type == "help" and len(line.split()) == 1:
                # The list's text is laid out for a terminal, and a phone is narrower.
                verbs = (verb for verb in self.table.verbs if "quit" not in verb.words)
                reply["verbs"] = [(verb.usage, verb.help) for verb in verbs]
            return reply

    def _run(self, line: str, device: Device) -> Answer:
        if not self._seats:
            return self.table.run(line)
        held = self._seats.held(device)
        try:
            answer = self.table.run(line, held)
        except NeedsConsent as need:
            self._seats.ask(need, held)
            return Answer([], changed=True)
        if answer.changed:
            self._seats.drop_request()
        return answer

    def _return_to_what_is_shown(self) -> None:
        """After a game's fault: no page could play on from a step that cannot be shown."""
        if ahead := len(self.table.seating.played()) - self._latest["undo"]:
            self.table.run(f"undo {ahead}" if ahead > 0 else f"redo {-ahead}")
            self._publish(self._reply(self.table.news(None)))

    def _publish(self, reply: dict[str, Any]) -> None:
        self._latest = reply
        watchers = list(self._watchers)
        messages = {role: as_json(self.latest(role)) for role in {role for _, role in watchers}}
        for tell, role in watchers:
            tell(messages[role])

    def _check(self, revision: int) -> None:
        if self._closed:
            raise IllegalAction("The server is stopping, so that was not played.")
        if revision != self.table.revision:
            raise IllegalAction(STALE)

    def _reply(self, events: Iterable[Note], held: Sequence[str] = ()) -> dict[str, Any]:
        table, match = self.table, self.table.match
        reply: dict[str, Any] = table.reply(events, held) | {
            "revision": table.revision,
            "undo": len(table.seating.played()),
            "redo": len(table.seating.undone()),
            "unsaved": table.journal.trouble if table.journal else None,
            "mended": table.journal.mended if table.journal else None,
        }
        seed = reply["view"].get("seed")
        reply["seed_text"] = None if seed is None else str(seed)
        if self.page.folder == PLAIN:
            seat = table.viewer(held)
            legal = match.legal_actions() if seat == match.to_move else ()
            commands = [match.game.command(match.state, each) for each in legal]
            reply |= {"text": str(match.view(seat)), "commands": commands}
        return reply
