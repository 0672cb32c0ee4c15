import copy
import json
import os
import shutil
import warnings
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekit import BadInput, Game, IllegalAction, Match
from tablekit.frontends.table import Table
from tablekit.input.saves.changes import changed, changes
from tablekit.input.saves.folder import list_saves
from tests.core import pig as pig_module
from tests.core.pig import Pig

values = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("wxyz"), inner),
)


@settings(max_examples=300)
@given(values, values)
def test_changes_turn_one_value_into_another_and_spare_the_first(old, new):
    kept = copy.deepcopy(old)
    edits = json.loads(json.dumps(list(changes(old, new))))
    assert changed(old, edits) == new
    assert old == kept


def test_changes_hold_only_what_changed():
    old = {"library": list(range(200)), "life": 20, "piles": [{"count": 1}, {"count": 2}]}
    new = {"library": list(range(3, 200)), "life": 20, "piles": [{"count": 1}, {"count": 5}]}
    assert list(changes(old, new)) == [[["library"], 0, 3, []], [["piles", 1, "count"], 5]]


def test_changes_keep_the_order_of_keys():
    old, new = {"a": 1, "b": 2}, {"b": 2, "a": 1}
    assert list(changed(old, list(changes(old, new)))) == ["b", "a"]


@pytest.fixture
def match():
    match = Match(Pig(goal=99), seed=3)
    for _ in range(6):
        match.play("roll")
    match.undo(2)
    return match


@pytest.fixture
def save(match, tmp_path, pig):
    match.save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


def test_a_loaded_match_has_the_same_past_and_future(match, save):
    loaded = Match.load(save)
    assert (loaded.game.goal, loaded.seed, loaded.state) == (99, 3, match.state)
    for each in (match, loaded):
        each.redo(2)
        for _ in range(5):
            each.play("roll")
    for _ in range(11):
        assert loaded.state == match.state
        assert loaded.log()[-1][1][0].text == match.log()[-1][1][0].text
        loaded.undo()
        match.undo()


def test_a_game_that_is_no_plugin_is_loaded_by_its_class(match, tmp_path):
    match.save(tmp_path / "game")
    assert Match.load(tmp_path / "game", Pig).state == match.state
    with pytest.raises(BadInput, match="'pig' is not installed"):
        Match.load(tmp_path / "game")


def test_saving_overwrites_only_when_asked_and_leaves_no_litter(match, save):
    match.play("roll")
    with pytest.raises(BadInput, match="already exists"):
        match.save(save)
    assert Match.load(save).state != match.state
    match.save(save, overwrite=True)
    assert Match.load(save).state == match.state
    assert list(save.parent.iterdir()) == [save]


def test_a_save_cut_at_any_byte_loses_only_the_torn_line(save, recwarn):
    warnings.simplefilter("always")
    whole = save.read_bytes()
    ends = [at for at, byte in enumerate(whole) if byte == ord("\n")]
    for size in range(ends[0], ends[3]):
        recwarn.clear()
        save.write_bytes(whole[:size])
        assert len(Match.load(save).log()) == sum(end <= size for end in ends)
        assert bool(recwarn) == (size not in ends and size - 1 not in ends)


@pytest.mark.parametrize("tail", [b"", b'\n{"command":"ro', b"\n\0\0\0"])
def test_play_goes_on_after_an_unfinished_line(save, tail):
    save.write_bytes(save.read_bytes().rstrip() + tail)
    warned = []
    table = Table.resume(save, warned.append)
    table.run("roll")
    table.close()
    assert len(warned) == bool(tail)
    assert Match.load(save).state == table.match.state


def test_a_copy_with_windows_line_ends_opens(match, save):
    save.write_bytes(save.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert Match.load(save).state == match.state


def without_line(data, number):
    lines = data.splitlines(keepends=True)
    return b"".join(lines[: number - 1] + lines[number:])


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"55 Zombie\n", "not a tablekit save"),
        (lambda data: b"\xff\xfe\0\1", "not a tablekit save"),
        (lambda data: b"[" * 100_000, "not a tablekit save"),
        (lambda data: b'{"format": "other"}\n', "not a tablekit save"),
        (lambda data: data[:50], "damaged at line 1"),
        (lambda data: data.replace(b'"version":1', b'"version":2'), "newer format, version 2"),
        (lambda data: data.replace(b'"game_version":1', b'"game_version":2'), "newer version of"),
        (lambda data: data.replace(b'"pig"', b'"chess"'), "'chess' is not installed"),
        (lambda data: data.replace(b'"seed":3', b'"seed":4'), "line 1: its checksum"),
        (lambda data: data.replace(b'"seed":3,', b""), "line 1: seed"),
        (lambda data: without_line(data, 3), "line 3: its checksum"),
        (lambda data: data.replace(b'{"command"', b"oops", 1), "line 2: it is cut short"),
    ],
)
def test_a_bad_save_gets_its_cause_and_is_left_alone(save, harm, cause):
    save.write_bytes(harmed := harm(save.read_bytes()))
    with pytest.raises(BadInput, match=cause):
        Table.resume(save, print)
    assert save.read_bytes() == harmed
    assert list(save.parent.iterdir()) == [save]


def test_a_step_costs_the_same_bytes_however_late(tmp_path):
    def size(steps):
        match = Match(Pig(), seed=3)
        for _ in range(steps):
            match.play("roll")
        match.save(tmp_path / "game", overwrite=True)
        return (tmp_path / "game").stat().st_size

    assert size(200) < 10 * size(20)


class NewState(NamedTuple):
    phase: str
    turn: int
    score: int
    pot: tuple[int, ...]
    luck: int = 0


class NewPig(Pig, Game[NewState, object, pig_module.Score]):
    version = 2

    @classmethod
    def migrate(cls, version, settings, states):
        return {"goal": settings["goal"] + 1}, [[*state, 7] for state in states]


def test_an_older_game_is_migrated_once_and_its_lines_stay(match, save, monkeypatch):
    old = save.read_bytes()
    monkeypatch.setattr(pig_module, "Pig", NewPig)
    table = Table.resume(save, print)
    assert table.match.state == NewState(*match.state, luck=7)
    table.run("redo")
    table.run("roll")
    table.close()
    again = Match.load(save)
    assert (again.game.goal, again.state) == (100, table.match.state)
    assert save.read_bytes().startswith(old)


def test_a_game_without_the_migration_says_so(save, monkeypatch):
    monkeypatch.setattr(Pig, "version", 2)
    with pytest.raises(BadInput, match="cannot migrate saves of its version 1"):
        Match.load(save)


def test_a_full_disk_warns_once_and_the_save_catches_up(match, tmp_path, pig, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    warned = []
    table = Table.begin(match, tmp_path / "game", warned.append)
    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        table.run("roll")
        table.run("roll")
    assert len(warned) == 1
    assert "No space left" in warned[0]
    table.run("undo")
    loaded = Match.load(tmp_path / "game")
    table.close()
    loaded.redo()
    match.redo()
    assert (loaded.state, len(loaded.log())) == (match.state, len(match.log()))


@pytest.fixture
def table(tmp_path, pig):
    """A game that is three steps in. Its warnings are in `warned`."""
    warned = []
    table = Table.begin(Match(Pig(goal=99), seed=3), tmp_path / "saves/game.jsonl", warned.append)
    table.warned, table.path = warned, table.journal.path
    for _ in range(3):
        table.run("roll")
    yield table
    table.close()


def holds(path, match):
    loaded = Match.load(path)
    return (loaded.state, len(loaded.log())) == (match.state, len(match.log()))


def test_a_disk_that_fills_again_warns_again(table, monkeypatch):
    def full(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 9)
        raise OSError(28, "No space left on device")

    for times in (1, 2):
        with monkeypatch.context() as disk:
            disk.setattr("os.fsync", full)
            table.run("roll")
            table.run("roll")
        table.run("roll")
        assert len(table.warned) == times
        assert holds(table.path, table.match)


@pytest.mark.parametrize("last", ["roll", "undo", "close"])
@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (Path.unlink, "deleted"),
        (lambda path: path.rename(path.with_name("moved")), "deleted"),
        (lambda path: path.write_bytes(b""), "emptied"),
    ],
)
def test_a_save_that_is_lost_during_play_is_written_again(table, harm, word, last):
    harm(table.path)
    table.close() if last == "close" else table.run(last)
    assert holds(table.path, table.match)
    [warning] = table.warned
    assert word in warning


@pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a lock that is held")
def test_a_save_whose_folder_is_deleted_is_written_and_locked_again(table):
    shutil.rmtree(table.path.parent)
    table.run("roll")
    assert holds(table.path, table.match)
    with pytest.raises(BadInput, match="in use"):
        Table.resume(table.path, print)


@pytest.mark.parametrize("in_place", [True, False])
@pytest.mark.parametrize("other", ["older", "played on", "no save"])
def test_a_save_that_is_replaced_during_play_keeps_both_games(table, tmp_path, other, in_place):
    copy = Path(shutil.copy(table.path, tmp_path))
    if other == "played on":
        with closing(Table.resume(copy, pytest.fail)) as elsewhere:
            for line in ("roll", "undo", "undo", "roll"):
                elsewhere.run(line)
    theirs = b"55 Zombie" if other == "no save" else copy.read_bytes()
    for number in (1, 2):
        table.run("roll")
        copy.write_bytes(theirs)
        shutil.copyfile(copy, table.path) if in_place else copy.replace(table.path)
        table.run("roll")
        kept = table.path.with_name(f"game-copy{number}.jsonl")
        assert holds(table.path, table.match)
        assert kept.read_bytes() == theirs
        assert len(table.warned) == number
        assert kept.name in table.warned[-1]
        assert kept in [listing.path for listing in list_saves()]


def test_a_save_that_is_replaced_by_its_own_copy_goes_on_in_silence(table, tmp_path):
    Path(shutil.copy(table.path, tmp_path)).replace(table.path)
    table.run("roll")
    assert holds(table.path, table.match)
    assert table.warned == []


def test_a_save_that_was_only_looked_at_stays_deleted(save):
    table = Table.resume(save, pytest.fail)
    save.unlink()
    table.close()
    assert not save.exists()


def test_the_revision_rises_with_every_change_and_across_a_resume(match, tmp_path, pig):
    table = Table.begin(Match(Pig()), tmp_path / "game", print)
    revisions = []
    for line in ("roll", "help", "undo", "redo"):
        table.run(line)
        revisions.append(table.revision)
    table.close()
    resumed = Table.resume(tmp_path / "game", print)
    resumed.close()
    assert [*revisions, resumed.revision] == [2, 2, 3, 4, 4]


def test_a_state_that_its_game_cannot_show_is_refused_on_opening(save, monkeypatch):
    def view(game, state):
        raise AssertionError

    monkeypatch.setattr(Pig, "view", view)
    with pytest.raises(BadInput, match="does not fit the game"):
        Match.load(save)


def test_a_state_that_does_not_fit_the_game_is_refused_on_opening(save, monkeypatch):
    class Words(NamedTuple):
        phase: str
        word: str

    class Changed(Pig, Game[Words, object, pig_module.Score]):
        pass

    monkeypatch.setattr(pig_module, "Pig", Changed)
    with pytest.raises(BadInput, match="damaged at line 5"):
        Match.load(save)


def test_undo_to_a_saved_state_that_its_game_cannot_show_is_refused(save, monkeypatch):
    with closing(Table.resume(save, pytest.fail)) as table:
        state, written = table.match.state, save.read_bytes()
        monkeypatch.setattr(Pig, "view", lambda game, state: {}["phase"])
        with pytest.raises(IllegalAction, match="damaged at line"):
            table.run("undo")
        assert (table.match.state, save.read_bytes()) == (state, written)
