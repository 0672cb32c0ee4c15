"""Auras, Sagas, other faces, and what a game keeps beside its cards. The cards are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tests.horde.rules.table import BEAR, DUD, GIANT, LORD, ROCK, ZOMBIE, Table, board
from tests.horde.rules.test_activating import ONCE, RAT, printed, turns, walker


def aura(text):
    return printed("Enchantment — Aura", f"Enchant creature\n{text}", name="Charm")


def spell(text):
    return printed("Sorcery", text, name="Rite")


def two_faced(front, back, kind="Creature — Human"):
    faces = [
        {"name": "Ann", "type_line": kind, "oracle_text": front, "power": "1", "toughness": "1"},
        {
            "name": "Wolf",
            "type_line": "Creature",
            "oracle_text": back,
            "power": "5",
            "toughness": "5",
        },
    ]
    return read_card({"name": "Ann // Wolf", "layout": "transform", "card_faces": faces})


def sizes(table):
    return sorted(pile.size for pile in table.battlefield for _ in range(pile.count) if pile.size)


def test_a_helpful_aura_goes_on_one_of_a_pile():
    table = Table((3, ZOMBIE), aura("Enchanted creature gets +2/+2 and can't block.")).attack()
    assert sizes(table) == ["2/2", "2/2", "4/4"]
    assert table("kill creatures").zone("graveyard")["Charm"] == 1


def test_an_aura_with_nothing_to_go_on_does_nothing():
    table = Table(
        aura(f"When Charm enters, {RAT.lower()}\nEnchanted creature gets +1/+1.")
    ).attack()
    assert (table.zone(), table.zone("graveyard")) == ({}, {"Charm": 1})


@pytest.mark.parametrize(("answer", "zone"), [("yes", "battlefield"), ("no", "graveyard")])
def test_a_harmful_aura_goes_on_a_survivors_creature(answer, zone):
    table = Table(ZOMBIE, aura("Enchanted creature gets -2/-2.")).reveal()("next", answer)
    assert (table.zone(zone)["Charm"], table.incoming) == (1, 2)
    assert ("Put it on a creature" in table.said) == (answer == "yes")


@pytest.mark.parametrize("text", ["Enchanted creature gets +3/-1.", "Enchanted creature sings."])
def test_an_aura_that_could_go_either_way_is_left_to_the_table(text):
    assert aura(text).automation == "reminds"
    assert not aura(text).triggers or not aura(text).statics


def test_umbra_armor_is_destroyed_in_its_place():
    table = Table(ZOMBIE, aura("Enchanted creature gets +1/+1.\nUmbra armor")).attack()
    assert table("destroy creatures").zone() == {"Zombie": 1}


def test_an_added_type_is_seen_by_a_lord():
    charm = aura(
        "Enchanted creature gets +1/+0, has flying, and is a Zombie in addition to its other types."
    )
    table = board(BEAR, charm, LORD)
    assert table.zone()["Charm"] == 1
    assert sizes(table) in (["2/2", "4/3"], ["2/2", "3/2"])


def test_a_second_role_replaces_the_first():
    rite = spell("Create a Wicked Role token attached to target creature you control.")
    table = turns(Table(BEAR, (2, rite)).deploy(1)).attack()
    assert (sizes(table), table.life) == (["3/3"], 20 - 3 - 1)


SAGA = printed(
    "Enchantment — Saga", f"I, II — {RAT}\nIII — Rats you control get +2/+0 until end of turn."
)


def test_two_sagas_tell_a_chapter_a_turn():
    table = board((2, SAGA), life=1000)
    assert [table.attack().incoming for _ in range(3)] == [4, 20, 4]
    assert table.zone("graveyard")["Thing"] == 2


def test_a_saga_can_come_back_transformed():
    last = "II — Exile this Saga, then return it to the battlefield transformed under your control."
    table = board(two_faced(f"I — {RAT}\n{last}", "", kind="Enchantment — Saga")).attack()
    assert table.zone() == {"Rat": 1, "Wolf": 1}


def test_an_unread_chapter_is_shown_at_its_time():
    table = board(printed("Enchantment — Saga", f"I — {RAT}\nII — Sing."))
    assert "Sing." not in table.said
    assert "Sing." in table.reveal().said


def test_proliferating_picks_what_helps():
    table = Table(BEAR, GIANT, walker("+1: Scry 1."), SAGA, spell("Proliferate twice.")).deploy(4)
    table("counters bear +1/+1 1", "counters giant -1/-1 1").attack()
    assert (table.pile("Bear").size, table.pile("Zombie Giant").size) == ("5/5", "4/4")
    assert (table.pile("Ann").counters, table.poison) == (["6 loyalty"], 0)
    assert "Thing" in table.zone("graveyard")


def test_an_incubator_hatches_only_under_once():
    rite = spell("Incubate 3 twice.")
    assert sizes(turns(Table(rite))) == []
    assert sizes(turns(Table(rite, **ONCE))) == ["3/3", "3/3"]


def test_a_treasure_is_played_and_said_to_do_nothing():
    rite = spell("Create two Treasure tokens.")
    table = Table(rite, **ONCE).attack()
    assert (rite.automation, table.zone()) == ("full", {"Treasure": 2})
    assert "Treasure does nothing" in table.said


def test_a_clue_is_cracked_under_once():
    assert turns(Table(spell("Investigate twice."), **ONCE)).zone("hand") == {"Dud": 2}


def test_a_manifested_card_is_a_2_2_that_dies_as_itself():
    table = Table(spell("Manifest the top two cards of your library."), GIANT, DUD).attack()
    assert (table.zone(), table.incoming) == ({"Face-down creature": 2}, 4)
    assert "Giant" not in table.said + table.match.view().model_dump_json()
    assert table("kill creatures").zone("graveyard") == {"Rite": 1, "Zombie Giant": 1, "Dud": 1}


def test_only_a_creature_is_turned_face_up():
    table = Table(spell("Cloak the top two cards of your library."), GIANT, ROCK, **ONCE)
    assert turns(table).zone() == {"Zombie Giant": 1, "Face-down creature": 1}


def test_a_morph_that_gains_by_it_comes_face_down_under_once():
    text = f"Megamorph {{3}}\nWhen Thing is turned face up, {RAT.lower()}"
    shy = printed("Creature — Beast", text, power="4", toughness="4")
    assert sizes(turns(Table(shy))) == ["4/4"]
    table = Table(shy, **ONCE).attack()
    assert table.incoming == 2
    assert sizes(table.until("survivors")) == ["1/1", "5/5"]


def test_werewolves_ask_once_and_turn_together():
    wolf = two_faced(
        "At the beginning of each upkeep, if no spells were cast last turn, transform Ann.",
        "At the beginning of each upkeep, if a player cast two or more spells last turn,"
        " transform Wolf.",
    )
    table = board((3, wolf), ZOMBIE, setup_turns=1, life=1000)("next", "0")
    assert (table.question, table.zone()["Wolf"]) == (None, 3)
    assert table.until("survivors").zone()["Wolf"] == 3
    assert table("next", "2").zone()["Ann // Wolf"] == 3


def test_night_turns_the_daybound_and_those_that_come_later():
    wolf = two_faced("Daybound", "Nightbound")
    table = Table((2, wolf), setup_turns=1).deploy(1)("next", "0").attack()
    assert (table.zone(), table.incoming) == ({"Wolf": 2}, 10)
    assert table("day").zone() == {"Ann // Wolf": 2}
    assert table("night", "kill wolf").zone("graveyard") == {"Ann // Wolf": 1}


def test_the_table_can_turn_a_card_over_and_undying_brings_back_its_front():
    table = board(two_faced("", "Undying"), BEAR)
    assert table.refuses("transform bear", "another face")
    assert table("transform ann", "kill wolf").pile("Ann // Wolf").size == "2/2"


def test_a_disturbed_card_comes_back_once():
    end = "If Wolf would be put into a graveyard from anywhere, exile it instead."
    table = board(two_faced("Disturb {2}", end))("kill ann").attack()
    assert table.incoming == 5
    assert table("kill wolf").zone("exile") == {"Ann // Wolf": 1}


def test_the_crown_follows_combat_damage():
    table = turns(Table(spell("You become the monarch."), (5, BEAR)))
    assert table.zone("hand") == {"Bear": 1}
    assert "monarch" not in table("damage 1").said
    assert "A Survivor is now the monarch" in table("confront 1").said
    assert "The Horde is now the monarch" in table.attack().until("survivors").said


def test_the_ring_grows_with_each_temptation():
    table = Table(BEAR, spell("The Ring tempts you. " * 4), players=2).deploy(1).attack()
    assert "skulk" in table.pile("Bear").keywords
    assert len(table.effects) == 1
    assert table.until("survivors").life == 40 - 2 - 6


def test_an_aura_comes_back_from_the_graveyard_that_it_followed_its_host_to():
    charm = aura("When enchanted creature dies, return Charm to its owner's hand.")
    assert board(BEAR, charm)("kill bear").zone("hand") == {"Charm": 1}


def test_an_army_gains_each_type_that_is_amassed():
    table = Table(LORD, spell("Amass Orcs 1. Amass Zombies 2.")).deploy(1).attack()
    assert table.pile("Orc Army").size == "4/4"


def test_a_million_transform_as_one():
    wolf = two_faced("At the beginning of your upkeep, transform Ann.", "")
    table = board(wolf)("token 999999 ann").reveal()
    assert table.zone() == {"Wolf": 10**6}
