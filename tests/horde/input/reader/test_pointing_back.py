"""Abilities that look back at a card or an event, played at a table. The cards are made up."""

import pytest

from tests.horde.input.reader.test_effects_in_play import RAT, cast, thing
from tests.horde.input.reader.test_grammar import MAKE, creature
from tests.horde.rules.table import BEAR, Table, board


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
