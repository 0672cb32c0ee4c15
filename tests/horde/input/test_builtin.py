"""The built-in decks, and the lists that the card book promises to cover."""

import pytest

from tablekit import Match
from tablekit_horde import Horde, load_deck

SIZES = {"zombies": 200, "slivers": 100, "phyrexians": 100}


@pytest.mark.parametrize("name", SIZES)
def test_a_built_in_deck_is_known_and_nine_tenths_automated(name):
    deck = load_deck(name)
    assert (deck.size, deck.warnings) == (SIZES[name], ())
    assert all(entry.card.automation != "unknown" for entry in deck.entries)
    reminding = sum(entry.count for entry in deck.entries if entry.card.automation == "reminds")
    assert reminding <= 0.1 * (deck.size - deck.tokens)


def test_zombies_is_about_two_thirds_tokens():
    assert load_deck("zombies").tokens == 130


@pytest.mark.parametrize("name", SIZES)
def test_a_built_in_deck_beats_idle_survivors_but_seldom_at_once(name):
    game, turns = Horde(load_deck(name), players=2), []
    for seed in range(30):
        match = Match(game, seed=seed)
        while not match.outcome:
            match.play("next")
        assert match.outcome.winner == "horde"
        turns.append(match.view().horde_turn)
    assert turns.count(1) <= 1
    assert 3 <= sorted(turns)[15] <= 6


@pytest.mark.parametrize("name", ["forum_200.txt", "titled.txt"])
def test_the_book_knows_every_card_of_the_two_classic_lists(shared, name):
    deck = load_deck(shared / "decks/horde" / name)
    assert [entry.card.name for entry in deck.entries if entry.card.automation == "unknown"] == []


def test_basic_lands_need_no_card_data(tmp_path):
    (tmp_path / "deck.txt").write_text("9 Zombie Token\n2 Swamp\n1 Wastes\n")
    deck = load_deck(tmp_path / "deck.txt")
    assert (deck.warnings, deck.entries[1].card.type_line) == ((), "Basic Land — Swamp")
