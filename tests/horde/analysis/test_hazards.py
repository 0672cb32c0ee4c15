"""What `horde check` warns of. The cards are made up."""

import pytest

from tablekit_horde import load_deck
from tablekit_horde.analysis.hazards import hazards
from tablekit_horde.rules.cards import Deck, Entry
from tablekit_horde.rules.model.options import RULE_SETS
from tests.horde.input.reader.test_grammar import MAKE, creature


def warnings(*texts):
    cards = [creature(text, name=f"Thing {n}") for n, text in enumerate(texts)]
    deck = Deck(entries=[Entry(card=card, count=2) for card in cards])
    return hazards(deck, RULE_SETS["standard"])


@pytest.mark.parametrize(
    "text",
    [
        "When this card is put into a graveyard from anywhere, its owner shuffles their graveyard"
        " into their library.",
        "If this card would be put into a graveyard from anywhere, sing and shuffle it into its"
        " owner's library instead.",
        "At the beginning of your upkeep, shuffle your graveyard into your library.",
    ],
)
def test_a_library_that_never_runs_out(text):
    (warning,) = warnings(text)
    assert warning.startswith("Thing 0 puts cards from the graveyard back into the library")


def test_a_loop_of_two_cards_neither_of_which_loops_alone():
    maker = f"Whenever a Zombie you control dies, {MAKE}."
    plague = "Zombie tokens you control get -2/-2."
    assert warnings(maker) == warnings(plague) == []
    (warning,) = warnings(maker, plague)
    assert warning.startswith("Thing 0 is part of a loop")


def test_extra_turns_without_end():
    (warning,) = warnings("At the beginning of your upkeep, take an extra turn after this one.")
    assert "extra turns without end" in warning


@pytest.mark.parametrize("name", ["zombies", "slivers", "phyrexians"])
def test_the_built_in_decks_have_none(name):
    assert hazards(load_deck(name), RULE_SETS["standard"]) == []
