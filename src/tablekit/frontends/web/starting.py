"""The routes of the start page: the games, their files and services, and beginning one."""

from pathlib import Path
from typing import Any

from pydantic import Field

from tablekit.engine.errors import BadInput
from tablekit.engine.rng import pick_seed
from tablekit.engine.seats import SeatedGame
from tablekit.engine.words import MAX_DIGITS
from tablekit.frontends.table import Table
from tablekit.frontends.terminal.console import warn
from tablekit.frontends.web import games
from tablekit.frontends.web.documents import start_document
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.messages import Body, Refused, Request, Response, read_body
from tablekit.frontends.web.page import Unprepared
from tablekit.frontends.web.services import call_service
from tablekit.input.saves.folder import new_path
from tablekit.match import Match


class NewGame(Body):
    game: str = Field(max_length=100)
    answers: dict[str, Any] = Field(default_factory=dict)
    seed: int | str | None = None
    """As a string too, because a browser's numbers lose digits."""
    despite_warnings: bool = False
    prepared: Any = None


def page(_lobby: Lobby, _request: Request) -> Response:
    return start_document("./")


def installed_games(_lobby: Lobby, _request: Request) -> list[dict[str, Any]]:
    return games.list_games()


def core_file(_lobby: Lobby, _request: Request, name: str) -> Response:
    return _file(games.STATIC, name)


def game_file(_lobby: Lobby, _request: Request, game: str, name: str) -> Response:
    try:
        return _file(games.usable_page(game).folder, name)
    except BadInput as error:
        raise Refused(404, str(error)) from None


def service(_lobby: Lobby, request: Request, game: str, name: str) -> dict[str, Any]:
    page = games.page_of(game)
    if name not in page.services:
        raise Refused(404, "This game has no such service.")
    return {"ok": True, "value": call_service(page.services[name], page, request)}


def new_table(lobby: Lobby, request: Request) -> dict[str, Any]:
    wish = read_body(request, NewGame)
    seed = _seed(wish.seed)
    try:
        game, warnings = games.build_game(wish.game, wish.answers, seed, wish.prepared)
    except Unprepared as need:
        return {"ok": False, "error": str(need), "prepare": True}
    if warnings and not wish.despite_warnings:
        error = "The game was not started, because there are warnings."
        secret = isinstance(game, SeatedGame) and wish.seed is None
        told = None if secret else str(seed)
        return {"ok": False, "error": error, "warnings": list(warnings), "seed": told}
    match = Match(game, seed)
    match.view()  # A game that cannot be shown fails here, before it has a save.
    return {"ok": True, "id": lobby.add(Table.begin(match, new_path(game.name), warn))}


def again(lobby: Lobby, _request: Request, key: str) -> dict[str, Any]:
    """The same game with a new seed. Every device that asks is sent to the same one."""
    with lobby.using(key) as live, lobby.rematching:
        if not _goes_on(lobby, lobby.rematches.get(key)):
            game, bots = live.table.match.game, live.table.seating.bots
            path = new_path(game.name) if live.table.journal else None
            lobby.rematches[key] = lobby.add(Table.begin(Match(game), path, warn, bots))
        return {"ok": True, "id": lobby.rematches[key]}


def _goes_on(lobby: Lobby, key: str | None) -> bool:
    """Whether there is such a game, and it is not over. It is closed if no page shows it."""
    if key is None:
        return False
    try:
        with lobby.using(key) as live:
            return not live.table.match.outcome
    except Refused:
        return False


def _seed(given: int | str | None) -> int:
    if given is None:
        return pick_seed()
    digits = str(given).removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS):
        raise BadInput(f"The seed must be a whole number of at most {MAX_DIGITS} digits.")
    return int(given)


def _file(folder: Path, name: str) -> Response:
    path = games.files_in(folder).get(name)
    if path is None:
        raise Refused(404, "There is no such file.")
    return Response(path.read_bytes(), media_type=games.MEDIA_TYPES[path.suffix])
