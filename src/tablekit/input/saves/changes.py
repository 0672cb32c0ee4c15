"""The difference between two JSON values, so that a step stores only what it changed.

A change is `[path, value]` to set, `[path]` to remove a key, or `[path, start, stop, items]` to
replace a slice of a list. A path is the keys and indexes that lead to the place.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

Change: TypeAlias = list[Any]


def changes(old: Any, new: Any, path: Sequence[str | int] = ()) -> Iterator[Change]:
    """What turns `old` into `new`."""
    if type(old) is not type(new):
        yield [[*path], new]
    elif isinstance(old, dict) and _keeps_order(old, new):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from changes(old[key], value, (*path, key))
            else:
                yield [[*path, key], value]
    elif isinstance(old, list):
        yield from _list_changes(old, new, path)
    elif old != new or isinstance(old, dict):
        yield [[*path], new]


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether removing keys and appending others gives the order of `new`, which rules may use."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]


def _list_changes(old: list[Any], new: list[Any], path: Sequence[str | int]) -> Iterator[Change]:
    shorter = min(len(old), len(new))
    start = end = 0
    while start < shorter and old[start] == new[start]:
        start += 1
    while end < shorter - start and old[-1 - end] == new[-1 - end]:
        end += 1
    if len(old) == len(new):
        differing = [at for at in range(start, shorter - end) if old[at] != new[at]]
        # A record changes field by field; a shuffled deck is shorter written out.
        if len(differing) <= 32 or len(differing) * 4 < shorter - end - start:
            for at in differing:
                yield from changes(old[at], new[at], (*path, at))
            return
    yield [[*path], start, len(old) - end, new[start : len(new) - end]]


def changed(value: Any, edits: Sequence[Change]) -> Any:
    """`value` after `edits`. It is left as it was, and shares with the result what they skip."""
    root = [value]
    copies = {id(root): root}
    for path, *edit in edits:
        holder, key = root, 0
        for following in path:
            holder, key = _own(holder, key, copies), following
        match edit:
            case []:
                del holder[key]
            case [new]:
                holder[key] = new
            case _:
                start, stop, items = edit
                _own(holder, key, copies)[start:stop] = items
    return root[0]


def _own(holder: Any, key: str | int, copies: dict[int, Any]) -> Any:
    """`holder[key]`, copied the first time that an edit passes through it."""
    if id(holder[key]) not in copies:
        copy = holder[key] = holder[key].copy()
        copies[id(copy)] = copy
    return holder[key]
