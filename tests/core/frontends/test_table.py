import re

import pytest

from tablekit import Advice, IllegalAction, Match, Note, Recap, Verb
from tablekit.frontends.table import Table
from tests.core.pig import Pig


@pytest.fixture
def table():
    return Table(Match(Pig(), seed=3))


def said(table, line):
    return "\n".join(note.text for note in table.run(line).events)


def test_help_lists_every_verb_and_explains_one(table):
    listed = [line.split()[0] for line in said(table, "help").splitlines()]
    assert listed == ["roll", "hold", "say", "undo", "redo", "log", "help", "quit"]
    assert said(table, "HELP r") == "roll\nRoll the die.\nA 1 loses the pot.\nAlso: r"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "blank"),
        ("rol", "Did you mean `roll`"),
        ("udno", "Did you mean `undo`"),
        ("help hodl", "Did you mean `hold`"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("undo x", "whole number"),
        ("log 0", "from 1 up"),
        ("quit now", "takes nothing"),
        ("say " + "x" * 2000, "at most 2000"),
    ],
)
def test_a_refusal_says_why(table, line, cause):
    with pytest.raises(IllegalAction, match=cause):
        table.run(line)


def test_undo_and_redo_say_what_they_did_and_the_log_follows(table):
    rolls = [said(table, "roll") for _ in range(3)]
    assert said(table, "undo 2") == "Took back `roll` and 1 more."
    assert said(table, "redo") == f"Played `roll` again.\n{rolls[1]}"
    assert said(table, "log 1") == f"2. roll\n    {rolls[1]}"
    assert said(table, "log").startswith("Seed 3.\n")


def test_help_fits_a_screen_and_still_names_every_verb():
    class Wordy(Pig):
        verbs = tuple(Verb(f"verb{n} THING", "Does a thing.", print) for n in range(60))

    text = said(Table(Match(Wordy())), "help")
    assert len(text.splitlines()) <= 22
    assert re.findall(r"verb\d+", text) == [f"verb{n}" for n in range(60)]
    assert "verb0 THING" in text


def test_advice_lists_its_reasons_and_is_still_a_note(table):
    advice = Advice("Hold.", "hint", ("hold",), because=("A 1 loses the pot.",))
    assert advice == Note("Hold.", "hint", ("hold",))
    assert table.reply([advice])["events"] == [
        {"type": "hint", "text": "Hold.", "commands": ["hold"], "because": ["A 1 loses the pot."]}
    ]


def test_a_recap_is_given_the_states_up_to_now_and_is_no_step():
    told = []
    recap = Recap(
        Note("Once upon a time."), lambda states: told.extend(states) or [Note("So far, so good.")]
    )

    class Storied(Pig):
        verbs = (*Pig.verbs, Verb("story", "Tell it.", lambda *_: recap))

    table = Table(Match(Storied(), seed=3))
    states = [table.match.state]
    for line in "roll", "roll":
        table.run(line)
        states.append(table.match.state)
    table.run("undo")
    answer = table.run("story")
    assert (answer.events, answer.changed) == ([Note("So far, so good.")], False)
    assert told == states[:2]
