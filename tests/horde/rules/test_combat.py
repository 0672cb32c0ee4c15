"""The corners of combat: blocks, trample, planeswalkers and what the blockers do."""

import pytest

from tests.horde.rules.table import (
    BEAR,
    GIANT,
    ROCK,
    ZOMBIE,
    Table,
    board,
    creature,
    drain,
    enchantment,
    on,
    zombies,
)

NEST = creature("Nest", triggers=on("damaged", zombies()))


def test_only_creatures_attack():
    assert [pile.attacking for pile in board(ROCK, BEAR).attack().battlefield] == [False, True]


@pytest.mark.parametrize("keywords", [(), "infect"])
def test_no_power_deals_no_damage_and_sets_nothing_off(keywords):
    imp = creature("Imp", keywords=keywords, triggers=on("combat damage", drain()))
    table = board((2, imp)).attack()("pump #1 -2/+0", "pump #1 -5/+0")
    assert (table.incoming, table.incoming_poison, table("next").life) == (0, 0, 20)


def test_the_dying_are_counted_across_piles():
    table = board((4, ZOMBIE))("counters 2 zombie charge 1").attack()
    assert table("block 4 zombie, 3 die", "next").zone() == {"Zombie": 1}


def test_which_of_unlike_creatures_die_must_be_said():
    assert board(BEAR, GIANT).attack().refuses("block attackers, 1 die", "differ")


def test_a_trampler_with_double_strike_can_get_twice_its_power_through():
    ox = creature("Ox", 3, 3, keywords=["trample", "double strike"])
    table = board(ox).attack()("block ox")
    assert table.refuses("7", "0 to 6")
    assert table("5").incoming == 5


def test_what_tramples_through_shrinks_with_the_trampler():
    table = board(creature("Ox", 5, 5, keywords="trample")).attack()("block ox", "4")
    assert table("pump ox -2/+0").question.default == 2
    assert [table(command).incoming for command in ("next", "silence ox")] == [2, 0]


def test_a_trampler_with_no_power_is_not_asked_about():
    assert board(creature("Ox", 0, 4, keywords="trample")).attack()("block ox").question is None


def test_a_trampler_that_its_block_takes_away_is_not_asked_about():
    ox = creature("Ox", keywords="trample", triggers=on("blocked", {"do": "sacrifice"}))
    table = board(ox).attack()("block ox")
    assert (table.question, table.battlefield) == (None, [])


def test_a_creature_that_dies_blocked_was_dealt_damage_without_asking():
    table = board(NEST).attack()("block nest, 1 die")
    assert (table.question, table("next").zone()) == (None, {"Zombie": 1})


def test_by_default_a_blocked_creature_was_dealt_damage():
    assert board(NEST).attack()("block nest").question.default == "yes"


@pytest.mark.parametrize(("law", "made"), [("no life gain", 0), ("no prevention", 1)])
def test_a_phantom_is_dealt_no_damage_unless_none_can_be_prevented(law, made):
    ghost = creature("Ghost", keywords="phantom", triggers=on("damaged", zombies()))
    table = board(ghost, enchantment("Edict", statics={"static": "law", "law": law})).attack()
    assert table("block ghost", "yes", "next").zone().get("Zombie", 0) == made


def test_each_walker_takes_its_own_attackers_and_they_trigger_nothing():
    imp = creature("Imp", 1, 1, triggers=on("combat damage", drain()))
    table = board((30, imp))("walker Jace 99", "walker Vraska 99", "life 99").attack()
    at_survivors, at_walkers = table.incoming, [walker.incoming for walker in table.walkers]
    assert all(at_walkers)
    assert at_survivors + sum(at_walkers) == 30
    assert table("next").life == 99 - 2 * at_survivors
    assert [99 - walker.loyalty for walker in table.walkers] == at_walkers


def test_a_block_takes_those_that_attack_the_survivors_first():
    table = Table((9, ZOMBIE))("walker Jace 40").attack()
    before = table.incoming
    assert table("block zombie").incoming == before - 2


def test_the_attack_is_announced_with_its_damage_and_its_poison():
    table = board((2, BEAR), creature("Mite", 3, 3, keywords="infect")).attack()
    assert "2 Bear, Mite attack: 4 damage and 3 poison coming." in table.said
    assert table.events[-1].attackers == (("Bear", 2, 4), ("Mite", 1, 0))


def test_an_unblocked_creature_is_as_if_it_had_never_been_blocked():
    table = board((2, NEST)).attack()("block nest, 1 die", "unblock nest")
    assert (table.pile("Nest").count, table("next").zone()) == (2, {"Nest": 2})
