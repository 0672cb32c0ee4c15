"""The routes and their guards, with no socket."""

import asyncio
import base64
import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tablekit import Match
from tablekit.frontends.table import Table
from tablekit.frontends.web.games import PLAIN, STATIC, files_in, list_games, page_of
from tablekit.frontends.web.lobby import Lobby
from tablekit.frontends.web.server.lan import Invitation
from tablekit.frontends.web.server.routes import build_app
from tests.core.frontends.web.roster.plugin import Roster
from tests.support import replies

TOKEN = "t" * 22
JSON = {"content-type": "application/json"}


async def ask(app, request):
    transport = httpx.ASGITransport(app, raise_app_exceptions=False)
    response = await transport.handle_async_request(request)
    body = b"".join([chunk async for chunk in response.aiter_raw()])
    return httpx.Response(response.status_code, headers=response.headers, content=body)


@pytest.fixture
def site(roster):
    """Makes clients, each of a server of its own."""
    lobbies = []

    def start(invitation=None):
        lobbies.append(Lobby())
        app = build_app(lobbies[-1], "/start", invitation)
        client = httpx.Client(
            base_url="http://127.0.0.1:8765",
            transport=httpx.MockTransport(lambda request: asyncio.run(ask(app, request))),
            follow_redirects=True,
            trust_env=False,
        )
        client.lobby = lobbies[-1]
        return client

    yield start
    for lobby in lobbies:
        lobby.close()


@pytest.fixture
def client(site):
    return site()


@pytest.fixture
def table(client):
    return f"/tables/{begin(client, seed=7)['id']}"


def begin(client, game="roster", **wish):
    return client.post("/tables", content=json.dumps({"game": game, **wish}), headers=JSON).json()


def send(client, table, line, revision):
    body = json.dumps({"command": line, "revision": revision})
    return client.post(f"{table}/commands", content=body, headers=JSON).json()


def test_replies_are_those_of_json_with_a_revision_that_only_rises(client, table):
    lines = ["call", "hint", "undo", "log", "redo", "redo", "cal", ""]
    got = [client.get(f"{table}/state").json()]
    for line in lines:
        got.append(send(client, table, line, got[-1]["revision"]))
    assert [reply["revision"] for reply in got] == [1, 2, 2, 3, 3, 4, 4, 4, 4]
    assert [(got[n]["undo"], got[n]["redo"]) for n in (0, 1, 3)] == [(0, 0), (1, 0), (0, 1)]
    for reply, expected in zip(got, replies("roster", "--seed", 7, lines=lines), strict=True):
        assert {key: reply[key] for key in expected} == expected


def test_of_many_taps_at_once_one_acts(client, table):
    with ThreadPoolExecutor(8) as players:
        answers = list(players.map(lambda _: send(client, table, "call", 1), range(8)))
    assert sorted(answer["ok"] for answer in answers) == [False] * 7 + [True]
    assert client.get(f"{table}/state").json()["view"]["names"] == ["a"]


def test_an_undo_does_not_make_an_old_revision_good_again(client, table):
    send(client, table, "call", 1)
    send(client, table, "undo", 2)
    assert "moved on" in send(client, table, "call", 1)["error"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("quit", "close this page"), ("hint " * 500, "at most 2000"), ("\ud800", "no command")],
    ids=["quit", "long", "half a character"],
)
def test_a_line_that_cannot_be_played_is_refused(client, table, line, cause):
    assert cause in send(client, table, line, 1)["error"]


def test_a_fault_in_a_game_is_reported_and_play_goes_on(client, table):
    assert "fault" in send(client, table, "crash", 1)["error"]
    assert send(client, table, "call", 1)["ok"]


def test_a_save_keeps_its_address_and_is_open_in_one_server_at_a_time(site, client, table):
    send(client, table, "call", 1)
    before, later = send(client, table, "undo", 2), site()
    response = later.get(f"{table}/state")
    assert (response.status_code, "in use" in response.json()["error"]) == (409, True)

    client.lobby.close()
    assert "stopping" in send(client, table, "call", 3)["error"]
    after = later.get(f"{table}/state").json()
    assert after | {"events": None} == before | {"events": None}


def test_tables_are_listed_by_id_with_or_without_a_save(client, table, home):
    unsaved = client.lobby.add(Table(Match(Roster())))
    (home / "saves" / "torn.jsonl").write_text("{")
    rows = {row["id"]: row for row in client.get("/tables").json()}
    assert rows.pop(unsaved)["open"]
    assert rows.pop(table.removeprefix("/tables/"))["game"] == "roster"
    ((key, torn),) = rows.items()
    assert torn["problem"]
    assert client.get(f"/tables/{key}").status_code == 409


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_read_in_any_encoding(client, encoding):
    data = base64.b64encode("Zoë\r\nAl\r\n".encode(encoding)).decode()
    answers = {"roll": "own", "list": {"name": "class.4.txt", "base64": data}}
    key = begin(client, answers=answers)["id"]
    view = send(client, f"/tables/{key}", "call", 1)["view"]
    assert (view["title"], view["names"]) == ("class.4", ["Zoë"])


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"game": "chess"}, "not installed"),
        ({"seed": "1e5"}, "seed must be a whole number"),
        ({"seed": "9" * 5000}, "at most 40 digits"),
        ({"answers": {"roll": "../names.txt"}}, "Roll must be one of: letters, own."),
        ({"answers": {"roll": ["own"]}}, "Roll must be one of"),
        ({"answers": {"file": "names.txt"}}, "no option 'file'"),
        ({"answers": {"times": 4}}, "from 1 to 3"),
        ({"answers": {"times": True}}, "from 1 to 3"),
        ({"answers": {"times": "two"}}, "from 1 to 3"),
        ({"answers": {"roll": "own"}}, "Names is empty"),
        ({"answers": {"roll": "own", "list": " \n"}}, "Names is empty"),
        ({"answers": {"roll": "own", "list": "a" * 5_000_001}}, "too large"),
        ({"answers": {"roll": "own", "list": {"path": "names.txt"}}}, "must be text"),
        ({"answers": {"roll": "own", "list": {"name": "a", "base64": "é"}}}, "arrive whole"),
        ({"answers": {"roll": "own", "list": {"name": "a", "base64": "AQID"}}}, "binary"),
        ({"answers": {"roll": "own", "list": "a\na"}}, "there are warnings"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_start_names_its_cause_and_leaves_no_save(client, home, wish, cause):
    assert cause in begin(client, **wish)["error"]
    assert not list(home.glob("saves/*"))


def test_a_broken_plugin_is_listed_and_takes_no_other_down(install, client):
    install(gone="no_such_module:PLUGIN", pageless="tests.core.frontends.web.roster.plugin:BROKEN")
    games = {game["name"]: game for game in client.get("/games").json()}
    assert "no_such_module" in games["gone"]["problem"]
    assert "is not a Page" in games["pageless"]["problem"]
    assert [each["kind"] for each in games["roster"]["form"]] == ["choice", "paste", "number"]


def test_a_game_that_has_begun_gets_the_plain_page_if_its_own_is_broken(
    client, monkeypatch, capsys
):
    monkeypatch.setattr("tests.core.frontends.web.roster.plugin.PAGE", None)
    table = f"/tables/{client.lobby.add(Table(Match(Roster())))}"
    assert "is not a Page" in capsys.readouterr().err
    assert send(client, table, "call", 1)["commands"] == ["call"]
    assert client.get("/games/roster/page.js").content == (PLAIN / "page.js").read_bytes()


@pytest.fixture
def fault_at(monkeypatch):
    """Makes the roster's view fail at one turn."""
    view = Roster.view
    return lambda turn: monkeypatch.setattr(
        Roster, "view", lambda game, state: 1 / 0 if state.turn == turn else view(game, state)
    )


@pytest.mark.parametrize(("turn", "line"), [(3, "call"), (0, "undo 2")])
def test_a_step_that_cannot_be_shown_is_taken_back(client, table, fault_at, turn, line):
    send(client, table, "call", 1)
    shown = send(client, table, "call", 2)
    fault_at(turn)
    assert "has a fault" in send(client, table, line, 3)["error"]
    now = client.get(f"{table}/state").json()
    assert now["view"] == shown["view"]
    assert send(client, table, "undo", now["revision"])["view"]["names"] == ["a"]


def test_a_game_that_cannot_be_shown_leaves_no_save(client, home, fault_at):
    fault_at(0)
    assert "has a fault" in begin(client)["error"]
    assert not list(home.glob("saves/*"))


# The guards.


@pytest.mark.parametrize(
    ("host", "at_home", "in_the_room"),
    [
        ("127.0.0.1:8765", 200, 200),
        ("LOCALHOST:9000", 200, 200),
        ("[::1]:8765", 200, 200),
        ("192.168.1.20:8765", 403, 200),
        ("example.invalid:8765", 403, 403),
        ("127.0.0.1.example.invalid", 403, 403),
        ("localhost:8765@example.invalid", 403, 403),
        ("[", 403, 403),
        ("", 403, 403),
    ],
)
def test_host(site, host, at_home, in_the_room):
    for invitation, status in ((None, at_home), (Invitation("", 0, TOKEN), in_the_room)):
        response = site(invitation).get(f"/start?token={TOKEN}", headers={"host": host})
        assert response.status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://127.0.0.1:8765", 200),
        ("http://127.0.0.1:8766", 403),
        ("https://127.0.0.1:8765", 403),
        ("http://example.invalid", 403),
        ("null", 403),
    ],
)
def test_origin(client, table, origin, status):
    body = {"command": "call", "revision": 1}
    response = client.post(f"{table}/commands", json=body, headers={"origin": origin})
    assert response.status_code == status
    assert client.get(f"{table}/state").json()["revision"] == (2 if status == 200 else 1)


def test_the_token_is_needed_everywhere_and_shown_once(site):
    client = site(Invitation("192.168.1.20", 8765, TOKEN))
    table = f"/tables/{client.lobby.add(Table(Match(Roster())))}"
    paths = ["/", "/start", "/games", "/tables", "/static/dom.js", table, f"{table}/state"]
    for query in ("", "?token=", f"?token={TOKEN[:-1]}", "?token=é"):
        for path in (*paths, f"{table}/events"):
            response = client.get(path + query, follow_redirects=False)
            assert (response.status_code, TOKEN in str(response.headers)) == (403, False)
    assert "invitation" in send(client, table, "call", 1)["error"]
    assert "invitation" in begin(client)["error"]

    assert "HttpOnly; SameSite=Lax" in client.get(f"/?token={TOKEN}").headers["set-cookie"]
    assert {client.get(path).status_code for path in paths} == {200}


def test_a_link_to_watch_gives_one_table_to_look_at_and_nothing_else(site):
    host = site(Invitation("127.0.0.1", 8765, TOKEN))
    host.get(f"/?token={TOKEN}")
    table, other = (f"/tables/{begin(host)['id']}" for _ in range(2))
    links = {each["label"]: each["link"] for each in host.get(f"{table}/links").json()}
    assert links["Play"].endswith(f"{table}?token={TOKEN}")
    host.cookies.clear()
    guest, query = host, f"?{links['Watch'].partition('?')[2]}"

    assert TOKEN not in guest.get(links["Watch"]).text + str(guest.cookies)
    for path in (f"{table}/state{query}", "/static/dom.js", "/games/roster/page.js"):
        assert guest.get(path).status_code == 200, path
    for path in ("/start", "/tables", "/games", other, f"{other}/state", f"{table}/links"):
        assert [guest.get(path + end).status_code for end in ("", query)] == [403, 403], path
    for path in ("/tables", f"{table}/again", "/games/roster/services/count"):
        assert [guest.post(path + end, json={}).status_code for end in ("", query)] == [403, 403]
    for wrong in (query[:-1], query.replace("watcher", "player"), "?pass=", "?pass=é.é"):
        assert guest.get(f"{table}/state{wrong}").status_code == 403

    def accepted(line):
        body = {"command": line, "revision": 1}
        return guest.post(f"{table}/commands{query}", json=body).json()["ok"]

    assert list(map(accepted, ["log", "hint", "call", "undo"])) == [True, True, False, False]


@pytest.mark.parametrize(
    ("body", "media_type", "status"),
    [
        ('{"command": "call", "revision": 1}', "text/plain", 415),
        ("command=call&revision=1", "application/x-www-form-urlencoded", 415),
        ('{"command": "call"}', "application/json", 400),
        ('{"command": "call", "revision": true}', "application/json", 400),
        ('{"command": ["call"], "revision": 1}', "application/json", 400),
        ('["call", 1]', "application/json", 400),
        (b"\xff{", "application/json", 400),
        ("[" * 30_000, "application/json", 400),
        ("9" * 30_000, "application/json", 400),
        (" " * 32_001, "application/json", 413),
    ],
    ids=range(10),
)
def test_commands_come_only_as_small_json(client, table, body, media_type, status):
    response = client.post(f"{table}/commands", content=body, headers={"content-type": media_type})
    assert (response.status_code, response.json()["ok"]) == (status, False)
    assert client.get(f"{table}/state").json()["revision"] == 1


def test_a_body_of_unstated_length_is_limited_too(client):
    chunks = (b" " * 1_000_000 for _ in range(9))
    assert client.post("/tables", content=chunks, headers=JSON).status_code == 413


def test_no_request_names_a_file(client, table, home):
    (save,) = home.glob("saves/*.jsonl")
    assert client.get("/games/roster/page.js").headers["content-type"].startswith("text/javascript")
    for path in (
        "/games/roster/%2e%2e/plugin.py",
        "/games/roster/%2e%2e/page/page.js",
        "/games/chess/page.js",
        "/static/%2e%2e/routes.py",
        f"/static/{STATIC / 'dom.js'}",
        "/static/%00",
        f"/tables/{save.name}",
        f"/tables/{save}",
    ):
        assert client.get(path).status_code == 404, path


def test_the_content_policy_lets_in_a_games_images_only_when_online(client, table, monkeypatch):
    def policy(path):
        header = client.get(path).headers["content-security-policy"]
        return dict(rule.split(" ", 1) for rule in header.split("; "))

    strict = policy("/missing")
    assert set(strict.values()) == {"'none'", "'self'", "'self' data:"}
    assert (strict["default-src"], strict["frame-ancestors"]) == ("'none'", "'none'")
    for path in ("/start", table):  # The one inline script is the import map.
        assert re.fullmatch(r"'self' 'sha256-\S+'", policy(path)["script-src"])
        assert policy(path) | {"script-src": "'self'"} == strict
    offline = policy(table)
    monkeypatch.delenv("TABLEKIT_OFFLINE")
    assert policy(table) == offline | {"img-src": "'self' data: https://art.invalid"}


def test_a_refusal_page_shows_its_reason_as_text(client):
    page = client.get("/games/<i>x/page.js", headers={"accept": "text/html"}).text
    assert "&lt;i&gt;x" in page
    assert "<i>" not in page


def test_every_page_is_sent_in_under_100_kb_and_parses_no_markup(client):
    shared = [f"/static/{name}" for name in files_in(STATIC) if "/" not in name]
    pages = [[f"/static/{name}" for name in files_in(STATIC) if name.startswith("start/")]]
    for game in (each["name"] for each in list_games()):
        pages.append([f"/games/{game}/{name}" for name in files_in(page_of(game).folder)])
    for own in pages:
        files = [client.get(path) for path in (*shared, *own)]
        assert sum(int(file.headers["content-length"]) for file in files) < 100_000, own
        for sink in (b"innerHTML", b"outerHTML", b"insertAdjacentHTML", b"document.write"):
            assert not any(sink in file.content for file in files), own


def test_the_pages_files_are_gzipped_for_a_browser_that_takes_that(site):
    client, source = site(), (STATIC / "tablekit.js").read_bytes()
    packed, plain = (
        client.get("/static/tablekit.js", headers={"accept-encoding": encoding})
        for encoding in ("gzip, br", "identity")
    )
    assert packed.content == plain.content == source
    assert int(packed.headers["content-length"]) < len(source) / 2
    assert "content-encoding" not in plain.headers
