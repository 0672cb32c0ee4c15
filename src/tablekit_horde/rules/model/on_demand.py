"""Fields of a state that are slow to prepare for saving, and empty as a game begins."""

from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, get_origin

from pydantic import GetPydanticSchema, TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


def _schema(kind: Any, _: object) -> CoreSchema:
    adapter = cache(lambda: TypeAdapter(kind))

    def read(value: Any) -> Any:
        return () if value == [] and get_origin(kind) is tuple else adapter().validate_python(value)

    def dump(value: Any, info: Any) -> Any:
        return adapter().dump_python(value, mode=info.mode) if value else value

    writing = core_schema.plain_serializer_function_ser_schema(dump, info_arg=True)
    return core_schema.no_info_plain_validator_function(read, serialization=writing)


OnDemand: TypeAlias = Annotated[T, GetPydanticSchema(_schema)]
"""Its schema, which takes in the cards' whole vocabulary, is built once it holds something."""
