import re

import pytest

from tablekit import IllegalAction, Match, Rng
from tablekit.frontends.table import Table
from tablekit_discord import Discord, load_maze
from tablekit_discord.input.maps import read_maze
from tablekit_discord.rules.ponies import BY_CODE, CODES, NAMES
from tests.discord.analysis.advice.claims import Board, Case
from tests.discord.support import lanes, own_dice


def played(match, *commands):
    for command in commands:
        match.play(command)
    return match


def stubborn():
    return played(Match(Discord(load_maze("labyrinth")), 5), *["m TS"] * 5)


def test_a_review_says_what_ended_the_game_and_which_moves_cost_most():
    ending, *mistakes = stubborn().play("review")
    assert ending.type == "review"
    assert ending.text.startswith("Twilight Sparkle panicked on turn 5.")
    assert ending.because[1:] == (
        "Twilight Sparkle panics because of springing a trap.",
        "No move could save that turn: you had 4 gems, and a calm costs 5.",
        "Any other throw would have lost too.",
    )
    assert 2 <= len(mistakes) <= 3
    assert {mistake.type for mistake in mistakes} == {"mistake"}
    assert mistakes[0].text.startswith("Turn 4: it was better to move")
    assert mistakes[0].because[1].startswith("After moving Twilight Sparkle, any throw next turn")
    assert mistakes[0].because[-1].endswith("against 0% for your move.")


@pytest.mark.parametrize("seed", range(4))
def test_each_mistake_has_true_reasons_and_commands_that_play_on_from_it(seed):
    match, rng = Match(Discord(load_maze("thicket"), own_dice=True)), Rng(seed)
    while not match.outcome:
        actions = [each for each in match.legal_actions() if type(each).__name__ != "Calm"]
        match.play(rng.choice(actions))
    table, steps = Table(match), len(match.log())
    _, *mistakes = table.run("review").events
    assert mistakes
    for mistake in mistakes:
        back, *better = mistake.commands
        table.run(back)
        assert mistake.text.startswith(f"Turn {match.state.turn}: it was better")
        assert tuple(better) == match.play("hint")[0].commands
        if "lost the game" not in mistake.because[0]:
            case = Case(Board(match.game, match.state), NAMES[BY_CODE[better[-1][2:]]])
            for sentence in mistake.because:
                case.check(sentence)
        match.redo(steps - len(match.log()))


def test_a_review_names_a_calm_that_was_forgotten():
    match = own_dice(lanes(TS="f2f1" + ".." * 9, RA="g1" + ".." * 9))
    played(match, "roll 1", "m TS", "roll 1", "m RA", "roll 1", "m TS")
    ending, costliest, *_ = match.play("review")
    assert not any("No move could" in sentence for sentence in ending.because)
    assert costliest.commands[0] == "undo"
    assert costliest.because[0].startswith("Moving Twilight Sparkle lost the game")


def test_a_calm_that_was_not_needed_is_the_mistake_that_a_hint_takes_back():
    roads = dict.fromkeys(CODES, ".." * 9) | {"TS": "f2" + ".." * 9, "RD": "f1" + ".." * 9}
    match = own_dice(lanes(**roads | {"RA": "w1" + ".." * 9}))
    for code in "RA", "TS", "FS", "RD":
        played(match, "roll 1", f"m {code}")
    [hint] = played(match, "roll 1", "c RD").play("hint")
    assert hint.commands == ("undo",)
    assert hint.because[-1].startswith("There it is better to calm Twilight Sparkle, then move")


def test_a_game_won_without_a_mistake_has_none():
    match = Match(Discord(read_maze(lanes(**dict.fromkeys(CODES, "")))), 1)
    while not match.outcome:
        played(match, *match.play("hint")[0].commands)
    [ending] = match.play("review")
    assert ending.text.startswith("All six ponies arrived in 6 turns.")
    assert ending.because == ("No move stands out as a mistake.",)


def test_a_resumed_game_has_the_same_review(tmp_path):
    match = stubborn()
    match.save(tmp_path / "save.jsonl")
    assert Match.load(tmp_path / "save.jsonl").play("review") == match.play("review")


def test_a_review_comes_after_the_game():
    with pytest.raises(IllegalAction, match="after the game"):
        Match(Discord()).play("review")


def test_a_win_names_the_moves_that_did_most_for_it_with_the_reasons_of_their_hints():
    match, hints = Match(Discord(load_maze("labyrinth")), 11), {}
    while not match.outcome:
        [hint] = match.play("hint")
        hints[match.state.turn] = hint
        played(match, *hint.commands)
    _, *good = match.play("review")
    assert [event.type for event in good] == ["good_move"] * 2
    for event in good:
        turn, move = re.match(r"Turn (\d+): you did well to (.+)\.", event.text).groups()
        assert hints[int(turn)].text.lower().startswith(move.lower())
        assert hints[int(turn)].because[-len(event.because) :] == event.because
    assert good[0].because[-1].startswith("Chance to win")


def test_the_better_move_does_not_read_as_the_one_that_was_made():
    match = Match(Discord(load_maze("labyrinth")), 2)
    played(match, "m RD", "m TS", "m FS", "m AJ", "m FS", "c TS", "m TS", "m TS", "m AJ")
    _, costliest, *_ = played(match, "c TS", "c RD", "m FS", "m TS").play("review")
    assert costliest.text.startswith("Turn 9: it was better to move Fluttershy without calming (")
