"""What users stored with a release opens, whole, in every later one.

Each folder of `stored/` is as one release wrote it. Beside each save are more commands, and the
figures that the release gave on opening it and after each of them.
"""

import json
import shutil
from pathlib import Path

import pytest

from tablekit import Match
from tablekit_horde import load_deck
from tests.support import replies, tablekit

STORED = Path(__file__).with_name("stored")
each_release = pytest.mark.parametrize("release", sorted(STORED.iterdir()), ids=lambda p: p.name)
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
def test_a_save_opens_with_its_history_and_plays_on_to_the_same_future(save, tmp_path):
    commands, figures = zip(*json.loads(save.with_suffix(".json").read_bytes()), strict=True)
    copy = Path(shutil.copy(save, tmp_path))
    answers = replies("resume", copy, lines=commands[1:])
    for command, then, now in zip(commands, figures, answers, strict=True):
        assert as_far_as(then, now) == then, command
    assert copy.read_bytes().startswith(save.read_bytes())
    assert replies("resume", copy)[0]["view"] == answers[-1]["view"]


@each_save
def test_every_step_of_a_save_can_be_reached_and_shown(save):
    match = Match.load(save)
    steps = len(match.log()) - 1
    assert steps >= 10
    for _ in range(steps):
        match.undo()
        assert match.view().seed == match.seed
    assert len(match.log()) == 1


@each_release
def test_a_card_store_gives_its_cards(release, home, tmp_path):
    shutil.copy(release / "cards.sqlite3", home)
    (tmp_path / "deck.txt").write_text("2 Fen Lurker\n1 Dusk Ferry\n9 Bogling\n")
    deck = load_deck(tmp_path / "deck.txt")
    assert deck.warnings == ()
    assert [(e.card.name, e.card.power, e.token) for e in deck.entries] == [
        ("Fen Lurker", 3, False),
        ("Dusk Ferry // Far Shore", None, False),
        ("Bogling", 1, True),
    ]
    assert deck.entries[0].card.keywords == ("menace",)


@each_release
def test_a_card_book_and_a_rule_file_play_as_they_did(release, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("3 Shambler Token\n1 Bell Tower Ghoul\n1 The Graves Open\n95 Barred Doors\n")
    files = ("--deck", deck, "--cards", release / "cards.toml", "--rules", release / "rules.toml")
    lines = [*["next"] * 4, "kill ghoul"]
    first, *_, attack, killed = replies("horde", "run", *files, "--no-shuffle", lines=lines)
    assert (first["view"]["life"], first["view"]["library"]) == (30, 45)
    assert attack["view"]["incoming"] == 3 * 2 + 3
    board = [(pile["name"], pile["count"]) for pile in killed["view"]["battlefield"]]
    assert board == [("Shambler", 3), ("Zombie", 2)]
    written = tablekit("horde", "rules", release / "rules.toml").stdout
    assert 'may = "always"' in written
