"""Saves of the game's version 1, at points that the stored ones do not reach."""

import json
from pathlib import Path

import pytest

from tablekit import BadInput, Match
from tablekit.input.saves.lines import seal

OLD = Path(__file__).with_name("version_1")


@pytest.mark.parametrize("name", sorted(path.stem for path in OLD.glob("*.jsonl")))
def test_it_opens_as_it_was_left_and_goes_on_as_it_would_have(name):
    match = Match.load(OLD / f"{name}.jsonl")
    for command, figures in json.loads((OLD / f"{name}.json").read_bytes()):
        if command:
            match.play(command)
        view = match.view()
        board = [[pile.name, pile.count, pile.size] for pile in view.battlefield + view.stolen]
        question = view.question and view.question.text
        assert [view.phase, view.life, view.incoming, question, sorted(board)] == figures, command


def test_one_that_cannot_be_migrated_is_named_as_damaged(tmp_path):
    header = json.loads((OLD / "asking-what-tramples.jsonl").read_bytes().splitlines()[0])
    del header["crc"]
    header["state"][24] = ["A question that no task asked?", 0]
    (tmp_path / "save").write_bytes(seal(header, 0)[0])
    with pytest.raises(BadInput, match="damaged"):
        Match.load(tmp_path / "save")
