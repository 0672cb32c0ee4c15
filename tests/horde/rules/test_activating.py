"""The abilities that the Horde chooses to use: activated, loyalty, equip and crew."""

import pytest

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards.card import level_of
from tablekit_horde.rules.cards.use import is_unused, never_used
from tests.horde.rules.table import BEAR, GIANT, LORD, ZOMBIE, Table, board

ONCE = {"activate": "once", "may": "always", "life": 1000}
RAT = "Create a 1/1 black Rat creature token."


def printed(type_line, text, name="Thing", **facts):
    size = {"power": "2", "toughness": "2"} if "Creature" in type_line else {}
    return read_card({"name": name, "type_line": type_line, "oracle_text": text} | size | facts)


def walker(text, loyalty=3):
    return printed("Legendary Planeswalker — Ann", text, name="Ann", loyalty=str(loyalty))


def turns(table, count=1):
    for _ in range(count):
        table.attack().until("survivors")
    return table


def test_an_ability_is_used_only_under_once():
    den = printed("Artifact", f"{{2}}, {{T}}: {RAT}")
    assert "Rat" not in turns(board(den)).zone()
    assert turns(board((3, den), **ONCE), 2).zone()["Rat"] == 6


def test_a_creature_that_has_just_arrived_cannot_tap_but_its_older_twin_can():
    wall = printed("Creature — Wall", f"Defender\n{{T}}: {RAT}")
    table = Table((2, wall), **ONCE).deploy(1)
    assert turns(table).zone() == {"Thing": 2, "Rat": 1}
    assert turns(table).zone() == {"Thing": 2, "Rat": 3}


def test_a_vigilant_attacker_can_still_tap():
    guard = printed("Creature — Knight", f"Vigilance\n{{T}}: {RAT}")
    table = turns(board(guard, **ONCE))
    assert table.zone()["Rat"] == 1
    assert table.pile("Thing").tapped


def test_each_copy_must_find_its_own_cost():
    altar = printed("Artifact", "Sacrifice a creature: Each opponent loses 10 life.")
    table = turns(board((3, altar), (2, BEAR), **ONCE))
    assert table.life == 1000 - 4 - 20


def test_a_copy_that_was_sacrificed_does_not_use_its_ability():
    cultist = printed(
        "Creature — Cleric", "Sacrifice another creature: Each opponent loses 10 life."
    )
    table = turns(board((2, cultist), **ONCE))
    assert (table.life, table.zone()) == (1000 - 4 - 10, {"Thing": 1})


def test_a_cost_other_than_mana_is_a_coin_toss():
    idol = printed("Artifact", f"Sacrifice Thing: {RAT}")
    tables = [turns(board((2, idol), activate="once", seed=seed)) for seed in range(12)]
    assert {table.zone().get("Rat", 0) for table in tables} == {0, 2}


def test_a_million_cost_what_ten_do():
    table = board(printed("Artifact", f"Sacrifice Thing: {RAT}"), **ONCE)("token 999999 thing")
    assert turns(table).zone() == {"Rat": 10**6}


def test_nothing_is_given_up_for_mana_or_life():
    spawn = printed(
        "Creature — Spawn", "Sacrifice Thing: Add {C}.\nSacrifice Thing: You gain 2 life."
    )
    assert turns(board(spawn, **ONCE)).zone() == {"Thing": 1}
    assert is_unused(spawn, "once")


def test_an_ability_waits_for_its_condition_and_its_target():
    shrine = printed("Artifact", f"{{1}}: {RAT} Activate only if you control a Bear.")
    assert "Rat" not in turns(board(shrine, **ONCE)).zone()
    assert "Rat" in turns(board(shrine, BEAR, **ONCE)).zone()
    tonic = printed("Artifact", "Sacrifice Thing: Put a +1/+1 counter on target creature.")
    assert turns(board(tonic, **ONCE)).zone() == {"Thing": 1}


def test_a_lord_can_give_an_ability():
    lord = printed("Enchantment", 'Zombies you control have "{2}: Each opponent loses 10 life."')
    assert turns(board(lord, (3, ZOMBIE), BEAR, **ONCE)).life == 1000 - 8 - 30
    assert (is_unused(lord), is_unused(lord, "once")) == (True, False)


def test_the_level_and_the_mark_follow_the_rules():
    known, odd = printed("Artifact", f"{{T}}: {RAT}"), printed("Artifact", "{T}: Sing.")
    assert (is_unused(known), is_unused(known, "once")) == (True, False)
    assert (never_used(known), never_used(known, "once")) == ([f"{{T}}: {RAT}"], [])
    assert (level_of(odd, "never"), level_of(odd, "once")) == ("full", "reminds")
    assert "{T}: Sing." in board(odd, **ONCE).attack().until("survivors").said
    assert "never use" in board(known)("card thing").said
    assert "never use" not in board(known, **ONCE)("card thing").said


def test_a_planeswalker_uses_only_what_it_can_pay_for():
    ann = walker(f"+1: {RAT}\n−5: Each opponent loses 100 life.")
    for seed in range(5):
        table = turns(board(ann, seed=seed, life=1000), 2)
        assert (table.life, table.pile("Ann").counters) == (1000 - 1 - 2, ["5 loyalty"])


def test_each_copy_of_a_planeswalker_decides_for_itself():
    table = board((20, walker(f"+1: {RAT}\n−1: Draw a card."))).attack()
    assert 0 < table.zone()["Rat"] < 20


def test_a_planeswalker_that_spends_its_last_loyalty_still_does_the_deed():
    table = board(walker("−X: Each opponent loses X life.", loyalty=1)).attack()
    assert (table.life, table.zone("graveyard")["Ann"]) == (19, 1)


@pytest.mark.parametrize("line", ["assault ann 2", "hit ann 2", "attack ann for 2"])
def test_the_survivors_damage_a_planeswalker(line):
    table = board(walker(f"+1: {RAT}"))(line)
    assert (table.pile("Ann").counters, table.library, table.combat) == (["1 loyalty"], 30, None)
    assert table(line).zone("graveyard") == {"Ann": 1}


def test_only_a_planeswalker_is_assaulted_and_only_in_their_turn():
    table = board(walker(f"+1: {RAT}"), BEAR)
    assert table.refuses("assault bear 2", "planeswalker")
    assert table("hit creatures 9").zone() == {"Ann": 1}
    assert table.attack().refuses("assault ann 1", "attack")


SWORD = printed("Artifact — Equipment", "Equipped creature gets +3/+0.\nEquip {2}", name="Sword")


def test_equipment_goes_on_one_of_a_pile_and_finds_a_new_bearer():
    table = board(SWORD, (3, ZOMBIE), LORD, life=1000).attack()
    assert table.incoming == 9 + 2 + 3
    bearer = table.pile("Sword").status[0].removeprefix("on ")
    assert table(f"kill {bearer}").zone()["Sword"] == 1
    assert table.attack().pile("Sword").status


def test_two_swords_both_count():
    assert board((2, SWORD), BEAR).attack().incoming == 8


def test_a_vehicle_is_crewed_by_the_weakest_and_only_under_once():
    cart = printed("Artifact — Vehicle", "Crew 2", power="9", toughness="9")
    assert board(cart, BEAR, GIANT).attack().incoming == 7
    table = board(cart, BEAR, GIANT, **ONCE).attack()
    assert table.incoming == 14
    assert not table.until("survivors").pile("Thing").creature
    assert (is_unused(cart), is_unused(cart, "once")) == (True, False)


def test_an_extra_combat_brings_no_second_use():
    again = printed("Sorcery", "After this main phase, there is an additional combat phase.")
    den = printed("Artifact", "{2}: Create a 1/1 green Elf creature token.", name="Den")
    table = turns(Table(walker(f"+1: {RAT}"), den, again, **ONCE).deploy(2))
    assert (table.zone()["Rat"], table.zone()["Elf"]) == (1, 1)


def test_a_card_counts_only_what_is_attached_to_it():
    smith = printed("Creature — Smith", "Thing gets +10/+0 for each Equipment attached to it.")
    assert board(smith, (2, SWORD)).attack().incoming == 2 + 6 + 20
    assert board((2, smith), SWORD).attack().incoming == 4 + 3 + 10


def test_nothing_is_paid_to_aim_at_a_blocker_once_combat_is_over():
    jackal = printed("Creature", "Sacrifice Thing: Destroy target blocking creature.")
    assert turns(board(jackal, **ONCE)).zone() == {"Thing": 1}
