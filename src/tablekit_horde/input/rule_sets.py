"""House rules: a named set or a TOML file, then `KEY=VALUE` changes."""

import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tablekit import BadInput, did_you_mean
from tablekit.input import read_toml
from tablekit_horde.rules.model.options import RULE_SETS, Rules, rule_set

_BASE = "base"  # The key by which a file names the set that it changes.
_CAUSES = {
    "int_type": "takes whole numbers",
    "bool_parsing": "should be true or false",
    "too_short": "needs at least one number",
}


def load_rules(source: str | PathLike[str] = "standard", changes: Iterable[str] = ()) -> Rules:
    """A rule set by its name or from a file, with `changes` such as `life=30`.

    Raises `BadInput`, naming the file or the change, and the key.
    """
    rules = rule_set(source) if isinstance(source, str) and _is_name(source) else _read(source)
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


def _read(path: str | PathLike[str]) -> Rules:
    values: dict[str, Any] = {}
    for key, value in read_toml(path).items():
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
        rules = _changed(rules, key, value, str(path))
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
        return Rules.model_validate({**dict(rules), option: _like(getattr(rules, option), value)})
    except ValidationError as error:
        first = error.errors()[0]
        cause = _CAUSES.get(first["type"]) or first["msg"].removeprefix("Input ")
        raise BadInput(f"{where}: `{option}` {cause}.") from None


def _like(present: object, value: object) -> object:
    """What was written, in the shape of the option's present value."""
    if isinstance(present, tuple):
        if isinstance(value, str):
            value = re.findall(r"[^\s,;%\[\]]+", value)
        return [_like(0, each) for each in (value if isinstance(value, list) else [value])]
    word = str(value).strip().strip("\"'").casefold()
    if type(present) is not int:
        return word
    # Not left to pydantic, which would take both `true` and `1.000` for 1.
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,40}", word) else None
