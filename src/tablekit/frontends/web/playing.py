"""The routes of one table."""

from typing import Annotated, Any

from pydantic import Field

from tablekit.frontends.web.documents import table_document
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.messages import Body, Request, Response, as_json, read_body
from tablekit.frontends.web.seats import SeatWish

Id = Annotated[str, Field(min_length=1, max_length=64)]


class Command(Body):
    command: str
    revision: int
    id: Id | None = None
    """The sender's own name for it, by which it can ask what became of it."""
    key: str | None = None
    """In a game with seats, that with which the sender sat down."""


class LostCommand(Command):
    id: Id


def page(lobby: Lobby, request: Request, key: str) -> Response:
    offer = None if request.role else lobby.offers.get(key)
    with lobby.using(key) as live:
        return table_document("../", live.game, live.page, as_json(offer) if offer else "")


def state(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    with lobby.using(key) as live:
        return live.latest(request.role)


def command(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    body = read_body(request, Command)
    with lobby.using(key) as live:
        return live.run(body.command, body.revision, body.id, request.role, body.key)


def seats(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    wish = read_body(request, SeatWish)
    with lobby.using(key) as live:
        return live.seat(wish, request.role)


def receipt(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    body = read_body(request, LostCommand)
    with lobby.using(key) as live:
        acted = live.settle(body.command, body.revision, body.id)
        return live.latest(request.role, body.key) | {"acted": acted}
