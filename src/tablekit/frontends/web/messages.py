"""Requests and responses, as plain values."""

import json
from base64 import b64decode
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tablekit.engine.errors import BadInput
from tablekit.input.text import printable
from tablekit.input.validation import explain

Progress = Callable[[str, int, int], None]
"""Told the task, how much of it is done, and the total or 0. It may raise, to stop the work."""

WATCHER = "watcher"


class Request(NamedTuple):
    """`path` begins with a slash and has no query. A POST's `body` is JSON.

    `role` is None for the group itself. Anyone else came by a link to one table, as its `WATCHER`.
    """

    method: str
    path: str
    body: bytes = b""
    role: str | None = None
    wants_page: bool = False
    progress: Progress = lambda task, done, total: None


class Response(NamedTuple):
    body: bytes
    status: int = 200
    media_type: str = "application/json"
    headers: Mapping[str, str] = {}


class Refused(Exception):
    """A request that gets no answer but this status and reason."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Body(BaseModel):
    """What a request may hold."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class File(Body):
    """A file comes as its bytes, because a browser would take any file for UTF-8."""

    name: str
    base64: str

    @property
    def shown_name(self) -> str:
        return printable(self.name[:100])

    def content(self) -> bytes:
        try:
            return b64decode(self.base64, validate=True)
        except ValueError:
            raise BadInput(f"{self.shown_name} did not arrive whole. Choose it again.") from None


B = TypeVar("B", bound=BaseModel)


def read_body(request: Request, model: type[B]) -> B:
    """Raises `Refused`."""
    try:
        return model.model_validate(json.loads(request.body), strict=True)
    except ValidationError as error:
        raise Refused(400, f"That request cannot be used: {explain(error)}.") from None
    except (ValueError, RecursionError):
        raise Refused(400, "That request is not valid JSON.") from None


def as_json(value: Any) -> str:
    """In ASCII, because a file's name or a typed line can hold half a character."""
    return json.dumps(value, separators=(",", ":"))


def json_response(value: Any, status: int = 200) -> Response:
    return Response(as_json(value).encode(), status)
