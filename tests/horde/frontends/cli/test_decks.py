"""The shelf at the terminal."""

import shlex

from tests.support import replies, tablekit

LIST = "Name: Its own title\n9 Zombie Token\n1 Death Baron\n"


def test_a_list_is_kept_played_exported_removed_and_brought_back(tmp_path):
    file = tmp_path / "deck.txt"
    file.write_bytes(LIST.encode("utf-16"))
    added = tablekit("horde", "decks", "add", file, "--name", "Friday's")
    assert added.stdout == "`Friday's` is on the shelf: 10 cards, 9 of them tokens.\n"
    file.unlink()
    view = replies("horde", "run", "--deck", "friday's", "--no-save")[0]["view"]
    assert (view["deck"], view["library"]) == ("Friday's", 10)
    kept = replies("horde", "decks")[0][-1]
    assert (kept["name"], kept["cards"], kept["kept"]) == ("Friday's", 10, True)

    way_back = tablekit("horde", "decks", "remove", "FRIDAY'S").stdout.splitlines()[-1]
    assert tablekit("horde", "run", "--deck", "Friday's").returncode == 2
    assert tablekit(*shlex.split(way_back)[1:]).returncode == 0
    assert tablekit("horde", "decks", "export", "Friday's").stdout == LIST


def test_nothing_is_replaced_unasked_and_no_other_file_is_kept(tmp_path, home):
    (tmp_path / "ours.txt").write_text(LIST)
    (tmp_path / "empty.txt").write_text("\n")
    assert tablekit("horde", "decks", "add", tmp_path / "ours.txt").returncode == 0
    for arguments, cause in {
        ("add", "ours.txt"): "add --replace",
        ("add", "ours.txt", "--name", "Zombies"): "built-in",
        ("add", "empty.txt"): "empty.txt",
        ("add", "missing.txt"): "no file",
        ("remove", "zombies"): "built-in",
        ("remove", "our"): "Did you mean",
    }.items():
        done = tablekit("horde", "decks", *arguments, cwd=tmp_path)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert len(list(home.glob("shelf/horde/deck/*"))) == 1


def test_a_file_keeps_its_name_before_the_shelf(tmp_path):
    (tmp_path / "ours").write_text(LIST)
    tablekit("horde", "decks", "add", "ours", cwd=tmp_path)
    (tmp_path / "ours").write_text("5 Zombie Token\n")
    assert replies("horde", "check", "--deck", "ours", cwd=tmp_path)[0]["cards"] == 5
    assert replies("horde", "check", "--deck", "ours")[0]["cards"] == 10
