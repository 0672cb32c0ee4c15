"""What users stored with a release opens, whole, in every later one.

Each folder of `stored/` is as one release wrote it. Beside each save are more commands, and the
figures that the release gave on opening it and after each of them. From 1.1.0 on, `store.py` writes
the folder, with a data folder in `home/` and the figures of some commands that read it.
"""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from tablekit import Match
from tablekit_horde import load_deck
from tablekit_horde.input.difficulty import remembered
from tablekit_horde.input.rule_sets import load_rules
from tablekit_horde.rules.cards import written
from tablekit_horde.rules.cards.describe import describe
from tests.support import replies, tablekit

STORED = Path(__file__).with_name("stored")
FIRST = STORED / "1.0.0"
each_release = pytest.mark.parametrize("name", sorted(p.parent.name for p in STORED.glob("*/home")))
each_save = pytest.mark.parametrize(
    "save", sorted(STORED.glob("*/*.jsonl")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)


def as_far_as(then, now):
    """`now`, without the keys that `then` lacks: a later version may add some."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


@each_save
def test_a_save_opens_and_plays_on_to_the_same_future(save, tmp_path, crazy_eights):
    commands, figures = zip(*json.loads(save.with_suffix(".json").read_bytes()), strict=True)
    copy = Path(shutil.copy(save, tmp_path))
    answers = replies("resume", copy, lines=commands[1:])
    for command, then, now in zip(commands, figures, answers, strict=True):
        assert as_far_as(then, now) == then, command
    assert copy.read_bytes().startswith(save.read_bytes())
    assert replies("resume", copy)[0]["view"] == answers[-1]["view"]


@each_save
def test_every_step_of_a_save_can_be_reached_and_shown(save, crazy_eights):
    match = Match.load(save)
    steps = len(match.log()) - 1
    assert steps >= 10
    for _ in range(steps):
        match.undo()
        assert match.view().seed == (None if match.to_move else match.seed)
    assert len(match.log()) == 1


def test_the_first_card_store_gives_its_cards(home, tmp_path):
    shutil.copy(FIRST / "cards.sqlite3", home)
    (tmp_path / "deck.txt").write_text("2 Fen Lurker\n1 Dusk Ferry\n9 Bogling\n")
    deck = load_deck(tmp_path / "deck.txt")
    assert deck.warnings == ()
    assert [(e.card.name, e.card.power, e.token) for e in deck.entries] == [
        ("Fen Lurker", 3, False),
        ("Dusk Ferry // Far Shore", None, False),
        ("Bogling", 1, True),
    ]
    assert deck.entries[0].card.keywords == ("menace",)


def test_the_first_card_book_and_rule_file_play_as_they_did(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("3 Shambler Token\n1 Bell Tower Ghoul\n1 The Graves Open\n95 Barred Doors\n")
    files = ("--deck", deck, "--cards", FIRST / "cards.toml", "--rules", FIRST / "rules.toml")
    lines = [*["next"] * 4, "kill ghoul"]
    first, *_, attack, killed = replies("horde", "run", *files, "--no-shuffle", lines=lines)
    assert (first["view"]["life"], first["view"]["library"]) == (30, 45)
    assert attack["view"]["incoming"] == 3 * 2 + 3
    board = [(pile["name"], pile["count"]) for pile in killed["view"]["battlefield"]]
    assert board == [("Shambler", 3), ("Zombie", 2)]
    assert 'may = "always"' in tablekit("horde", "rules", FIRST / "rules.toml").stdout


@pytest.fixture
def release(name, home):
    """A release's folder, whose data folder is this test's."""
    shutil.copytree(STORED / name / "home", home, dirs_exist_ok=True)
    return STORED / name


@each_release
def test_the_shelf_the_store_and_users_files_give_the_same_answers(release):
    for command, lines, then in json.loads((release / "commands.json").read_bytes()):
        now = replies(*command.split(), lines=filter(None, lines.split("; ")), cwd=release)[-1]
        assert as_far_as(then, now) == then, command


@each_release
def test_a_card_store_keeps_each_printings_rarity(release, tmp_path):
    (tmp_path / "deck.txt").write_text("1 Fen Lurker (AAA)\n1 Fen Lurker\n")
    assert [e.card.rarity for e in load_deck(tmp_path / "deck.txt").entries] == ["rare", "common"]


@each_release
def test_a_remembered_difficulty_still_sets_rules(release):
    [file] = release.glob("home/tuned/*.json")
    rated = remembered(file.stem)
    rules = load_rules("standard", [f"{key}={value}" for key, value in rated.settings.items()])
    assert list(rated) == json.loads(file.read_bytes())
    assert rules != load_rules("standard")


@each_release
def test_every_word_of_a_card_book_is_still_read_and_described(release, tmp_path):
    book = release / "vocabulary.toml"
    tables = tomllib.loads(book.read_text(encoding="utf-8"))["card"]
    (tmp_path / "deck.txt").write_text("".join(f"1 {name}\n" for name in tables))
    deck = load_deck(tmp_path / "deck.txt", cards=[book])
    assert [entry.card.name for entry in deck.entries] == list(tables)
    for entry in deck.entries:
        assert set(tables[entry.card.name]) <= set(written(entry.card)), entry.card.name
        assert all(describe(entry.card))
