"""What is wrong with a card of the user's, in the words of their own file."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, get_args

from pydantic import ValidationError

from tablekit import did_you_mean
from tablekit.input import printable
from tablekit_horde.rules.cards import CardType, Color
from tablekit_horde.rules.cards.amounts import form_of
from tablekit_horde.rules.cards.phrases import plural_of

Place = tuple[str | int, ...]

_SELECTORS = ("cards", "of", "copy_of", "count", "match", "onto", "target", "until", "what")
_LOWER_CASE = frozenset({*get_args(CardType), *get_args(Color), "colorless", "and"})
_TOKEN = 'write a token as in "2/2 black Zombie" or "artifact Clue"'


def refusal(error: ValidationError, fields: dict[str, Any]) -> str:
    """The first thing that validating `fields` found, as `field: cause`."""
    found = error.errors(include_url=False)
    # A field that is missing is most often there, misspelt.
    first = next((one for one in found if one["type"] == "extra_forbidden"), found[0])
    missing = [str(one["loc"][-1]) for one in found if one["type"] == "missing"]
    place, given, context = _as_written(first["loc"], fields), first["input"], first.get("ctx", {})
    key = context.get("discriminator", "").strip("'")
    match first["type"]:
        case "extra_forbidden":
            cause = f"there is no such field.{did_you_mean(str(place[-1]), missing)}"
        case "missing":
            cause = "this is needed"
        case "union_tag_not_found":
            place, cause = (*place, key), "this is needed"
        case "union_tag_invalid":
            place, cause = (*place, key), _none_of(context["tag"], context["expected_tags"])
        case "literal_error" if first["loc"][-1] == "word":
            cause = _none_of(given, context["expected"], "a whole number without quotes, or ")
        case "literal_error":
            cause = _none_of(given, context["expected"])
        case "model_type" | "model_attributes_type":
            cause = "it should be a table, in { braces }"
        case "too_short" | "string_too_short":
            cause = _TOKEN if place[-1:] == ("token",) else "it is empty"
        case _:
            cause = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return _at(place, cause)


def _none_of(given: object, expected: str, other: str = "") -> str:
    words = re.findall(r"'([^']*)'", expected)
    advice = did_you_mean(str(given), words) or f" Use {other}one of: {', '.join(words)}."
    return f"`{given}` will not do.{advice}"


def _as_written(steps: Sequence[str | int], value: Any) -> Place:
    """pydantic's path to a value, without the steps that the file does not have."""
    place: list[str | int] = []
    tagged = False
    for step in steps:
        if isinstance(value, list) and isinstance(step, int):
            value = value[step]
        elif not isinstance(value, dict) or isinstance(step, int):
            continue
        elif not tagged and place and step == _tag(value):
            tagged = True
            continue
        else:
            value = value.get(step)
        place.append(step)
        tagged = False
    return tuple(place)


def _tag(table: dict[str, Any]) -> object:
    """Which member of a union a table is."""
    return table.get("do", table.get("static", form_of(table)))


def _at(place: Place, cause: str) -> str:
    steps = [f"item {step + 1}" if isinstance(step, int) else step for step in place]
    return f"{' > '.join(steps)}: {cause}" if steps else cause


def slips(fields: dict[str, Any], subtypes: Collection[str]) -> Iterator[str]:
    """Words that are valid, but would silently play as something else or select nothing."""
    singulars = {plural_of(word): word for word in subtypes if plural_of(word) not in subtypes}
    for place, text in _texts(fields):
        field = place[-1] if isinstance(place[-1], str) else place[-2]
        if printable(text) != text:
            yield _at(place, "it has a control character")
        elif not text.strip():
            yield _at(place, "it is empty")
        elif field == "token" and not _is_a_token(text):
            yield _at(place, f"{_TOKEN}: a size or a type, and capitals for subtypes alone")
        elif field in _SELECTORS:
            for word in singulars.keys() & re.findall(r"[A-Z][\w-]*", text):
                yield _at(place, f"`{word}` selects nothing. Did you mean `{singulars[word]}`?")


def _is_a_token(text: str) -> bool:
    words = text.partition(" with ")[0].split()
    named = [word for word in words if word not in _LOWER_CASE and not word[0].isdigit()]
    typed = any(word[0].isdigit() or word in get_args(CardType) for word in words)
    return typed and not any(word[0].islower() or word.lower() in _LOWER_CASE for word in named)


def _texts(fields: dict[str, Any]) -> Iterator[tuple[Place, str]]:
    waiting: list[tuple[Place, Any]] = [((), fields)]
    while waiting:
        place, value = waiting.pop()
        if isinstance(value, str):
            yield place, value
        elif isinstance(value, list | dict):
            items = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [((*place, step), item) for step, item in items]
