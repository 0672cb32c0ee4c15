"""`--web` and `tablekit web`. The web libraries are imported once they are known to be there."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from threading import Thread
from typing import Any

from tablekit.engine.errors import BadInput
from tablekit.frontends.extras import require_extra
from tablekit.frontends.table import Table
from tablekit.frontends.terminal.console import warn
from tablekit.input.text import printable

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8765, 8775)


def serve(open_table: Callable[[], Table] | None, *, port: int | None, lan: bool) -> None:
    """Serve one table, or else the start page, until Ctrl-C. Raises `BadInput`."""
    require_extra("web", "The browser")
    from tablekit.frontends.web.lobby import Lobby
    from tablekit.frontends.web.server import lan as room
    from tablekit.frontends.web.server.routes import build_app
    from tablekit.frontends.web.server.running import Server

    with ExitStack() as stack:
        listener = stack.enter_context(listen("0.0.0.0" if lan else LOOPBACK, port))
        port = listener.getsockname()[1]
        lobby = Lobby()
        stack.callback(lobby.close)
        key = lobby.add(open_table()) if open_table else None
        home = f"/tables/{key}" if key else "/start"
        earlier = lobby.offer_earlier(key) if key else None

        here, links, invitation = f"http://{LOOPBACK}:{port}/", [], None
        if lan:
            token = room.room_token()
            stack.callback(room.keep_token, token)
            hosts = room.room_addresses() or [LOOPBACK]
            links = [room.Invitation(host, port, token).link() for host in hosts]
            here = room.Invitation(LOOPBACK, port, token).link()
            invitation = room.Invitation(hosts[0], port, token)

        # Threads take short turns, so that a slow hint does not delay the answers to others.
        sys.setswitchinterval(0.0005)
        app = build_app(lobby, home, invitation)
        Server(app, lambda: _announce(here, links, earlier), lobby.close_idle).run([listener])


def listen(host: str, port: int | None) -> socket.socket:
    """A socket on `port`, or else on the first usual one that is free. Raises `BadInput`."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno or 0)
                raise BadInput(
                    f"Port {candidate} cannot be used: {cause}. Pick another with --port."
                ) from None
        else:
            if port is None and candidate != USUAL_PORTS[0]:
                warn(f"Port {USUAL_PORTS[0]} is in use, so this table is on port {candidate}.")
            # Connections inherit this. Without it, a small answer can be held back for 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput(
        f"Port {port or USUAL_PORTS[0]} is in use, perhaps by another tablekit. Stop that, or pick "
        "another port with --port; --port 0 takes any that is free."
    )


def _announce(here: str, links: list[str], earlier: dict[str, Any] | None) -> None:
    from tablekit.frontends.web.server.lan import qr_text

    lines = [f"The table is at {here}"]
    if links == [here]:
        warn("This computer is on no network, so other devices cannot join yet.")
    if links:
        lines += [qr_text(links[0], sys.stdout.encoding), f"Other devices join at {links[0]}"]
        lines += (f"or at {link}" for link in links[1:])
    if earlier:
        about = earlier["name"] or earlier["summary"] or earlier["date"][:10]
        lines += [f"An earlier game is unfinished ({printable(about)}).", "The page offers it."]
    print(*lines, "Ctrl-C stops the server.", sep="\n", flush=True)
    if has_desktop():
        import webbrowser

        Thread(target=webbrowser.open, args=[here], daemon=True).start()


def has_desktop() -> bool:
    """Whether a person typed the command at a screen that a browser would open on."""
    if not sys.stdout.isatty() or "SSH_CONNECTION" in os.environ:
        return False
    # Without a display, Python would start a text browser in this terminal.
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform in ("darwin", "win32") or bool(display)
