"""`--survivor-deck`, with no card data."""

import json

import pytest

from tests.support import replies, tablekit


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.txt").write_text("1 Wrath of God\n1 Swan Song\n1 Quite Unheard Of\n")
    return tmp_path / "mine.txt"


def test_check_says_what_is_played(mine):
    done = tablekit("horde", "check", "--survivor-deck", mine, "--json")
    levels = {entry["name"]: entry["automation"] for entry in json.loads(done.stdout)["entries"]}
    assert levels == {"Wrath of God": "full", "Swan Song": "full", "Quite Unheard Of": "unknown"}


@pytest.mark.parametrize("command", ["check", "run"])
def test_a_missing_list_is_refused(command, tmp_path):
    done = tablekit("horde", command, "--survivor-deck", tmp_path / "gone.txt")
    assert done.returncode == 2
    assert "gone.txt" in done.stderr


def test_a_card_of_the_list_is_cast_by_part_of_its_name(mine):
    *_, last = replies("horde", "run", "--survivor-deck", mine, lines=["cast wr"])
    assert last["view"]["recent"] == ["Wrath of God"]
