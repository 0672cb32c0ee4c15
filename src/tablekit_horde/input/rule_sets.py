"""House rules: a named set or a TOML file, then `KEY=VALUE` changes."""

import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import ValidationError

from tablekit import BadInput, did_you_mean
from tablekit.input import parse_toml, read_text
from tablekit_horde.rules.cards import Deck
from tablekit_horde.rules.model.options import RULE_SETS, Rules, rule_set

_BASE = "base"  # The key by which a file names the set that it changes.
_CAUSES = {
    "int_type": "takes whole numbers",
    "bool_parsing": "should be true or false",
    "string_type": "takes names",
    "too_short": "needs at least one number",
}


def load_rules(source: str | PathLike[str] = "standard", changes: Iterable[str] = ()) -> Rules:
    """A rule set by its name or from a file, with `changes` such as `life=30`.

    Raises `BadInput`, naming the file or the change, and the key.
    """
    if isinstance(source, str) and _is_name(source):
        return changed(rule_set(source), changes)
    return changed(read_rules(read_text(source), str(source)), changes)


def changed(rules: Rules, changes: Iterable[str]) -> Rules:
    """Rules with changes such as `life=30`."""
    for change in changes:
        key, equals, value = change.partition("=")
        if not equals:
            raise BadInput(f"--set {change}: write KEY=VALUE, as in `--set life=30`.")
        rules = _changed(rules, key, value, f"--set {change}")
    return rules


def _is_name(source: str) -> bool:
    """A bare word that is no file is taken for a name, so that a slip in it is guessed."""
    if source.casefold() in RULE_SETS:
        return True
    return bool(re.fullmatch(r"[\w -]{0,100}", source)) and not (source and Path(source).exists())


def read_rules(text: str, path: str) -> Rules:
    """The rules in the text of a rule file, which messages call `path`."""
    values: dict[str, Any] = {}
    for key, value in parse_toml(text, path).items():
        if _option(key) in values:
            raise BadInput(f"{path}: `{_option(key)}` is set twice.")
        if isinstance(value, dict):
            raise BadInput(f"{path}: a rules file has no tables. Remove the heading `[{key}]`.")
        values[_option(key)] = value
    if not values:
        raise BadInput(f"{path} sets no option. Write one a line, as in `life = 30`.")
    try:
        rules = rule_set(str(values.pop(_BASE, "standard")).strip())
    except BadInput as error:
        raise BadInput(f"{path}: `{_BASE}`: {error}") from None
    for key, value in values.items():
        rules = _changed(rules, key, value, path)
    return rules


def _option(key: str) -> str:
    return re.sub(r"[-\s]+", "_", key.strip().casefold())


def _changed(rules: Rules, key: str, value: object, where: str) -> Rules:
    option = _option(key)
    if option not in Rules.model_fields:
        raise BadInput(
            f"{where}: there is no option `{key.strip()}`."
            f"{did_you_mean(option, Rules.model_fields)} `tablekit horde rules` lists them."
        )
    try:
        return Rules.model_validate({**dict(rules), option: _like(option, value)})
    except ValidationError as error:
        # Of a number that may also be a list, the fault of what was meant comes last or first.
        first = error.errors()[-isinstance(error.errors()[0]["input"], list)]
        cause = _CAUSES.get(first["type"]) or first["msg"].removeprefix("Input ")
        raise BadInput(f"{where}: `{option}` {cause}.") from None


def _like(option: str, value: object) -> object:
    """What was written, in the shape that the option takes."""
    field = Rules.model_fields[option]
    default, types = field.default, _types(field.annotation)
    if tuple not in types:
        return _whole(value) if int in types else _word(value)
    names = str in types
    if isinstance(value, str):
        # A card's name may hold a comma.
        parts = re.findall(r"[^;\[\]]+" if names else r"[^\s,;%\[\]]+", value)
        value = [] if _word(value) == "none" else [part.strip() for part in parts]
    items = value if isinstance(value, list) else [value]
    items = items if names else [_whole(item) for item in items]
    return items[0] if len(items) == 1 and not isinstance(default, tuple) else items


def _types(annotation: object) -> set[object]:
    """Every type that an annotation mentions."""
    inner = (
        _types(arg) for arg in get_args(annotation) if isinstance(arg, type) or get_origin(arg)
    )
    return {get_origin(annotation) or annotation}.union(*inner)


def _word(value: object) -> str:
    return str(value).strip().strip("\"'").casefold()


def _whole(value: object) -> int | None:
    # Not left to pydantic, which would take both `true` and `1.000` for 1.
    word = _word(value).removesuffix("%")
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,40}", word) else None


def as_typed(value: object) -> str:
    """An option's value as `--set` takes it."""
    if not isinstance(value, tuple):
        return str(value).lower()
    joint = ";" if any(isinstance(item, str) for item in value) else ","
    return joint.join(map(str, value)) or "none"


def rules_of(deck: Deck, changes: Iterable[str] = ()) -> Rules:
    """The rules that a deck opens with."""
    return rules_named((*deck.rules, *changes))


def rules_named(words: Sequence[str]) -> Rules:
    """A set's name, and then any changes to it."""
    return changed(rule_set(words[0]), words[1:])
