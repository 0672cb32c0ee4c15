"""Wordings that are read by joining others, played at a table. The cards are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, DUD, ROCK, ZOMBIE, Table, board, card

GROW = "put a +1/+1 counter on Bog Thing"
FIELD = card("Field", ["basic", "land"])


def permanent(type_line, text):
    return read_card({"name": "Bog Charm", "type_line": type_line, "oracle_text": text})


def test_a_choice_may_have_an_adjective_of_its_own():
    spell = sorcery("Destroy all artifacts and basic lands.")
    table = Table(ROCK, FIELD, card("Maze", "land"), spell).deploy(3).attack()
    assert table.zone() == {"Maze": 1}
    assert "all artifacts or basic lands" in table.said


def test_only_the_cards_that_died_this_turn_come_back():
    back = "Return to your hand all creature cards in your graveyard that were put there from the"
    thing = creature(f"Whenever an artifact enters, {back} battlefield this turn.")
    table = Table(thing, BEAR, ZOMBIE, BEAR, ROCK).deploy(2)("mill 2", "token 1 2/2 black Zombie")
    table("kill bear", "kill zombie").deploy(1)
    assert table.zone("hand") == {"Bear": 1}


def test_a_static_ability_goes_by_what_the_table_last_said():
    table = board(creature("Bog Thing gets +3/+3 as long as an opponent controls an Island."))
    assert table("2").pile("Bog Thing").toughness == 5
    table("life 100").attack()
    assert table.question.default == 2
    assert table("0").pile("Bog Thing").toughness == 2


def test_evidence_is_just_enough_or_nothing():
    thing = creature(f"When Bog Thing enters, you may collect evidence 3. If you do, {MAKE}.")
    table = Table((3, BEAR), (2, thing), may="always")("mill 3").deploy(1)
    assert table.zone("exile") == {"Bear": 2}
    assert table.deploy(1).zone() == {"Bog Thing": 2, "Zombie": 1}
    assert table.zone("graveyard") == {"Bear": 1}


@pytest.mark.parametrize(
    ("deed", "cause"),
    [
        ("surveil 1", "you surveil"),
        ("roll a d20", "you roll one or more dice"),
        ("you get {E}{E}", "you get one or more {E}"),
        ("it explores", "a creature you control explores"),
    ],
)
def test_a_deed_sets_off_what_waits_for_it(deed, cause):
    watcher = permanent("Enchantment", f"Whenever {cause}, {MAKE}.")
    table = Table(watcher, (2, creature(f"When Bog Thing enters, {deed}."))).deploy(1).deploy(2)
    assert table.zone()["Zombie"] == 2


def test_a_case_is_solved_once_and_then_works():
    text = "To solve — You control two or more Bears.\nSolved — Bears you control get +3/+0."
    table = board(permanent("Enchantment — Case", text), (2, BEAR))("life 100")
    assert [table.attack().incoming for _ in range(2)] == [4, 10]


def test_other_creatures_are_other_than_the_first():
    text = "Bears you control get +3/+0 until end of turn. Other creatures you control get +1/+0"
    table = Table(BEAR, ZOMBIE, sorcery(f"{text} until end of turn.")).deploy(2)
    assert table.attack().incoming == 8


def test_an_offer_of_damage_falls_on_the_survivor():
    text = "When Bog Thing enters, any opponent may have it deal 4 damage to them."
    table = board(creature(f"{text} If a player does, sacrifice Bog Thing."))("yes")
    assert (table.life, table.zone()) == (16, {})


def test_a_parley_counts_every_top_card():
    text = "Each player reveals the top card of their library. For each nonland card revealed"
    table = Table(sorcery(f"{text} this way, you {MAKE}."), players=2).reveal()("next", "2")
    assert table.zone() == {"Zombie": 3}


@pytest.mark.parametrize(("top", "power"), [(BEAR, 2), (DUD, 3)])
def test_a_later_sentence_knows_whether_a_card_was_taken(top, power):
    text = (
        "When Bog Thing enters, look at the top two cards of your library. You may reveal a"
        " creature card from among them and put it into your hand. Put the rest on the bottom of"
        " your library in a random order."
        f" If you didn't put a card into your hand this way, {GROW}."
    )
    table = Table(creature(text), top, may="always").deploy(1)
    assert table.pile("Bog Thing").power == power


def test_an_aura_that_makes_a_land_a_creature_goes_on_the_hordes_own():
    text = "Enchant land\nEnchanted land is a 2/3 blue Wall creature. It's still a land."
    table = Table(FIELD, permanent("Enchantment — Aura", text)).deploy(1)
    assert table.attack().incoming == 2


def test_an_equipment_token_is_put_on():
    token = 'colorless Equipment artifact token named Club with "Equipped creature gets +3/+0"'
    table = board(creature(f"When Bog Thing enters, create a {token} and equip {{2}}."))
    assert table.attack().incoming == 5


def test_each_creature_counts_its_own_counters():
    lord = creature("Each Bear you control gets +2/+0 for each spore counter on it.")
    table = board(lord, (2, BEAR))("counters 1 bear spore 3")
    assert table.attack().incoming == 12


def test_x_is_asked_once_for_both_lots_of_counters():
    text = "Bog Thing enters with X +1/+1 counters on it. If X is 5 or more, it enters with an"
    thing = creature(f"{text} additional X +1/+1 counters on it.", mana_cost="{X}{B}")
    table = Table(thing).reveal()("next", "5")
    assert (table.question, table.pile("Bog Thing").power) == (None, 12)


def test_this_way_looks_back_past_another_effect():
    text = "When Bog Thing enters, mill two cards, then draw three cards."
    thing = creature(f"{text} For each creature card milled this way, {MAKE}.")
    table = Table(thing, BEAR, DUD, (3, BEAR)).deploy(1)
    assert table.zone()["Zombie"] == 1


def test_one_or_two_targets_are_sometimes_either():
    spell = sorcery("One or two target creatures each get +9/+0 until end of turn.")
    tables = (Table((3, BEAR), spell, seed=seed).deploy(3)("life 99") for seed in range(8))
    assert {table.attack().incoming for table in tables} == {15, 24}


def test_a_card_exiled_in_combat_is_cast_before_its_turn_is_over():
    text = "Whenever Bog Thing attacks, exile the top card of your library."
    table = Table(creature(f"{text} You may play that card this turn."), DUD, BEAR).deploy(1)
    assert table.attack().zone("exile") == {"Bear": 1}
    assert table("next").zone() == {"Bog Thing": 1, "Bear": 1}
    assert table.life == 18


@pytest.mark.parametrize("seed", range(3))
def test_an_aura_comes_back_on_the_creature_that_brought_it(seed):
    back = "you may return Bog Charm from your graveyard to the battlefield attached to that"
    text = "Enchant creature\nEnchanted creature gets +3/+3."
    text += f"\nWhen a Bear you control enters, {back} creature."
    aura = permanent("Enchantment — Aura", text)
    table = Table((5, ZOMBIE), aura, BEAR, may="always", seed=seed).deploy(5)("mill 1").deploy(1)
    assert (table.pile("Bear").power, table.pile("Zombie").power) == (5, 2)


def test_a_harmful_aura_asks_whether_its_creature_died():
    text = "Enchant creature\nEnchanted creature gets -1/-0."
    text += f"\nWhen enchanted creature dies, {MAKE}."
    table = board(permanent("Enchantment — Aura", text))("yes", "kill bog charm")
    assert table("yes").zone() == {"Zombie": 1}


@pytest.mark.parametrize(
    "text",
    [
        "As NAME enters, choose a color.\nYour opponents can't cast spells of the chosen color.",
        'As long as NAME is enchanted, it has "When NAME dies, each opponent loses 2 life."',
    ],
)
def test_a_name_with_a_comma_reads_as_this_creature_does(text):
    record = {"name": "Bog, the Thing", "type_line": "Creature", "power": "2", "toughness": "2"}
    old, new = (
        read_card({**record, "oracle_text": text.replace("NAME", name)})
        for name in (record["name"], "this creature")
    )
    assert (old.automation, old.statics) == ("full", new.statics)


def test_an_aura_that_costs_its_hosts_player_cards_is_not_put_on_the_hordes_own():
    text = "Enchant creature\nWhenever enchanted creature attacks, its controller mills four cards."
    table = Table(BEAR, permanent("Enchantment — Aura", text)).deploy(2).attack()
    assert table.zone("graveyard") == {"Dud": 1}


def test_a_colon_in_a_spell_does_not_make_it_an_activated_ability():
    assert sorcery("Destroy target copy of Bogs: The Game.").automation == "reminds"


def test_a_price_is_remembered_past_what_comes_between():
    text = "When Bog Thing enters, you may sacrifice another creature. If you do, mill a card and"
    text += " each opponent loses life equal to the sacrificed creature's power."
    table = Table(BEAR, creature(text), (3, DUD), may="always").deploy(1).deploy(1)
    assert (table.life, table.zone("graveyard")) == (18, {"Bear": 1, "Dud": 1})


def test_a_copy_from_any_graveyard_is_of_the_hordes_own_card():
    text = "Exile target creature card from a graveyard. Create a token that's a copy of that card."
    table = Table(BEAR, sorcery(text))("mill 1").attack()
    assert (table.zone(), table.zone("exile")) == ({"Bear": 1}, {"Bear": 1})


def test_a_hidden_card_is_played_later():
    text = "Hideaway 2\nAt the beginning of your upkeep, mill a card."
    text += " Then you may play the exiled card without paying its mana cost."
    table = Table(permanent("Enchantment", text), (2, BEAR), (3, DUD), may="always")
    assert table.deploy(1).zone("exile") == {"Bear": 1}
    assert table.attack().zone() == {"Bog Charm": 1, "Bear": 1}


def test_a_creature_that_strikes_all_others_is_spared():
    text = "Target creature you control deals damage equal to its power to each other creature"
    table = Table((3, BEAR), sorcery(f"{text} and each opponent.")).deploy(3).attack()
    assert (table.life, table.zone()) == (18, {"Bear": 1})


def test_any_number_of_players_do_all_of_the_sentence():
    text = "Any number of target opponents each mill a card and lose 3 life."
    table = Table(sorcery(text), may="always").attack()
    assert (table.life, table.zone("graveyard").get("Dud")) == (17, None)


def test_what_is_exiled_if_it_leaves_neither_dies_nor_is_bounced():
    text = "Return target creature card from your graveyard to the battlefield. If it would leave"
    spell = sorcery(f"{text} the battlefield, exile it instead of putting it anywhere else.")
    for command in ("kill bear", "bounce bear"):
        assert Table(BEAR, spell)("mill 1").attack()(command).zone("exile") == {"Bear": 1}


def test_only_exploiting_sets_off_what_waits_for_it():
    watcher = permanent(
        "Enchantment", f"Whenever a creature you control exploits a creature, {MAKE}."
    )
    table = Table(watcher, creature("Exploit"), may="always").deploy(1).deploy(1)
    assert table.zone() == {"Bog Charm": 1, "Zombie": 1}
    assert table("sacrifice zombie").zone() == {"Bog Charm": 1}


def test_escape_may_be_given_to_other_cards():
    text = "Each Bear card in your graveyard has escape. The escape cost is equal to the card's"
    text += " mana cost plus exile three other cards from your graveyard."
    table = Table(permanent("Enchantment", text), (2, BEAR), (9, DUD)).deploy(1)("mill 4").attack()
    assert table.zone()["Bear"] == 1
    assert sum(table.zone("exile").values()) == 3


@pytest.mark.parametrize(
    ("cause", "made"),
    [
        ("damage", 1),
        ("combat damage to a player or planeswalker", 1),
        ("combat damage to a player", 0),
    ],
)
def test_a_blow_on_a_planeswalker_sets_off_only_what_minds_it(cause, made):
    thing = creature(f"Whenever Bog Thing deals {cause}, {MAKE}.")
    tables = (
        Table(thing, seed=seed).deploy(1)("walker Jace 9").attack()("next") for seed in range(20)
    )
    table = next(table for table in tables if table.life == 20)
    assert table.zone().get("Zombie", 0) == made


def test_what_cannot_transform_does_so_only_by_the_tables_word():
    back = card("Wolf", "creature", power=4, toughness=4)
    trigger = {"when": "upkeep", "effects": {"do": "transform"}}
    bear = card(
        "Cub", "creature", subtypes="Bear", power=1, toughness=1, back=back, triggers=trigger
    )
    table = board(permanent("Enchantment", "Bears you control can't transform."), bear).attack()
    assert "Cub" in table.zone()
    assert "Wolf" in table("transform cub").zone()


def test_that_player_is_the_horde_in_its_own_step():
    text = "At the beginning of each player's upkeep, if that player has no cards in hand,"
    table = board(permanent("Enchantment", f"{text} {MAKE}."))
    assert table.reveal().zone()["Zombie"] == 1


def test_of_any_permanent_it_borrows_a_creature():
    table = Table(sorcery("Gain control of target permanent until end of turn.")).reveal()("next")
    assert "creatures" in table.question.text
    assert table("yes", "4/4").incoming == 4


def test_a_spell_may_wait_to_be_milled():
    text = "Draw a card.\nWhen this card is put into your graveyard from your library, you may"
    table = Table(sorcery(f"{text} exile it. If you do, {MAKE}."), may="always")("mill 1")
    assert (table.zone(), table.zone("graveyard")) == ({"Zombie": 1}, {})


def test_that_card_is_never_the_token_just_made():
    text = "Whenever a creature dealt damage by Bog Thing this turn dies,"
    assert creature(f"{text} {MAKE} and exile that card.").automation == "reminds"


def test_a_card_from_any_graveyard_goes_back_to_the_hordes_own_hand():
    spell = sorcery("Return target creature card from a graveyard to its owner's hand.")
    assert Table(BEAR, spell)("mill 1").attack().zone() == {"Bear": 1}


def test_what_comes_before_a_counterspell_is_not_done_without_its_target():
    table = Table(sorcery("Each opponent loses 5 life. Counter target spell.")).reveal()("next")
    assert table.life == 20


def test_what_is_attached_to_a_cursed_player_is_not_counted_on_the_curse():
    text = "Enchant player\nAt the beginning of enchanted player's upkeep, Bog Charm deals damage"
    text += " to that player equal to the number of Auras attached to them."
    assert permanent("Enchantment — Aura Curse", text).automation == "reminds"


def test_what_is_on_a_creature_may_be_a_survivors():
    thing = creature("Whenever Bog Thing attacks, destroy target Aura attached to it.")
    assert thing.automation == "reminds"
