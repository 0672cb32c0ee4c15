"""Every rule and ruling of a turn, in the order of the manual."""

from collections import Counter

import pytest

from tablekit import IllegalAction, Match
from tablekit_discord import Calm, Discord, Move, Roll
from tablekit_discord.rules.ponies import CODES
from tests.discord.support import Position, everypony, lanes, own_dice

# The start, and 1. Throw.


def test_fear_willpower_and_the_shared_purse_start_at_zero():
    view = Match(Discord(), seed=1).view()
    assert (view.turn, view.gems) == (1, 0)
    assert {(pony.fear, pony.willpower) for pony in view.ponies.values()} == {(0, 0)}


def test_a_game_opens_on_a_fair_six_sided_die_that_the_player_sees():
    game = Discord()
    dice = Counter(Match(game, seed).state.die for seed in range(1200))
    assert sorted(dice) == [1, 2, 3, 4, 5, 6]
    assert all(160 < count < 240 for count in dice.values())


def test_the_map_sets_the_speed():
    assert own_dice(lanes(speed=1)).view().max_speed == 3


def test_applejack_and_rainbow_dash_each_add_one_and_their_willpower_to_the_speed():
    assert Position(willpower={"AJ": 2, "RD": 3, "TS": 1}).view.max_speed == 4 + 3 + 4


@pytest.mark.parametrize("code", ["AJ", "RD"])
def test_a_runner_adds_speed_after_arriving_until_she_is_discorded(code):
    assert Position(arrived=[code]).view.max_speed == 6
    assert Position(discorded=[code]).view.max_speed == 5


@pytest.mark.parametrize("die", [0, -1, 7, 2.0, "2", True])
def test_an_own_die_must_show_one_to_the_maximum_speed(die):
    with pytest.raises(IllegalAction, match="shows 1 to 6"):
        Position().roll(die)


def test_own_dice_wait_for_a_roll_and_then_for_a_move():
    match = own_dice(lanes())
    assert (match.phase, match.view().die) == ("throw", None)
    assert match.legal_actions() == [Roll(die) for die in range(1, 7)]
    with pytest.raises(IllegalAction, match="roll 4"):
        match.play("m TS")
    match.play("roll 6")
    assert (match.phase, match.view().die) == ("move", 6)
    with pytest.raises(IllegalAction, match="move a pony"):
        match.play("roll 2")
    match.play("m TS")
    assert (match.phase, match.view().die, match.view().turn) == ("throw", None, 2)


# 2. Calm.


def test_calming_pays_five_gems_for_one_fear():
    position = Position(gems=5, fear={"RA": 2}).play(Calm("RA"))
    assert (position.view.gems, position.fear) == (0, {"RA": 1})


def test_calming_does_not_use_up_the_turn_and_can_be_repeated():
    position = Position(gems=11, fear={"RA": 2}).play(Calm("RA")).roll(3).play(Calm("RA"))
    assert (position.view.turn, position.view.die, position.view.gems) == (1, 3, 1)
    assert position.fear == {}


@pytest.mark.parametrize("standing", ["arrived", "discorded"])
def test_calming_works_on_a_pony_that_has_arrived(standing):
    assert Position(gems=5, fear={"RA": 1}, **{standing: ["RA"]}).play(Calm("RA")).fear == {}


@pytest.mark.parametrize(
    ("gems", "fear", "reason"), [(4, 1, "costs 5 gems and you have 4"), (9, 0, "no Fear")]
)
def test_a_calm_without_gems_or_below_zero_is_refused_and_costs_nothing(gems, fear, reason):
    position = Position(gems=gems, fear={"RA": fear})
    with pytest.raises(IllegalAction, match=reason):
        position.play(Calm("RA"))
    assert position.view.gems == gems


# 3. Move.


def test_one_pony_walks_forwards_by_the_die():
    position = Position().move("AJ", 4)
    assert {code: position[code].col for code in CODES} == everypony(0) | {"AJ": 4}


def test_ponies_share_cells_and_never_block():
    match = own_dice("TSRDAJRAFSPP....EE")
    for command in "roll 1", "m TS", "roll 4", "m AJ":
        match.play(command)
    assert [pony.col for pony in match.view().ponies.values()] == [1, 1, 6, 3, 4, 5]


@pytest.mark.parametrize("code", ["TS", "PP"])
@pytest.mark.parametrize("trap", ["tt", "t7"])
@pytest.mark.parametrize("die", [2, 5])
def test_landing_on_walking_or_bouncing_over_a_trap_stops_her_with_one_fear(code, trap, die):
    position = Position({code: f"..{trap}........"}).move(code, die)
    assert (position[code].col, position.fear) == (2, {code: 1})


def test_a_sprung_trap_activates_those_linked_to_it_and_no_others():
    cells = Position({"TS": "t1t2", "RD": "t1tt"}).move("TS").view.cells
    assert (cells[0][1:3], cells[2][1:3]) == (["TT", "t2"], ["TT", "tt"])


def test_an_activated_trap_is_walked_over_unharmed():
    position = Position({"TS": "t1", "RD": "TTt1...."}).move("TS").move("RD", 3)
    assert (position["RD"].col, position["RD"].fear) == (3, 0)


@pytest.mark.parametrize("die", [1, 2])
def test_ending_on_a_trap_that_was_already_activated_is_two_fear(die):
    assert Position({"TS": "t1", "RD": "TTt1...."}).move("TS").move("RD", die)["RD"].fear == 2


def test_an_activated_trap_stays_activated():
    assert Position({"TS": "TT"}).move("TS").view.cells[0][1] == "TT"


def test_standing_on_a_trap_when_it_becomes_activated_costs_nothing():
    position = Position({"TS": "t1", "RD": "t1"})
    places = position.state.places
    position.state = position.state._replace(places=(places[0], places[1] + 1, *places[2:]))
    assert position.move("TS").fear == {"TS": 1}


@pytest.mark.parametrize(
    ("cell", "fear", "willpower", "gems"),
    [
        ("w1", 1, 2, 0),
        ("w2", 1, 3, 0),
        ("w-", 1, 0, 0),
        ("f1", 2, 1, 0),
        ("f2", 3, 1, 0),
        ("f-", 0, 1, 0),
        ("g1", 1, 1, 10),
        ("g2", 1, 1, 20),
    ],
)
def test_a_cell_acts_on_her_who_ends_her_move_there_and_is_then_empty(cell, fear, willpower, gems):
    position = Position({"TS": cell}, fear={"TS": 1}, willpower={"TS": 1}, discorded=["RA"])
    view = position.move("TS").view
    assert (position["TS"].fear, position["TS"].willpower, view.gems) == (fear, willpower, gems)
    assert view.cells[0][1] == ".."


def test_a_cell_that_is_walked_over_does_nothing_and_stays():
    position = Position({"TS": "w1f2g1.."}).move("TS", 4)
    assert (position.fear, position.willpower, position.view.gems) == ({}, {}, 1)
    assert position.view.cells[0][1:4] == ["w1", "f2", "g1"]


def test_an_emptied_cell_does_nothing_to_the_next_pony():
    match = own_dice("RDAJRAFSPPTSw1..EE")
    for command in "roll 1", "m TS", "roll 2":
        match.play(command)
    assert match.view().ponies["PP"].preview.cell == ".."
    match.play("m PP")
    assert match.view().ponies["PP"].willpower == 0


@pytest.mark.parametrize("code", ["TS", "PP"])
def test_a_goal_stops_her_whatever_is_left_of_the_die_and_nopony_rebounds(code):
    position = Position({code: "..EE...."}).move(code, 5)
    assert (position[code].col, position[code].arrived) == (2, True)


def test_a_pony_that_has_arrived_moves_no_more():
    position = Position(arrived=["TS"]).roll(1)
    assert Move("TS") not in position.game.legal_actions(position.state)
    with pytest.raises(IllegalAction, match="has arrived"):
        position.play(Move("TS"))


# 5. Limits.


def test_willpower_and_fear_below_zero_become_zero():
    position = Position({"TS": "w-", "RD": "f-"}).move("TS").move("RD")
    assert (position.fear, position.willpower) == ({}, {})


def test_fear_may_be_negative_until_the_limits():
    assert Position({"TS": "f-"}, turn=5).move("TS").fear == everypony(1, but=["TS"])


def test_willpower_may_be_negative_until_the_limits():
    assert Position({"RA": "w-"}).move("RA").view.gems == 0
    assert Position({"PP": "w-"}, song_count=5).move("PP").state.song_count == 6


def test_fear_may_reach_three_and_come_back():
    position = Position({"TS": "f1"}, fear={"TS": 2}, song_count=5).move("TS")
    assert (position.fear, position.outcome) == ({"TS": 2}, None)


@pytest.mark.parametrize("cell", ["f1", "f2"])
def test_fear_of_three_or_more_loses(cell):
    position = Position({"AJ": cell}, fear={"AJ": 2}, turn=7).move("AJ")
    assert position.outcome == ("discord", "Applejack panicked on turn 7.")
    assert (position.state.phase, position.view.turn, position.view.die) == ("over", 7, None)
    assert position.game.legal_actions(position.state) == []


def test_the_game_is_won_when_all_six_have_arrived_and_not_before():
    position = Position({"TS": "", "RD": ""}, arrived=CODES[2:]).move("TS")
    assert position.outcome is None
    assert position.move("RD").outcome == ("ponies", "All six ponies arrived in 2 turns.")


def test_a_game_that_is_lost_is_not_won():
    position = Position({"TS": ""}, arrived=CODES[1:], fear={"TS": 2}, turn=5).move("TS")
    assert position.outcome.winner == "discord"


@pytest.mark.parametrize(
    ("road", "setting", "cause"),
    [
        ("tt", {}, "springing a trap"),
        ("TT", {}, "an activated trap"),
        ("f1", {"turn": 5}, "a Fear cell"),
        ("..", {"turn": 5}, "the labyrinth"),
    ],
)
def test_a_panic_is_put_down_to_what_took_her_fear_to_three(road, setting, cause):
    position = Position({"AJ": road}, fear={"AJ": 2}, **setting).move("AJ")
    assert position.events[-1].text == f"Applejack panics because of {cause}."


def test_a_calming_cell_takes_away_one_fear_and_no_more():
    assert Position({"TS": "f-"}, fear={"TS": 2}).move("TS").fear == {"TS": 1}


def test_a_sprung_trap_says_how_many_others_it_activates():
    _, sprung, _ = Position({"TS": "t1t1t1"}).move("TS").events
    assert sprung.text == "A trap stops Twilight Sparkle: +1 Fear. It activates 2 linked traps."
