"""A pydantic model's fields as part of a start form, by way of its JSON schema."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from tablekit.engine.errors import BadInput
from tablekit.frontends.web.page import Options

Schema = Mapping[str, Any]

_NONE = "none"
_WHOLE = re.compile(r"[+-]?[0-9]{1,40}")


class _Field(NamedTuple):
    """`one` is each form that a single value may have, and `many` each that a list's items may."""

    name: str
    label: str
    about: str
    one: list[Schema]
    many: list[Schema]
    optional: bool

    @property
    def kind(self) -> str:
        types = {form.get("type") for form in self.one}
        if self.many:
            # Names may have commas and spaces in them, so they get a line each.
            return "lines" if any(map(_is_free_text, self.many)) else "list"
        if types == {"boolean"} and not self.optional:
            return "flag"
        if self.one and all(_choices([form]) for form in self.one):
            return "choice"
        return "number" if types == {"integer"} and not self.optional else "text"


def describe_options(question: Options) -> dict[str, Any]:
    """The fields, and what they show for each value of the base choice; for "" if there is none."""
    fields = _fields(question.model).values()
    choice = question.base[0] if question.base else None
    bases: Mapping[str, BaseModel | None] = question.base[1] if question.base else {"": None}
    values = {name: _values(question.model, base) for name, base in bases.items()}
    return {
        "name": question.name,
        "label": question.label,
        "base": choice,
        "unless": question.unless,
        "fields": [_describe(field) for field in fields],
        "values": {
            name: {field.name: _shown(field, each.get(field.name)) for field in fields}
            for name, each in values.items()
        },
    }


def read_options(question: Options, given: Any, answers: Mapping[str, Any]) -> BaseModel:
    """The base with the `given` changes, as typed or as JSON values. Raises `BadInput`."""
    fields = _fields(question.model)
    if not isinstance(given, dict | None):
        raise BadInput(f"{question.label} must be an object of the options that are changed.")
    choices, bases = question.base or ("", {})
    base = next((bases[answers[one]] for one in choices.split() if answers[one] in bases), None)
    if base is not None and not given:
        return base
    values = _values(question.model, base)
    for name, value in (given or {}).items():
        if name not in fields:
            raise BadInput(f"There is no option {name[:40]!r}.")
        values[name] = _read(fields[name], value) if isinstance(value, str) else value
    try:
        return question.model.model_validate(values, strict=False)
    except ValidationError as error:
        # Of a union's complaints, the one about the form that was meant names a limit.
        first = min(error.errors(), key=lambda each: each["type"].endswith("_type"))
        field = fields.get(str(first["loc"][0])) if first["loc"] else None
        cause = re.sub("^(Value error,|Input|Tuple|List) ", "", first["msg"]).rstrip(".")
        cause = cause.removesuffix(" after validation, not 0")
        raise BadInput(f"{field.label if field else question.label}: {cause}.") from None


@cache
def _fields(model: type[BaseModel]) -> dict[str, _Field]:
    schema = model.model_json_schema()

    def forms(of: Schema) -> Iterator[Schema]:
        if "$ref" in of:
            yield from forms(schema["$defs"][of["$ref"].rpartition("/")[2]])
        elif either := of.get("anyOf") or of.get("oneOf") or of.get("allOf"):
            yield from (form for each in either for form in forms(each))
        else:
            yield of

    fields = {}
    for (name, about), info in zip(
        schema["properties"].items(), model.model_fields.values(), strict=True
    ):
        every = list(forms(about))
        lists = [form for form in every if form.get("type") == "array"]
        items = [each for form in lists for each in form.get("prefixItems") or [form["items"]]]
        fields[name] = _Field(
            name,
            info.title or name.replace("_", " ").capitalize(),
            about.get("description", ""),
            one=[form for form in every if form.get("type") not in ("array", "null")],
            many=[form for each in items for form in forms(each)],
            optional=any(form.get("type") == "null" for form in every),
        )
    return fields


def _values(model: type[BaseModel], base: BaseModel | None) -> dict[str, Any]:
    """By the names in the schema, which are the aliases."""
    return {
        name: info.get_default(call_default_factory=True) if base is None else getattr(base, own)
        for name, (own, info) in zip(_fields(model), model.model_fields.items(), strict=True)
        if base is not None or not info.is_required()
    }


def _describe(field: _Field) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    if field.kind == "choice":
        facts["choices"] = [_NONE] * field.optional + list(_choices(field.one))
    elif field.kind == "number":
        [form, *_] = field.one
        facts["low"] = form.get("minimum", form.get("exclusiveMinimum", -(10**9)) + 1)
        facts["high"] = form.get("maximum", form.get("exclusiveMaximum", 10**9) - 1)
    return {
        "name": field.name,
        "label": field.label,
        "about": field.about,
        "kind": field.kind,
    } | facts


def _shown(field: _Field, value: Any) -> str | bool:
    value = to_jsonable_python(value)
    if field.kind == "flag":
        return bool(value)
    if value is None:
        return _NONE if field.kind == "choice" and field.optional else ""
    if isinstance(value, list):
        return ("\n" if field.kind == "lines" else ", ").join(map(_spelled, value))
    return _spelled(value)


def _read(field: _Field, text: str) -> Any:
    if field.optional and text.strip() in ("", _NONE) and text not in _choices(field.one):
        return None
    if not field.many:
        return _read_one(field, field.one, text)
    parts = re.findall(r"[^\n]*\S" if field.kind == "lines" else r"[^\s,;%\[\]]+", text)
    if field.one and len(parts) == 1:
        return _read_one(field, field.one, parts[0])
    return [_read_one(field, field.many, part) for part in parts]


def _read_one(field: _Field, forms: list[Schema], text: str) -> Any:
    text, types = text.strip(), {form.get("type") for form in forms}
    if text in _choices(forms):
        return _choices(forms)[text]
    if "integer" in types and _WHOLE.fullmatch(text):
        return int(text)
    if types == {"integer"}:  # Not left to pydantic, which would take `1.000` for 1.
        raise BadInput(f"{field.label} takes whole numbers, not {text[:20]!r}.")
    if types & {"object", "array"}:
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return text


def _choices(forms: list[Schema]) -> dict[str, Any]:
    choices = {}
    for form in forms:
        fixed = [True, False] if form.get("type") == "boolean" else []
        for value in form.get("enum", [form["const"]] if "const" in form else fixed):
            choices[_spelled(value)] = value
    return choices


def _is_free_text(form: Schema) -> bool:
    return form.get("type") not in ("integer", "number") and not _choices([form])


def _spelled(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)
