"""The routes that look after saves: naming, downloading, uploading, deleting and restoring."""

import re
from base64 import b64encode
from pathlib import Path
from typing import Any

from tablekit.engine.errors import BadInput
from tablekit.engine.seats import SeatedGame
from tablekit.frontends.web.lobby import Lobby, id_of
from tablekit.frontends.web.messages import Body, File, Refused, Request, read_body
from tablekit.input.plugins import find_plugin, installed, load_part
from tablekit.input.saves import keeping
from tablekit.input.saves.folder import Listing, listing_of
from tablekit.input.text import open_file


class Naming(Body):
    name: str


def rename(lobby: Lobby, request: Request, key: str) -> dict[str, Any]:
    keeping.rename(lobby.path_of(key), read_body(request, Naming).name)
    return {"ok": True}


def download(lobby: Lobby, _request: Request, key: str) -> dict[str, Any]:
    path = lobby.path_of(key)
    listing = listing_of(path)
    if _has_secrets(listing):
        raise BadInput("This save would show every seat's secrets. It can be had once it is over.")
    with open_file(path) as stream:
        return {
            "ok": True,
            "name": _file_name(listing),
            "base64": b64encode(stream.read()).decode(),
        }


def upload(_lobby: Lobby, request: Request) -> dict[str, Any]:
    file = read_body(request, File)
    return {"ok": True, "id": id_of(keeping.add(file.content(), file.shown_name))}


def delete(lobby: Lobby, _request: Request, key: str) -> dict[str, Any]:
    path = lobby.path_of(key)
    with lobby.closed(key):
        return {"ok": True, "deleted": _key(keeping.delete(path))}


def deleted(_lobby: Lobby, _request: Request) -> list[dict[str, Any]]:
    return [{"id": _key(save.path), **save.as_json()} for save in keeping.deleted_saves()]


def restore(_lobby: Lobby, _request: Request, key: str) -> dict[str, Any]:
    for save in keeping.deleted_saves():
        if _key(save.path) == key:
            return {"ok": True, "id": id_of(keeping.restore(save.path))}
    raise Refused(404, "That game is not among the deleted ones.")


def _key(deleted_save: Path) -> str:
    return deleted_save.parent.name


def _has_secrets(save: Listing) -> bool:
    if save.outcome or not save.game or save.game not in installed():
        return False
    return issubclass(load_part(save.game, find_plugin(save.game).game), SeatedGame)


def _file_name(save: Listing) -> str:
    """Uploading it gives the save its name again."""
    return re.sub(r'[\\/:*?"<>|]', "-", save.name) + ".jsonl" if save.name else save.path.name
