"""Events say what happened."""

import re
from functools import cache
from typing import NamedTuple, Protocol


class Event(Protocol):
    """Any immutable value with a sentence in `text`.

    In JSON its `type` is its class's name in snake case: `TrapSprung` is `trap_sprung`.
    """

    @property
    def text(self) -> str:
        """What happened, for a player to read."""
        ...


class Note(NamedTuple):
    """An event that is only its sentence, and the answer to a command that only looks.

    `commands` are what the note suggests typing, if anything.
    """

    text: str
    type: str = "note"
    commands: tuple[str, ...] = ()


def as_note(event: Event) -> Note:
    """An event as screens and saves hold it."""
    if isinstance(event, Note):
        return event
    return Note(event.text, _snake_case(type(event).__name__))


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
