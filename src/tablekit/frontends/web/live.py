"""One table, shared by every browser that shows it."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from threading import Lock
from typing import Any

from tablekit.engine.errors import BadInput, IllegalAction
from tablekit.engine.events import Note
from tablekit.frontends.table import MAX_LINE, Table, refusal
from tablekit.frontends.terminal.console import warn
from tablekit.frontends.web.background import in_background
from tablekit.frontends.web.shelf import PLAIN, usable_page

HEARTBEAT_SECONDS = 5
"""A page that hears nothing for much longer knows that its connection is lost."""

STALE = "The game has moved on, so that was not played. Look again."


class LiveTable:
    """Plays commands one at a time, off the event loop, and tells the watchers of each change."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.game = table.match.game.name
        self.page = usable_page(self.game, warn)
        self.latest = self._reply(table.opening)
        """The reply to the last change. It is replaced, never altered, so it needs no lock."""
        self._message = _message(self.latest)
        self._playing = Lock()
        self._closed = False
        self._changed = asyncio.Event()

    async def run(self, line: str, revision: int) -> dict[str, Any]:
        """The reply to a command that was meant for `revision`."""
        before = self._message
        try:
            return await in_background(self._answer, line, revision)
        finally:
            if self._message is not before:
                changed, self._changed = self._changed, asyncio.Event()
                changed.set()

    async def watch(self) -> AsyncIterator[bytes]:
        """Server-sent events: the game now, then at each change. A slow reader skips ahead."""
        sent = None
        while True:
            if sent is not self._message:
                sent = self._message
                yield sent
                continue
            try:
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._changed.wait()
            except TimeoutError:
                yield b"event: ping\ndata: {}\n\n"

    def close(self) -> None:
        """Let a step that is being saved finish, and let go of the save."""
        self._closed = True
        if self._playing.acquire(timeout=1):  # Else it is stuck, and the system frees the save.
            self.table.close()
            self._playing.release()

    def _answer(self, line: str, revision: int) -> dict[str, Any]:
        try:
            return self._look(line, revision) or self._play(line, revision)
        except IllegalAction as error:
            return refusal(error) | {"revision": self.latest["revision"]}

    def _look(self, line: str, revision: int) -> dict[str, Any] | None:
        """Answer a game's command that only looks. It may be slow, so others play meanwhile."""
        with self._playing:
            self._check(revision)
            latest, state = self.latest, self.table.match.state
        if len(line) <= MAX_LINE:
            with suppress(IllegalAction, BadInput):  # The table knows more, and words the refusal.
                meaning = self.table.match.game.parse(state, " ".join(line.split()))
                if isinstance(meaning, Note):
                    with self._playing:
                        self._check(revision)
                        return latest | {"events": self.table.reply([meaning])["events"]}
        return None

    def _play(self, line: str, revision: int) -> dict[str, Any]:
        with self._playing:
            self._check(revision)
            try:
                answer = self.table.run(line)
                reply = self._reply(answer.events)
            except Exception:
                self._return_to_what_is_shown()
                raise
            if answer.quit:
                raise IllegalAction("To leave, close this page. Ctrl-C stops the server.")
            if answer.changed:
                self._publish(reply)
            elif answer.events[0].type == "help" and len(line.split()) == 1:
                # The list's text is laid out for a terminal, and a phone is narrower.
                verbs = (verb for verb in self.table.verbs if "quit" not in verb.words)
                reply["verbs"] = [(verb.usage, verb.help) for verb in verbs]
            return reply

    def _return_to_what_is_shown(self) -> None:
        """After a game's fault: no page could play on from a step that cannot be shown."""
        if ahead := self.table.match.steps_played - self.latest["undo"]:
            answer = self.table.run(f"undo {ahead}" if ahead > 0 else f"redo {-ahead}")
            self._publish(self._reply(answer.events))

    def _publish(self, reply: dict[str, Any]) -> None:
        self.latest, self._message = reply, _message(reply)

    def _check(self, revision: int) -> None:
        if self._closed:
            raise IllegalAction("The server is stopping, so that was not played.")
        if revision != self.table.revision:
            raise IllegalAction(STALE)

    def _reply(self, events: Iterable[Note]) -> dict[str, Any]:
        table, match = self.table, self.table.match
        reply = table.reply(events) | {
            "revision": table.revision,
            "undo": match.steps_played,
            "redo": match.steps_undone,
            "unsaved": table.journal.trouble if table.journal else None,
        }
        if self.page.folder == PLAIN:
            commands = [match.game.command(match.state, each) for each in match.legal_actions()]
            reply |= {"text": str(match.view()), "commands": commands}
        return reply


def _message(reply: dict[str, Any]) -> bytes:
    return f"data: {json.dumps(reply, separators=(',', ':'))}\n\n".encode()
