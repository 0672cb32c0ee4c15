"""What every word of the cards' vocabulary has in common."""

from collections.abc import Iterator
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

T = TypeVar("T")


class Word(BaseModel):
    """A frozen value that is validated from TOML or JSON and has no fields but its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def walk(value: object) -> Iterator[Word]:
    """Every word in a value, the value itself first."""
    if isinstance(value, Word):
        yield value
        value = tuple(value.__dict__.values())
    if isinstance(value, tuple):
        for item in value:
            if isinstance(item, Word | tuple) and item:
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
