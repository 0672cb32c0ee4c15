"""What only the static site does, in Chromium. The pages' own tests run on it too."""

import json
from base64 import b64encode
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tablekit import Match
from tests.browser import button, check_page, settle, tap
from tests.promises.test_stored import STORED, as_far_as
from tests.static_site import BLANK, remember_bytecode, site_files, stored_files, warm
from tests.support import replies

HOLD = """() => new Promise((held) => {
  indexedDB.open("tablekit /some/where/").onsuccess = ({ target }) => {
    const stamps = target.result.transaction("stamps", "readwrite").objectStore("stamps");
    const spin = () => window.released || (stamps.count().onsuccess = () => (held(), spin()));
    spin();
  };
})"""
PLAY = """async ([app, path, body, lines]) => {
  const { request } = await import(`${app}static/transport.js`);
  const { id } = await request(path, body);
  const replies = [await request(`tables/${id}/state`)];
  for (const command of lines) {
    const { revision } = replies.at(-1);
    replies.push(await request(`tables/${id}/commands`, { command, revision }));
  }
  return replies.map((reply) => JSON.stringify(reply));
}"""
UNTIL_DROPPED = """async (name) => {
  for (let tries = 600; await caches.has(name); tries--) {
    if (!tries) throw new Error("The cache is still there.");
    await new Promise((later) => setTimeout(later, 100));
  }
}"""


def total(page, number):
    expect(page.get_by_role("heading", name=f"Total {number}", exact=True)).to_be_visible()


def begin(page):
    page.get_by_role("radio", name="Tally").check()
    tap(button(page, "Start"))
    total(page, 0)


def stored_games(page, site):
    """The commands of each save in the browser's storage."""
    files = sorted(stored_files(page, site).items())
    saves = [data.splitlines()[1:] for path, (_, data) in files if path.endswith(".jsonl")]
    return [[json.loads(line)["command"] for line in save] for save in saves]


@contextmanager
def storage_held(tab):
    """Nothing can be stored meanwhile."""
    tab.evaluate(HOLD)
    yield
    tab.evaluate("window.released = true")


@pytest.fixture
def table(tally, host, visit):
    """The site, a page with a new game of it, and a tab that runs no Python."""
    site = host()
    blank = visit(site.url + BLANK, wait=False)
    warm(blank, site)
    page = visit(site.url, beside=blank)
    begin(page)
    yield site, page, blank
    remember_bytecode(blank, site)


def test_a_first_visit_shows_at_once_installs_and_then_needs_no_host(tally, host, visit):
    site = host()
    site.gate.clear()
    page = visit(site.url, "phone", wait=False, allow="net::ERR_|fetching the script")
    page.evaluate("navigator.storage.persist = async () => (window.asked = true)")
    page.get_by_role("radio", name="Tally").check()
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(page.get_by_text("tablekit web --lan")).to_be_visible()
    check_page(page, "site-loading")
    button(page, "Start").click()
    site.gate.set()
    page.wait_for_url("**/play-tally.html?table=*")
    tap(button(page, "Add 10"))
    assert page.evaluate("asked")  # So this is still the first page, with the first Python.
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.get_by_role("img", name="A mark")).to_have_js_property("naturalWidth", 20)

    page.evaluate("navigator.serviceWorker.ready")
    large = [name for name in site.served if name.endswith((".wasm", ".pack"))]
    assert len(large) == len(set(large)) == 3
    found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in found["installabilityErrors"]} <= {"in-incognito"}

    site.close()
    page.go_back()
    tap(page.get_by_role("link", name="Tally"))
    tap(button(page, "Add 1"))
    page.reload()
    total(page, 11)
    (worker,) = page.workers
    assert worker.evaluate("fetch('data:,').then(() => 'let through', () => 'barred')") == "barred"


def test_a_host_that_fails_is_reported(host, visit):
    site = host({name: data for name, data in site_files().items() if "python.pack" not in name})
    page = visit(f"{site.url}play-horde.html?table=1", wait=False, allow="404|python.pack")
    expect(page.get_by_text("could not be run (python.pack: status 404)")).to_be_visible()


def test_a_step_is_stored_before_it_is_shown_and_two_tabs_cannot_fork_a_game(table, visit):
    site, first, blank = table
    second = visit(first.url, beside=first)
    tap(button(second, "Add 1"))
    total(first, 1)
    settle(first)
    with storage_held(blank):
        button(first, "Add 1").click()
        button(second, "Add 10").click()
        for page in (first, second):
            page.workers[0].evaluate("new Promise((later) => setTimeout(later))")  # It has played.
            total(page, 1)
    for page in (first, second):
        settle(page)
    (game,) = stored_games(blank, site)
    assert game in (["add 1", "add 1"], ["add 1", "add 10"])
    overtaken, reached = (second, 2) if game[1] == "add 1" else (first, 11)
    expect(overtaken.get_by_text("The game has moved on")).to_be_visible()
    for page in (first, second):
        total(page, reached)


def test_full_storage_is_said_and_loses_nothing_once_there_is_room(tally, host, visit):
    site = host()
    blank = visit(site.url + BLANK, wait=False)
    tools, origin = blank.context.new_cdp_session(blank), blank.evaluate("origin")
    warm(blank, site)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page = visit(site.url, beside=blank, allow="uota")
    warning = page.get_by_text("This browser is not saving: its storage is full")
    begin(page)
    tap(button(page, "Add 10"))
    total(page, 10)
    expect(warning).to_be_visible()
    tap(button(page, "Menu"))
    with page.expect_download() as fetched:
        tap(button(page, "Download"))
    assert Match.load(fetched.value.path()).view().total == 10
    tap(button(page, "Close"))
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tap(button(page, "Add 1"))
    expect(warning).to_have_count(0)
    assert stored_games(blank, site) == [["add 10", "add 1"]]


def test_steps_that_could_not_be_stored_are_kept_apart_if_another_tab_played_on(table, visit):
    site, first, blank = table
    first.workers[0].evaluate("void (self.put = IDBObjectStore.prototype.put)")
    first.workers[0].evaluate("IDBObjectStore.prototype.put = null")
    tap(button(first, "Add 10"))
    expect(first.get_by_text("not saving")).to_be_visible()
    second = visit(first.url, beside=first)
    first.workers[0].evaluate("void (IDBObjectStore.prototype.put = put)")
    tap(button(second, "Add 1"))
    expect(first.get_by_text("not saving")).to_have_count(0)
    total(first, 1)
    assert sorted(stored_games(blank, site)) == [["add 1"], ["add 10"]]


def test_a_long_game_is_stored_whole(table):
    site, page, blank = table
    page.evaluate(
        """async (app) => {
          const { request, tableId } = await import(`${app}static/transport.js`);
          for (let revision = 1; revision <= 60; revision++) {
            const command = `add ${String(revision).padEnd(900, 0)}`;
            await request(`tables/${tableId}/commands`, { command, revision });
          }
        }""",
        site.app,
    )
    assert stored_games(blank, site) == [[f"add {step:0<900}" for step in range(1, 61)]]


def test_slow_work_has_progress_holds_up_nothing_and_can_be_stopped(table):
    site, page, blank = table
    page.evaluate("""() => {
      window.stop_ = new AbortController();
      const onprogress = (task, done) => { document.body.dataset.far = done > 20 && task; };
      window.work = ask("tally", "ponder", {}, { signal: stop_.signal, onprogress })
        .catch(({ name }) => name);
    }""")
    page.wait_for_selector("body[data-far=Pondering]")
    _, pondering = page.workers
    tap(button(page, "Add 10"))
    total(page, 10)
    assert page.evaluate("ask('tally', 'jot', {text: 'é'})") == "é"
    with pondering.expect_event("close"):
        assert page.evaluate("stop_.abort(), work") == "AbortError"
    assert page.evaluate("ask('tally', 'jot', {text: '!'})") == "é!"
    assert stored_files(blank, site)["/jottings.txt"][1] == "é!".encode()
    tap(button(page, "Add 1"))
    total(page, 11)


def test_a_newer_build_is_offered_and_leaves_an_open_game_alone(table, request, visit):
    site, playing, blank = table
    tap(button(playing, "Add 10"))
    playing.evaluate("navigator.serviceWorker.ready")
    older = site.app
    request.getfixturevalue("tictactoe")
    site.files = newer = site_files()
    blank.evaluate("navigator.serviceWorker.ready.then((each) => each.update())")
    expect(playing.get_by_text("A newer version is ready")).to_be_visible()
    playing.evaluate("window.same = true")

    page = visit(site.url, beside=playing)
    expect(button(page, "Update")).to_be_visible()
    expect(page.get_by_role("radio", name="Tictactoe")).to_have_count(0)
    check_page(page, "site-update")
    button(page, "Update").click()
    expect(page.get_by_role("radio", name="Tictactoe")).to_be_visible()
    tap(page.get_by_role("link", name="Tally"))
    total(page, 10)
    assert [name for name in newer if "python." in name and site.served.count(name) > 1] == []

    # It starts another Python, from files that the host no longer has.
    assert playing.evaluate("same && ask('tally', 'jot', {text: 'old'})") == "old"
    tap(button(playing, "Add 1"))
    total(page, 11)
    assert page.evaluate("(name) => caches.has(name)", older)
    playing.close()
    blank.goto("about:blank")
    page.reload()
    page.evaluate(UNTIL_DROPPED, older)
    blank.goto(site.url + BLANK)


def test_old_saves_and_new_games_play_as_in_the_terminal(host, visit):
    site = host()
    blank = visit(site.url + BLANK, wait=False)
    warm(blank, site)
    page = visit(site.url, beside=blank)

    def play(path, body, lines):
        return [json.loads(text) for text in page.evaluate(PLAY, [site.app, path, body, lines])]

    for save in [*STORED.glob("*/discord*.jsonl"), *STORED.glob("*/horde*.jsonl")]:
        lines, figures = zip(*json.loads(save.with_suffix(".json").read_bytes()), strict=True)
        file = {"name": save.name, "base64": b64encode(save.read_bytes()).decode()}
        for then, now in zip(figures, play("saves", file, lines[1:]), strict=True):
            assert as_far_as(then, now) == then, save.name

    maze = ("discord", "play", "--map", "random"), {"maze": "random-normal"}
    horde = ("horde", "run", "--deck", "phyrexians"), {"deck": "phyrexians"}
    for (args, answers), lines in (
        (maze, ["hint", "m TS", "m RA", "hint"]),
        (horde, ["life 900", *["next"] * 30, "burn 9", "undo 3", "next"]),
    ):
        ours = play("tables", {"game": args[0], "answers": answers, "seed": 11}, lines)
        for then, now in zip(replies(*args, "--seed", 11, lines=lines), ours, strict=True):
            assert {key: now[key] for key in then} == then
    remember_bytecode(blank, site)
