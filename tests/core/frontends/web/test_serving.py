"""The server as a process."""

import asyncio
import json
import os
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tablekit import BadInput
from tablekit.frontends import extras
from tablekit.frontends.web.server import carrying, serving
from tests.support import replies, tablekit


@contextmanager
def watching(server):
    """The replies that the server pushes."""
    with server.http.stream("GET", f"{server.home}/events") as response:
        lines = (line for line in response.iter_lines() if line.startswith('data: {"ok"'))
        yield (json.loads(line.removeprefix("data: ")) for line in lines)


def wait_until_busy(home):
    deadline = time.monotonic() + 60
    while not (home / "busy").exists():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_changes_are_pushed_and_slow_work_stalls_nobody(roster, serve, home):
    server = serve("roster", "--web")
    with watching(server) as leaver:
        next(leaver)
    slow_start = {"game": "roster", "answers": {"roll": "own", "list": "slowly"}}
    with watching(server) as pushed, ThreadPoolExecutor() as others:
        assert next(pushed) == server.state()

        hint = others.submit(server.send, "hint slowly")
        wait_until_busy(home)
        assert server.play("call") == next(pushed)
        (home / "busy").unlink()
        assert "moved on" in hint.result()["error"]  # It was a hint for the game before.

        started = others.submit(server.http.post, "/tables", json=slow_start)
        wait_until_busy(home)
        assert server.play("hint", "log", "undo") == next(pushed)
        (home / "busy").unlink()
        assert started.result().json()["ok"]
    assert server.errors() == ""


def test_a_slow_reader_skips_ahead_and_a_quiet_table_pings(monkeypatch):
    monkeypatch.setattr(carrying, "HEARTBEAT_SECONDS", 0.01)

    async def listen():
        news = carrying.Latest()
        for message in "123":
            news.put(message)
        stream = carrying.event_stream(news)
        return [await anext(stream), await anext(stream)]

    assert asyncio.run(listen()) == ["data: 3\n\n", "event: ping\ndata: {}\n\n"]


def test_a_service_tells_its_progress_while_it_works(roster, serve, home):
    asked = {"json": {"text": "slowly"}, "headers": {"accept": carrying.LINES}}
    with serve("web").http.stream("POST", "/games/roster/services/count", **asked) as response:
        lines = map(json.loads, response.iter_lines())
        assert next(lines) == {"progress": ["Counting", 0, 1]}
        wait_until_busy(home)
        (home / "busy").unlink()
        assert list(lines) == [{"ok": True, "value": {"names": 1}}]


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_waits_for_no_browser_and_no_hint(roster, serve, home):
    server = serve("roster", "--web")
    server.play("call")
    with watching(server) as pushed, ThreadPoolExecutor() as others:
        next(pushed)
        others.submit(server.send, "hint slowly")
        wait_until_busy(home)
        assert server.interrupt() == 0
    assert server.errors() == ""
    assert not list(home.glob("saves/*.lock"))
    assert replies("resume")[0]["view"]["names"] == ["a"]


def test_resume_serves_the_same_address_after_a_kill(roster, serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = serve("roster", "--web", "--save", "here.jsonl")
    before = first.play("call", "call", "undo")
    first.kill()
    second = serve("resume", "--web", port=first.port)
    assert (second.url, second.home) == (first.url, first.home)
    assert second.send("redo", before["revision"])["view"]["names"] == ["a", "b"]


def test_a_busy_port_is_one_message_and_leaves_no_save(roster, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = tablekit("roster", "--web", "--port", port)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"Port {port} is in use")
    assert not list(home.glob("saves/*"))


def test_without_a_port_the_next_usual_one_is_taken(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(serving, "USUAL_PORTS", [port, 0])
        with serving.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port
        assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(monkeypatch, lan, host):
    def refuse(address):
        raise OSError(13, address[0])

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(BadInput, match="Port 80 cannot be used: Permission denied") as caught:
        serving.serve(None, port=80, lan=lan)
    assert caught.value.__context__.strerror == host


def test_without_the_extra_one_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: name != "uvicorn")
    with pytest.raises(BadInput, match=r"\[web\]"):
        serving.serve(None, port=0, lan=False)


@pytest.mark.parametrize(
    ("platform", "terminal", "variables", "opens"),
    [
        ("linux", True, ["DISPLAY"], True),
        ("linux", True, ["WAYLAND_DISPLAY"], True),
        ("linux", True, [], False),
        ("linux", False, ["DISPLAY"], False),
        ("darwin", True, [], True),
        ("darwin", True, ["SSH_CONNECTION"], False),
        ("win32", True, [], True),
    ],
)
def test_a_browser_opens_only_for_a_person_at_a_desktop(platform, terminal, variables, opens):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "environ", dict.fromkeys(variables, "1"))
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys.stdout, "isatty", lambda: terminal)
        assert serving.has_desktop() is opens
