import json
import time

import pytest

from tablekit import BadInput
from tablekit.input import Shelf, deleted

SHELF = Shelf("pig", "list", reserved=lambda: ["Usual"])


@pytest.mark.parametrize("name", ["Ours", "../up", "CON", "a/b\\c:*?", "Zoë’s 🧟", "-x", "é" * 60])
def test_any_name_is_only_a_name(home, name):
    SHELF.keep(name, "one\ntwo")
    assert SHELF.names() == [name]
    assert SHELF.get(f" {name.upper()} ") == (name, "one\ntwo")
    assert [path.parent for path in home.rglob("*.json")] == [home / "shelf" / "pig" / "list"]
    assert Shelf("pig", "map").find(name) is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "1 to 60"), ("a" * 61, "1 to 60"), ("usual", "built-in"), ("OURS", "already")],
)
def test_a_name_that_cannot_be_had_is_refused(name, cause):
    SHELF.keep("Ours", "first")
    with pytest.raises(BadInput, match=cause):
        SHELF.keep(name, "second")
    assert [SHELF.get(each).text for each in SHELF.names()] == ["first"]


def test_what_is_replaced_or_removed_is_kept_for_a_month(monkeypatch):
    def texts():
        return [path.read_text() for path in deleted.deleted_files("*.txt")]

    SHELF.keep("Ours", "first")
    SHELF.keep("ours", "second", replace=True)
    assert SHELF.remove("Ours").read_text() == "second"
    assert (SHELF.names(), texts()) == ([], ["second", "first"])

    later = time.time_ns() + (deleted.DAYS_KEPT * 24 + 1) * 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: later)
    SHELF.keep("Ours", "third")
    SHELF.remove("Ours")
    assert texts() == ["third"]


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("{", "damaged"),
        ("[]", "damaged"),
        (json.dumps({"format": "tablekit-shelf", "version": 2}), "newer format"),
        (json.dumps({"format": "tablekit-shelf", "name": "\ud800Edited", "text": ""}), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_hides_no_other_and_is_never_replaced(home, stored, cause):
    SHELF.keep("Ours", "text")
    (path,) = home.rglob("*.json")
    path.write_text(stored)
    SHELF.keep("Other", "text")
    warnings = []
    assert SHELF.names(warnings.append) == ["Other"]
    assert cause in warnings[0]
    with pytest.raises(BadInput, match=cause):
        SHELF.keep("Ours", "new", replace=True)
    assert path.read_text() == stored


def test_version_1_is_read_from_where_it_was_written(home):
    folder = home / "shelf" / "pig" / "list"
    folder.mkdir(parents=True)
    stored = '{"format": "tablekit-shelf", "version": 1, "name": "Zo\\u00eb", "text": "a\\nb"}'
    (folder / "2752b88686847fa5.json").write_text(stored)
    assert SHELF.get("ZOË") == ("Zoë", "a\nb")


def test_a_shelf_that_cannot_be_written_says_so(home):
    (home / "shelf").touch()
    with pytest.raises(BadInput, match="cannot be kept"):
        SHELF.keep("Ours", "text")
