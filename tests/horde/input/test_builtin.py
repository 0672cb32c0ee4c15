"""The built-in decks, and the lists that the card book promises to cover."""

import tomllib

import pytest

from tablekit import Match
from tablekit_horde import Horde, load_deck
from tablekit_horde.analysis.hazards import hazards
from tablekit_horde.frontends import web
from tablekit_horde.input.book import load_book
from tablekit_horde.input.decks import builtin_decks, read_deck
from tablekit_horde.input.decks.builtin import FOLDER, builtin_names
from tablekit_horde.input.decks.loading import Options, look_up
from tablekit_horde.input.rule_sets import load_rules
from tablekit_horde.rules.cards import walk
from tablekit_horde.rules.cards.use import is_unused

SIZES = {"zombies": 200, "slivers": 100, "phyrexians": 100}
NAMES = builtin_names()
WITH_BOOKS = [name for name in NAMES if name not in SIZES]


def rules_of(deck):
    return load_rules(deck.rules[0], deck.rules[1:])


def real_cards(deck):
    return [entry.card for entry in deck.entries if not entry.token for _ in range(entry.count)]


def test_there_are_twelve_with_three_for_hordemagic_and_three_with_bosses():
    decks = [load_deck(name) for name in NAMES]
    assert len({deck.about for deck in decks}) == len(builtin_decks()) == 12
    assert [deck.size for deck in decks if deck.rules[0] == "hordemagic"] == [300] * 3
    assert sum(bool(rules_of(deck).bosses_at) for deck in decks) >= 3


@pytest.mark.parametrize("name", NAMES)
def test_a_built_in_deck_is_automated_and_sound_with_no_card_data(name):
    deck = load_deck(name)
    cards = real_cards(deck)
    assert (deck.warnings, hazards(deck, rules_of(deck))) == ((), [])
    assert all(card.rarity for card in cards)
    assert sum(e.count for e in deck.entries if e.card.automation in ("full", "asks")) >= (
        0.95 * deck.size
    )


@pytest.mark.parametrize("name", WITH_BOOKS)
def test_every_card_does_something_and_few_ask(name):
    deck = load_deck(name)
    cards = real_cards(deck)
    assert [card.name for card in cards if is_unused(card) or "land" in card.types] == []
    assert {card.automation for card in cards} <= {"full", "asks"}
    assert sum(card.automation == "asks" for card in cards) <= 0.05 * len(cards)
    if not rules_of(deck).defenders_block:
        assert [card.name for card in cards if "defender" in card.keywords] == []


@pytest.mark.parametrize("name", WITH_BOOKS)
def test_a_decks_book_has_just_its_cards_and_no_printed_text(name):
    cards, bundled = real_cards(load_deck(name)), load_book()
    book = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    assert set(book["card"]) == {card.name for card in cards if not bundled.card(card.name)}
    assert not any(card.text for card in cards)
    assert not any(getattr(word, "unused", ()) for card in cards for word in walk(card))


@pytest.mark.parametrize("name", WITH_BOOKS)
def test_a_deck_plays_by_its_own_rules_and_beats_idle_survivors(name):
    deck = load_deck(name)
    for seed in range(3):
        match = Match(Horde(deck, players=3, rules=rules_of(deck)), seed=seed)
        while not match.outcome:
            match.play("next")
        assert match.outcome.winner == "horde"
        assert match.view().horde_turn <= 8


def test_a_decks_book_is_not_used_for_a_users_list():
    assert "Goblin King" in [card.name for card in real_cards(load_deck("goblins"))]
    assert read_deck("9 Goblin Token\n1 Goblin King").entries[1].card.automation == "unknown"


def test_a_built_in_decks_card_can_be_looked_up_with_no_card_data():
    loaded = look_up("goblin king", Options())
    assert (loaded.unknown, loaded.deck.entries[0].card.name) == ([], "Goblin King")
    assert look_up("Goblin Kong", Options()).unknown == ["Goblin Kong"]


def test_a_users_book_still_corrects_a_built_in_deck(tmp_path):
    book = tmp_path / "mine.toml"
    book.write_text('[card."Goblin King"]\ntypes = "creature"\npower = 9\ntoughness = 9\n')
    cards = real_cards(load_deck("goblins", cards=[book]))
    assert {card.power for card in cards if card.name == "Goblin King"} == {9}


@pytest.mark.parametrize("name", NAMES)
def test_a_file_comes_before_a_built_in_deck_but_for_the_first_three(name, tmp_path, monkeypatch):
    size = load_deck(name).size
    (tmp_path / name).write_text("7 Zombie Token\n")
    monkeypatch.chdir(tmp_path)
    assert load_deck(name).size == (size if name in SIZES else 7)


def test_the_start_page_means_the_built_in_deck_even_beside_a_file(tmp_path, monkeypatch):
    (tmp_path / "goblins").write_text("7 Zombie Token\n")
    monkeypatch.chdir(tmp_path)
    assert web._deck({"deck": "goblins", "list": None}, "deck", Options()).deck.size == 300


def test_a_folder_hides_no_built_in_deck(tmp_path, monkeypatch):
    (tmp_path / "goblins").mkdir()
    monkeypatch.chdir(tmp_path)
    assert load_deck("goblins").size == 300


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
