"""Giving a game's command the options that all games share."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial, update_wrapper
from inspect import Parameter, signature
from typing import Any, get_args

from pydantic import BaseModel

from tablekit.engine.errors import BadInput
from tablekit.frontends.cli.flags import flags_of, read_flags


def with_options(
    command: Callable[..., Any],
    shared: Callable[..., None],
    supplied: str,
    without: Sequence[str] = (),
) -> Callable[..., None]:
    """A Typer command with the parameters of `command`, then the keyword-only ones of `shared`.

    It calls `shared(own, **options)`, where `own(value)` calls `command` with its own options,
    and with `value` as its parameter `supplied` if it has one. A parameter whose type is a pydantic
    model stands for a flag for each of its fields.
    """
    declared = signature(command, eval_str=True).parameters
    models = {
        name: each.annotation
        for name, each in declared.items()
        if isinstance(each.annotation, type) and issubclass(each.annotation, BaseModel)
    }
    plain = [name for name in declared if name != supplied and name not in models]
    own = [
        parameter
        for name, each in declared.items()
        if name != supplied
        for parameter in (flags_of(models[name]) if name in models else [each])
    ]
    if any(each.name == "bot" or "--bot" in _spellings(each) for each in own):
        without = [*without, "bot"]  # A command that has its own keeps it.
    added = [
        parameter
        for parameter in signature(shared).parameters.values()
        if parameter.kind is Parameter.KEYWORD_ONLY and parameter.name not in without
    ]

    def combined(**options: Any) -> None:
        arguments = {name: options[name] for name in plain}
        arguments |= {name: read_flags(model, options) for name, model in models.items()}
        bound = partial(command, **arguments)
        shared(
            lambda value: bound(**{supplied: value} if supplied in declared else {}),
            **{each.name: options[each.name] for each in added},
        )

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*own, *added)]
    if twice := [name for name, count in Counter(p.name for p in parameters).items() if count > 1]:
        raise BadInput(f"The game has an option `{twice[0]}`, but tablekit uses that name.")
    update_wrapper(combined, command, assigned=("__name__", "__doc__"))
    combined.__signature__ = signature(combined).replace(parameters=parameters)  # type: ignore[attr-defined]
    combined.__annotations__ = {each.name: each.annotation for each in parameters}
    return combined


def _spellings(parameter: Parameter) -> Iterator[Any]:
    """Typer keeps an option's first spelling as its `default` when it is in `Annotated`."""
    for option in (parameter.default, *get_args(parameter.annotation)):
        yield getattr(option, "default", None)
        yield from getattr(option, "param_decls", None) or ()
