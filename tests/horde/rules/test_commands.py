"""Both tables of commands."""

import pytest

from tablekit_horde import Card
from tests.horde.rules.table import (
    BEAR,
    GIANT,
    LORD,
    ROCK,
    ZOMBIE,
    Table,
    board,
    creature,
    drain,
    on,
    sorcery,
    zombies,
)

TROLL = creature("Troll", keywords="regeneration")
STATUE = creature("Statue", 4, 4, keywords="indestructible")


# The first table.


def test_counter_puts_a_spell_into_the_graveyard_or_after_flashback_into_exile():
    table = Table(sorcery("Echo", drain(), keywords="flashback")).reveal()("counter echo")
    assert table.zone("graveyard") == {"Echo": 1}
    assert (table("next", "counter echo").zone("exile"), table.life) == ({"Echo": 1}, 20)


def test_a_countered_unearth_leaves_the_card_in_the_graveyard_until_the_next_turn():
    table = Table(creature("Rat", keywords="unearth"))("mill 1").until("recast")("counter rat")
    assert table.zone("graveyard")["Rat"] == 1
    assert table("next").phase == "attack"
    assert table.attack().zone() == {"Rat": 1}


def test_blocked_creatures_deal_no_damage_and_die_with_the_damage():
    table = Table((5, ZOMBIE)).attack()("block 3 zombie, 2 die")
    assert (table.incoming, table.zone()) == (4, {"Zombie": 5})
    assert table.refuses("block 3 zombie", "only 2")
    assert table.refuses("block 1 zombie, 2 die", "cannot die")
    assert (table("next").life, table.zone(), table.zone("graveyard")["Zombie"]) == (
        16,
        {"Zombie": 3},
        2,
    )


def test_a_lord_that_dies_blocked_still_pumps_this_attack():
    table = Table((2, ZOMBIE), LORD).attack()("block lord, dies", "next")
    assert (table.life, table.pile("Zombie").size) == (14, "2/2")


def test_unblock_takes_a_block_back():
    table = Table((3, ZOMBIE)).attack()("block 2 zombie, 2 die", "unblock 2 zombie")
    assert (table.incoming, table("next").zone()) == (6, {"Zombie": 3})


def test_unblock_says_that_what_the_block_set_off_stands():
    table = board(creature("Hag", keywords="afflict 2"), BEAR).attack()("block attackers")
    assert "stands" not in table("unblock bear").said
    assert "still stands. `undo`" in table("unblock hag").said


def test_an_answer_is_said_and_so_is_the_default():
    table = board((2, creature("Ox", keywords="trample"))).attack()
    assert table("block ox")("1").said == "The answer is 1."
    assert table("block ox")("next").said == "The answer is 0."


def test_a_blocked_trampler_asks_how_much_gets_through():
    table = board((2, creature("Ox", 4, 4, keywords="trample"))).attack()("block 2 ox")
    assert table.question.default == 0
    assert table.refuses("9", "0 to 8")
    assert (table("5").incoming, table("next").life) == (5, 15)


def test_tramplers_of_one_name_are_one_question_whatever_their_sizes_and_fates():
    ox = creature("Ox", 4, 4, keywords="trample")
    for through in range(17):
        table = board((3, ox))("counters ox +1/+1 4").attack()("block all ox, all die")
        assert (table(str(through)).incoming, table.question) == (through, None)
    assert board((3, ox)).attack()("block 3 ox, 1 die", "7").incoming == 7


@pytest.mark.parametrize(("answer", "made"), [("yes", 1), ("no", 0)])
def test_a_blocked_creature_that_cares_asks_whether_it_was_dealt_damage(answer, made):
    table = board(creature("Nest", triggers=on("damaged", zombies()))).attack()("block nest")
    assert table(answer, "next").zone().get("Zombie", 0) == made


def test_kill_ignores_what_protects_them_and_destroy_does_not():
    table = board(TROLL, STATUE, BEAR)("destroy creatures")
    assert (list(table.zone()), table.pile("Troll").tapped) == (["Troll", "Statue"], True)
    assert table("kill creatures").battlefield == []


def test_move_takes_any_card_between_any_zones():
    table = Table(BEAR, ROCK, GIANT)("move top 2 to hand", "move bear from hand to bottom")
    table("move rock from hand to top", "move giant from library to graveyard")
    assert table.match.state.library == ("Rock", *["Dud"] * 30, "Bear")
    table("move bottom 1 to exile", "move cards from graveyard to library")
    assert (table.zone("exile"), table.library) == ({"Bear": 1}, 32)
    assert table.match.state.library != ("Rock", *["Dud"] * 30, "Zombie Giant")


def test_the_ends_of_the_library_keep_their_order():
    table = Table(BEAR, ROCK, BEAR, GIANT, padding=0)("move top 3 to bottom")
    assert table.match.state.library == ("Zombie Giant", "Bear", "Rock", "Bear")
    assert table("exile bottom 1").match.state.library == ("Zombie Giant", "Bear", "Rock")


def test_no_view_event_or_refusal_gives_the_librarys_order_away():
    def seen(*order):
        table = Table(*order, padding=0)(
            "move top 1 to bottom", "show library", "move top 2 to top"
        )
        assert table.refuses("destroy top 1", "works only")
        return table.said, table.match.view(), list(table.match.game.names(table.match.state))

    assert seen(BEAR, ROCK, GIANT) == seen(GIANT, BEAR, ROCK)


def test_the_totals_are_set_or_changed():
    table = Table()
    assert [table(f"life {n}").life for n in ("-5", "+3", "40")] == [15, 18, 40]
    table("poison +1", "time 4", "intensity 2")
    assert (table.poison, table.time, table.intensity) == (1, 4, 2)


def test_token_makes_the_usual_token_of_a_name_or_any_other():
    table = Table()("token 3 2/2 zombie", "token 4/4 Zombie", "token 2 1/1 white bird with flying")
    assert [(p.name, p.count, p.size, p.keywords) for p in table.battlefield] == [
        ("Zombie", 3, "2/2", []), ("Zombie", 1, "4/4", []), ("Bird", 2, "1/1", ["flying"]),
    ]  # fmt: skip
    assert [table.cards[pile.card].colors for pile in table.battlefield] == [
        ["black"],
        ["black"],
        ["white"],
    ]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("3/3", "Token"),
        ("2 5/5 zombie giant", "Zombie Giant"),
        ("10 1/1 soldier token", "Soldier"),
        ("2 2/2 zombies", "Zombie"),
        ("1 4/4 artifact creature Golem", "Golem"),
    ],
)
def test_a_token_may_be_written_in_many_ways(words, name):
    assert list(Table()(f"token {words}").zone()) == [name]


def test_the_horde_draws_mills_discards_and_sacrifices():
    table = board((4, ZOMBIE))("draw 2", "mill 3", "discard 1", "sacrifice 2 creatures")
    assert (table.zone("hand"), table.zone("graveyard")) == ({"Dud": 1}, {"Dud": 4, "Zombie": 2})


def test_discard_with_an_empty_hand_points_to_confront_and_mill():
    assert Table().refuses("discard 1", "`confront` or `mill`")


def test_a_sacrifice_is_at_random():
    left = {tuple(board(BEAR, GIANT, seed=seed)("sacrifice 1").zone()) for seed in range(12)}
    assert left == {("Bear",), ("Zombie Giant",)}


def test_choose_is_at_random_and_undo_buys_no_new_choice():
    table = Table(players=2)
    assert {table("choose a, b c").said for _ in range(20)} == {
        "The Horde chooses a.",
        "The Horde chooses b c.",
    }
    first = [table("choose player").said for _ in range(9)]
    table.match.undo(9)
    table("mill 3", "burn 1")
    assert [table("choose player").said for _ in range(9)] == first
    assert set(first) == {"The Horde chooses Survivor 1.", "The Horde chooses Survivor 2."}


def test_tap_takes_an_attacker_out_of_the_attack_and_untap_does_not_put_it_back():
    table = Table((3, ZOMBIE)).attack()("tap 2 zombie")
    assert table.incoming == table("untap all zombie").incoming == 2


def test_looking_changes_nothing():
    table = board(LORD, ZOMBIE)("mill 2")
    state = table.match.state
    assert "2 Dud" in table("show graveyard").said
    assert "#2 Zombie 3/3" in table("show battlefield").said
    assert "Grave Titan" in table("card grave titan").said
    assert table.match.state is state


# The second table.


def test_hit_marks_damage_until_the_turn_ends():
    table = board(GIANT, BEAR, TROLL, STATUE)("hit creatures 4")
    assert list(table.zone()) == ["Zombie Giant", "Troll", "Statue"]
    assert "Zombie Giant" in table("next", "hit giant 4").zone()
    assert "Zombie Giant" not in table("hit giant 1").zone()


def test_losing_a_lord_can_make_marked_damage_lethal():
    assert board(LORD, (2, ZOMBIE))("hit creatures 2").battlefield == []


def test_pump_is_for_those_there_now_until_the_turn_ends():
    table = board(GIANT, TROLL, STATUE)("pump creatures -4/-4", "token 1 2/2 Zombie")
    assert [pile.size for pile in table.battlefield] == ["1/1", "2/2"]
    assert table("next").pile("Zombie Giant").size == "5/5"


def test_counters_have_any_name_and_a_negative_number_removes():
    table = board((2, ZOMBIE))("counters 2 zombie +1/+1 3", "counters all zombie charge 2")
    table("counters 2 zombie -1/-1 1", "counters 2 zombie charge -1")
    pile = table("next").pile("Zombie")
    assert (pile.size, pile.counters) == ("4/4", ["2 +1/+1", "1 charge"])


def test_only_the_counters_that_are_there_are_said_to_be_lost():
    table = board(BEAR)("counters bear charge 2")
    assert table("counters bear charge -5").said == "Bear loses 2 charge counters."


def test_a_frozen_creature_misses_one_untap():
    table = Table(BEAR).attack()("freeze bear")
    assert [table.attack().incoming for _ in range(2)] == [0, 2]


def test_pacify_and_silence_last_until_free():
    table = board(LORD, (2, ZOMBIE))("pacify zombie", "silence lord")
    assert table.attack().incoming == 4
    assert table("free creatures").attack().incoming == 8


def test_token_copies_any_card_that_the_program_knows():
    table = Table()("token 2 grave titan")
    assert (table.zone(), table.pile("Grave Titan").token) == (
        {"Grave Titan": 2, "Zombie": 4},
        True,
    )


def test_fog_stops_this_turns_damage_only():
    table = Table(BEAR).reveal()("fog").attack()
    assert (table.incoming, table("next").life, table.attack().incoming) == (0, 20, 2)


def test_a_stolen_creature_is_not_the_hordes_until_it_is_returned():
    table = board(LORD, ZOMBIE)("steal lord")
    assert (table.attack().incoming, table.zone("stolen")) == (2, {"Lord": 1})
    assert table("return lord").attack().incoming == 5


def test_a_stolen_creature_dies_into_the_hordes_graveyard_and_does_not_stop_the_win():
    assert board(BEAR)("steal bear", "kill bear").zone("graveyard") == {"Bear": 1}
    assert board(BEAR, padding=0)("steal bear").winner == "survivors"


def test_a_lasting_effect_holds_for_later_waves_until_it_is_off():
    table = Table((2, ZOMBIE), creature("Rat", 1, 1))("effect creatures -1/-1").attack()
    assert (table.zone(), table.incoming) == ({"Zombie": 2}, 2)
    assert table("effect off 1").incoming == 4


def test_effect_enter_tapped():
    table = Table(BEAR)("effect enter tapped")
    assert [table.attack().incoming for _ in range(2)] == [0, 2]


def test_effect_exile_graveyard_exiles_what_would_go_there_and_leaves_what_is_there():
    table = board(creature("Spite", triggers=on("dies", drain())))("mill 1")
    assert "`exile graveyard` takes it" in table("effect exile graveyard").said
    table("confront 2", "kill spite")
    assert (table.zone("graveyard"), table.zone("exile")) == ({"Dud": 1}, {"Dud": 2, "Spite": 1})
    assert table.life == 20


def test_the_horde_picks_at_random_what_attacks_a_walker_and_loyalty_is_kept():
    table = Table((9, ZOMBIE))("walker Jace 40").attack()
    [jace] = table.walkers
    assert 0 < jace.incoming == 18 - table.incoming < 18
    assert table("next").walkers[0].loyalty == 40 - jace.incoming
    assert table("walker jace +1").walkers[0].loyalty == 41 - jace.incoming
    assert table("walker Jace 0").walkers == []


def test_legal_actions_give_the_counts_one_and_all_for_each_pile():
    table = Table((3, ZOMBIE), (2, BEAR), (2, GIANT)).deploy(3)("draw 2", "next", "next", "next")
    legal = {str(action) for action in table.match.legal_actions()}
    assert {"kill #1", "kill all #1", "counter #2", "counter all #2", "counter #3"} <= legal
    assert {"discard #h2", "discard all #h2", "mill 1", "mill 29", "step", "next"} <= legal
    assert not legal & {"counter all #3", "block #1", "confront 1", "untap #1"}


def test_while_a_question_is_open_the_legal_actions_are_its_answers():
    table = board(creature("Ox", keywords="trample")).attack()("block ox")
    assert [str(action) for action in table.match.legal_actions()] == ["next", "0", "2"]


# Cards that nobody knows.


@pytest.mark.parametrize(
    ("answer", "zone", "damage"),
    [("3/3", "battlefield", 6), ("permanent", "battlefield", 0), ("spell", "graveyard", 0)],
)
def test_an_unknown_card_is_asked_about_once(answer, zone, damage):
    table = Table((2, Card(name="Homebrew"))).reveal()
    assert table.question.kind == "card"
    assert table.refuses("7", "3/3")
    assert "table's to apply" in table(answer).reminders[0]
    assert table.attack().reveal().question is None
    assert (table.attack().incoming, table.zone(zone)) == (damage, {"Homebrew": 2})


def test_the_answer_may_give_an_unknown_card_its_colour_type_and_keywords():
    table = Table(LORD, Card(name="Homebrew")).deploy(1).reveal()("3/3 red zombie with flying")
    pile = table.attack().pile("Homebrew")
    assert (pile.size, pile.keywords, table.cards[pile.card].colors) == ("4/4", ["flying"], ["red"])


def test_an_unknown_token_is_a_2_2_by_default():
    assert Table(Card(name="Gremlin", token=True)).attack().pile("Gremlin").size == "2/2"


def test_an_unknown_card_that_is_put_onto_the_battlefield_is_asked_about():
    table = board(LORD, Card(name="Zombie Lad", token=True))
    assert table("1/1").pile("Zombie Lad").size == "2/2"
    assert board(Card(name="Homebrew"))("spell").zone("graveyard") == {"Homebrew": 1}
