"""Whatever the program does is said."""

import pytest

from tablekit_horde import Card
from tests.horde.rules.table import BEAR, ZOMBIE, Table, board, creature, drain, sorcery, zombies

ECHO = sorcery("Echo", zombies(2), drain(), keywords="flashback")


def test_a_turn_is_told_step_by_step():
    table = Table((3, ZOMBIE), ECHO, padding=2)("next", "next")
    told = {
        "next": ["The Horde's turn 1 begins.", "The Horde reveals 3 Zombie, Echo."],
        "step": ["3 Zombie enter."],
        "NEXT": [
            "Echo resolves.",
            "Echo: The Horde gets 2 Zombie tokens.",
            "Echo: The Survivors lose 1 life, and have 19.",
            "From its graveyard the Horde casts Echo.",
        ],
        "counter echo": ["Echo is countered.", "Echo goes from the stack to exile."],
        "Next": ["5 Zombie attack: 10 damage coming."],
        "block 3 zombie, 2 die": ["3 Zombie are blocked.", "2 Zombie will die with the damage."],
        "unblock zombie": ["Zombie is no longer blocked."],
        "nexT": [
            "The Survivors lose 6 life in combat, and have 13.",
            "2 Zombie die.",
            "The Survivors' turn 4 begins.",
        ],
        "confront 9": [
            "The Survivors confront the Horde for 9.",
            "2 Dud go from the library to the graveyard.",
        ],
        "kill all zombie": [
            "3 Zombie die.",
            "The Survivors win. The Horde has no library, no hand and no creatures.",
        ],
    }
    assert {command: table(command).said.splitlines() for command in told} == told


@pytest.mark.parametrize(
    ("commands", "said"),
    [
        ("combat", "An extra combat begins, with a choice of its own."),
        ("damage 2", "The Horde takes 2 damage."),
        ("draw 1", "Dud goes from the library to the Horde's hand."),
        ("move bear to top", "Bear goes from the battlefield to the top of the library."),
        ("poison +2; poison -1", "Poison is 1 (-1)."),
        ("life -5", "The Survivors lose 5 life, and have 15."),
        ("life +3", "Life is 23 (+3)."),
        ("life 7", "Life is 7 (-13)."),
        ("time 4", "Time is 4 (+3)."),
        ("mill 30; draw 1", "The library is empty."),
        ("effect enter tapped", "Effect 1: The Horde's creatures enter tapped."),
        ("effect enter tapped; effect off 1", "Effect 1 ends."),
        ("next; next; next; fog", "This turn's attack deals no damage."),
        ("walker Jace 4", "Jace has 4 loyalty."),
        ("walker Jace 4; walker jace -4", "Jace is gone."),
        ("kill artifacts", "Nothing of the Horde's is affected."),
        ("hit bear 1", "Bear takes 1 damage."),
        ("pump bear +1/+0", "Bear gets +1/+0 until the turn ends."),
        ("tap bear", "Bear is tapped."),
        ("tap bear; untap bear", "Bear untaps."),
        ("freeze bear", "Bear misses its next untap."),
        ("freeze bear; free bear", "Bear is free again."),
        ("steal bear; return bear", "Bear is the Horde's again."),
        ("sacrifice bear", "Bear is sacrificed.\nBear dies."),
        ("destroy troll", "Troll regenerates."),
        ("destroy statue", "Statue is indestructible."),
        ("move top 2 to bottom", "2 cards of the library: to the bottom of the library."),
        ("token 1/1 Rat; bounce rat", "Rat ceases to exist."),
        ("time 9; next; next; next; next; next", "Intensity rises to 2."),
    ],
)
def test_a_command_says_what_it_did(commands, said):
    troll = creature("Troll", keywords="regeneration")
    table = board(BEAR, troll, creature("Statue", keywords="indestructible"))
    *before, command = commands.split("; ")
    assert f"\n{said}\n" in f"\n{table(*before)(command).said}\n"


def test_a_question_is_said_with_its_default_and_an_unknown_card_is_named_for_what_it_is():
    table = Table(Card(name="Homebrew")).reveal()
    assert table.said.endswith("a permanent or a spell? [spell]")
    assert table("3/3").said.endswith("Homebrew is a 3/3 creature.")


def test_a_deck_token_that_the_rules_take_away_is_said_to_be_gone():
    assert "Zombie ceases to exist." in Table(ZOMBIE, rules="classic")("mill 1").said
