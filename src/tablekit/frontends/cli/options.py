"""Giving a game's command the options that all games share."""

from collections.abc import Callable
from functools import partial, update_wrapper
from inspect import Parameter, signature
from typing import Any


def with_options(
    command: Callable[..., Any], shared: Callable[..., None], supplied: str
) -> Callable[..., None]:
    """A Typer command with the parameters of `command`, then the keyword-only ones of `shared`.

    It calls `shared(own, **options)`, where `own(value)` calls `command` with its own options,
    and with `value` as its parameter `supplied` if it has one.
    """
    declared = signature(command, eval_str=True).parameters
    own = [parameter for name, parameter in declared.items() if name != supplied]
    added = [
        parameter
        for parameter in signature(shared).parameters.values()
        if parameter.kind is Parameter.KEYWORD_ONLY
    ]

    def combined(**options: Any) -> None:
        bound = partial(command, **{each.name: options.pop(each.name) for each in own})
        shared(lambda value: bound(**{supplied: value} if supplied in declared else {}), **options)

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*own, *added)]
    update_wrapper(combined, command, assigned=("__name__", "__doc__"))
    combined.__signature__ = signature(combined).replace(parameters=parameters)  # type: ignore[attr-defined]
    combined.__annotations__ = {each.name: each.annotation for each in parameters}
    return combined
