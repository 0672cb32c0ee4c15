"""A pydantic model's fields as a command's flags."""

import json
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from inspect import Parameter
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import typer
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from typer.models import OptionInfo

from tablekit.engine.errors import BadInput
from tablekit.input.validation import explain

_METAVARS = {int: "N", float: "X", Path: "FILE"}
_BOUNDS = {"ge": "at least", "gt": "over", "le": "at most", "lt": "under"}


def flags_of(model: type[BaseModel]) -> list[Parameter]:
    """A keyword parameter for each field, as Typer reads them."""
    return [_parameter(name, field) for name, field in model.model_fields.items()]


def read_flags(model: type[BaseModel], given: Mapping[str, Any]) -> BaseModel:
    """The model that the flags describe. Raises `BadInput`."""
    fields = model.model_fields
    values = {
        field.alias or name: _value(field, given[name])
        for name, field in fields.items()
        if given[name] not in (None, [])
    }
    try:
        return model.model_validate(values, strict=False)
    except ValidationError as error:
        [key, *_] = error.errors()[0]["loc"] or [""]
        names = [name for name, field in fields.items() if key in (name, field.alias)]
        cause = explain(error)
        if names:
            cause = f"{_flag(names[0])}: {cause.split(': ', 1)[1]}"
        raise BadInput(cause) from None


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _own_option(field: FieldInfo) -> OptionInfo | None:
    """A field may be annotated with a `typer.Option` of its own."""
    return next((each for each in field.metadata if isinstance(each, OptionInfo)), None)


def _parameter(name: str, field: FieldInfo) -> Parameter:
    """A flag that is left out is None. The others are text: pydantic reads and checks them."""
    default = Parameter.empty if field.is_required() else None
    if option := _own_option(field):
        annotation: Any = field.annotation
        default = default or field.get_default(call_default_factory=True)
    else:
        kind, many = _kind(field.annotation)
        switch = kind is bool and not many
        annotation = bool | None if switch else list[str] | None if many else str | None
        option = typer.Option(
            _flag(name) + (f"/--no-{_flag(name)[2:]}" if switch else ""),
            metavar="|".join(_choices(kind)) or _METAVARS.get(kind, "TEXT"),
            help=_help(field, many),
            show_default=False,
        )
    return Parameter(
        name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[annotation, option]
    )


def _kind(annotation: Any) -> tuple[Any, bool]:
    """The type of one value, and whether the field holds many."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType) and len(real := [a for a in inner if a is not NoneType]) == 1:
        return _kind(real[0])
    if origin is Annotated:
        return _kind(inner[0])
    if (origin or annotation) in (list, tuple, set, frozenset):
        return (_kind(inner[0])[0] if inner else str), True
    return annotation, False


def _choices(kind: Any) -> dict[str, Any]:
    if get_origin(kind) is Literal:
        return {_spelled(value): value for value in get_args(kind)}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {_spelled(member): member for member in kind}
    return {}


def _value(field: FieldInfo, given: Any) -> Any:
    if _own_option(field) or isinstance(given, bool):
        return given
    kind, many = _kind(field.annotation)

    def read(text: str) -> Any:
        if (get_origin(kind) or kind) is dict or hasattr(kind, "model_fields"):
            with suppress(ValueError, RecursionError):
                return json.loads(text)
        return _choices(kind).get(text, text)

    return [read(text) for text in given] if many else read(given)


def _help(field: FieldInfo, many: bool) -> str:
    from rich.markup import escape

    facts = [
        f"{words} {getattr(rule, bound)}"
        for rule in field.metadata
        for bound, words in _BOUNDS.items()
        if getattr(rule, bound, None) is not None
    ]
    if many:
        facts.append("may be repeated")
    elif not field.is_required() and field.default_factory is None and field.default is not None:
        facts.append(f"{_spelled(field.default)} unless given")
    about = field.description or field.title or ""
    return escape(f"{about} ({', '.join(facts)})" if facts else about).strip()


def _spelled(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value.value if isinstance(value, Enum) else value)
