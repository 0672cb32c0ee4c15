"""Asking Scryfall for what the store lacks, and keeping every answer, the misses too."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from tablekit_horde.input.scryfall import Progress
from tablekit_horde.input.scryfall.records import spelling_key
from tablekit_horde.input.scryfall.store import Store

if TYPE_CHECKING:
    from tablekit_horde.input.scryfall.client import Client

# At two requests a second, these bound how long one list can keep a table waiting.
MOST_CARDS = 1500
MOST_SEARCHES = 30
MOST_SUGGESTIONS = 5
_MOST_REFUSALS = 8  # Enough to halve a batch down to one name.
_LONGEST_NAME = 141


class Fetcher:
    """One round of questions. After a failure, which `failure` names, it asks no more."""

    def __init__(self, store: Store, progress: Progress) -> None:
        self.store, self.progress = store, progress
        self.failure = ""
        self._left = {"card": MOST_CARDS, "token": MOST_SEARCHES, "near": MOST_SUGGESTIONS}
        self._refusals = 0
        self._answered = False
        self._refused: list[tuple[str, str]] = []  # Topics and names, not yet noted as misses.

    @cached_property
    def _client(self) -> "Client":
        from tablekit_horde.input.scryfall.client import Client

        return Client()

    def close(self) -> None:
        """Close the connections, if any were made."""
        if "_client" in vars(self):
            self._client.close()

    def fetch(self, topic: str, names: Iterable[str]) -> None:
        """Look up each name that was not asked of late, as a `card`, a `token` or a `near` miss."""
        new = {
            key: name
            for name in names
            if len(name) <= _LONGEST_NAME and any(map(str.isalpha, name))
            if self.store.noted(topic, key := spelling_key(name)) is None
        }
        wanted = list(new.values())[: self._left[topic]]
        self._left[topic] -= len(wanted)
        if wanted and not self.failure:
            self._fetch(topic, wanted)

    def _fetch(self, topic: str, names: list[str]) -> None:
        from tablekit_horde.input.scryfall.client import BATCH, Unavailable

        step = BATCH if topic == "card" else 1
        task = {"card": "cards", "token": "tokens", "near": "near matches"}[topic]
        try:
            for start in range(0, len(names), step):
                self.progress(f"Asking Scryfall for {task}", start, len(names))
                self._ask(topic, names[start : start + step])
        except Unavailable as error:
            self.failure = str(error)

    def _ask(self, topic: str, names: list[str]) -> None:
        from tablekit_horde.input.scryfall.client import Refused

        answer = ""
        try:
            if topic == "card":
                self.store.add(self._client.cards(names))
            elif topic == "token":
                self.store.add(self._client.tokens(names[0]))
            else:
                answer = self._client.suggestion(names[0])
        except Refused:
            # One name that Scryfall cannot take fails its whole batch: halve until it is alone.
            self._refusals += 1
            if self._refusals > _MOST_REFUSALS:
                raise
            if half := len(names) // 2:
                self._ask(topic, names[:half])
                self._ask(topic, names[half:])
            else:
                self._refused.append((topic, names[0]))
            if len(self._refused) > 1 and not self._answered:
                raise
        else:
            self._answered = True
            self.store.note(topic, [spelling_key(name) for name in names], answer)
        # Only an answer to something else shows that a refusal was the name's fault.
        while self._answered and self._refused:
            topic, name = self._refused.pop()
            self.store.note(topic, [spelling_key(name)])
