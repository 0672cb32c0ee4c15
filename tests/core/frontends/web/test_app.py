"""The app by itself, as a Web Worker calls it."""

import json
import subprocess
import sys

import pytest

from tablekit import Match
from tablekit.frontends.web import lobby
from tablekit.frontends.web.app import App
from tablekit.frontends.web.messages import Request
from tests.support import tablekit

WITHOUT_A_SERVER = """
import json, sys, threading
for name in ("typer", "rich", "starlette", "uvicorn", "filelock", "asyncio"):
    sys.modules[name] = None
threading.Thread.start = None
from tablekit.frontends.web.app import App
from tablekit.frontends.web.messages import Request
sys.platform = "emscripten"

def ask(path, body=None):
    request = Request("POST" if body else "GET", path, json.dumps(body).encode())
    return json.loads(app.answer(request).body)

app = App()
assert not any("problem" in game for game in ask("/games")), ask("/games")
for game, command in (("horde", "next"), ("discord", "m TS")):
    key = ask("/tables", {"game": game, "seed": 1})["id"]
    reply = ask(f"/tables/{key}/commands", {"command": command, "revision": 1})
    print(reply["revision"], reply["unsaved"])
"""


@pytest.fixture
def app(roster):
    app = App()
    yield app
    app.lobby.close()


def post(app, path, **body):
    response = app.answer(Request("POST", path, json.dumps(body).encode()))
    return response.status, json.loads(response.body)


def test_both_games_are_played_with_no_terminal_web_library_thread_or_lock_file():
    done = subprocess.run([sys.executable, "-c", WITHOUT_A_SERVER], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("2 None\n2 None\n", "")


def test_a_watcher_is_told_the_game_now_and_at_each_change_until_it_leaves(app):
    key, heard = post(app, "/tables", game="roster")[1]["id"], []
    with app.watching(key, heard.append):
        post(app, f"/tables/{key}/commands", command="call", revision=1)
        post(app, f"/tables/{key}/commands", command="log", revision=2)
    post(app, f"/tables/{key}/commands", command="call", revision=2)
    assert [json.loads(each)["revision"] for each in heard] == [1, 2]


def test_a_service_gets_checked_arguments_and_reports_its_progress(app):
    path, told = "/games/roster/services/count", []
    body = b'{"text": "a b", "times": 2}'
    response = app.answer(Request("POST", path, body, progress=lambda *step: told.append(step)))
    assert json.loads(response.body) == {"ok": True, "value": {"names": 4}}
    assert told == [("Counting", 0, 2), ("Counting", 1, 2)]
    assert post(app, path, text="nobody") == (
        200,
        {"ok": False, "error": "`nobody` cannot be counted."},
    )
    for wrong in ({}, {"text": 1}, {"text": "a", "progress": 1}):
        assert post(app, path, **wrong)[0] == 400
    assert post(app, "/games/roster/services/other")[0] == 404


def test_no_address_in_a_page_begins_with_a_slash(app):
    key = post(app, "/tables", game="roster")[1]["id"]
    for path in ("/start", f"/tables/{key}", "/tables/none"):
        html = app.answer(Request("GET", path, wants_page=True)).body
        assert b"static/base.css" in html
        assert b'="/' not in html


def state_of(app, key):
    return json.loads(app.answer(Request("GET", f"/tables/{key}/state")).body)


@pytest.fixture
def asleep(app, monkeypatch):
    """A game of one step that no page shows: its id, its save, and that as it was at the start."""
    monkeypatch.setattr(lobby, "IDLE_SECONDS", -1)
    key = post(app, "/tables", game="discord", seed=1)[1]["id"]
    path = app.lobby.path_of(key)
    older = path.read_bytes()
    post(app, f"/tables/{key}/commands", command="m TS", revision=1)
    app.lobby.close_idle()
    assert not app.lobby.open
    return key, path, older


@pytest.mark.parametrize("fate", ["replaced", "deleted"])
def test_no_step_is_lost_with_a_save_while_the_phones_sleep(app, asleep, fate):
    key, path, older = asleep
    path.write_bytes(older) if fate == "replaced" else path.unlink()
    reply = state_of(app, key)
    assert (reply["revision"], reply["undo"], Match.load(path).steps_played) == (2, 1, 1)
    assert f"was {fate} during play" in reply["mended"]
    copies = [copy.read_bytes() for copy in path.parent.glob("*-copy*")]
    assert copies == [older] * (fate == "replaced")


def test_a_save_that_was_played_on_or_removed_at_the_terminal_is_left_so(app, asleep):
    key, path, _ = asleep
    tablekit("resume", path, lines=["m RA"])
    reply = state_of(app, key)
    assert (reply["undo"], reply["mended"]) == (2, None)
    app.lobby.close_idle()
    tablekit("saves", "remove", path)
    assert "no such game" in state_of(app, key)["error"]
    assert not path.exists()


def test_devices_meet_at_the_next_game_though_the_first_of_them_sleeps(app, asleep):
    again = f"/tables/{asleep[0]}/again"
    first = post(app, again)[1]["id"]
    app.lobby.close_idle()
    assert post(app, again)[1]["id"] == first
