"""The server's pages, as files that any host can serve under any path."""

import json
import os
import posixpath
import re
from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tablekit.engine.errors import BadInput
from tablekit.frontends.site.packages import Files
from tablekit.frontends.web.documents import start_document, table_document
from tablekit.frontends.web.games import STATIC, files_in
from tablekit.frontends.web.messages import Response
from tablekit.frontends.web.page import Page
from tablekit.input.environment import is_offline

OVERLAY = Path(__file__).parent / "static"
"""Laid over the server's `static`, where it replaces only the transport."""

_NIGHT = "#14171f"
_HEAD = """\
<meta name="theme-color" content="{night}">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="{root}static/site/icon-192.png">
<link rel="stylesheet" href="{root}static/site/notices.css">
"""


class Reach(NamedTuple):
    """The other sites that the pages may ask for data and for pictures, and never for code."""

    environment: dict[str, str]
    """What Python is told of them."""
    data: list[str]
    images: list[str]


def reach_of(pages: Iterable[Page]) -> Reach:
    """From the games' pages and this environment. Raises `BadInput`."""
    if is_offline():
        return Reach({"TABLEKIT_OFFLINE": "1"}, [], [])
    reach = Reach({}, [], [])
    for page in pages:
        reach.images.extend(page.image_origins)
        for variable, usual in page.apis.items():
            address = reach.environment[variable] = os.environ.get(variable) or usual
            reach.data.append(_origin(variable, address))
            if address != usual:  # A stand-in serves its own pictures.
                reach.images.append(_origin(variable, address))
    return reach


def page_files(pages: Mapping[str, Page]) -> Files:
    """The scripts, styles and pictures, by the paths that the server gives them."""
    folders = [("static", STATIC), ("static", OVERLAY)]
    folders += ((f"games/{game}", page.folder) for game, page in pages.items())
    return {
        f"{place}/{name}": path.read_bytes()
        for place, folder in folders
        for name, path in files_in(folder).items()
    }


def relocated(name: str, data: bytes, root: str) -> bytes:
    """A game's file may name its others as the server has them, by `/games/GAME/FILE`."""
    if not (name.startswith("games/") and name.endswith((".css", ".js"))):
        return data
    own = "/".join(name.split("/")[:2])
    from_file = f"./{posixpath.relpath(own, posixpath.dirname(name))}/".encode()
    from_document = f"{root}{own}/".encode()

    def relative(found: re.Match[bytes]) -> bytes:
        return found[1] + (from_file if found[2] or name.endswith(".css") else from_document)

    opening = rb"((\b(?:from|import)[\s(]*)?[\"'`(])"
    return re.sub(opening + re.escape(f"/{own}/".encode()), relative, data)


def documents(pages: Mapping[str, Page], root: str, reach: Reach) -> dict[str, str]:
    """The files whose addresses never change. `root` leads from them to the page files."""
    found = {"index.html": start_document(root)}
    for game, page in pages.items():
        shown = page._replace(image_origins=tuple(reach.images))
        found[f"play-{game}.html"] = table_document(root, game, shown)
    return {name: _document(each, root, reach) for name, each in found.items()} | {
        "manifest.json": _manifest(root)
    }


def content_policy(root: str, reach: Reach) -> str:
    """The server's policy, with what Python needs. It is one for all pages, as they share a tab."""
    served = start_document(root).headers["content-security-policy"]
    policy = {name: sources for name, *sources in map(str.split, served.split(";"))}
    more = {
        "script-src": ["'wasm-unsafe-eval'"],
        "worker-src": ["'self'"],
        "manifest-src": ["'self'"],
        "connect-src": reach.data,
        "img-src": reach.images,
    }
    for name, sources in more.items():
        policy[name] = list(dict.fromkeys(policy.get(name, []) + sources))
    del policy["frame-ancestors"]  # It is allowed only in a header.
    return "; ".join(" ".join([name, *sources]) for name, sources in policy.items())


def _document(served: Response, root: str, reach: Reach) -> str:
    policy = escape(content_policy(root, reach), quote=False).replace('"', "&quot;")
    guard = f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
    html = served.body.decode().replace("<title>", f"{guard}<title>", 1)
    return html.replace("</head>", _HEAD.format(root=root, night=_NIGHT) + "</head>", 1)


def _manifest(root: str) -> str:
    icons = [
        {"src": f"{root}static/site/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": _NIGHT, "theme_color": _NIGHT}
    about = {"name": "tablekit", "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps(about | colours | {"icons": icons}, indent=2)


def _origin(variable: str, address: str) -> str:
    if not re.fullmatch(r"https?://[\w.-]+(:\d+)?(/\S*)?", address):
        raise BadInput(f"{variable} must be an address such as https://example.org, for the site.")
    return "://".join(urlsplit(address)[:2])
