"""The bare HTML that each page's script fills.

`root` is the way from a document to the folder that holds `static` and `games`, as `./` or `../`.
No address begins with a slash, so the pages work under any path.
"""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from urllib.parse import quote

from tablekit.frontends.web.messages import Request, Response, as_json, json_response
from tablekit.frontends.web.page import Page
from tablekit.input.environment import is_offline
from tablekit.input.text import printable

_DOCUMENT = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>{title}</title>
<link rel="icon" href="{root}static/icon.svg">
<link rel="stylesheet" href="{root}static/base.css">
{head}</head>
<body{data}>
{body}
<noscript>This table needs JavaScript.</noscript>
</body>
</html>
"""


def content_policy(image_origins: Iterable[str] = (), inline: str = "") -> str:
    """A page may use its own site's files, the images named and one `inline` script."""
    images = " ".join(["'self'", "data:", *image_origins])
    allowed = inline and f" 'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
    return (
        f"default-src 'none'; script-src 'self'{allowed}; style-src 'self'; connect-src 'self'; "
        f"font-src 'self'; img-src {images}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


def start_document(root: str) -> Response:
    return _with_script("tablekit", root, "static/start/page", "<main></main>", {})


def table_document(root: str, game: str, page: Page, earlier: str = "") -> Response:
    """`earlier` is the JSON of an unfinished game to offer in place of this one."""
    origins = () if is_offline() else page.image_origins
    data = {"game": game, "image-origins": " ".join(origins), "earlier": earlier}
    stem, body = f"games/{quote(game)}/page", '<main id="table"></main>'
    return _with_script(page.title, root, stem, body, data, origins, "static/table.css")


def turn_away(request: Request, status: int, reason: str) -> Response:
    """A refusal: a page for a person who followed a link, and JSON for a program."""
    if not request.wants_page:
        return json_response({"ok": False, "error": reason}, status)
    root = "../" * (request.path.count("/") - 1) or "./"
    onward = "" if status == 403 else f'<p><a class="button" href="{root}start">Pick a game</a></p>'
    said = re.sub("`([^`]+)`", r"<code>\1</code>", _text(reason))
    body = f'<main class="refusal"><h1>tablekit</h1><p>{said}</p>{onward}</main>'
    return _document("tablekit", root, "", body, {})._replace(status=status)


def _with_script(
    title: str,
    root: str,
    stem: str,
    body: str,
    data: Mapping[str, str],
    image_origins: Iterable[str] = (),
    *sheets: str,
) -> Response:
    # Games' scripts name the core's by this one address, wherever the site really is.
    imports = as_json({"imports": {"/static/tablekit.js": f"{root}static/tablekit.js"}})
    head = [
        *(f'<link rel="stylesheet" href="{root}{sheet}">' for sheet in (*sheets, f"{stem}.css")),
        f'<script type="importmap">{imports}</script>',
        f'<script type="module" src="{root}{stem}.js"></script>\n',
    ]
    headers = {"content-security-policy": content_policy(image_origins, imports)}
    return _document(title, root, "\n".join(head), body, data)._replace(headers=headers)


def _document(title: str, root: str, head: str, body: str, data: Mapping[str, str]) -> Response:
    attributes = "".join(f' data-{name}="{_text(value)}"' for name, value in data.items())
    html = _DOCUMENT.format(title=_text(title), root=root, head=head, data=attributes, body=body)
    return Response(html.encode(), media_type="text/html")


def _text(text: str) -> str:
    return escape(printable(text))
