"""Several devices at one table, over a network that fails."""

import os
import re
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tablekit.frontends.web.server import lan
from tests.browser import button, check_page, command, settle, tap
from tests.support import replies, tablekit


def names(page):
    return page.locator("main li")


def press(target, after):
    """Click `after` milliseconds into the next change, however slow this machine is."""
    target.evaluate(
        """(old, after) => {
          new MutationObserver((_, observer) => {
            observer.disconnect();
            const now = performance.now, then = performance.now() + after;
            performance.now = () => then;
            document.querySelector(`[data-key="${old.dataset.key}"]`).click();
            performance.now = now;
          }).observe(document.body, { attributeFilter: ["data-revision"] });
        }""",
        after,
    )


@pytest.mark.parametrize("gap", [100, 450])
def test_two_players_who_tap_together_do_not_skip_the_blocks(serve, visit, gap):
    server = serve("horde", "run", "--web", "--players", 3, "--seed", 146)
    before = server.play("next", "next", "next")
    first, second = visit(server.url), visit(server.url, "phone")
    press(second.locator("button.next"), after=gap)
    tap(first.locator("button.next"))
    expect(second.get_by_text("The game has moved on")).to_be_visible()
    assert server.state()["revision"] == before["revision"] + 1
    tap(second.locator("button.next"))  # By now there has been time to look.
    assert server.state()["revision"] == before["revision"] + 2


def test_the_log_follows_and_takes_back_only_what_it_shows(roster, serve, visit):
    server = serve("roster", "--web")
    server.play("call", "call", "call")
    page = visit(server.url, "phone", allow="ERR_FAILED")
    tap(button(page, "Log"))
    server.play("call")
    expect(page.get_by_role("dialog")).to_contain_text("Called d.")

    page.route("**/commands", lambda route: route.abort(), times=1)  # Now it cannot follow.
    server.play("call")
    expect(names(page)).to_have_count(5)
    tap(button(page, "Undo from here: step 2"))
    expect(page.get_by_text("moved on since this log")).to_be_visible()

    server.play("call")
    expect(page.get_by_role("dialog")).to_contain_text("Called f.")
    tap(button(page, "Undo from here: step 2"))
    expect(names(page)).to_have_text(["a"])
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("arrives", [True, False])
def test_a_page_finds_out_what_became_of_a_command_with_no_reply(roster, serve, visit, arrives):
    server, sent = serve("roster", "--web"), []
    page = visit(server.url, allow="ERR_FAILED")
    page.route("**/events", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('online'))")  # The stream is made anew, and fails.

    def lose(route):
        sent.append(route.request.post_data_json)
        if arrives:
            route.fetch()
        route.abort()

    page.route("**/commands", lose)
    command(page, "call")
    expect(page.get_by_text(f"call was {'' if arrives else 'not '}played.")).to_be_visible()
    expect(page.get_by_role("textbox", name="Command")).to_have_value("" if arrives else "call")
    # If the network delivers it after all, or once more, nothing comes of that.
    assert server.http.post(f"{server.home}/commands", json=sent[0]).json()["ok"] is arrives
    assert server.state()["view"]["names"] == ["a"] * arrives
    expect(names(page)).to_have_count(int(arrives))
    assert len(sent) == 1


def test_after_a_crash_the_save_says_whether_a_command_acted(roster, serve):
    server = serve("roster", "--web")
    order = {"command": "call", "revision": 1, "id": "one"}
    server.http.post(f"{server.home}/commands", json=order)
    server.kill()
    again = serve("web")

    def acted(**changes):
        return again.http.post(f"{server.home}/receipts", json=order | changes).json()["acted"]

    assert (acted(), acted(revision=2, id="two")) == (True, False)
    again.play("call", table=server.home)
    assert acted(id="three") is None


def test_a_half_filled_sheet_stays_while_it_applies(serve, visit, tmp_path):
    (tmp_path / "deck.txt").write_text("12 Zombie Token\n1 Death Baron\n40 Zombie Token\n")
    server = serve("horde", "run", "--deck", tmp_path / "deck.txt", "--no-shuffle", "--web")
    server.play(*["next"] * 4)
    page = visit(server.url)
    sheet = page.get_by_role("dialog")
    tap(page.locator("button.card", has=page.locator(".name", has_text="Zombie")))
    three = sheet.get_by_role("group", name="How many", exact=True).get_by_role("button", name="3")
    tap(three)
    server.play("life +5", "kill 1 zombie")
    expect(sheet.locator(".card")).to_contain_text("11")
    expect(three).to_have_attribute("aria-pressed", "true")
    tap(button(sheet, "Block"))
    expect(sheet).to_have_count(0)
    assert [p["count"] for p in server.state()["view"]["battlefield"] if p["blocked"]] == [3]

    tap(page.locator("button.life"))
    sheet.get_by_label("Another number").fill("27")
    server.play("life +1")
    expect(page.locator("button.life")).to_contain_text("26")
    expect(sheet.get_by_label("Another number")).to_have_value("27")
    page.keyboard.press("Escape")

    tap(page.locator("button.card", has=page.locator(".name", has_text="Death Baron")))
    server.play("kill baron")
    expect(sheet).to_have_count(0)


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_three_quick_undos_are_three_steps(roster, serve, visit, touch):
    server = serve("roster", "--web")
    server.play(*["call"] * 5)
    page = visit(server.url, "phone", has_touch=touch)
    box = button(page, "Undo").bounding_box()
    if touch:
        for _ in range(3):
            page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    else:
        page.mouse.click(box["x"] + 9, box["y"] + 9, click_count=3)
    expect(names(page)).to_have_text(["a", "b"])
    settle(page)
    assert server.state()["undo"] == 2


def test_a_save_is_freed_when_no_page_has_it_open(roster, serve, visit, home):
    server = serve("roster", "--web")
    page, (save,) = visit(server.url), home.glob("saves/*.jsonl")

    def wait_until_closed(key):
        deadline = time.monotonic() + 120
        while any(each["open"] for each in server.http.get("/tables").json() if each["id"] == key):
            assert time.monotonic() < deadline
            time.sleep(0.1)

    wait_until_closed(server.http.post("/tables", json={"game": "roster"}).json()["id"])
    assert "in use" in tablekit("resume", save, "--json").stderr  # It is older, but on a page.
    page.close()
    wait_until_closed(server.home.rpartition("/")[2])
    replies("resume", save, lines=["call"])
    assert server.play("call")["view"]["names"] == ["a", "b"]


def test_idle_games_do_not_use_up_the_open_files(roster, serve):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("sets another process's limits")
    server = serve("web")
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (48, 48))
    keys = [server.http.post("/tables", json={"game": "roster"}).json()["id"] for _ in range(100)]
    assert server.play("call", table=f"/tables/{keys[0]}")["unsaved"] is None
    assert len(server.http.get("/tables").json()) == 100


def test_the_token_ages_from_its_last_use(roster, serve, home):
    server = serve("web", "--lan")
    long_ago = time.time() - lan.TOKEN_SECONDS - 60
    os.utime(home / "lan-token", (long_ago, long_ago))
    assert server.http.get("/tables").status_code == 200
    server.kill()
    assert serve("web", "--lan", port=server.port).url == server.url


def test_a_link_is_copied_and_one_only_watches(roster, serve, visit):
    server = serve("roster", "--web", "--lan")
    host = visit(server.url, permissions=["clipboard-read", "clipboard-write"])
    tap(button(host, "Menu"))
    tap(button(host, "Watch"))
    tap(button(host, "Copy link"))
    expect(button(host, "Copied")).to_be_visible()
    link = host.evaluate("navigator.clipboard.readText()")
    assert urlsplit(server.url).query.removeprefix("token=") not in link

    watcher = visit(re.sub("//[^:]+", "//127.0.0.1", link), "phone")
    expect(watcher.get_by_text("Watching")).to_be_visible()
    expect(button(watcher, "Undo")).to_be_hidden()
    server.play("call")
    expect(names(watcher)).to_have_text(["a"])
    tap(button(watcher, "Call"))
    expect(watcher.get_by_text("This link only watches.")).to_be_visible()
    tap(button(watcher, "Log"))
    expect(watcher.get_by_role("dialog")).to_contain_text("Called a.")
    check_page(watcher, "watching")
    assert server.state()["view"]["names"] == ["a"]


def test_devices_that_play_again_meet_at_one_new_table(tictactoe, serve, visit):
    server = serve("tictactoe", "--web")
    server.play(*(f"mark {cell}" for cell in (1, 4, 2, 5, 3)))
    pages = [visit(server.url), visit(server.url, "phone")]
    for page in pages:
        button(page, "Play again").click()
        expect(button(page, "mark 1")).to_be_visible()
    assert pages[0].url == pages[1].url
    assert server.state()["outcome"]
