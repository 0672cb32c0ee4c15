"""What the server answers with: JSON, and the bare HTML that each page's script fills."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from tablekit.input.text import printable

_DOCUMENT = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>{title}</title>
<link rel="icon" href="/static/icon.svg">
<link rel="stylesheet" href="/static/base.css">
{head}</head>
<body{data}>
{body}
<noscript>This table needs JavaScript.</noscript>
</body>
</html>
"""


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        # In ASCII, because a file's name or a typed line can hold half a character.
        return json.dumps(content, separators=(",", ":")).encode()


def table_document(game: str, title: str, data: Mapping[str, str]) -> Response:
    head = '<link rel="stylesheet" href="/static/table.css">\n'
    head += _loads(f"/games/{quote(game)}/page")
    return _document(title, head, '<main id="table"></main>', data)


def start_document() -> Response:
    return _document("tablekit", _loads("/static/start/page"), "<main></main>", {})


def turn_away(request: Request, status: int, reason: str) -> Response:
    """A refusal: a page for a person who followed a link, and JSON for a program."""
    if "text/html" not in request.headers.get("accept", ""):
        return Json({"ok": False, "error": reason}, status)
    onward = "" if status == 403 else '<p><a class="button" href="/start">Pick a game</a></p>'
    body = f'<main class="refusal"><h1>tablekit</h1><p>{_text(reason)}</p>{onward}</main>'
    return _document("tablekit", "", body, {}, status)


def _loads(stem: str) -> str:
    return (
        f'<link rel="stylesheet" href="{stem}.css">\n'
        f'<script type="module" src="{stem}.js"></script>\n'
    )


def _document(
    title: str, head: str, body: str, data: Mapping[str, str], status: int = 200
) -> Response:
    attributes = "".join(f' data-{name}="{_text(value)}"' for name, value in data.items())
    html = _DOCUMENT.format(title=_text(title), head=head, data=attributes, body=body)
    return HTMLResponse(html, status)


def _text(text: str) -> str:
    return escape(printable(text))
