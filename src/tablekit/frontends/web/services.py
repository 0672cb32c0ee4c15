"""Calling a function that a game offers to its own scripts."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any

from pydantic import BaseModel, create_model
from pydantic_core import to_jsonable_python

from tablekit.frontends.web.form import read_answers
from tablekit.frontends.web.messages import Body, Request, read_body
from tablekit.frontends.web.page import Page

_SUPPLIED = "progress"


def call_service(service: Callable[..., Any], page: Page, request: Request) -> Any:
    """The function's result as JSON values. The body's fields are its arguments."""
    arguments = dict(read_body(request, _arguments(service)))
    if "answers" in arguments:
        arguments["answers"] = read_answers(page.form(), arguments["answers"])
    if _SUPPLIED in signature(service).parameters:
        arguments[_SUPPLIED] = request.progress
    return to_jsonable_python(service(**arguments))


@cache
def _arguments(service: Callable[..., Any]) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (
            Any if each.annotation is each.empty else each.annotation,
            ... if each.default is each.empty else each.default,
        )
        for name, each in signature(service, eval_str=True).parameters.items()
        if name != _SUPPLIED
    }
    if "answers" in fields:
        fields["answers"] = (dict[str, Any], ...)
    return create_model("Arguments", __base__=Body, **fields)
