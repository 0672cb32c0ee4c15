"""The format's rules and our rulings, one test each."""

import pytest

from tablekit import BadInput, Match
from tablekit_horde import Deck, Horde, Rules
from tablekit_horde.rules.model.options import rule_set
from tests.horde.rules.table import (
    BEAR,
    DUD,
    ROCK,
    ZOMBIE,
    Table,
    board,
    card,
    creature,
    deck,
    drain,
    enchantment,
    on,
    sorcery,
    zombies,
)

ECHO = sorcery("Echo", drain(), keywords="flashback")
CRAWLER = creature("Crawler", statics={"static": "recast"})


def test_the_default_deck_has_200_cards():
    assert Match(Horde(), seed=1).view().library == 200


def test_each_extra_turn_is_taken_once_and_none_is_owed():
    table = Table(DUD, sorcery("Warp", {"do": "extra turn"})).attack()("next").attack()
    assert [table("next").phase, table.attack()("next").phase] == ["reveal", "survivors"]


def test_the_seed_shuffles_the_deck_and_without_shuffling_it_keeps_its_order():
    cards = deck((10, ZOMBIE), (10, BEAR))
    shuffled = {Match(Horde(cards), seed).state.library for seed in (1, 1, 2)}
    in_order = Match(Horde(cards, shuffle=False), 1).state.library
    assert in_order == ("Zombie",) * 10 + ("Bear",) * 10
    assert len(shuffled - {in_order}) == 2


def test_a_deck_prints_as_one_line():
    assert str(deck((3, ZOMBIE), BEAR)) == "<Deck 'deck': 4 cards, 3 of them tokens>"


def test_any_size_of_deck_is_accepted():
    assert Table(ZOMBIE, padding=0).library == 1


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": 0},
        {"players": 101},
        {"players": "2"},
        {"rules": "clasic"},
        {"deck": Deck(entries=())},
        {"deck": "deck.txt"},
    ],
)
def test_bad_arguments_are_bad_input(arguments):
    with pytest.raises(BadInput):
        Horde(**{"deck": deck(BEAR), **arguments})


def test_the_hordes_life_gain_does_nothing():
    table = Table(sorcery("Feast", {"do": "gain life", "who": "horde", "amount": 5})).attack()
    assert (table.life, table.library) == (20, 30)


def test_the_survivors_share_20_life_a_player():
    assert Table(players=3).life == 60


def test_the_survivors_take_three_turns_and_then_the_sides_alternate():
    table, seen = Table(), []
    for _ in range(8):
        seen.append((table.phase, table.survivor_turn, table.horde_turn))
        table("next")
    assert seen == [
        *[("survivors", turn, 0) for turn in (1, 2, 3)],
        *[
            ("reveal", 3, 1),
            ("attack", 3, 1),
            ("survivors", 4, 1),
            ("reveal", 4, 2),
            ("attack", 4, 2),
        ],
    ]


def test_the_horde_wins_when_life_is_0_or_less():
    table = Table((11, ZOMBIE)).attack()("next")
    assert (table.winner, table.life, table.phase) == ("horde", -2, "over")
    assert (table.survivor_turn, table.time, table.incoming) == (3, 1, 0)
    assert table.refuses("next", "over")
    assert Table()("life 0").winner == "horde"


def test_the_survivors_win_when_the_horde_has_no_library_hand_or_creature():
    table = board(BEAR, ROCK, padding=2)("draw 1", "confront 1", "kill bear")
    assert not table.winner
    assert table("discard 1").winner == "survivors"


def test_that_win_waits_for_spells_on_the_stack():
    table = Table(DUD, padding=0).reveal()
    assert not table.winner
    assert table("counter dud").winner == "survivors"


def test_that_win_waits_in_reveal_and_recast_for_what_can_still_be_cast():
    table = Table(ECHO, padding=0).reveal()("step")
    assert not table.winner
    assert table("next").phase == "recast"
    assert (table("next").winner, table.life) == ("survivors", 18)


def test_that_win_does_not_wait_for_the_graveyard_in_the_survivors_turn():
    assert Table(ECHO, padding=0)("confront 1").winner == "survivors"


def test_if_both_win_at_once_the_horde_does():
    table = board(creature("Spite", triggers=on("dies", drain(20))), padding=0)
    assert table("kill spite").winner == "horde"


def test_confront_puts_the_top_cards_into_the_graveyard():
    table = Table(BEAR, (3, ZOMBIE))("confront 3")
    assert (table.zone("graveyard"), table.library) == ({"Bear": 1, "Zombie": 2}, 31)


def test_burn_exiles_random_cards_from_the_graveyard():
    tables = [Table(BEAR, ROCK, seed=seed)("mill 2", "burn 1") for seed in range(12)]
    assert {tuple(table.zone("exile")) for table in tables} == {("Bear",), ("Rock",)}
    assert {(table.library, len(table.graveyard)) for table in tables} == {(30, 1)}


def test_burning_an_empty_graveyard_does_nothing_and_says_so():
    table = Table()("burn 3")
    assert (table.library, table.exile, "empty" in table.said) == (30, [], True)


def test_one_choice_holds_for_a_combat_and_may_be_repeated():
    table = Table()("confront 2", "confront 1")
    assert table.library == 27
    assert table.refuses("burn 1", "`combat`")
    assert table("next", "burn 1").refuses("confront 1", "burn")


def test_an_extra_combat_chooses_again():
    assert Table()("confront 2", "combat", "burn 1").zone("exile") == {"Dud": 1}


def test_direct_damage_always_confronts_at_any_time_and_is_no_choice():
    table = Table()("damage 2", "burn 1", "damage 1")
    assert table.library == 27
    assert table.attack()("damage 1").library == 25
    assert table.refuses("confront 1", "`damage`")


def test_the_tenth_turn_is_the_first_at_intensity_2_and_the_twentieth_at_3():
    table = Table(padding=60)
    seen = {table.reveal().horde_turn: (table.intensity, table.time) for _ in range(20)}
    assert [seen[turn] for turn in (1, 9, 10, 19, 20)] == [(1, 1), (1, 9), (2, 0), (2, 9), (3, 0)]


def test_it_reveals_as_many_non_tokens_as_its_intensity_and_keeps_their_order():
    table = Table((2, ZOMBIE), BEAR, ZOMBIE, ROCK, ZOMBIE)("intensity 2").reveal()
    wave = [(pile.name, pile.count) for pile in table.stack]
    assert wave == [("Zombie", 2), ("Bear", 1), ("Zombie", 1), ("Rock", 1)]
    assert (table.library, table.battlefield) == (31, [])


def test_it_then_casts_from_its_graveyard_and_its_hand():
    table = Table(BEAR, ECHO)("draw 1", "mill 1").until("recast")
    assert [pile.name for pile in table.stack] == ["Echo", "Bear"]
    assert (table.hand, table.zone("graveyard")) == ([], {"Dud": 1})


def test_its_creatures_have_haste_and_attack_each_turn():
    table = Table(BEAR)
    assert [table.attack().incoming for _ in range(2)] == [2, 2]


def test_a_library_that_runs_out_ends_the_reveal():
    table = Table((2, ZOMBIE), padding=0).reveal()
    assert table.zone("stack") == {"Zombie": 2}
    assert table.reveal().stack == []


def test_drawing_from_an_empty_library_does_nothing():
    table = board(BEAR, padding=0)("draw 2")
    assert (table.hand, table.winner) == ([], None)


def test_damage_past_the_last_card_is_lost():
    table = board(BEAR, padding=2)("confront 9")
    assert (table.zone("graveyard"), table.zone()) == ({"Dud": 2}, {"Bear": 1})


def test_deck_tokens_are_cards_in_every_zone_and_come_back():
    table = board((3, ZOMBIE))("kill zombie", "bounce zombie", "move zombie to top")
    assert (table.zone("graveyard"), table.zone("hand")) == ({"Zombie": 1}, {"Zombie": 1})
    assert table("move zombie from graveyard to battlefield").attack().zone() == {"Zombie": 3}


@pytest.mark.parametrize("zone", ["graveyard", "hand", "exile", "top", "bottom", "library"])
def test_made_tokens_cease_to_exist_when_they_leave(zone):
    table = Table()("token 2 2/2 Zombie", f"move 2 zombie to {zone}")
    assert table.battlefield + table.graveyard + table.hand + table.exile == []
    assert table.library == 30


def test_a_zombie_token_is_a_black_2_2():
    table = Table()("token 1 zombie")
    assert (table.pile("Zombie").size, table.cards["Zombie"].colors) == ("2/2", ["black"])


def test_a_land_enters_and_counts_as_a_non_token():
    table = Table(card("Bog", "land"), BEAR).attack()
    assert (table.zone(), table.pile("Bog").power) == ({"Bog": 1}, None)


def test_a_spell_with_no_target_goes_to_the_graveyard():
    gift = sorcery("Gift", {"do": "counters", "cards": "creature", "count": 1})
    table = Table(gift)("draw 1").attack()
    assert (table.hand, table.zone("graveyard")["Gift"]) == ([], 1)


def test_the_survivors_may_attack_in_their_first_turn():
    assert Table()("confront 4").library == 26


def test_the_horde_has_no_maximum_hand_size():
    hoard = enchantment("Hoard", triggers=on("end step", {"do": "draw", "count": 12}))
    assert Table(hoard).attack().until("survivors").zone("hand") == {"Dud": 12}


def test_the_horde_ignores_the_legend_rule():
    king = card("King", ["legendary", "creature"], power=3, toughness=3)
    assert board((2, king)).attack().incoming == 6


def test_attackers_tap_on_entering_attack_and_untap_in_their_next_turn():
    table = Table(BEAR).reveal()("step")
    assert not table.pile("Bear").tapped
    assert table.attack().pile("Bear").tapped
    assert table("next").pile("Bear").tapped
    assert not table("next").pile("Bear").tapped


def test_what_arrives_later_does_not_attack():
    assert Table(BEAR).attack()("token 3 2/2 Zombie").incoming == 2


def test_an_extra_turn_goes_straight_to_reveal_and_adds_time():
    table = Table(sorcery("Warp", {"do": "extra turn"})).attack()("next")
    assert (table.phase, table.horde_turn, table.survivor_turn, table.time) == ("reveal", 2, 3, 2)
    assert table.attack()("next").phase == "survivors"


@pytest.mark.parametrize(
    ("who", "lost", "milled"),
    [("horde", 0, 2), ("survivor", 2, 0), ("each survivor", 6, 0), ("each player", 6, 2)],
)
def test_whose_life_is_lost_and_the_hordes_is_direct_damage(who, lost, milled):
    table = Table(sorcery("Rot", drain(2, who)), players=3).attack()
    assert (table.life, table.library) == (60 - lost, 30 - milled)


def test_a_halving_hits_the_shared_life_once_and_the_horde_not_at_all():
    table = Table(sorcery("Half", {"do": "halve life"}), players=3)("life 41").attack()
    assert (table.life, table.library) == (20, 30)


def test_10_poison_counters_lose_the_game():
    table = Table(players=4)("poison 9")
    assert not table.winner
    assert table("poison +1").winner == "horde"


def test_a_size_that_counts_the_survivors_cards_counts_only_the_hordes_and_says_so():
    everyone = {"count": {"match": "creature", "side": "all"}}
    table = board(creature("Mob", everyone, everyone), BEAR)
    assert (table.pile("Mob").size, table.question) == ("2/2", None)
    assert "only the Horde's" in table("card mob").said


def test_other_activated_abilities_are_shown_and_not_used():
    table = Table(creature("Pinger", unused="Tap: 1 damage.")).attack()
    assert (table.life, table.reminders) == (20, [])
    assert "Not used:\n  Tap: 1 damage." in table("card pinger").said


MAYBE = creature("Maybe", triggers=on("upkeep", {"do": "may", "then": drain()}))


def test_a_may_is_one_coin_toss_for_a_pile():
    assert {board((3, MAYBE), seed=seed).reveal().life for seed in range(12)} == {17, 20}


def test_the_option_always_takes_every_may():
    assert {board(MAYBE, seed=seed, may="always").reveal().life for seed in range(8)} == {19}


def test_for_x_it_asks_the_table_once():
    table = Table(sorcery("Swell", zombies("x"), drain("x"))).reveal()("next")
    assert (table.question.text, table.question.default) == ("Swell: What is X?", 3)
    assert (table("5").zone(), table.life, table.phase) == ({"Zombie": 5}, 15, "attack")


def test_a_sorcery_with_flashback_is_cast_twice_and_then_exiled():
    table = Table(ECHO).attack()
    assert (table.life, table.zone("exile"), table.graveyard) == (18, {"Echo": 1}, [])


def test_casting_repeats_as_a_new_recast_while_something_new_can_be_cast():
    study = sorcery("Study", {"do": "draw"})
    table = Table((3, study), BEAR).reveal()
    assert [table("next").phase for _ in range(4)] == ["recast", "recast", "recast", "attack"]
    assert table.zone() == {"Bear": 1}


def test_a_card_is_cast_at_most_once_from_each_zone_in_a_turn():
    table = Table((2, CRAWLER))("mill 1", "move top 1 to exile").until("recast")
    assert table("step", "bounce crawler", "next").zone("stack") == {"Crawler": 1}
    assert table("counter crawler", "next").phase == "attack"
    assert table.attack().zone() == {"Crawler": 1}


def test_a_spell_that_draws_itself_again_does_not_hold_the_turn():
    boomerang = sorcery("Boomerang", {"do": "move", "to": "top"}, {"do": "draw"})
    table = Table(boomerang).reveal()
    assert [table("next").phase for _ in range(2)] == ["recast", "attack"]


# Phases.


def test_step_resolves_only_the_first_pile_and_stays_even_after_the_last():
    table = Table((2, ZOMBIE), BEAR).reveal()("step")
    assert (table.zone(), table.zone("stack")) == ({"Zombie": 2}, {"Bear": 1})
    assert table("step").phase == "reveal"
    assert table.refuses("step", "`next`")
    assert table("tap bear", "next").incoming == 4


def test_step_resolves_every_spell_of_the_first_pile():
    table = Table((2, sorcery("Rot", drain())), BEAR)("intensity 3").reveal()("step")
    assert (table.life, table.zone("stack")) == (18, {"Bear": 1})


def test_recast_is_skipped_and_attack_is_shown_when_there_is_nothing():
    table = Table().reveal()("next")
    assert (table.phase, table.incoming) == ("attack", 0)


def test_while_a_question_is_open_only_an_answer_next_looking_and_undo_are_accepted():
    table = Table(sorcery("Toll", drain({"ask": "How many?", "default": 2}))).reveal()("next")
    assert (table.phase, table.zone("stack")) == ("reveal", {"Toll": 1})
    for command in ("step", "life +1", "yes", "-1", "3/3", "counter toll"):
        assert table.refuses(command, "How many?")
    assert "Toll" in table("show stack").said
    assert table("next").life == 18
    table.match.undo()
    assert table("7").life == 13
    assert table.refuses("7", "No question")


# Rule sets.


@pytest.mark.parametrize(("players", "cards"), [(1, 44), (2, 59), (3, 74), (4, 99), (6, 99)])
def test_classic_plays_the_top_of_the_deck_rounded_down(players, cards):
    assert Table(padding=99, players=players, rules="classic").library == cards


def test_classic_has_no_time_and_no_burning():
    table = Table(rules="classic")
    assert table.refuses("burn 1", "no Burn")
    assert table.attack()("next").time == 1


def test_classic_tokens_do_not_stay_in_graveyard_or_hand():
    table = Table((4, ZOMBIE), rules="classic").deploy(2)
    table("confront 1", "draw 1", "kill zombie", "bounce zombie")
    assert (table.graveyard, table.hand, table.match.state.set_aside) == ([], [], 19 + 4)


def test_classic_tokens_stay_in_library_and_exile_and_other_cards_everywhere():
    table = Table((2, ZOMBIE), BEAR, rules="classic", players=4).deploy(3)
    table("exile zombie", "move zombie to top", "kill bear")
    assert (table.zone("exile"), table.zone("graveyard")) == ({"Zombie": 1}, {"Bear": 1})
    assert table.library == 31


def test_overwhelming_has_60_life_and_time_for_each_player():
    table = Table(players=4, rules="overwhelming").attack()("next")
    assert (table.life, table.time) == (60, 5)
    assert (table.attack()("next").attack()("next").time, table.intensity) == (3, 2)


def test_overwhelming_sacrifices_made_tokens_then_deck_tokens_then_others():
    table = board(BEAR, (2, ZOMBIE), rules="overwhelming")(
        "token 2 zombie", "sacrifice 2 creatures"
    )
    assert (table.zone(), table.graveyard) == ({"Bear": 1, "Zombie": 2}, [])
    assert table("sacrifice 2 creatures").zone() == {"Bear": 1}


def test_the_named_sets_are_valid_values_of_the_options():
    for name in ("standard", "classic", "overwhelming"):
        assert Rules.model_validate(rule_set(name).model_dump()) == rule_set(name)


def test_the_set_up_turns_are_an_option():
    assert Table(setup_turns=1)("next").phase == "reveal"
