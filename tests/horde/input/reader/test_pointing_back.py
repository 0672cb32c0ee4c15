"""Abilities that look back at a card or an event, played at a table. The cards are made up."""

import pytest

from tablekit_horde.rules.cards.card import level_of
from tests.horde.input.reader.test_effects_in_play import RAT, cast, thing
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, Table, board, card, on


def test_those_creatures_are_each_that_was_doubled():
    text = (
        "Double the power of each creature you control until end of turn."
        " Those creatures gain flying until end of turn."
    )
    rats = cast(text, before=[(2, RAT)]).pile("Rat")
    assert (rats.count, rats.power, list(rats.keywords)) == (2, 4, ["flying"])


def test_the_power_of_a_survivors_creature_counts_once():
    text = (
        "Whenever another creature enters, put X +1/+1 counters on Bog Thing,"
        " where X is that creature's power."
    )
    table = board(creature(text))("entered 1", "3")
    assert (table.question, table.pile("Bog Thing").power) == (None, 5)


def test_the_tables_discard_is_a_discard():
    table = Table(creature(f"Whenever you discard a card, {MAKE}.")).deploy(1)
    assert table("draw 3", "discard 2").zone()["Zombie"] == 2


def test_blockers_with_sizes_are_seen_to_block():
    text = "Whenever a creature blocks, Bog Idol deals 1 damage to that creature's controller."
    table = board(thing(text), (2, BEAR)).attack()("block 2 bears with 1/1 and 1/1 each")
    assert table.life == 16
    assert table("blockers 1 bear with 3/3").life == 16


def test_once_a_turn_holds_for_both_sides_cards_together():
    text = f"Whenever a player discards a card, {MAKE}. This ability triggers only once each turn."
    table = Table(thing(text)).deploy(1)("draw 1", "discard 1", "next")
    assert (table.question, table.zone()["Zombie"]) == (None, 1)


def test_the_table_is_not_asked_of_what_the_hordes_own_cards_settle():
    text = f"At the beginning of your end step, if no creatures attacked this turn, {MAKE}."
    table = board(creature(text)).attack()("next")
    assert (table.question, table.zone()) == (None, {"Bog Thing": 1})


def test_copies_that_remake_other_creatures_remake_each_other():
    card = creature("Other creatures you control have base power and toughness 5/5.")
    table = board((2, card))
    assert table.pile("Bog Thing").power == 5
    assert table("kill 1 bog thing").pile("Bog Thing").power == 2


def test_the_survivors_are_told_what_their_creatures_lose():
    said = board(thing("All creatures lose flying.")).said
    assert "All creatures that the Survivors control lose flying." in said


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        ("Enchant creature\nEnchanted creature has flying.", "Enchantment — Aura"),
        (
            "Target creature you control has base power and toughness 4/4 until end of turn.",
            "Instant",
        ),
        ("Double the power of target creature you control until end of turn.", "Instant"),
    ],
)
def test_each_spell_that_targets_it_is_heroic(text, type_line):
    hero = creature(f"Whenever you cast a spell that targets Bog Thing, {MAKE}.")
    assert cast(thing(text, type_line), before=[(1, hero)]).zone()["Zombie"] == 1


def test_a_card_chosen_in_the_graveyard_is_looked_for_there():
    text = "Choose target Rat card in your graveyard. Return that card to the battlefield."
    assert Table(RAT, sorcery(text))("mill 1").attack().zone() == {"Rat": 1}


def test_a_bound_is_worked_out_before_its_target_is_looked_for():
    text = (
        "Exile target creature with mana value less than or equal to the number of Rats you"
        " control. Draw a card."
    )
    table = Table((3, RAT), sorcery(text)).deploy(3).reveal()("next")
    assert "of mana value 3 or less" in table.question.text


def test_the_next_spell_is_copied_and_no_later_one():
    text = (
        "At the beginning of your upkeep, when you next cast an instant or sorcery spell this turn,"
        " copy that spell."
    )
    table = Table(thing(text), (2, sorcery(f"{MAKE}."))).deploy(1)("intensity 2").attack()
    assert table.zone()["Zombie"] == 3


def test_damage_that_several_would_prevent_is_prevented_once():
    text = (
        "If damage would be dealt to another creature you control, prevent that damage."
        " Put a +1/+1 counter on that creature for each 1 damage prevented this way."
    )
    assert board((3, creature(text)), BEAR)("hit bear 2").pile("Bear").power == 4


def test_a_keyword_action_counts_before_it_makes_its_token():
    swept = "Exile all Rats you control. Incubate X, where X is the number of Rats exiled this way."
    assert list(cast(swept, before=[(3, RAT)]).pile("Incubator").counters) == ["3 +1/+1"]
    amassed = "Amass Orcs X, where X is the number of creatures you control."
    assert cast(amassed, before=[(3, RAT)]).pile("Orc Army").power == 3


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card for each creature target player controls.",
        "Whenever a card is put into an opponent's graveyard from anywhere this turn, draw a card.",
    ],
)
def test_what_cannot_be_counted_rightly_is_left_to_the_table(text):
    assert sorcery(text).automation == "reminds"


def test_a_copy_that_finds_the_dead_card_gone_does_the_rest():
    text = "Whenever a Rat you control dies, exile it, then each opponent loses 1 life."
    table = Table((3, thing(text)), (4, RAT)).deploy(5)("mill 2", "kill all rats")
    assert (table.life, table.zone("exile")) == (20 - 3 * 2, {"Rat": 2})


def test_damage_is_remembered_for_a_card_that_only_caps_by_it():
    text = (
        "At the beginning of your end step, put a +1/+1 counter on Bog Thing for each opponent"
        " who was dealt damage this turn."
    )
    assert board(creature(text)).attack()("next", "1").pile("Bog Thing").power == 3


@pytest.mark.parametrize(
    ("which", "life"), [("a creature", 17), ("a creature with power 1 or less", 18)]
)
def test_blockers_with_sizes_need_no_counting(which, life):
    text = f"Whenever Bog Thing becomes blocked by {which}, each opponent loses 1 life."
    table = board(creature(text)).attack()("block bog thing with 3/3 and two 1/1s")
    assert (table.question, table.life) == (None, life)


def test_a_cost_that_takes_the_survivors_cards_is_left_to_the_table():
    text = "{1}, Exile a Rat card from a graveyard: Bog Thing gets +1/+1 until end of turn."
    assert level_of(creature(text), "once") == "reminds"


def test_equipment_that_turns_into_a_land_outlives_its_host():
    blade = card(
        "Blade",
        "artifact",
        subtypes="Equipment",
        triggers=[
            on("enters", {"do": "attach", "cards": "creature", "count": 1}, {"do": "transform"})
        ],
        back={"name": "Vale", "types": "land"},
    )
    assert board(BEAR, blade)("kill bear").zone() == {"Vale": 1}


@pytest.mark.parametrize(("subtype", "power"), [("Swamp", 4), ("Island", 3)])
def test_that_land_is_not_the_creature_named_since(subtype, power):
    text = (
        "Whenever a land you control enters, target Bear creature gets +1/+1 until end of turn."
        " If that land is a Swamp, that creature gets +1/+1 until end of turn."
    )
    table = Table(creature(text), BEAR, thing("", f"Land — {subtype}")).deploy(2).deploy(1)
    assert table.pile("Bear").power == power


def test_an_attack_on_the_monarch_is_seen_before_it_takes_the_crown():
    text = (
        "When Bog Thing enters, you become the monarch.\n"
        f"Whenever an opponent attacks you while you're the monarch, {MAKE}."
    )
    assert board(creature(text))("confront 2").zone()["Zombie"] == 1


def test_what_leaves_out_more_than_a_selector_can_is_left_to_the_table():
    sweep = sorcery("Destroy each creature except for Rats you control with flying.")
    text = (
        "Enchant creature\nEnchanted creature gets +1/+1.\nOther creatures you control get -1/-1."
    )
    assert (sweep.automation, thing(text, "Enchantment — Aura").automation) == ("reminds",) * 2
