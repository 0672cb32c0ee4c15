"""Amounts and selectors, read off one board."""

import pytest

from tests.horde.rules.table import (
    BEAR,
    GIANT,
    LORD,
    ZOMBIE,
    Table,
    board,
    boost,
    creature,
    drain,
    enchantment,
    on,
    sorcery,
)

BAT = creature("Bat", 1, 3, keywords="flying", colors=["black", "red"])


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ({"count": "creature"}, 6),
        ({"count": "multicolored"}, 1),
        ({"count": {"match": "creature", "lacking": "flying"}}, 5),
        ({"count": {"match": "creature", "zone": "library"}}, 1),
        ({"count": "creature", "measure": "power"}, 17),
        ({"count": "creature", "measure": "power", "greatest": True}, 6),
        ({"count": "creature", "measure": "toughness"}, 19),
        ({"count": "creature", "measure": "mana value"}, 2),
        ({"sum": [3, 4], "times": 2}, 14),
        ({"sum": [7], "divide": 2}, 3),
        ({"sum": [7], "divide": 2, "round": "up"}, 4),
    ],
)
def test_an_amount(amount, value):
    table = Table((2, ZOMBIE), GIANT, LORD, BEAR, BAT, sorcery("Hex", drain(amount)), BEAR)
    assert 20 - table.deploy(6).reveal()("step").life == value


def test_a_namesake_is_a_card_of_the_same_name():
    rat = creature("Rat", {"count": "namesake"}, {"sum": [{"count": "other creature"}, 5]})
    assert board((2, rat), BEAR).pile("Rat").size == "2/7"


def test_a_size_that_counts_does_so_in_the_graveyard_too_and_not_once_silenced():
    ghoul = creature("Ghoul", {"count": "creature"}, 1)
    table = board((2, ghoul), BEAR)("kill ghoul")
    assert (table.graveyard[0].size, table("silence ghoul").pile("Ghoul").size) == ("2/1", "0/1")


def test_a_silenced_creature_has_no_keywords():
    assert board(BAT)("silence bat").pile("Bat").keywords == []


def test_a_lasting_effect_does_not_reach_the_stolen():
    assert board(BEAR)("steal bear", "effect creatures -2/-2").stolen[0].size == "2/2"


def test_a_lord_that_does_not_say_other_pumps_itself():
    assert board(creature("Chief", statics=boost("creature", 1, 1))).pile("Chief").size == "3/3"


def test_a_pile_of_lords_pumps_each_by_all_the_others():
    chief = creature("Chief", statics=boost("other creature", 1, 1))
    assert [pile.size for pile in board((3, chief), BEAR).battlefield] == ["4/4", "5/5"]


def test_a_law_is_only_itself_and_holds_only_on_its_condition():
    edict = {"static": "law", "law": "no life gain", "condition": {"amount": {"count": "creature"}}}
    table = board(enchantment("Edict", statics=edict), BEAR)
    assert "Edict" in table("life +1").said
    assert "Edict" not in table.reveal()("fog", "kill bear", "life +1").said


@pytest.mark.parametrize(
    ("effect", "life"), [({"do": "halve life"}, 5), (drain({"sum": ["life"], "divide": 4}), 12)]
)
def test_a_pile_that_reads_the_life_that_it_takes_resolves_in_turn(effect, life):
    assert board((2, enchantment("Toll", triggers=on("upkeep", effect)))).reveal().life == life


def test_that_much_is_each_piles_own_damage():
    echo = on("combat damage", drain("that much"), of="creature")
    assert board(enchantment("Echo", triggers=echo), BEAR, GIANT).attack()("next").life == 6


def test_a_sacrifice_by_rank_tells_made_from_deck_tokens_in_one_pile():
    table = board((2, ZOMBIE), rules="overwhelming")("token 2 zombie", "sacrifice 3")
    assert (table.pile("Zombie").made, table.zone("graveyard")) == (0, {"Zombie": 1})
