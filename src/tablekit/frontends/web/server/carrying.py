"""Carrying Starlette's requests to the app, and its answers back."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from typing import Generic, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from tablekit.frontends.web import messages
from tablekit.frontends.web.app import App
from tablekit.frontends.web.documents import turn_away
from tablekit.frontends.web.messages import Refused, as_json
from tablekit.frontends.web.server.background import in_background

HEARTBEAT_SECONDS = 5
"""A page that hears nothing for much longer knows that its connection is lost."""
LINES = "application/x-ndjson"
_PAGE_TEXT = ("text/javascript", "text/css", "image/svg+xml")

T = TypeVar("T")


class Latest(Generic[T]):
    """Takes values from any thread. A slow reader on the event loop skips to the last."""

    _value: T

    def __init__(self) -> None:
        self._loop, self._fresh = asyncio.get_running_loop(), asyncio.Event()

    def put(self, value: T) -> None:
        def arrive() -> None:
            self._value = value
            self._fresh.set()

        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(arrive)

    async def take(self) -> T:
        await self._fresh.wait()
        self._fresh.clear()
        return self._value


async def answer(app: App, limit: int, request: Request) -> Response:
    plain = _plain(request)
    if request.method == "POST":
        plain = plain._replace(body=await _body(request, limit))
    if LINES in request.headers.get("accept", ""):
        return StreamingResponse(_with_progress(app, plain), media_type=LINES)
    response = await in_background(app.answer, plain)
    if response.media_type in _PAGE_TEXT and "gzip" in request.headers.get("accept-encoding", ""):
        packed = gzip.compress(response.body, compresslevel=6)
        response = response._replace(body=packed, headers={"content-encoding": "gzip"})
    return _response(response)


async def events(app: App, request: Request) -> Response:
    """Server-sent events: the game now, then at each change."""
    news: Latest[str] = Latest()
    watch = ExitStack()
    watching = app.watching(request.path_params["id"], news.put, request.scope["role"])
    await in_background(watch.enter_context, watching)

    class Stream(StreamingResponse):
        async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
            with watch:
                await super().__call__(scope, receive, send)

    return Stream(event_stream(news), media_type="text/event-stream")


async def event_stream(news: Latest[str]) -> AsyncIterator[str]:
    while True:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                message = f"data: {await news.take()}\n\n"
        except TimeoutError:
            message = "event: ping\ndata: {}\n\n"
        yield message


def refuse(request: Request, error: Refused) -> Response:
    return _response(turn_away(_plain(request), error.status, str(error)))


async def _with_progress(app: App, request: messages.Request) -> AsyncIterator[str]:
    """A line for each report, then the answer. The work stops if its asker goes away."""
    news: Latest[tuple[str, bool]] = Latest()
    wanted, last = True, False

    def progress(task: str, done: int, total: int) -> None:
        if not wanted:
            raise Refused(400, "Nobody waits for this any more.")
        news.put((as_json({"progress": [task, done, total]}), False))

    def work() -> None:
        news.put((app.answer(request._replace(progress=progress)).body.decode(), True))

    working = asyncio.create_task(in_background(work))
    try:
        while not last:
            line, last = await news.take()
            yield f"{line}\n"
    finally:
        wanted = False
        working.cancel()


async def _body(request: Request, limit: int) -> bytes:
    """At most `limit` bytes, sent as JSON, which another site's form cannot do."""
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if media_type.strip().lower() != "application/json":
        raise Refused(415, "Send JSON, with `Content-Type: application/json`.")
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > limit:
                raise Refused(413, f"That is too large: the limit is {limit:,} bytes.")
    except ClientDisconnect:
        raise Refused(400, "That request did not arrive whole.") from None
    return bytes(data)


def _plain(request: Request) -> messages.Request:
    return messages.Request(
        "GET" if request.method == "HEAD" else request.method,
        request.scope["path"],
        role=request.scope.get("role"),
        wants_page="text/html" in request.headers.get("accept", ""),
    )


def _response(response: messages.Response) -> Response:
    return Response(response.body, response.status, response.headers, response.media_type)
