"""The static site: its size, its start against bare Pyodide's, and its steps against CPython's.

Needs the `test` extra and Chromium. The rivals take turns, and each is given its best round.
"""

import gzip
import json
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from playwright.sync_api import sync_playwright
from timing import report

from tablekit import Match
from tablekit.frontends.site.runtime import ABI, PYODIDE_FILES
from tablekit.frontends.web.app import App
from tablekit.frontends.web.messages import Request
from tablekit_discord import Discord

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests.browser import CHROMIUM_FLAGS, find_chromium, settle
from tests.static_site import Host, find_runtime, site_files

ROUNDS = 5
STEP_ROUNDS = 12
STEPS = 25
GAMES = {"horde": {"players": 3}, "discord": {}}
BARE = {
    "bare.html": b"<script>new Worker('bare.js', {type: 'module'}).onmessage = () =>"
    b"document.body.dataset.revision = 0</script><body>",
    "bare.js": b"""import { loadPyodide } from './pyodide.mjs';
      await loadPyodide({ lockFileContents: { info: { abi_version: '%b' }, packages: {} } });
      postMessage('ready');"""
    % ABI.encode(),
}
PLAY = """async ([app, wish, lines]) => {
  const { request } = await import(`${app}static/transport.js`);
  const { id } = await request("tables", wish);
  const steps = [];
  for (const command of lines) {
    const [revision, started] = [steps.length + 1, performance.now()];
    const { view } = await request(`tables/${id}/commands`, { command, revision });
    steps.push([(performance.now() - started) / 1000, view]);
  }
  return [id, steps];
}"""


def wish_for(game):
    return {"game": game, "answers": GAMES[game], "seed": 7}


def commands_for(game):
    """The Horde plays on against a large life total, and the ponies follow the hints."""
    if game == "horde":
        return ["life 900", *["next"] * (STEPS - 1)]
    match, lines = Match(Discord(), seed=7), []
    while len(lines) < STEPS:
        for line in match.play("hint")[0].commands:
            match.play(line)
            lines.append(line)
    return lines


def play_in_cpython(game, lines):
    """Each step's seconds and view, by the requests that the server answers."""
    app, steps = App(), []

    def post(path, body):
        return json.loads(app.answer(Request("POST", path, json.dumps(body).encode())).body)

    path = f"/tables/{post('/tables', wish_for(game))['id']}/commands"
    for revision, line in enumerate(lines, 1):
        started = perf_counter()
        view = post(path, {"command": line, "revision": revision})["view"]
        steps.append([perf_counter() - started, view])
    app.lobby.close()
    return steps


def browser_cpu():
    return sum(sum(each.cpu_times()[:4]) for each in psutil.Process().children(recursive=True))


def load(page, url):
    """Seconds by the clock, and of the browser's processors, until the page is ready."""
    page.goto(url.rpartition("/")[0] + "/licences.txt")
    page.wait_for_timeout(1000)  # For the last worker to end.
    started = perf_counter(), browser_cpu()
    page.goto(url)
    settle(page)
    return perf_counter() - started[0], browser_cpu() - started[1]


def first_visit(page, host):
    seconds, _ = load(page, host.url)
    page.evaluate("navigator.serviceWorker.ready")
    size = sum(len(gzip.compress(host.files[name], 6)) for name in host.served)
    print(f"A first visit: {size / 1e6:.1f} MB gzipped (at most 12); ready in {seconds:.1f} s")


def steps(page, host, game):
    """Returns the address of the game's page."""
    lines, theirs, ours = commands_for(game), [], []
    for _ in range(STEP_ROUNDS):
        key, played = page.evaluate(PLAY, [host.app, wish_for(game), lines])
        ours.append(played)
        theirs.append(play_in_cpython(game, lines))
        assert [view for _, view in played] == [view for _, view in theirs[-1]], "The views differ."
    browser, cpython = (
        median(min(seconds for seconds, _ in step) for step in zip(*rounds, strict=True))
        for rounds in (ours, theirs)
    )
    detail = f"{browser * 1000:.1f} ms against {cpython * 1000:.1f} ms; the views are equal"
    report(f"{game}: a stored step, against CPython's", browser / cpython, "at most 5x", detail)
    return f"{host.url}play-{game}.html?table={key}"


def starts(page, bare, tables):
    addresses = {"bare": f"{bare.url}bare.html", **tables}
    rounds = [{name: load(page, url) for name, url in addresses.items()} for _ in range(ROUNDS)]
    for game in tables:
        for at, measure in enumerate(("clock", "CPU")):
            ours, least = (min(each[name][at] for each in rounds) for name in (game, "bare"))
            what = f"{game}: ready, against bare Pyodide ({measure})"
            report(what, ours / least, "at most 1.5x", f"{ours:.2f} s against {least:.2f} s")


def main():
    if not find_chromium() or isinstance(runtime := find_runtime(), str):
        sys.exit("This benchmark needs Chromium on PATH, and npm to fetch Pyodide.")
    bare = Host(BARE | {name: runtime[name] for name in PYODIDE_FILES} | {"licences.txt": b"-"})
    bare.types = bare.types | {".mjs": "text/javascript", ".wasm": "application/wasm"}
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright, closing(bare):
        os.environ.update(TABLEKIT_HOME=home, TABLEKIT_OFFLINE="1")
        # With a profile, or the browser would keep its storage in memory.
        with tempfile.TemporaryDirectory() as profile, closing(Host(site_files())) as host:
            options = {"executable_path": find_chromium(), "args": CHROMIUM_FLAGS}
            with playwright.chromium.launch_persistent_context(profile, **options) as browser:
                page = browser.new_page()
                page.set_default_timeout(120_000)
                first_visit(page, host)
                tables = {game: steps(page, host, game) for game in GAMES}
                page.wait_for_timeout(1000)
                starts(page, bare, tables)


if __name__ == "__main__":
    main()
