"""The routes of one table."""

from typing import Annotated, Any

from pydantic import Field

from tablekit.frontends.web.documents import table_document
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.messages import Body, Request, Response, read_body

Id = Annotated[str, Field(min_length=1, max_length=64)]


class Command(Body):
    command: str
    revision: int
    id: Id | None = None
    """The sender's own name for it, by which it can ask what became of it."""


class LostCommand(Command):
    id: Id


def page(lobby: Lobby, _request: Request, key: str) -> Response:
    with lobby.using(key) as live:
        return table_document("../", live.game, live.page)


def state(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    with lobby.using(key) as live:
        return live.latest(request.role)


def command(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    body = read_body(request, Command)
    with lobby.using(key) as live:
        return live.run(body.command, body.revision, body.id, request.role)


def receipt(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    body = read_body(request, LostCommand)
    with lobby.using(key) as live:
        acted = live.settle(body.command, body.revision, body.id)
        return live.latest(request.role) | {"acted": acted}
