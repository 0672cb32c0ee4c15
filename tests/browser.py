"""The real server and a real browser, for the tests of every page.

A test that visits a page also runs on the static site if it, or its module, is marked
`both_transports`, unless it is marked `served_only`.
"""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import warnings
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support import ROOT, TABLEKIT, lacking

SIZES = {"phone": (390, 844), "tablet": (1024, 768), "desktop": (1920, 1080)}
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# Chromium heeds only the last such list, so this one repeats what matters of Playwright's.
_UNWANTED_FEATURES = [
    *("AimEnabled", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "LensOverlay", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    # Each window would load its address bar as web pages, which costs more than our page does.
    *("PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 180_000
"""Milliseconds. On a busy machine, Python may take that long to start in a browser."""
SETTLED = "body[data-revision]:not([data-sending], [data-changing])"

LAYOUT_FAULTS = """() => {
  const faults = [];
  for (const box of document.querySelectorAll("html, main, dialog, .sheet-body")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.tagName} scrolls sideways`);
  }
  const targets = "a[href], button, input, select, summary, textarea, [role=button]";
  for (const target of document.querySelectorAll(targets)) {
    const { width, height } = target.getBoundingClientRect();
    if (target.checkVisibility() && Math.min(width, height) < 43.9) {
      faults.push(`${width} x ${height} px: ${target.outerHTML.slice(0, 120)}`);
    }
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!text.parentElement.checkVisibility() || text.parentElement.closest(".sr-only")) continue;
    if (/`.+`/.test(text.data)) faults.push(`raw backticks: ${text.data}`);
    for (const { 0: word, index } of text.data.matchAll(/(?<!\\S)\\w{2,12}(?!\\S)/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      // At the start of a line, WebKit adds an empty box at the end of the line before.
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (rest.some((part) => part.top > first.top + first.height / 2)) {
        faults.push(`"${word}" is split between lines`);
      }
    }
  }
  return faults;
}"""
# Preloading would copy imported style sheets inline, which the content policy reports.
_SERIOUS_FINDINGS = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] }))
  .violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))"""


class Playable:
    """What can `send` one command can play several."""

    def play(self, *lines, table=None):
        """Play commands that must be accepted, and return the last reply."""
        for line in lines:
            reply = self.send(line, table=table)
            assert reply["ok"], (line, reply)
        return reply


class Server(Playable):
    """`tablekit ARGS` in a process of its own, reached by loopback."""

    def __init__(self, *args, port=0, env=None):
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [TABLEKIT, *map(str, args), "--port", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        )
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, f"The server did not start: {self.errors()}"
            self.printed += line
        self.url = re.search(r"http://127\.0\.0\.1\S+", self.printed)[0]
        self.port = urlsplit(self.url).port
        self.http = httpx.Client(
            base_url=f"http://127.0.0.1:{self.port}", trust_env=False, verify=False, timeout=60
        )
        self.home = urlsplit(self.http.get(self.url).headers["location"]).path

    def state(self, table=None):
        """The last reply of the table at an address; by default, the command line's."""
        return self.http.get(f"{urlsplit(table or self.home).path}/state").json()

    def send(self, line, revision=None, table=None):
        """The reply to one command."""
        revision = self.state(table)["revision"] if revision is None else revision
        path = f"{urlsplit(table or self.home).path}/commands"
        return self.http.post(path, json={"command": line, "revision": revision}).json()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def interrupt(self):
        """Press Ctrl-C, and return the exit status."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.kill()
        self.http.close()
        self.process.stdout.close()
        with self._errors:
            assert "Traceback" not in self.errors(), self.errors()


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    on_both = "both_transports" in marks and "served_only" not in marks
    if on_both and "visit" in metafunc.fixturenames:
        metafunc.parametrize("transport", ["served", "static"])


@pytest.fixture
def transport():
    return "served"


@pytest.fixture
def serve(home, transport, request):
    """Start servers, as `serve("discord", "play", "--web")`. A traceback fails the test."""
    servers = []

    def start(*args, **options):
        kind = request.getfixturevalue("static_server") if transport == "static" else Server
        servers.append(kind(*args, **options))
        return servers[-1]

    start.servers = servers
    yield start
    for server in servers:
        server.kill()
    for server in servers:
        server.close()


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, no other test could start an event loop."""
    from playwright.sync_api import expect, sync_playwright

    if not find_chromium():
        lacking("needs Chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        # A test is over before optimising Python's WebAssembly would pay.
        flags = [*CHROMIUM_FLAGS, "--js-flags=--liftoff-only"]
        yield playwright.chromium.launch(executable_path=find_chromium(), args=flags)


@pytest.fixture
def visit(browser, serve, transport):
    """Open an address on a device of its own, or `beside` a page. A console error fails the test.

    A test that causes errors names them in `allow`, a regular expression. Motion is reduced unless
    a test asks for it: a tap waits for an animation to end, and axe misjudges a fading colour.
    """
    contexts, faults = [], []

    def open_page(url, size="tablet", *, allow=None, wait=True, beside=None, **options):
        options.setdefault("reduced_motion", "reduce")

        def note(fault):
            if not (allow and re.search(allow, fault)):
                faults.append(fault)

        def note_request(request):
            if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
                note(f"A request left this computer: {request.url}")

        if beside:
            context = beside.context
        elif transport == "static" and contexts:  # It has one device, so this is another tab.
            context = contexts[0]
        else:
            if transport == "static":  # Each test would pay for keeping the whole site.
                options["service_workers"] = "block"
            context = browser.new_context(viewport=_viewport(size), **options)
            contexts.append(context)
            if transport == "static":
                serve.servers[-1].move_into(context)
        page = context.new_page()
        page.set_viewport_size(_viewport(size))
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: message.type == "error" and note(message.text))
        page.on("pageerror", lambda error: note(error.stack or error.message))
        page.on("request", note_request)
        page.goto(url)
        if wait:
            settle(page)
        return page

    yield open_page
    seen = list(faults)
    if transport == "static" and contexts:
        serve.servers[-1].move_out()
    for context in contexts:
        context.close()
    assert not seen, seen


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def settle(page):
    """Wait until the page is drawn, its commands are answered, and it takes taps again."""
    page.wait_for_selector(SETTLED, state="attached")


def tap(target):
    target.wait_for()  # Or the page that is being left might be the one that has settled.
    settle(target.page)
    target.click()
    settle(target.page)


def command(page, line):
    settle(page)
    box = page.get_by_role("textbox", name="Command", exact=True)
    box.fill(line)
    box.press("Enter")
    settle(page)


def check_page(page, name=None, *, everywhere=False):
    """At each size: no sideways scrolling, small target, split word, backtick or finding of axe.

    axe is slow, so it looks only at the page's own size unless `everywhere`. With a `name`, and a
    folder in `TABLEKIT_SCREENSHOTS`, a picture of each size is kept.
    """
    own = page.viewport_size
    for size in sorted(SIZES, key=lambda size: _viewport(size) == own):  # Its own comes last.
        page.set_viewport_size(_viewport(size))
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        if name and (folder := os.environ.get("TABLEKIT_SCREENSHOTS")):
            page.screenshot(path=Path(folder) / f"{name}-{size}.png", animations="disabled")
        assert not (faults := page.evaluate(LAYOUT_FAULTS)), (size, faults)
        if everywhere or page.viewport_size == own:
            assert not (faults := _serious_findings(page)), (size, faults)


def _serious_findings(page):
    if not AXE.exists():
        if os.environ.get("TABLEKIT_REQUIRE_BROWSER") == "1":
            pytest.fail("needs axe-core: run `npm ci`")
        # Not a skip: the rest of the test is worth running without Node.js.
        warnings.warn("axe-core is not installed, so it was not run: `npm ci`", stacklevel=1)
        return []
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_SERIOUS_FINDINGS)


def _viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))
