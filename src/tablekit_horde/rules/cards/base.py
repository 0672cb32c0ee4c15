"""What every word of the cards' vocabulary has in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

T = TypeVar("T")
K = TypeVar("K")

_MOST_KNOWN = 4096
_PLAIN = frozenset({str, int, bool})
_set = object.__setattr__
_UNCHECKED = ContextVar("unchecked", default=False)


class Word(BaseModel):
    """A frozen value that is validated from TOML or JSON and has no fields but its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    if not TYPE_CHECKING:

        def __init__(self, /, **fields):
            if not _UNCHECKED.get():
                return super().__init__(**fields)
            _set(self, "__dict__", _defaults(type(self)) | fields)
            _set(self, "__pydantic_fields_set__", set(fields))
            _set(self, "__pydantic_extra__", None)
            return _set(self, "__pydantic_private__", None)

        # Else pydantic would call it for every word that it validates.
        __init__.__pydantic_base_init__ = True


@cache
def _defaults(kind: type[Word]) -> dict[str, Any]:
    return {name: field.default for name, field in kind.model_fields.items()}


@contextmanager
def unchecked() -> Iterator[None]:
    """Within this, a word's constructor takes its fields as given, so they must be of their types.

    To check them, each class would first build a schema of all the vocabulary, and that takes
    longer than reading a deck does.
    """
    before = _UNCHECKED.set(True)
    try:
        yield
    finally:
        _UNCHECKED.reset(before)


def by_identity(work: Callable[[K], T]) -> Callable[[K], T]:
    """As `cache`, for words, which are slow to hash and are mostly the same objects."""
    known: dict[int, tuple[K, T]] = {}

    @wraps(work)
    def cached(words: K) -> T:
        if not (found := known.get(id(words))):
            if len(known) >= _MOST_KNOWN:
                known.clear()
            found = known[id(words)] = words, work(words)  # Kept, so that its id stays its own.
        return found[1]

    return cached


def walk(value: object) -> Iterator[Word]:
    """Every word in a value, the value itself first."""
    if isinstance(value, Word):
        yield value
        value = tuple(value.__dict__.values())
    if isinstance(value, tuple):
        for item in value:
            # Most fields are empty, and pydantic is slow to say that a value is not of its class.
            if item and type(item) not in _PLAIN:
                yield from walk(item)


def written(word: Word) -> dict[str, Any]:
    """A word as a user would write it: JSON values, without the defaults."""
    return {
        name: _written(value)
        for name, field in type(word).model_fields.items()
        if (value := getattr(word, name)) != field.default or name in ("do", "static")
    }


def _written(value: object) -> object:
    if isinstance(value, Word):
        return written(value)
    return [_written(item) for item in value] if isinstance(value, tuple) else value


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else (value,)


Some: TypeAlias = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, whose brackets may be left out when it has one item."""
