"""Running the site until Ctrl-C."""

import logging
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn
from starlette.types import ASGIApp


class Server(uvicorn.Server):
    """uvicorn, but it waits for nobody as it stops: an event stream never ends by itself."""

    def __init__(self, app: ASGIApp, ready: Callable[[], None], tidy: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="off",
                ws="none",
                log_config=None,
                log_level="error",
                access_log=False,
                proxy_headers=False,
                server_header=False,
            )
        )
        self._ready, self._tidy = ready, tidy

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 5 == 0:  # A tick is a tenth of a second.
            self._tidy()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # uvicorn's own would raise the signal again, before tables close.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        # The requests that are left get cancelled with the loop, and that is no error.
        logging.getLogger("uvicorn.error").disabled = True
