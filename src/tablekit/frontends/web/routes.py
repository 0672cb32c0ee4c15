"""The routes."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from tablekit.engine.errors import BadInput
from tablekit.engine.rng import pick_seed
from tablekit.engine.words import MAX_DIGITS
from tablekit.frontends.table import Table, refusal
from tablekit.frontends.terminal.console import warn
from tablekit.frontends.web import shelf
from tablekit.frontends.web.background import in_background
from tablekit.frontends.web.documents import Json, start_document, table_document, turn_away
from tablekit.frontends.web.guards import Guard, content_policy, read_body
from tablekit.frontends.web.lan import Invitation, qr_image
from tablekit.frontends.web.live import LiveTable
from tablekit.frontends.web.lobby import Lobby, NoSuchTable
from tablekit.input.environment import is_offline
from tablekit.input.saves.folder import new_path
from tablekit.match import Match

COMMAND_BYTES = 32_000
START_BYTES = 8_000_000  # The largest file that tablekit reads, in base 64.


class Command(BaseModel):
    model_config = ConfigDict(extra="forbid")

    command: str
    revision: int


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(max_length=100)
    answers: dict[str, Any] = {}
    seed: int | str | None = None
    """As a string too, because a browser's numbers lose digits."""
    despite_warnings: bool = False


def build_app(lobby: Lobby, home: str, invitation: Invitation | None) -> ASGIApp:
    """The whole site. `/` leads to `home`."""
    failures = dict.fromkeys((HTTPException, NoSuchTable, BadInput, Exception), _failure)
    app = Starlette(routes=site_routes(lobby, home, invitation), exception_handlers=failures)
    return Guard(app, invitation.token if invitation else None)


def site_routes(lobby: Lobby, home: str, invitation: Invitation | None) -> list[Route]:
    site = _Site(lobby, home, invitation)
    return [
        Route("/", site.home),
        Route("/start", lambda _: start_document()),
        Route("/static/{file:path}", _core_file),
        Route("/games", lambda _: Json(shelf.list_games())),
        Route("/games/{game}/{file:path}", _game_file),
        Route("/tables", lambda _: Json(lobby.listing())),
        Route("/tables", site.new_table, methods=["POST"]),
        Route("/tables/{id}", site.page),
        Route("/tables/{id}/state", site.state),
        Route("/tables/{id}/events", site.events),
        Route("/tables/{id}/commands", site.command, methods=["POST"]),
    ]


class _Site:
    def __init__(self, lobby: Lobby, home: str, invitation: Invitation | None) -> None:
        self._lobby, self._home, self._invitation = lobby, home, invitation

    async def home(self, _: Request) -> Response:
        # With the token, the address can be bookmarked or sent on.
        token = f"?token={self._invitation.token}" if self._invitation else ""
        return RedirectResponse(self._home + token)

    async def new_table(self, request: Request) -> Response:
        wish = await read_body(request, NewGame, START_BYTES)
        try:
            return Json(await in_background(self._begin, wish))
        except BadInput as error:
            return Json(refusal(error))

    async def page(self, request: Request) -> Response:
        live = await self._table(request)
        origins = () if is_offline() else live.page.image_origins
        data = {"image-origins": " ".join(origins)}
        if self._invitation:
            link = self._invitation.link(f"/tables/{request.path_params['id']}")
            data |= {"invitation": link, "qr": qr_image(link)}
        response = table_document(live.game, live.page.title, data)
        response.headers["content-security-policy"] = content_policy(origins)
        return response

    async def state(self, request: Request) -> Response:
        return Json((await self._table(request)).latest)

    async def events(self, request: Request) -> Response:
        live = await self._table(request)
        return StreamingResponse(live.watch(), media_type="text/event-stream")

    async def command(self, request: Request) -> Response:
        body = await read_body(request, Command, COMMAND_BYTES)
        live = await self._table(request)
        return Json(await live.run(body.command, body.revision))

    async def _table(self, request: Request) -> LiveTable:
        key = request.path_params["id"]
        return self._lobby.open.get(key) or await in_background(self._lobby.resume, key)

    def _begin(self, wish: NewGame) -> dict[str, Any]:
        seed = _seed(wish.seed)
        game, warnings = shelf.build_game(wish.game, wish.answers, seed)
        if warnings and not wish.despite_warnings:
            error = "The game was not started, because there are warnings."
            return {"ok": False, "error": error, "warnings": list(warnings), "seed": str(seed)}
        match = Match(game, seed)
        match.view()  # A game that cannot be shown fails here, before it has a save.
        table = Table.begin(match, new_path(game.name), warn)
        return {"ok": True, "id": self._lobby.add(table)}


def _seed(given: int | str | None) -> int:
    if given is None:
        return pick_seed()
    digits = str(given).removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS):
        raise BadInput(f"The seed must be a whole number of at most {MAX_DIGITS} digits.")
    return int(given)


def _core_file(request: Request) -> Response:
    return _file(shelf.STATIC, request)


def _game_file(request: Request) -> Response:
    try:
        return _file(shelf.usable_page(request.path_params["game"]).folder, request)
    except BadInput as error:
        raise HTTPException(404, str(error)) from None


def _file(folder: Path, request: Request) -> Response:
    path = shelf.files_in(folder).get(request.path_params["file"])
    if path is None:
        raise HTTPException(404, "There is no such file.")
    return FileResponse(path, media_type=shelf.MEDIA_TYPES[path.suffix])


async def _failure(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return turn_away(request, error.status_code, error.detail)
        case NoSuchTable():
            return turn_away(request, 404, str(error))
        case BadInput():  # The save is damaged, or open elsewhere.
            return turn_away(request, 409, str(error))
        case _:
            return turn_away(request, 500, "The game has a fault. The server's terminal shows it.")
