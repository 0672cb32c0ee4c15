from collections import Counter

import pytest

from tablekit import IllegalAction, Match, Rng
from tablekit.frontends.table import Table
from tablekit_discord import Discord, Roll, load_maze
from tablekit_discord.analysis.advice.comparison import Comparison, in_field, in_figure
from tablekit_discord.analysis.advice.places import Placing
from tablekit_discord.analysis.bots import BOTS
from tablekit_discord.analysis.hedges import Hedges
from tablekit_discord.analysis.judge import Judge
from tablekit_discord.input.maps import read_maze
from tablekit_discord.rules.actions import command_for
from tablekit_discord.rules.foresight import plan_move
from tablekit_discord.rules.ponies import BY_CODE, CODES, NAMES, RA, TS
from tests.discord.analysis.advice.claims import CLAIMS, Board, Case
from tests.discord.support import Position, lanes


def hint_at(position):
    return position.game.parse(position.state, "hint")


def hinted_turns(maze, rng):
    """Each board of a game with its hint. One move in four is `greedy`'s, for variety."""
    game = Discord(maze, own_dice=True)
    match = Match(game, 0)
    while not match.outcome:
        match.play(Roll(rng.roll(match.view().max_speed)))
        [hint] = match.play("hint")
        if hint.text.startswith("Every move loses"):
            return
        yield Board(game, match.state), hint
        if rng.below(4):
            for command in hint.commands:
                match.play(command)
        bot = BOTS["greedy"]()
        while match.phase == "move":
            match.play(bot.choose(game, match.state, rng))


def check_hints(mazes, seed):
    """How often each form of sentence was found true, in a game on each of some new mazes."""
    rng, forms = Rng(seed), Counter()
    for _ in range(mazes):
        maze = Hedges((21, 11), 26, rng).strewn(0.7 + rng.below(25) / 100, "")
        for board, hint in hinted_turns(maze, rng):
            case = Case(board, NAMES[BY_CODE[hint.commands[-1][2:]]])
            assert hint.because
            assert hint.text.splitlines()[1:] == [f"  {sentence}" for sentence in hint.because]
            forms.update(map(case.check, hint.because))
    return forms


def test_every_number_in_a_hint_can_be_checked_on_the_board():
    assert len(check_hints(8, seed=1)) > 0.75 * len(CLAIMS)


def test_a_false_number_is_caught():
    position = Position({"RA": "g1" + ".." * 9}).roll(1)
    case = Case(Board(position.game, position.state), "Rarity")
    case.check("Rarity goes 1 step to +10 gems; Applejack would go 1 step to an empty cell.")
    case.check("You end the turn with 11 gems, not 1: enough for 2 calms, not 0.")
    with pytest.raises(AssertionError):
        case.check("You end the turn with 10 gems, not 1: enough for 2 calms, not 0.")


def test_a_difference_is_weighed_alone():
    position = Position({"RA": "g1" + "f1" * 20}, fear={"AJ": 2}, turn=4).roll(1)
    maze = position.game.maze
    pair = Comparison(Judge(maze), *(plan_move(maze, position.state, pony) for pony in (RA, TS)))
    assert pair.weight(in_field("gems")) > 1
    assert pair.weight(in_figure("fear", RA)) == 0


def test_a_hint_says_why_a_pony_should_not_arrive_yet():
    harsh = dict.fromkeys(CODES, "..f1..tt..f2" * 5)
    hint = hint_at(Position(harsh | {"PP": ""}).roll(1))
    assert hint.commands != ("m PP",)
    assert "Pinkie Pie would go 1 step to the goal." in hint.because[0]
    assert hint.because[1].startswith("If Pinkie Pie arrived, Discord would take her song at once")
    assert hint.because[-1].startswith("Chance to win")


def test_of_equal_moves_a_hint_advises_the_natural_one_and_gives_no_odds():
    roads = dict.fromkeys(CODES, "f1....") | {"AJ": "g1....", "RD": "......"}
    hint = hint_at(Position(roads, gems=200, willpower={"PP": 4}).roll(1))
    assert hint.commands == ("m AJ",)
    assert "It hardly matters" in hint.because[-1]
    assert "%" not in hint.text


def test_a_hint_gives_its_calms_its_move_and_why():
    roads = dict.fromkeys(CODES, "f2" + ".." * 9) | {"RA": "g2" + ".." * 9}
    hint = hint_at(Position(roads, gems=5, fear={"FS": 2}, turn=5).roll(1))
    assert (hint.type, hint.commands) == ("hint", ("c FS", "m RA"))
    assert hint.text.startswith("Calm Fluttershy, then move Rarity (`c FS`, `m RA`).")
    assert hint.because[:3] == (
        "Calming costs 5 of your 5 gems;"
        " without it, Fluttershy would panic because of the labyrinth.",
        "Rarity goes 1 step to +20 gems.",
        "Any other move loses.",
    )


def test_a_hints_json_lists_its_reasons():
    table = Table(Match(Discord(load_maze("labyrinth")), 11))
    [hint] = table.run("hint").events
    [event] = table.reply([hint])["events"]
    assert (event["type"], event["because"]) == ("hint", list(hint.because))


def test_a_hint_advises_what_best_plays():
    game = Discord(load_maze("labyrinth"))
    match, bot = Match(game, 11), BOTS["best"]()
    for _ in range(12):
        for command in match.play("hint")[0].commands:
            assert command == command_for(bot.choose(game, match.state, Rng(1)))
            match.play(command)


def test_a_hint_says_when_the_game_is_won_or_cannot_be():
    assert "wins the game" in hint_at(Position({"TS": ""}, arrived=CODES[1:]).roll(1)).text
    assert "Every move loses" in hint_at(Position(fear={"TS": 2}, turn=5).roll(1)).text


def test_when_every_move_loses_a_hint_goes_back_to_the_mistake():
    match = Match(Discord(load_maze("labyrinth")), 5)
    for _ in range(4):
        match.play("m TS")
    [hint] = match.play("hint")
    assert hint.commands == ("undo",)
    assert hint.text.startswith("Every move loses, even with calming. Go back to turn 4 (`undo`).")


def test_following_the_hints_ends_even_a_hopeless_game():
    match = Match(Discord(read_maze(lanes(**dict.fromkeys(CODES, "f2" * 30)))), 1)
    for _ in range(10):
        [hint] = match.play("hint")
        for command in hint.commands:
            match.play(command)
        if match.outcome:
            break
    assert match.outcome.winner == "discord"
    assert "To end the game, move" in hint.text


def test_a_hint_needs_a_die_and_a_game_that_goes_on():
    with pytest.raises(IllegalAction, match="roll N"):
        hint_at(Position())
    with pytest.raises(IllegalAction, match="over"):
        hint_at(Position(fear={"TS": 2}, turn=5).move("TS"))


def test_a_hint_cannot_see_the_coming_dice_and_changes_nothing():
    game = Discord(load_maze("labyrinth"))
    alike = [match for seed in range(30) if (match := Match(game, seed)).state.die == 3]
    assert len(alike) > 2
    assert len({match.play("hint") for match in alike}) == 1
    asked, unasked = alike[0], Match(game, alike[0].seed)
    assert asked.play("m TS") == unasked.play("m TS")
    assert asked.log() == unasked.log()


@pytest.mark.parametrize("road", ["", "f1TTg1tt" * 40])
def test_a_hint_copes_with_the_largest_die(road):
    maze = read_maze(lanes(speed=10_000, **dict.fromkeys(CODES, road)))
    [hint] = Match(Discord(maze), seed=1).play("hint")
    assert hint.commands[-1].startswith("m ")


def test_a_die_with_too_many_faces_to_list_is_not_said_to_have_no_good_throw():
    roads = dict.fromkeys(CODES, "TTf1" * 20) | {"RA": "g1f1g1.." * 9, "RD": "w1f2..TT" * 9}
    position = Position(roads | {"speed": 18}).roll(1)  # Rainbow Dash's move makes it 21 sides.
    case = Case(Board(position.game, position.state), "Rarity")
    for sentence in hint_at(position).because:
        case.check(sentence)
    assert (case.ours.view.max_speed, case.theirs.view.max_speed) == (20, 21)


def test_a_cell_that_the_other_move_would_empty_is_among_those_passed():
    match = Match(Discord(read_maze("RDAJFSPPTSRAf1f1.." + "f2" * 9 + "EE"), own_dice=True))
    match.play("roll 3")
    maze = match.game.maze
    ours, theirs = (plan_move(maze, match.state, pony) for pony in (RA, TS))
    reason = Placing(Comparison(Judge(maze), ours, theirs), ours).reason()
    assert reason == "Rarity gets safely past 2 cells that would give Fear."
