"""The static site on a plain file host, and as a stand-in for the server in the pages' tests."""

import json
import os
import re
import threading
from base64 import b64decode, b64encode
from contextlib import contextmanager
from functools import cache
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from tablekit import BadInput
from tests.browser import Playable
from tests.support import ROOT, lacking, tablekit

RUNTIME = ROOT / ".runtime_cache"
BLANK = "licences.txt"
"""A document of the site's origin that starts no Python."""

_PYTHON = {}
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_READ = """async (app) => {
  const files = await (await import(`${app}static/site/worker/database.js`)).read(() => true);
  return files.map(({ stamp, bytes }) => [stamp, bytes.toBase64()]);
}"""
_WRITE = """async ([app, root, files]) => {
  const changes = files.map(([path, from, text]) => {
    const stamp = { path, version: crypto.randomUUID(), time: Date.now() };
    return { path, from: from ?? undefined, to: { stamp, bytes: Uint8Array.fromBase64(text) } };
  });
  const written = await (await import(`${app}static/site/worker/database.js`)).write(changes);
  new BroadcastChannel(root).postMessage("changed");
  return written;
}"""
_PUT_BYTECODE = """async ([runtime, kept]) =>
  (await caches.open(runtime)).put(`${runtime}bytecode.pack`, await fetch(kept))"""
_NEW_BYTECODE = """async ([runtime, known]) => {
  const bytes = await (await caches.match(`${runtime}bytecode.pack`))?.bytes();
  const digest = bytes && new Uint8Array(await crypto.subtle.digest("SHA-1", bytes)).toHex();
  return digest !== known && bytes?.toBase64();
}"""


class Host(ThreadingHTTPServer):
    """Serves `files` under a path, with no header but a type, and only the commonest of those."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.url = f"http://127.0.0.1:{self.server_port}/some/where/"
        self.types = _TYPES
        self.served = []
        self.gate = threading.Event()
        """While it is cleared, Python's own files are held back."""
        self.gate.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def app(self):
        return self.url + re.search(r"app/\w+/", self.files["index.html"].decode())[0]

    @property
    def runtime(self):
        return self.url + re.search(r"runtime/\w+/", " ".join(self.files))[0]

    def close(self):
        self.gate.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page may close in the middle of a download."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = unquote(urlsplit(self.path).path).removeprefix("/some/where/") or "index.html"
        if name == "/favicon.ico":  # A browser asks for it by itself, on the blank page.
            name = BLANK
        if name.startswith("runtime/"):
            self.server.gate.wait(60)
        if name not in self.server.files:
            self.send_error(404)
            return
        self.server.served.append(name)
        self.send_response(200)
        kind = self.server.types.get(Path(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(self.server.files[name])))
        self.end_headers()
        self.wfile.write(self.server.files[name])

    def log_message(self, *_):
        pass


@cache
def find_runtime():
    """Pyodide and its wheels, or why they cannot be had. They are fetched once for a checkout."""
    from filelock import FileLock

    from tablekit.frontends.site.runtime import fetch_runtime

    try:
        with FileLock(RUNTIME / "lock"):
            return fetch_runtime(RUNTIME, lambda _: None)
    except BadInput as error:
        return str(error)


@pytest.fixture(scope="session")
def runtime():
    if isinstance(found := find_runtime(), str):
        lacking(f"needs Pyodide: {found}")
    return found


def site_files():
    """The site of the games that are installed now, in this environment."""
    from tablekit.input.plugins import installed

    variables = [os.environ.get(f"TABLEKIT_{name}") for name in ("OFFLINE", "SCRYFALL_URL")]
    return _built(*(point.value for point in installed().values()), *variables)


@cache
def _built(*_key):
    from tablekit.frontends.site import building

    # Packing Python is most of a build, and is the same whatever the games are.
    if not _PYTHON:
        _PYTHON.update(building._python(find_runtime(), building._wheels(find_runtime())))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "_python", lambda *_: _PYTHON)
        return building.build_site(find_runtime(), pytest.fail)


@pytest.fixture
def host(runtime):
    """`host()` puts the site, or other files, on a file host of its own."""
    hosts = []

    def start(files=None):
        hosts.append(Host(files or site_files()))
        return hosts[-1]

    yield start
    for each in hosts:
        each.close()


@pytest.fixture
def static_server(host, home):
    return lambda *args: StaticServer(host(), home, args)


class StaticServer(Playable):
    """What `tests.browser.Server` offers, for a game whose files are in a browser.

    The page plays in its Web Worker. `state` and `play` use this process's Python on the files
    that the browser has stored, as another tab would: so a test also shows that a step was stored,
    and that both Pythons read it alike.
    """

    def __init__(self, host, home, args):
        self._host, self._home, self._tab = host, home, None
        self.url, self._save = host.url, None
        if args[0] != "web":
            done = tablekit(*(arg for arg in args if arg not in ("--web", "--no-save")), "--json")
            assert done.returncode == 0, done.stderr
            (self._save,) = home.glob("saves/*.jsonl")
            game = self._save.name.partition("-")[0]
            self.url += f"play-{game}.html?table={self._id_in_the_browser(self._save)}"

    def move_into(self, context):
        self._tab = context.new_page()
        self._tab.goto(self._host.url + BLANK)
        warm(self._tab, self._host)
        self._store({})

    def move_out(self):
        remember_bytecode(self._tab, self._host)

    def state(self, table=None):
        return self._ask(table, "GET", "state")

    def send(self, line, revision=None, table=None):
        revision = self.state(table)["revision"] if revision is None else revision
        return self._ask(table, "POST", "commands", command=line, revision=revision)

    def kill(self):
        """The host's own fixture stops it."""

    close = kill

    def _ask(self, table, method, route, **body):
        from tablekit.frontends.web.app import App
        from tablekit.frontends.web.lobby import id_of
        from tablekit.frontends.web.messages import Request

        with self._files_at_hand():
            (wanted,) = parse_qs(urlsplit(table or self.url).query)["table"]
            saves = self._home.glob("saves/*.jsonl")
            (save,) = (each for each in saves if self._id_in_the_browser(each) == wanted)
            app, path = App(), f"/tables/{id_of(save)}/{route}"
            answer = app.answer(Request(method, path, json.dumps(body).encode()))
            app.lobby.close()
        return json.loads(answer.body)

    def _id_in_the_browser(self, save):
        from tablekit.frontends.web.lobby import id_of

        return id_of(Path("/tablekit/saves", save.name))

    @contextmanager
    def _files_at_hand(self):
        stored = stored_files(self._tab, self._host) if self._tab else {}
        for path, (_, data) in stored.items():
            (file := self._home / path.lstrip("/")).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        yield
        if self._tab:
            self._store(stored)

    def _store(self, stored):
        changes = []
        for file in filter(Path.is_file, self._home.rglob("*")):
            path = f"/{file.relative_to(self._home).as_posix()}"
            version, data = stored.get(path, (None, None))
            if file.read_bytes() != data:
                changes.append((path, version, b64encode(file.read_bytes()).decode()))
        if changes:
            assert self._tab.evaluate(_WRITE, [self._host.app, self._host.url, changes])


def stored_files(page, host):
    """The version and the bytes of each file in the browser's storage, by its path."""
    files = page.evaluate(_READ, host.app)
    return {stamp["path"]: (stamp["version"], b64decode(text)) for stamp, text in files}


def warm(page, host):
    """Give a new browser the bytecode that an earlier one made, which is most of a first start."""
    if (kept := _kept_bytecode(host)).exists():
        host.files = host.files | {"kept.pack": kept.read_bytes()}
        page.evaluate(_PUT_BYTECODE, [host.runtime, f"{host.url}kept.pack"])


def remember_bytecode(page, host):
    known = sha1(host.files.get("kept.pack", b"")).hexdigest()
    if text := page.evaluate(_NEW_BYTECODE, [host.runtime, known]):
        (draft := RUNTIME / f"{os.getpid()}.part").write_bytes(b64decode(text))
        draft.replace(_kept_bytecode(host))


def _kept_bytecode(host):
    return RUNTIME / f"{host.runtime.split('/')[-2]}.bytecode"
