"""The one module of this package that runs in the browser: what `worker/main.js` calls."""

from tablekit.frontends.web.app import App
from tablekit.frontends.web.messages import Progress, Request


class Desk:
    """Answers one request at a time, from the files that the worker has laid out."""

    def __init__(self) -> None:
        self._app = App()

    def answer(self, path: str, body: str, progress: Progress) -> str:
        """The JSON that answers a POST of `body`, or a GET if that is empty."""
        request = Request("POST" if body else "GET", f"/{path}", body.encode(), progress=progress)
        return self._app.answer(request).body.decode()

    def forget(self) -> None:
        """Close every table, because another tab has changed the files."""
        self._app.lobby.close()
        self._app = App()
