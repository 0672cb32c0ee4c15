"""Importing and downloading the bulk file: the store is the new one, or else the old one whole."""

import gzip
import json
import subprocess
import sys

import pytest
from filelock import FileLock

from tablekit import BadInput
from tablekit_horde.input.catalogue import find_card
from tablekit_horde.input.decks import read_deck
from tablekit_horde.input.scryfall import bulk, store_path
from tests.horde.scryfall import CARDS, card, fill_store, json_lines
from tests.support import tablekit

LINES = json_lines(CARDS)
ARRAY = json.dumps(CARDS, ensure_ascii=False)


@pytest.fixture
def old_store(tmp_path, home):
    fill_store(tmp_path, [card("Old Hand")])
    before = store_path().read_bytes()
    yield
    assert store_path().read_bytes() == before
    assert {file.suffix for file in home.iterdir()} <= {".sqlite3", ".lock"}


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
@pytest.mark.parametrize(
    "data",
    [
        LINES,
        b"\xef\xbb\xbf" + LINES.replace(b"\n", b"\r\n\r\n"),
        ARRAY.encode(),
        ARRAY.encode("utf-16"),
        json.dumps(CARDS, indent=2).encode(),
    ],
    ids=["lines", "windows", "array", "utf-16", "indented"],
)
def test_every_form_of_the_file_is_read_in_chunks(tmp_path, monkeypatch, data, pack):
    monkeypatch.setattr(bulk, "_CHUNK", 37)
    (tmp_path / "cards").write_bytes(pack(data))
    assert bulk.import_file(tmp_path / "cards") == (len(CARDS), 0)
    assert find_card("ul-orsks herald").name == "Ûl-Orsk's Herald"


def test_an_import_replaces_the_store(tmp_path):
    fill_store(tmp_path, [card("Old Hand")])
    fill_store(tmp_path)
    assert find_card("Old Hand") is None


def test_reprints_and_what_is_no_playable_card_are_passed_over(tmp_path):
    others = [{"object": "set", "name": "Set"}, {"name": 7}, card("Art", layout="art_series")]
    assert fill_store(tmp_path, [card("Pet"), card("Pet", set="new"), *others]) == (1, 4)
    assert find_card("Art") is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no Scryfall cards"),
        (b"[]", "holds no Scryfall cards"),
        (b"4 Death Baron\n", "line 1 is not"),
        (LINES[:-20], f"line {len(CARDS)} is not"),
        (LINES + b"{oops}\n" + LINES, f"line {len(CARDS) + 1} is not"),
        (ARRAY[:-1].encode(), "cut off"),
        (gzip.compress(LINES)[:-20], "cut off"),
        (gzip.compress(LINES)[:-8] + bytes(8), "CRC"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b'{"a":' * 100_000, "bulk file"),
        (b'{"name": "' + b"x" * 3_000_000, "line 1 is not"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_leaves_the_old_store(old_store, tmp_path, data, cause):
    (tmp_path / "cards").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        bulk.import_file(tmp_path / "cards")


def test_a_missing_file_and_a_folder_get_their_causes(old_store, tmp_path):
    with pytest.raises(BadInput, match="no file"):
        bulk.import_file(tmp_path / "nothing")
    with pytest.raises(BadInput, match="folder"):
        bulk.import_file(tmp_path)


def test_ctrl_c_leaves_the_old_store(old_store, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    (tmp_path / "cards").write_bytes(LINES)
    with pytest.raises(KeyboardInterrupt):
        bulk.import_file(tmp_path / "cards", interrupt)


def test_a_killed_import_leaves_the_old_store_and_the_next_one_works(tmp_path):
    fill_store(tmp_path, [card("Old Hand")])
    (tmp_path / "cards").write_bytes(json_lines(card(f"Pet {n}") for n in range(6000)))
    script = (
        "import os, pathlib, sys; from tablekit_horde.input.scryfall import bulk;"
        "bulk.import_file(pathlib.Path(sys.argv[1]), lambda _, n, of: n > of * 0.6 and os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "cards"]).returncode == 9
    assert find_card("Old Hand")
    assert fill_store(tmp_path).cards == len(CARDS)
    assert find_card("Pet 1") is None


def test_two_imports_do_not_run_at_once(old_store, tmp_path):
    with FileLock(store_path().with_suffix(".lock")), pytest.raises(BadInput, match="Another"):
        fill_store(tmp_path)


def test_a_damaged_store_stops_no_game_and_an_import_mends_it(tmp_path):
    store_path().write_bytes(b"not a database" * 100)
    deck = read_deck("2 Death Baron\n9 Zombie")
    assert deck.size == 11
    assert "cannot be used" in deck.warnings[0]
    fill_store(tmp_path)
    assert find_card("Fen Lurker")


def test_update_downloads_and_imports(scryfall):
    assert bulk.update().cards == len(CARDS)
    assert scryfall.paths() == ["/bulk-data/oracle_cards", "/file.gz"]
    assert find_card("Fen Lurker")


@pytest.mark.parametrize("troubles", [["503"], ["no data"], [None, "cut"], [None, "html"]])
def test_a_failed_update_leaves_the_old_store(old_store, scryfall, troubles):
    scryfall.troubles = troubles
    with pytest.raises(BadInput, match="as it was"):
        bulk.update()


def test_update_keeps_to_a_lock_out(scryfall):
    scryfall.troubles = ["429"]
    read_deck("1 Fen Lurker", online=True)
    with pytest.raises(BadInput, match="pause"):
        bulk.update()
    assert len(scryfall.requests) == 1


@pytest.mark.parametrize("troubles", [["429 1"], [None, "429"]], ids=["api", "file"])
def test_a_lock_out_that_update_meets_outlasts_the_command_and_an_import(
    scryfall, tmp_path, troubles
):
    scryfall.troubles = list(troubles)
    assert "pause (429)" in tablekit("horde", "cards", "update").stderr
    fill_store(tmp_path)
    with pytest.raises(BadInput, match="pause"):
        bulk.update()
    assert "pause" in read_deck("1 Newcomer\n9 Zombie", online=True).warnings[0]
    assert len(scryfall.requests) == len(troubles)


def test_update_is_refused_offline(scryfall, monkeypatch):
    monkeypatch.setenv("TABLEKIT_OFFLINE", "1")
    with pytest.raises(BadInput, match="TABLEKIT_OFFLINE"):
        bulk.update()
    assert scryfall.requests == []
