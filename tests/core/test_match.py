import subprocess
import sys

import pytest

from tablekit import IllegalAction, Match, read_number
from tests.core.pig import DieRolled, Hold, Pig, Roll


def test_a_command_and_its_action_are_the_same_step():
    typed, given = Match(Pig(), seed=3), Match(Pig(), seed=3)
    assert typed.play("  R ") == given.play(Roll())
    assert typed.state == given.state
    assert (typed.log()[1][0], given.log()[1][0]) == ("R", "roll")
    assert isinstance(typed.log()[1][1][0], DieRolled)


def test_undo_never_buys_a_new_roll():
    match = Match(Pig(), seed=3)
    first = [match.play("roll") for _ in range(8)]
    match.undo(8)
    assert [match.play("roll") for _ in range(8)] == first
    assert len(set(first)) > 1


def test_undo_and_redo_pass_the_end_of_the_game():
    match = Match(Pig(goal=1), seed=3)
    while not match.outcome:
        match.play(match.legal_actions()[-1])
    assert (match.phase, match.legal_actions()) == ("over", [])
    with pytest.raises(IllegalAction, match="The game is over"):
        match.play("roll")
    match.undo()
    assert match.outcome is None
    match.redo()
    assert match.outcome.winner == "player"


def test_a_new_step_ends_redo_but_a_refusal_or_a_look_does_not():
    match = Match(Pig(), seed=3)
    match.play("roll")
    match.undo()
    with pytest.raises(IllegalAction, match="Roll first"):
        match.play(Hold())
    assert match.play("say hm")[0].text == "hm"
    match.redo()
    match.undo()
    match.play("roll")
    with pytest.raises(IllegalAction, match="nothing to redo"):
        match.redo()


@pytest.mark.parametrize(("steps", "cause"), [(0, "from 1 up"), (-1, "from 1"), (2, "`undo 1`")])
def test_an_undo_out_of_range_is_refused(steps, cause):
    match = Match(Pig(), seed=3)
    match.play("roll")
    with pytest.raises(IllegalAction, match=cause):
        match.undo(steps)
    assert len(match.log()) == 2


def test_the_view_has_the_seed_that_was_picked():
    match = Match(Pig())
    assert match.view().seed == match.seed
    assert Match(Pig(), seed=0).seed == 0


@pytest.mark.parametrize("text", ["", "x", "1.5", "²", "1_0", "--1", "9" * 41])
def test_only_plain_numbers_are_read(text):
    with pytest.raises(IllegalAction, match="number"):
        read_number(text, "roll 4")


def test_playing_from_python_loads_no_front_end_and_writes_nothing(home):
    script = """
import sys
from tablekit import Match
from tablekit_discord import Discord
from tablekit_horde import Horde, load_deck
Match(Discord(), seed=7).play("m TS")
Match(Horde(load_deck("zombies")), seed=7).play("next")
print(*{"typer", "rich", "httpx", "starlette", "prompt_toolkit"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("", "")
    assert not list(home.iterdir())


def test_a_match_counts_its_steps_and_gives_the_last_few():
    match = Match(Pig(), seed=3)
    for _ in range(3):
        match.play("roll")
    match.undo()
    assert (match.steps_played, match.steps_undone) == (2, 1)
    whole = match.log()
    assert [match.log(last=count) for count in (0, 1, 3, 9)] == [[], whole[2:], whole, whole]
