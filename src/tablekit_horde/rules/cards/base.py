"""What every word of the cards' vocabulary has in common."""

from collections.abc import Iterator
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

T = TypeVar("T")


class Word(BaseModel):
    """A frozen value that is validated from TOML or JSON and has no fields but its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def walk(self) -> Iterator["Word"]:
        """This value and every one inside it."""
        yield self
        for value in self.__dict__.values():
            yield from _walk(value)

    def written(self) -> dict[str, Any]:
        """The value as a user would write it: JSON values, without the defaults."""
        return {
            name: _written(value)
            for name, field in type(self).model_fields.items()
            if (value := getattr(self, name)) != field.default or name in ("do", "static")
        }


def _walk(value: object) -> Iterator[Word]:
    if isinstance(value, Word):
        yield from value.walk()
    elif isinstance(value, tuple):
        for item in value:
            yield from _walk(item)


def _written(value: object) -> object:
    if isinstance(value, Word):
        return value.written()
    return [_written(item) for item in value] if isinstance(value, tuple) else value


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else (value,)


Some: TypeAlias = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, whose brackets may be left out when it has one item."""
