"""What a request must pass before it reaches a game."""

import json
import re
from collections.abc import Iterable
from ipaddress import ip_address
from secrets import compare_digest
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablekit.frontends.web.documents import turn_away
from tablekit.input.validation import explain

Body = TypeVar("Body", bound=BaseModel)

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::[0-9]{1,5})?")
_WEEK = 7 * 24 * 3600
_FOR_ANYONE = ("/static/base.css", "/static/icon.svg")  # The page that turns a stranger away.


def content_policy(image_origins: Iterable[str] = ()) -> str:
    """A page may use this server's own files and nothing else, but for the images named."""
    images = " ".join(["'self'", "data:", *image_origins])
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        f"font-src 'self'; img-src {images}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


_HEADERS = {
    "content-security-policy": content_policy(),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    """Lets in this computer's own browsers or, given a `token`, any device that has it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if not objection and self._is_token(request.query_params.get("token")):
                    headers.append(
                        "set-cookie",
                        f"{_cookie(request)}={self.token}; "
                        f"Max-Age={_WEEK}; Path=/; HttpOnly; SameSite=Lax",
                    )
            await send(message)

        objection = self._objection(request)
        respond = turn_away(request, 403, objection) if objection else self.app
        await respond(scope, receive, send_with_headers)

    def _objection(self, request: Request) -> str | None:
        host = request.headers.get("host", "").lower()
        if not self._is_ours(host):
            return "This table does not answer to that name. Use the address that it printed."
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return "This table takes no requests from other sites."
        if request.scope["path"] in _FOR_ANYONE:
            return None
        shown = (request.query_params.get("token"), request.cookies.get(_cookie(request)))
        if self.token and not any(map(self._is_token, shown)):
            return "This table is by invitation. Open the host's link, or scan their QR code."
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this computer, but never an address."""
        parts = _HOST.fullmatch(host)
        if not parts:
            return False
        if parts["name"] == "localhost":
            return True
        try:
            return ip_address(parts["v6"] or parts["name"]).is_loopback or bool(self.token)
        except ValueError:
            return False

    def _is_token(self, shown: str | None) -> bool:
        if not (shown and self.token and shown.isascii()):
            return False
        return compare_digest(shown, self.token)


def _cookie(request: Request) -> str:
    """Browsers share cookies among a host's ports, so the name tells two servers apart."""
    return f"tablekit-{request.scope['server'][1]}"


async def read_body(request: Request, model: type[Body], limit: int) -> Body:
    """A JSON body of at most `limit` bytes. Another site's form cannot send JSON."""
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with `Content-Type: application/json`.")
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > limit:
                raise HTTPException(413, f"That is too large: the limit is {limit:,} bytes.")
        return model.model_validate(json.loads(data), strict=True)
    except ValidationError as error:
        raise HTTPException(400, f"That request cannot be used: {explain(error)}.") from None
    except (ValueError, RecursionError, ClientDisconnect):
        raise HTTPException(400, "That request is not valid JSON.") from None
