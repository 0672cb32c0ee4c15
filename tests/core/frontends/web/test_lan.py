import os
import time

import pytest
import segno

from tablekit.frontends.web.server import lan

LINK = "http://192.168.1.20:8765/?token=abcdefghijklmnopqrstuv"


def test_the_home_network_comes_before_virtual_ones():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.5"),
        ("wlan0", "192.168.1.20"),
    ]
    assert lan.likeliest_first(adapters) == [
        *("192.168.1.20", "10.0.0.5", "169.254.3.4"),
        *("192.168.80.1", "172.17.0.1"),
    ]


def test_a_token_outlasts_a_restart_but_not_a_night(home):
    first = lan.room_token()
    assert lan.room_token() == first
    yesterday = time.time() - lan.TOKEN_SECONDS - 1
    os.utime(home / "lan-token", (yesterday, yesterday))
    assert lan.room_token() != first
    if os.name != "nt":
        assert (home / "lan-token").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("kept", [b"", b"short", b"\xff" * 22, b";" * 22])
def test_a_damaged_token_is_replaced(home, kept):
    (home / "lan-token").write_bytes(kept)
    token = lan.room_token()
    assert len(token) == 22
    assert (home / "lan-token").read_bytes() == token.encode() != kept


def test_a_token_needs_no_folder(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("TABLEKIT_HOME", str(home / "file"))
    assert lan.room_token() != lan.room_token()


def test_the_terminals_code_is_the_links_with_or_without_unicode():
    light = [[not dark for dark in row] for row in segno.make_qr(LINK).matrix_iter(border=2)]
    blocks = lan.qr_text(LINK, "utf-8").split("\n")
    halves = [[mark in ink for mark in line] for line in blocks for ink in ("▀█", "▄█")]
    assert halves[:-1] == light
    plain = lan.qr_text(LINK, "ascii").split("\n")
    assert [[mark == "#" for mark in line[::2]] for line in plain] == light
    assert len(blocks) < 22
    assert len(plain[0]) < 80
