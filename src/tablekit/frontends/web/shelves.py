"""The routes of a game's shelf, and of reading a chosen file as text."""

from typing import Any

from tablekit.engine.errors import BadInput
from tablekit.frontends.web import games
from tablekit.frontends.web.form import read_pasted
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.messages import Body, File, Refused, Request, read_body
from tablekit.frontends.web.page import Paste
from tablekit.input.shelf import Shelf


class Named(Body):
    name: str


class Keeping(Named):
    text: str
    replace: bool = False


def text(_lobby: Lobby, request: Request) -> dict[str, Any]:
    pasted = read_pasted("The file", read_body(request, File).model_dump())
    return {"ok": True, **pasted._asdict()}


def contents(_lobby: Lobby, _request: Request, game: str, kind: str) -> dict[str, Any]:
    shelf = _shelf(game, kind)
    problems: list[str] = []
    kept = filter(None, map(shelf.find, shelf.names(problems.append)))
    return {"ok": True, "kept": [each._asdict() for each in kept], "problems": problems}


def keep(_lobby: Lobby, request: Request, game: str, kind: str) -> dict[str, Any]:
    wish, shelf = read_body(request, Keeping), _shelf(game, kind)
    pasted = read_pasted(f"The {kind}", wish.text)
    try:
        return {"ok": True, "name": shelf.keep(wish.name, pasted.text, replace=wish.replace)}
    except BadInput as error:
        taken = not wish.replace and shelf.find(wish.name) is not None
        return {"ok": False, "error": str(error), "taken": taken}


def remove(_lobby: Lobby, request: Request, game: str, kind: str) -> dict[str, Any]:
    _shelf(game, kind).remove(read_body(request, Named).name)
    return {"ok": True}


def _shelf(game: str, kind: str) -> Shelf:
    for question in games.page_of(game).form():
        if isinstance(question, Paste) and question.shelf and question.shelf.kind == kind:
            return question.shelf
    raise Refused(404, "This game has no such shelf.")
