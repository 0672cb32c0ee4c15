"""Every rule and ruling of the effects that follow a move, and of the ponies' abilities."""

import pytest

from tests.discord.support import Position, everypony

# 1. The labyrinth.


@pytest.mark.parametrize("turn", range(1, 17))
def test_the_labyrinth_frightens_everypony_on_every_fifth_turn(turn):
    fear = Position(turn=turn, arrived=["RD"], willpower={"RD": 1}).move("TS").fear
    assert fear == (everypony(1) if turn in (5, 10, 15) else {})


# 2. Discord.


def test_discord_takes_one_willpower_from_the_earliest_arrival_alone():
    position = Position(arrived=["RA", "RD"], willpower={"RA": 2, "RD": 2})
    assert position.view.prey == "RA"
    assert position.move("TS").willpower == {"RA": 1, "RD": 2}


def test_discord_takes_a_pony_that_arrived_this_turn():
    assert Position({"TS": ""}).move("TS")["TS"].discorded


def test_she_is_discorded_only_when_her_willpower_was_already_zero():
    position = Position(arrived=["RD"], willpower={"RD": 1}).move("TS")
    assert (position["RD"].willpower, position["RD"].discorded) == (0, False)
    assert position.move("TS")["RD"].discorded


def test_discord_works_on_one_pony_a_turn_and_then_goes_on_to_the_next():
    position = Position(arrived=["RD", "AJ"]).move("TS")
    assert (position["RD"].discorded, position["AJ"].discorded) == (True, False)
    assert position.move("TS")["AJ"].discorded


def test_a_discorded_pony_gains_no_fear():
    assert Position(discorded=["RD"], turn=5).move("TS").fear == everypony(1, but=["RD"])


def test_a_discorded_pony_can_still_lose_fear():
    assert Position(discorded=["RD"], fear={"RD": 2}, song_count=5).move("TS").fear == {"RD": 1}


def test_a_willpower_cell_never_discords():
    assert not Position({"TS": "w-"}).move("TS")["TS"].discorded


def test_fluttershy_gains_willpower_when_another_pony_is_discorded():
    assert Position(arrived=["RD"]).move("TS").willpower == {"FS": 1}


def test_fluttershy_gains_her_willpower_at_once_before_her_count_is_judged():
    assert Position(arrived=["RD"], fright_count=2).move("TS").fear == {}


def test_fluttershy_gains_nothing_when_she_is_discorded_or_has_been():
    position = Position(arrived=["FS", "RD"]).move("TS").move("TS")
    assert (position["RD"].discorded, position.willpower) == (True, {})


# 3. Pinkie.


@pytest.mark.parametrize(("willpower", "turns"), [(0, 6), (1, 5), (4, 2), (5, 1), (9, 1)])
def test_pinkie_sings_every_six_less_willpower_turns(willpower, turns):
    position = Position(willpower={"PP": willpower})
    assert position.view.countdowns.song == turns
    songs = [
        turn
        for turn in range(1, 13)
        if any("sings" in event.text for event in position.move("FS").events)
    ]
    assert songs == list(range(turns, 13, turns))


def test_her_song_lowers_everyponys_fear_by_one():
    assert Position(fear=everypony(2), song_count=5).move("TS").fear == everypony(1)


def test_pinkie_sings_when_her_count_is_past_the_mark_and_it_returns_to_zero():
    position = Position({"PP": "w2"}, fear={"TS": 1}, song_count=4).move("PP")
    assert (position.fear, position.state.song_count) == ({}, 0)


def test_pinkie_sings_after_arriving_until_she_is_discorded():
    setting = {"fear": {"TS": 1}, "song_count": 5}
    assert Position(arrived=["RD", "PP"], **setting).move("TS").fear == {}
    silent = Position(discorded=["PP"], **setting).move("TS")
    assert (silent.fear, silent.view.countdowns.song) == ({"TS": 1}, None)


# 4. Fluttershy.


@pytest.mark.parametrize(("willpower", "turns"), [(0, 3), (1, 4)])
def test_fluttershy_takes_fright_after_three_plus_willpower_turns_unmoved(willpower, turns):
    position = Position(willpower={"FS": willpower})
    assert position.view.countdowns.fright == turns
    for _ in range(turns - 1):
        assert position.move("TS").fear == {}
    assert (position.move("TS").fear, position.state.fright_count) == ({"FS": 1}, 0)


def test_moving_fluttershy_returns_her_count_to_zero():
    position = Position(fright_count=2).move("FS")
    assert (position.fear, position.state.fright_count) == ({}, 0)


def test_fluttershys_count_rises_after_she_has_arrived():
    position = Position(arrived=["FS"], willpower={"FS": 2}, fright_count=4).move("TS")
    assert position.fear == {"FS": 1}


def test_a_discorded_fluttershy_takes_no_fright():
    position = Position(discorded=["FS"], fright_count=2).move("TS")
    assert (position.fear, position.view.countdowns.fright) == ({}, None)
    assert not any("Fluttershy" in event.text for event in position.events)


# 5. Rarity.


@pytest.mark.parametrize("willpower", [0, 3])
def test_rarity_earns_one_gem_and_her_willpower_each_turn(willpower):
    position = Position(willpower={"RA": willpower}).move("TS").move("TS")
    assert position.view.gems == 2 * (1 + willpower)


def test_a_discorded_rarity_earns_nothing():
    assert Position(discorded=["RA"]).move("TS").view.gems == 0


# Twilight.


@pytest.mark.parametrize(("twilight", "gain"), [(2, 1), (3, 2), (4, 2)])
def test_twilight_with_three_willpower_or_more_doubles_the_others_gain(twilight, gain):
    assert Position({"AJ": "w1"}, willpower={"TS": twilight}).move("AJ")["AJ"].willpower == gain


def test_twilight_doubles_a_gain_from_any_source():
    assert Position(willpower={"TS": 3}, arrived=["RD"]).move("AJ")["FS"].willpower == 2


def test_twilight_does_not_double_her_own_gain():
    assert Position({"TS": "w1"}, willpower={"TS": 3}).move("TS").willpower == {"TS": 4}


@pytest.mark.parametrize(("cell", "after"), [("w2", 4), ("w-", 1)])
def test_twilight_changes_neither_a_w2_nor_a_loss(cell, after):
    position = Position({"AJ": cell}, willpower={"TS": 3, "AJ": 2})
    assert position.move("AJ")["AJ"].willpower == after


# Their order.


def test_the_effects_come_in_the_order_of_the_rules():
    position = Position(turn=5, arrived=["RD"], song_count=5, fright_count=3).move("TS")
    assert [type(event).__name__ for event in position.events] == [
        "Moved",
        "LabyrinthStirred",
        "Discorded",
        "Emboldened",
        "Sang",
        "Frightened",
        "Earned",
    ]


def test_the_labyrinth_frightens_a_pony_before_discord_takes_her():
    position = Position(turn=5, arrived=["RD"], fear={"RD": 2}).move("TS")
    assert (position["RD"].discorded, position.outcome.winner) == (True, "discord")


def test_discord_comes_before_pinkie_sings_and_rarity_earns():
    assert Position(arrived=["PP"], fear={"TS": 1}, song_count=5).move("TS").fear == {"TS": 1}
    assert Position(arrived=["RA"], willpower={"RA": 2}).move("TS").view.gems == 2
