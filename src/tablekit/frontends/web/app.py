"""What answers a request. The server calls it from threads, and a Web Worker calls it directly."""

import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from tablekit.engine.errors import BadInput
from tablekit.frontends.table import refusal
from tablekit.frontends.web import playing, saves, shelves, starting
from tablekit.frontends.web.documents import turn_away
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.messages import Refused, Request, Response, json_response

SMALL = 32_000
LARGE = 8_000_000  # The largest text that tablekit reads, in base 64.
A_SAVE = 64_000_000
FAULT = "The game has a fault. The program's log shows it."


class Route(NamedTuple):
    """`answer(lobby, request, *the path's parts)` gives a `Response`, or a value for JSON."""

    method: str
    path: str
    answer: Callable[..., Any]
    limit: int = SMALL
    """The most bytes that the body may have."""
    guests: bool = False
    """Whether it is also for those who have only a link to one table."""


ROUTES = (
    Route("GET", "/start", starting.page),
    Route("GET", "/static/{file:path}", starting.core_file, guests=True),
    Route("GET", "/games", starting.installed_games),
    Route("GET", "/games/{game}/{file:path}", starting.game_file, guests=True),
    Route("POST", "/games/{game}/services/{name}", starting.service, LARGE),
    Route("POST", "/texts", shelves.text, LARGE),
    Route("GET", "/shelves/{game}/{kind}", shelves.contents),
    Route("POST", "/shelves/{game}/{kind}", shelves.keep, LARGE),
    Route("POST", "/shelves/{game}/{kind}/remove", shelves.remove),
    Route("POST", "/saves", saves.upload, A_SAVE),
    Route("GET", "/saves/{id}", saves.download),
    Route("POST", "/saves/{id}/name", saves.rename),
    Route("POST", "/saves/{id}/delete", saves.delete),
    Route("GET", "/deleted", saves.deleted),
    Route("POST", "/deleted/{id}/restore", saves.restore),
    Route("GET", "/tables", lambda lobby, _: lobby.listing()),
    Route("POST", "/tables", starting.new_table, LARGE),
    Route("GET", "/tables/{id}", playing.page, guests=True),
    Route("GET", "/tables/{id}/state", playing.state, guests=True),
    Route("POST", "/tables/{id}/commands", playing.command, guests=True),
    Route("POST", "/tables/{id}/seats", playing.seats, guests=True),
    Route("POST", "/tables/{id}/again", starting.again),
    Route("POST", "/tables/{id}/receipts", playing.receipt, guests=True),
)


class App:
    def __init__(self, lobby: Lobby | None = None) -> None:
        self.lobby = lobby or Lobby()

    def answer(self, request: Request) -> Response:
        """The response to any request. It raises nothing."""
        try:
            route, parts = _find(request)
            try:
                result = route.answer(self.lobby, request, *parts)
            except BadInput as error:  # The request was sound, and the answer is no.
                result = refusal(error)
            return result if isinstance(result, Response) else json_response(result)
        except Refused as error:
            return turn_away(request, error.status, str(error))
        except Exception:
            traceback.print_exc()
            return turn_away(request, 500, FAULT)

    @contextmanager
    def watching(
        self, key: str, tell: Callable[[str], None], role: str | None = None
    ) -> Iterator[None]:
        """Keep a table open, and `tell` its reply as JSON, now and at each change.

        Entering raises `Refused` if the table cannot be opened.
        """
        with self.lobby.using(key) as live, live.watching(tell, role):
            yield


def _find(request: Request) -> tuple[Route, tuple[str, ...]]:
    for route in ROUTES:
        if route.method == request.method and (found := _pattern(route.path)(request.path)):
            if request.role and not route.guests:
                raise Refused(403, "This link is for one game only.")
            return route, found.groups()
    raise Refused(404, "There is no such page.")


@cache
def _pattern(path: str) -> Callable[[str], re.Match[str] | None]:
    """`{name}` stands for one part of a path, and `{name:path}` for the rest of it."""
    return re.compile(re.sub(r"{\w+}", "([^/]+)", re.sub(r"{\w+:path}", "(.*)", path))).fullmatch
