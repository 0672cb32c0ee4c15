"""Triggers, conditions and static abilities that were read from text, in play. All are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards.use import is_unused
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.input.reader.test_watching import enchantment
from tests.horde.rules.table import BEAR, DUD, ZOMBIE, Table, board


def test_a_shield_counter_takes_one_blow_or_one_destruction():
    card = creature("Bog Thing enters with two shield counters on it.")
    table = board(card)("hit thing 9", "destroy thing")
    assert table.zone() == {"Bog Thing": 1}
    assert table("hit thing 2").zone() == {}


def test_a_blocker_takes_a_shield_counter_off():
    table = board(creature("Bog Thing enters with a shield counter on it.")).attack()
    table("block thing", "yes", "next", "destroy thing")
    assert table.zone() == {}


@pytest.mark.parametrize(("what", "left"), [("all damage", 1), ("all combat damage", 0)])
def test_prevented_damage_does_not_kill(what, left):
    table = board(creature(f"Prevent {what} that would be dealt to Bog Thing.")).attack()
    assert table("block thing with 5/5", "next").zone() == {"Bog Thing": 1}
    assert len(table("hit thing 5").zone()) == left


def test_what_is_shuffled_back_neither_dies_nor_is_milled():
    card = creature(
        "If Bog Thing would be put into a graveyard from anywhere, reveal Bog Thing and shuffle it"
        " into its owner's library instead."
    )
    watcher = enchantment(f"Whenever a creature you control dies, {MAKE}.")
    table = board(card, watcher, padding=2)("kill thing")
    assert (table.zone(), table.library) == ({"Bog Hex": 1}, 3)
    assert (table("mill 3").library, table.zone("graveyard")) == (1, {"Dud": 2})


def test_dredge_takes_the_place_of_a_draw():
    table = Table(creature("Dredge 3"), may="always")("mill 1", "draw 2")
    assert (table.zone("hand"), table.zone("graveyard")) == ({"Bog Thing": 1, "Dud": 1}, {"Dud": 3})


def test_the_wave_goes_on_while_the_top_card_may_be_cast():
    card = enchantment("You may cast creature spells from the top of your library.")
    table = Table(card, (3, BEAR), DUD, BEAR, may="always").deploy(1).reveal()
    assert table.zone("stack") == {"Bear": 3}


def test_one_creature_a_turn_comes_from_the_graveyard():
    text = "Once during each of your turns, you may cast a creature spell from your graveyard."
    table = Table(enchantment(text), (3, BEAR)).deploy(1)("mill 3")
    assert [table.attack().incoming for _ in range(2)] == [2, 4]


@pytest.mark.parametrize(
    ("origin", "made"),
    [("your hand", 1), ("your graveyard", 0), ("anywhere other than your hand", 2)],
)
def test_a_spell_is_known_by_where_it_is_cast_from(origin, made):
    card = enchantment(f"Whenever you cast a spell from {origin}, {MAKE}.")
    table = board(card)("draw 1", "intensity 2").attack()
    assert table.zone().get("Zombie", 0) == made


@pytest.mark.parametrize(("spells", "made"), [(1, 0), (2, 1), (5, 1)])
def test_the_fourth_mana_is_spent_once(spells, made):
    table = Table(enchantment(f"Whenever you expend 4, {MAKE}."), (5, BEAR)).deploy(1)
    assert table(f"intensity {spells}").attack().zone().get("Zombie", 0) == made


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("Target opponent loses 1 life. Destroy target land.", 1),
        ("Each opponent loses 1 life.", 0),
    ],
)
def test_a_spell_that_targets_them_is_one_crime(text, made):
    table = Table(enchantment(f"Whenever you commit a crime, {MAKE}."), sorcery(text)).deploy(1)
    assert table.attack().zone().get("Zombie", 0) == made


def test_only_those_that_entered_this_turn_are_new():
    lord = enchantment("Creatures you control that entered this turn get +5/+0.")
    table = Table(lord, BEAR, BEAR).deploy(2)
    assert [table.attack().incoming for _ in range(2)] == [9, 4]


def test_only_those_that_stayed_home_did_not_attack():
    text = (
        "At the beginning of your end step, put a +1/+1 counter on each creature you control that"
        " didn't attack this turn."
    )
    table = board(enchantment(text), BEAR, ZOMBIE)("pacify bear").attack()("next")
    assert (table.pile("Bear").power, table.pile("Zombie").power) == (3, 2)


def test_a_counter_sets_off_only_the_trigger_for_its_name_and_number():
    card = enchantment(f"When the third plan counter is put on Bog Hex, {MAKE}.")
    table = board(card)("counters hex plan 2", "counters hex soot 5")
    assert "Zombie" not in table.zone()
    assert table("counters hex plan 2", "counters hex plan 1").zone()["Zombie"] == 1


def test_becoming_monstrous_needs_an_ability_to_be_used():
    card = creature(f"{{5}}: Monstrosity 3.\nWhen Bog Thing becomes monstrous, {MAKE}.")
    assert is_unused(card)
    table = board(card, activate="once").attack()("next").attack()("next")
    assert (table.pile("Bog Thing").power, table.zone()["Zombie"]) == (5, 1)


def test_a_siege_has_only_the_ability_of_its_side():
    card = enchantment(
        "As Bog Hex enters, choose Mire or Fen.\n• Mire — Creatures you control get +1/+0.\n"
        "• Fen — At the beginning of your upkeep, each opponent loses 5 life."
    )
    games = [board(card, BEAR, seed=seed).attack() for seed in range(12)]
    assert {(game.incoming, game.life) for game in games} == {(3, 20), (2, 15)}


def test_an_extra_combat_is_not_the_first():
    text = f"Whenever Bog Thing attacks, if it's the first combat phase of the turn, {MAKE}."
    again = sorcery("After this main phase, there is an additional combat phase.")
    table = Table(creature(f"Vigilance\n{text}"), again).deploy(1).attack().until("survivors")
    assert (table.zone()["Zombie"], table.life) == (1, 14)


@pytest.mark.parametrize(
    ("doubler", "made"),
    [
        ("an effect would put one or more counters on a permanent you control, it puts", 3),
        ("you would put one or more counters on a permanent you control, put", 4),
    ],
)
def test_only_an_effects_doubler_leaves_a_sagas_later_counters_alone(doubler, made):
    card = enchantment(f"If {doubler} twice that many of those counters on that permanent instead.")
    saga = enchantment(f"I, II, III, IV, V — {MAKE.capitalize()}.", "Saga", "Bog Tale")
    table = Table(card, saga).deploy(1).deploy(1)
    assert table.zone()["Zombie"] == 2
    assert table.reveal().zone()["Zombie"] == made


def test_a_static_ability_in_the_graveyard_works_only_there():
    card = creature(
        "As long as Bog Thing is in your graveyard, each creature you control enters with an"
        " additional +1/+1 counter on it."
    )
    table = Table(card, BEAR, ZOMBIE).deploy(2)("kill thing").deploy(1)
    assert (table.pile("Bear").power, table.pile("Zombie").power) == (2, 3)


def test_each_attacker_counts_its_own_kin():
    card = enchantment(
        "Whenever a creature you control attacks, it gets +1/+0 until end of turn for each other"
        " attacking creature that shares a creature type with it."
    )
    assert board(card, (3, ZOMBIE), BEAR).attack().incoming == 14


def test_a_trigger_of_three_causes_hears_each():
    card = creature(
        "Whenever another creature dies, or a creature card is put into your graveyard from"
        " anywhere other than the battlefield, or a creature card leaves your graveyard, each"
        " opponent loses 1 life."
    )
    table = Table(card, (2, BEAR)).deploy(2)
    assert [table(line).life for line in ("kill bear", "mill 2", "burn 9")] == [19, 18, 16]


def test_toxic_is_had_at_any_number():
    lord = enchantment("Creatures you control with toxic get +5/+0.")
    assert board(lord, creature("Toxic 2"), BEAR).attack().incoming == 9


def test_an_artifact_is_a_creature_only_while_its_condition_holds():
    text = "Bog Idol is a 5/5 Golem artifact creature as long as you control two or more artifacts."
    idol = read_card({"name": "Bog Idol", "type_line": "Artifact", "oracle_text": text})
    assert [board((n, idol)).attack().incoming for n in (1, 2)] == [0, 10]


@pytest.mark.parametrize(
    "text",
    [
        "If damage would be dealt to Bog Thing, put that many +1/+1 counters on it instead.",
        "If damage would be dealt to Bog Thing, prevent that damage. Put a +1/+1 counter on Bog"
        " Thing for each 1 damage prevented this way.",
    ],
)
def test_counters_come_in_the_place_of_damage_however_it_is_dealt(text):
    table = board(creature(text))("hit thing 3")
    assert table.attack()("block thing with 4/9", "next").pile("Bog Thing").power == 9
    assert table.attack()("block thing", "yes", "next", "2").pile("Bog Thing").power == 11


def test_soulbond_holds_for_both_until_one_leaves():
    text = (
        "Soulbond\nAs long as Bog Thing is paired with another creature, each of those creatures"
        " gets +4/+4."
    )
    table = Table(creature(text), BEAR, ZOMBIE, BEAR, may="always").deploy(1)
    assert table.pile("Bog Thing").power == 2
    table.deploy(1).deploy(1)
    assert [table.pile(name).power for name in ("Bog Thing", "Bear", "Zombie")] == [6, 6, 2]
    assert table("kill bear").pile("Bog Thing").power == 2
    assert table.deploy(1).pile("Bear").power == 6
    assert table("kill thing").pile("Bear").power == 2


def test_two_with_soulbond_that_pair_have_both_gifts():
    text = (
        "Soulbond\nAs long as Bog Thing is paired with another creature, both creatures get +4/+0."
    )
    table = Table((2, creature(text)), may="always").deploy(1).deploy(1)
    assert table.attack().incoming == 20


def test_a_lord_follows_the_top_of_the_library():
    lord = enchantment("As long as the top card of your library is green, creatures get +3/+0.")
    table = Table(lord, ZOMBIE, BEAR).deploy(2)
    assert (table.pile("Zombie").power, table("mill 1").pile("Zombie").power) == (5, 2)


def test_only_what_enters_from_the_graveyard_has_risen():
    watcher = enchantment(f"Whenever a creature enters from your graveyard, {MAKE}.")
    table = board(watcher, BEAR)("kill bear")
    assert "Zombie" not in table.zone()
    assert table("move bear from graveyard to battlefield").zone()["Zombie"] == 1


@pytest.mark.parametrize("verb", ["kill", "exile"])
def test_a_god_comes_back_third_from_the_top(verb):
    card = creature(
        "When Bog Thing dies or is put into exile from the battlefield, you may put it into its"
        " owner's library third from the top."
    )
    table = board(card, may="always")(f"{verb} thing", "mill 2")
    assert table.zone("graveyard") == {"Dud": 2}
    assert table.deploy(1).zone() == {"Bog Thing": 1}


def test_those_creatures_are_the_ones_that_hit():
    card = enchantment(
        "Whenever one or more creatures you control deal combat damage to a player, put a +1/+1"
        " counter on each of those creatures."
    )
    table = board(card, BEAR, (2, ZOMBIE)).attack()("block bear", "next")
    assert (table.pile("Bear").power, table.pile("Zombie").power) == (2, 3)
    assert table.pile("Zombie").count == 2


def test_an_ability_counts_its_own_resolutions_each_turn():
    card = enchantment(
        "Whenever a creature you control enters, each opponent loses 1 life. If this is the second"
        " time this ability has resolved this turn, each opponent loses 5 life."
    )
    table = board(card)
    assert table("token 3 0/1 Wall").life == 12
    assert table("next", "token 1 0/1 Wall").life == 11
    assert table("token 1 0/1 Wall").life == 5


def test_a_size_that_counts_their_cards_is_asked_on_entering_and_before_each_attack():
    text = (
        "Bog Thing's power and toughness are each equal to the number of Elves"
        " your opponents control."
    )
    card = creature(text, power="*", toughness="*")
    table = board(card)("4")
    assert (card.automation, table.pile("Bog Thing").toughness) == ("asks", 4)
    assert table.attack().question.default == 4
    assert (table("3").incoming, table.pile("Bog Thing").toughness) == (3, 3)


def test_the_chosen_color_is_one_and_the_same_in_each_line():
    card = creature(
        "As Bog Thing enters, choose a color.\nBog Thing has protection from the chosen color.\n"
        "Creatures you control of the chosen color get +5/+0."
    )
    tables = [board(card, BEAR, seed=seed) for seed in range(15)]
    seen = {(*t.pile("Bog Thing").keywords, t.pile("Bear").power) for t in tables}
    assert len(seen) > 2
    assert all((power == 7) == (word == "protection from green") for word, power in seen)


def test_two_static_abilities_share_a_condition():
    card = creature(
        "As long as you control a Bear, Bog Thing gets +1/+0 and other creatures you control get"
        " +2/+0."
    )
    assert [board(card, other).attack().incoming for other in (BEAR, ZOMBIE)] == [7, 4]


def test_a_restriction_for_the_turn_holds_for_later_creatures_too():
    spell = sorcery(
        "Creatures you control get +1/+0 until end of turn and can't be blocked this turn."
    )
    table = Table(ZOMBIE, spell, BEAR).deploy(1)("intensity 2").attack()
    assert (table.incoming, table.pile("Bear").keywords) == (5, ["can't be blocked"])


def test_a_sorcerys_trigger_works_from_the_graveyard():
    spell = sorcery(
        "Each opponent loses 1 life.\nWhenever a Bear you control enters, return Bog Rite from"
        " your graveyard to your hand."
    )
    assert Table(spell, BEAR)("mill 1").deploy(1).zone("hand") == {"Bog Rite": 1}


def test_a_trigger_in_the_graveyard_moves_the_card_from_there():
    card = creature(
        "At the beginning of your upkeep, if Bog Thing is in your graveyard, return it"
        " to your hand."
    )
    assert Table(card)("mill 1").reveal().zone("hand") == {"Bog Thing": 1}
