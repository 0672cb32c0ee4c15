"""Looking after saves, at the terminal and by the routes."""

import base64
import json
import shutil

import pytest

from tablekit.frontends.web.app import App
from tablekit.frontends.web.messages import Request
from tablekit.input.saves.folder import list_saves
from tests.support import ROOT, replies, tablekit


@pytest.fixture
def ask():
    app = App()

    def answer(path, body=None):
        request = Request("GET" if body is None else "POST", path, json.dumps(body).encode())
        return json.loads(app.answer(request).body)

    answer.app = app
    yield answer
    app.lobby.close()


def test_the_terminal_names_resumes_deletes_and_restores_a_save_kept_elsewhere(tmp_path):
    file = tmp_path / "game"
    replies("horde", "run", "--players", 2, "--save", file, lines=["life -1"])
    before = file.read_bytes(), file.stat().st_mtime
    tablekit("saves", "rename", file, "Friday")
    assert tablekit("saves").stdout.splitlines()[2] == "  Friday: Zombies, 2 players, 39 life"
    assert replies("resume", "friday")[0]["view"]["life"] == 39

    tablekit("saves", "remove", "friday")
    assert (replies("saves"), list(tmp_path.iterdir())) == ([[]], [])
    assert "Friday" in tablekit("saves", "--deleted").stdout
    tablekit("saves", "restore", "Friday")
    assert (file.read_bytes(), file.stat().st_mtime) == before
    tablekit("saves", "add", file)
    assert [save["name"] for save in replies("saves")[0]] == ["game", "Friday"]


def test_a_file_that_is_no_save_is_not_deleted(tmp_path):
    (tmp_path / "thesis.txt").write_text("Years of work")
    assert "not a tablekit save" in tablekit("saves", "remove", tmp_path / "thesis.txt").stderr
    assert (tmp_path / "thesis.txt").exists()
    assert tablekit("saves", "restore").returncode == 2


def test_a_restored_save_replaces_nothing(pig, tmp_path):
    file = tmp_path / "game"
    replies("pig", "--seed", 5, "--save", file)
    tablekit("saves", "remove", file)
    file.write_text("Something newer")
    tablekit("saves", "restore")
    assert file.read_text() == "Something newer"
    assert replies("resume")[0]["view"]["seed"] == 5


def test_the_first_releases_saves_are_summed_up_too(home):
    (home / "saves").mkdir()
    for save in (ROOT / "tests/promises/stored/1.0.0").glob("*.jsonl"):
        shutil.copy(save, home / "saves")
    for save in list_saves():
        assert save.summed_up().endswith({"horde": "life", "discord": "goal"}[save.game])


def test_a_game_is_not_deleted_under_its_players_and_stays_deleted_once_they_left(pig, ask, home):
    key = ask("/tables", {"game": "pig"})["id"]
    with ask.app.watching(key, lambda _: None):
        ask(f"/tables/{key}/commands", {"command": "roll", "revision": 1})
        assert ask(f"/saves/{key}/name", {"name": "Ours"})["ok"]
        assert "open on a device" in ask(f"/saves/{key}/delete", {})["error"]
    deleted = ask(f"/saves/{key}/delete", {})["deleted"]
    ask.app.lobby.close()
    assert list((home / "saves").iterdir()) == []
    assert "no such game" in ask(f"/tables/{key}/state")["error"]
    assert ask(f"/deleted/{deleted}/restore", {})["id"] == key
    assert ask(f"/saves/{key}")["name"] == "Ours.jsonl"


@pytest.mark.parametrize("spoil", [lambda data: data.replace(b"seed", b"sead"), lambda _: b""])
def test_a_damaged_upload_is_refused_by_its_name_and_leaves_nothing(pig, ask, home, spoil):
    file = ask(f"/saves/{ask('/tables', {'game': 'pig'})['id']}")
    spoilt = base64.b64encode(spoil(base64.b64decode(file["base64"]))).decode()
    before = set(home.rglob("*"))
    assert ask("/saves", {"name": "../x.jsonl", "base64": spoilt})["error"].startswith("../x.jsonl")
    assert set(home.rglob("*")) == before


def test_a_save_with_hidden_hands_is_not_given_out(crazy_eights, ask):
    key = ask("/tables", {"game": "crazy_eights"})["id"]
    assert "secrets" in ask(f"/saves/{key}")["error"]
