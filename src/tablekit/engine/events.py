"""Events say what happened."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol, Self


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


class Advice(Note):
    """A note with its reasons, a sentence each. In JSON they are listed in `because`."""

    because: tuple[str, ...] = ()  # Not a field, so that every note unpacks into three.

    def __new__(
        cls,
        text: str,
        type: str = "note",
        commands: tuple[str, ...] = (),
        because: tuple[str, ...] = (),
    ) -> Self:
        advice = super().__new__(cls, text, type, commands)
        advice.because = because
        return advice


class Recap(Note):
    """A note that has more to say of the past. A match answers with `tell(states so far)`."""

    tell: Callable[[Sequence[Any]], Sequence[Note]]

    def __new__(cls, note: Note, tell: Callable[[Sequence[Any]], Sequence[Note]]) -> Self:
        recap = super().__new__(cls, *note)
        recap.tell = tell
        return recap


def as_note(event: Event) -> Note:
    """An event as screens and saves hold it."""
    if isinstance(event, Note):
        return event
    return Note(event.text, _snake_case(type(event).__name__))


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
