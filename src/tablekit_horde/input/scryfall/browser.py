"""HTTP for the static site, where Python has no sockets and runs in a Web Worker."""

from importlib import import_module

import httpx

# A browser sends its own `User-Agent`, as Scryfall asks of pages, and refuses most other headers.
_SENT = ("Accept", "Content-Type")


class BrowserTransport(httpx.BaseTransport):
    """By `XMLHttpRequest`, the one way to wait for an answer without an event loop."""

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        call = import_module("js").XMLHttpRequest.new()
        try:
            call.open(request.method, str(request.url), False)
            # The browser limits the whole exchange, where httpx would limit each silence.
            call.timeout = 2 * 1000 * request.extensions["timeout"]["read"]
            for name in _SENT:
                if name in request.headers:
                    call.setRequestHeader(name, request.headers[name])
            call.send(request.read().decode() or None)
        except import_module("pyodide.ffi").JsException as error:
            kind = httpx.ReadTimeout if error.name == "TimeoutError" else httpx.ConnectError
            raise kind(str(error)) from None
        lines = (line.partition(": ") for line in call.getAllResponseHeaders().splitlines())
        headers = {name: value for name, _, value in lines if name == "retry-after"}
        return httpx.Response(call.status, headers=headers, text=call.responseText)
