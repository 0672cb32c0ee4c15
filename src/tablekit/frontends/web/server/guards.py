"""What a request must pass before it reaches the app."""

import re
from ipaddress import ip_address
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tablekit.frontends.web.documents import content_policy
from tablekit.frontends.web.messages import WATCHER, Refused
from tablekit.frontends.web.server.carrying import refuse
from tablekit.frontends.web.server.lan import note_use
from tablekit.frontends.web.server.passes import Passes

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9.-]+))(?::[0-9]{1,5})?")
_TABLE = re.compile(r"/tables/([^/]+)")
_PAGE_FILE = re.compile(r"/static/|/games/[^/]+/.")
_WEEK = 7 * 24 * 3600
_FOR_ANYONE = ("/static/base.css", "/static/icon.svg")  # The 403 page needs these.
_HEADERS = {
    "content-security-policy": content_policy(),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    """Lets in this computer's own browsers or, given a `token`, any device that has it.

    A pass lets a device in to one table. Its role is left in the scope, as `role`.
    """

    def __init__(self, app: ASGIApp, token: str | None, passes: Passes) -> None:
        self.app, self.token, self.passes = app, token, passes
        self._files_key = passes.issue("", "files")
        """A browser asks for a page's files without its pass, so a cookie holds this for them."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, cookie, invited = Request(scope), None, False
        respond: ASGIApp = self.app
        try:
            self._check_origin(request)
            scope["role"] = self._role(request)
            cookie = self._cookie(request)
            invited = bool(self.token) and scope["path"] not in _FOR_ANYONE
        except Refused as error:
            respond = refuse(request, error)

        async def send_with_headers(message: Message) -> None:
            if invited:
                note_use()  # For each message, since an event stream may be all that is in use.
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if cookie:
                    lasting = f"{cookie}; Max-Age={_WEEK}; Path=/; HttpOnly; SameSite=Lax"
                    headers.append("set-cookie", lasting)
            await send(message)

        await respond(scope, receive, send_with_headers)

    def _check_origin(self, request: Request) -> None:
        host = request.headers.get("host", "").lower()
        if not self._is_ours(host):
            raise Refused(
                403, "This table does not answer to that name. Use the address that it printed."
            )
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            raise Refused(403, "This table takes no requests from other sites.")

    def _role(self, request: Request) -> str | None:
        path, name = request.scope["path"], _cookie_name(request)
        if (shown := request.query_params.get("pass")) is not None:
            if (table := _TABLE.match(path)) and (role := self.passes.role(table[1], shown)):
                return role
            raise Refused(403, "This link is not whole, or no longer holds. Ask for a new one.")
        tokens = (request.query_params.get("token"), request.cookies.get(name))
        if not self.token or path in _FOR_ANYONE or any(_same(t, self.token) for t in tokens):
            return None
        if _PAGE_FILE.match(path) and _same(request.cookies.get(f"{name}-files"), self._files_key):
            return WATCHER
        raise Refused(
            403, "This table is by invitation. Open the host's link, or scan their QR code."
        )

    def _cookie(self, request: Request) -> str | None:
        if self.token and "pass" in request.query_params:
            return f"{_cookie_name(request)}-files={self._files_key}"
        if self.token and _same(request.query_params.get("token"), self.token):
            return f"{_cookie_name(request)}={self.token}"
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


def _same(shown: str | None, secret: str) -> bool:
    return bool(shown and shown.isascii() and compare_digest(shown, secret))


def _cookie_name(request: Request) -> str:
    """Browsers share cookies among a host's ports, so the name tells two servers apart."""
    return f"tablekit-{request.scope['server'][1]}"
