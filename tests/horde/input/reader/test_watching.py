"""Cards of the Horde's that watch or bind the Survivors, played at a table. All are made up."""

import pytest

from tablekit_horde.input.reader import read_card
from tests.horde.input.reader.test_grammar import MAKE, creature, sorcery
from tests.horde.rules.table import BEAR, Table, board


def enchantment(text, subtypes="", name="Bog Hex"):
    return read_card({"name": name, "type_line": f"Enchantment — {subtypes}", "oracle_text": text})


DRAINS = enchantment("Whenever an opponent draws a card, they lose 2 life.")


def test_each_draws_for_the_turn_and_any_more_are_asked_as_it_ends():
    assert DRAINS.automation == "asks"
    table = board(DRAINS, players=3)("next")
    assert ("draw" in table.question.text, table.question.default) == (True, 0)
    assert table("5").life == 60 - 2 * (5 + 3)


def test_each_copy_takes_the_answer():
    table = board((2, DRAINS))("next", "3")
    assert (table.question, table.life) == (None, 20 - 2 * 2 * (3 + 1))


def test_a_watcher_that_leaves_in_their_turn_asks_before_it_goes():
    table = board(DRAINS)("kill hex")
    assert table("3").life == 14
    assert table("next").question is None


def test_a_discard_that_the_horde_orders_is_asked_at_once():
    watcher = enchantment(f"Whenever an opponent discards a card, {MAKE}.")
    table = Table(watcher, sorcery("Each opponent discards two cards."), players=2).deploy(1)
    table.reveal()("next")
    assert (table.match.phase, table.question.default) == ("reveal", 4)
    assert table("3").incoming == 6


def test_any_players_sacrifice_counts_the_hordes_without_asking():
    table = board(creature(f"Whenever a player sacrifices another creature, {MAKE}."), BEAR)
    table("move bear to graveyard", "token 1 1/1 Rat")
    for _ in range(2):
        table("sacrifice 1 tokens")
    assert (table.question, table.zone()["Zombie"]) == (None, 1)


def test_their_attack_is_asked_at_its_first_damage_only():
    card = enchantment("Whenever a creature attacks you, its controller loses 1 life.")
    table = board(card)("confront 3")
    assert "attacked" in table.question.text
    assert table("4").life == 16
    assert table("confront 2").question is None


def test_one_or_more_attackers_need_no_question():
    table = board(enchantment(f"Whenever one or more creatures attack you, {MAKE}."))("confront 3")
    assert (table.question, table.zone()["Zombie"]) == (None, 1)


def test_a_second_spell_is_the_hordes_by_count_and_theirs_by_a_question():
    table = board(enchantment(f"Whenever a player casts their second spell each turn, {MAKE}."))
    assert "two or more spells" in table("next").question.text
    table("1", "intensity 3").attack()
    assert table.zone()["Zombie"] == 2


def test_what_no_command_says_is_asked_in_the_cards_words():
    table = board(enchantment(f"Whenever an opponent searches their library, {MAKE}."))("next")
    assert "a Survivor searches their library" in table.question.text
    assert table("2").zone()["Zombie"] == 2


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature attacks you, Bog Thing gets +0/+1 until end of turn.",
        "Whenever an opponent draws a card, Bog Thing gets +0/+1 until end of turn.",
        "Whenever a player casts their first spell each turn, each other player draws a card.",
        "Spells and abilities your opponents control can't cause you to sacrifice permanents.",
        "Your opponents can't cast spells with the chosen name.",
        "Players can't play lands.",
        "When Bog Thing enters, if an opponent has more life than you, draw a card.",
        "Creatures you control have flying and equip abilities you activate cost {1} less.",
    ],
)
def test_what_cannot_wait_or_reaches_the_horde_is_a_reminder(text):
    assert creature(text).automation == "reminds"


def test_a_fact_of_each_survivor_is_asked_as_a_number():
    text = (
        "At the beginning of each opponent's upkeep, if that player has no cards in hand,"
        " they lose 3 life."
    )
    table = board(enchantment(text), players=4)("next")
    assert "Of how many Survivors" in table.question.text
    assert table("2").life == 74


def test_any_other_fact_of_their_boards_is_a_question():
    card = creature(f"When Bog Thing enters, if each opponent controls a Wall, {MAKE}.")
    table = board(card)
    assert "each Survivor controls a wall" in table.question.text
    assert table("yes").zone()["Zombie"] == 1


def test_a_rule_for_the_survivors_alone_is_an_order_with_its_tax():
    card = creature("Spells your opponents cast that target Bog Thing cost {3} more to cast.")
    assert card.automation == "full"
    assert "Spells the Survivors cast that target this card cost {3} more" in board(card).said


def test_a_curse_falls_on_one_survivor_each_turn():
    text = (
        "Enchant player\nAt the beginning of enchanted player's upkeep, that player loses 3 life."
    )
    table = board(enchantment(text, "Aura Curse"), players=2)
    assert "gets a curse counter" in table.said
    assert table("next", "next").life == 34


def test_creatures_exiled_instead_of_dying_are_asked_for():
    text = f"If a creature an opponent controls would die, instead exile that card and {MAKE}."
    table = board(enchantment(text))
    assert "exiled instead of dying" in table.said
    assert table("next", "2").zone()["Zombie"] == 2


def test_each_loses_as_much_again_as_they_all_have_lost():
    text = (
        "At the beginning of each end step, each opponent loses life equal to the life they lost"
        " this turn."
    )
    assert board(enchantment(text), BEAR, players=3).attack()("next").life == 56


def test_one_or_more_of_theirs_milled_is_one_trigger_with_their_number():
    watcher = enchantment(
        "Whenever one or more nonland cards are milled, create that many 2/2 black Zombie creature"
        " tokens."
    )
    table = Table(watcher, sorcery("Each opponent mills four cards.")).deploy(1)
    assert table.reveal()("next", "3").zone()["Zombie"] == 3
    assert table("mill 2").zone()["Zombie"] == 5


def test_the_step_is_not_repeated_for_an_opponent_that_the_text_names_itself():
    text = (
        "At the beginning of each end step, each opponent loses life equal to the life that player"
        " lost this turn."
    )
    assert board(enchantment(text), players=3)("life -2", "next").life == 56


def test_only_damage_outside_combat_is_noncombat_damage():
    watcher = enchantment(f"Whenever an opponent is dealt noncombat damage, {MAKE}.")
    spell = sorcery("Bog Rite deals 1 damage to each opponent. Each opponent loses 1 life.")
    table = Table(watcher, spell, players=2).deploy(1).attack()("next")
    assert table.zone()["Zombie"] == 2


@pytest.mark.parametrize(("line", "made"), [("mill 1", 1), ("damage 1", 0)])
def test_damage_to_the_horde_is_life_that_it_has_lost(line, made):
    text = f"At the beginning of each end step, if you didn't lose life this turn, {MAKE}."
    assert board(enchantment(text))(line, "next").zone().get("Zombie", 0) == made


def test_copies_ask_of_one_event_once_however_they_lie():
    text = "Whenever a Goblin an opponent controls dies, flip a coin. If you win the flip, scry 1."
    table = board((3, creature(f"{text} Each opponent loses 1 life.")))("tap bog thing", "died 3")
    assert table.question.text == "Bog Thing: How many of them were Goblins?"
    assert (table("2").question, table.life) == (None, 20 - 3 * 2)


@pytest.mark.parametrize("which", ["a creature", "a Goblin"])
def test_of_two_copies_only_one_takes_a_dead_card(which):
    text = (
        f"Whenever {which} an opponent controls dies,"
        " return that card to the battlefield under your control."
    )
    table = board((3, creature(text)))("tap bog thing", "died 1")
    while table.question:
        table("1" if table.question.kind == "number" else "3/3")
    assert table.zone() == {"Bog Thing": 3, "Taken 1": 1}


COUNTS = "Each opponent loses 1 life for each artifact your opponents control."


def test_copies_ask_of_the_survivors_boards_once_and_again_in_another_turn():
    table = Table((4, sorcery(COUNTS)))("intensity 2").reveal()("next", "3")
    assert (table.question, table.life) == (None, 20 - 2 * 3)
    assert table.reveal()("next", "1").life == 20 - 2 * 3 - 2 * 1


def test_they_ask_again_after_an_order_to_the_survivors():
    spell = sorcery(f"{COUNTS} Each opponent sacrifices a permanent.")
    table = Table((2, spell))("intensity 2").reveal()("next", "3", "2")
    assert table.life == 20 - 3 - 2
