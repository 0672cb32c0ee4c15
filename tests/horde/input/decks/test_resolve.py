"""Names become cards, and rows become tokens."""

import pytest

from tablekit_horde.input.catalogue import find_card
from tablekit_horde.input.decks import read_deck
from tablekit_horde.input.decks.summary import summarise
from tests.horde.scryfall import card, fill_store, token


@pytest.fixture
def store(tmp_path):
    fill_store(tmp_path)


def one(line, **options):
    """The line's entry and warnings, in a list that has its tokens."""
    deck = read_deck(f"{line}\nMain\n20 2/2 Zombie Token", **options)
    assert len(deck.entries) == 2
    return deck.entries[0], " ".join(deck.warnings)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("FEN  LURKER", "Fen Lurker"),
        ("ul-orsk’s herald", "Ûl-Orsk's Herald"),
        ("U\u0302l Orsks Herald", "Ûl-Orsk's Herald"),
        ("Orsk the Drowned", "Orsk, the Drowned"),
        ("Bog Squire", "Bog Squire // Bog Knight"),
        ("Bog Squire / Bog Knight", "Bog Squire // Bog Knight"),
        ("Wisp/Will", "Wisp // Will"),
        ("Wisp /// Will (APC) 3", "Wisp // Will"),
    ],
)
def test_a_name_matches_whatever_its_case_accents_quotes_or_faces(store, written, name):
    entry, warnings = one(f"2 {written}")
    assert (entry.card.name, entry.token, warnings) == (name, False, "")


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Fenlurker", "Fen Lurker"),
        ("Bog Knight", "Bog Squire // Bog Knight"),
        ("Fen Lurker // Best One", "Fen Lurker"),
        ("Mudlings", "Mudling"),
    ],
)
def test_a_guess_at_a_name_is_said(store, written, name):
    entry, warnings = one(f"2 {written}")
    assert entry.card.name == name
    assert f'Line 1: "{written}" is read as {name}.' in warnings


@pytest.mark.parametrize(
    ("written", "near"),
    [("Fen Lurcer", "Fen Lurker"), ("Gen Lurker", "Fen Lurker"), ("Orsk", "Orsk, the Drowned")],
)
def test_a_near_match_is_offered_and_never_taken(store, written, near):
    entry, warnings = one(f"2 {written}")
    assert (entry.card.name, entry.card.automation) == (written, "unknown")
    assert warnings == f'Line 1: unknown card "{written}". Did you mean "{near}"?'


@pytest.mark.parametrize(
    ("line", "token", "size"),
    [
        ("9 Mudling", True, (1, 1)),  # Only tokens have the name.
        ("9 Wisp", True, (1, 1)),  # A whole name beats half of a split card.
        ("9 Toad", True, (0, 3)),
        ("9 Mire Elf", False, (1, 2)),  # A card has the name too.
        ("9 Mire Elf Token", True, (1, 1)),
        ("9 Mire Elf [token]", True, (1, 2)),
        ("9 [TABC:1] Mire Elf [token]", True, (1, 1)),
        ("9 Mire Elf (TABC)", True, (1, 1)),
        ("9 Mire Elf (1/1)", True, (1, 1)),
        ("Tokens\n9 Mire Elf", True, (1, 1)),
        ("9 Fen Lurker (THP1)", False, (3, 2)),  # It only looks like a token set.
        ("9 Fen Lurker [token]", True, (3, 2)),
        ("9 Fen Lurker [Token]", True, (3, 2)),
        ("1 Fen Lurker [Token]", False, (3, 2)),
        ("Tokens\n9 Fen Lurker", True, (3, 2)),
        ("//Tokens\n1 Fen Lurker", False, (3, 2)),  # Its owner's word for what makes tokens.
        ("Tokens\n4 Call the Marsh", False, (None, None)),
        ("9 Mudling (TFEN) 2", True, (3, 3)),
        ("9 Mudling (TFEN)", True, (3, 3)),
        ("9 Mudling (TBOG)", True, (1, 1)),
        ("9 Zombie Token", True, (2, 2)),
        ("9 white Zombie Token", True, (1, 1)),
        ("9 1/1 Zombie Token", True, (1, 1)),
        ("9 7/8 Zombie Token", True, (7, 8)),
    ],
)
def test_what_is_a_token_and_which(store, line, token, size):
    entry, _ = one(line)
    assert (entry.token, (entry.card.power, entry.card.toughness)) == (token, size)


def test_colour_keywords_or_an_id_pick_a_token(store):
    assert one("9 3/3 green Mudling tokens")[0].card.keywords == ("flying",)
    assert one("9 3/3 Mudling tokens with trample")[0].card.colors == ("black",)
    deck = read_deck("count,name,scryfall_id\n9,Mudling,abc")
    assert (deck.entries[0].card.keywords, deck.warnings) == (("trample",), ())


def test_a_choice_among_tokens_is_said(store):
    assert (
        "4 different tokens are named Mudling. Taking the plainest, the 1/1" in one("9 Mudling")[1]
    )
    assert "Taking the card book's, the 2/2 black Zombie" in one("9 Zombie")[1]
    assert one("9 Mudling (TFEN) 2")[1] == one("9 Mudling (1/1)")[1] == ""


def test_a_real_card_under_tokens_is_said_either_way(store):
    assert "played as a token" in one("Tokens\n9 Fen Lurker")[1]
    assert "Write [token]" in one("Tokens\n1 Fen Lurker")[1]


def test_the_token_option_plays_the_real_card(store):
    assert "Mire Elf is taken as the card" in one("9 Mire Elf")[1]
    entry, warnings = one("9 Mire Elf", tokens=["mire elf"])
    assert (entry.token, entry.card.toughness, warnings) == (True, 2, "")
    assert one("9 Bog Squire", tokens="Bog Squire // Bog Knight")[0].token
    assert "not in the list. Did you mean `Mire Elf`?" in one("9 Mire Elf", tokens=["Mire Elk"])[1]


def test_a_list_without_tokens_says_how_to_mark_them():
    (warning,) = read_deck("4 Death Baron").warnings
    assert "[token]" in warning
    assert "--token" in warning


def test_a_token_that_the_list_describes_needs_no_card_data():
    entry, warnings = one("9 4/5 red Ash Imp tokens with haste and a hat")
    card = entry.card
    assert (card.subtypes, card.colors, card.keywords) == (("Ash", "Imp"), ("red",), ("haste",))
    assert ([reminder.text for reminder in card.reminders], warnings) == (["It has a hat."], "")


def test_a_usual_token_of_another_size_keeps_its_colour():
    card = one("9 3/3 Zombie Token")[0].card
    assert (card.power, card.colors, card.automation) == (3, ("black",), "full")


def test_a_size_makes_a_home_made_creature():
    entry, warnings = one("2 Marsh King (6/7)")
    assert (entry.token, entry.card.toughness, entry.card.automation) == (False, 7, "unknown")
    assert "listed size" in warnings


def test_a_size_does_not_change_a_real_card():
    entry, warnings = one("2 Death Baron (9/9)")
    assert entry.card.power == 2
    assert "keeps its printed size" in warnings


def test_an_unknown_card_is_one_card_however_it_is_spelt():
    deck = read_deck("1 bog squire\n2 Bog Squire/Bog Knight\n9 Zombie\n3 BOG SQUIRE")
    assert summarise(deck)["entries"][0]["count"] == 6
    assert deck.warnings == ('Line 1: unknown card "Bog Squire // Bog Knight".',)


def test_entries_keep_the_order_of_the_list_and_two_tokens_stay_two_kinds():
    deck = read_deck("2 Imp Token 1/1\n1 Bad Moon\n3 Imp Token (7/7)\n4 Imp Token 1/1")
    assert [entry.count for entry in deck.entries] == [2, 1, 3, 4]
    assert [entry["count"] for entry in summarise(deck)["entries"]] == [6, 1, 3]


def test_the_book_comes_before_the_store_which_lends_it_text_and_art(store, tmp_path):
    baron = one("1 Death Baron")[0].card
    assert (baron.text, baron.art) == ("Hi.", "https://img.example/baron.jpg")
    assert baron.statics
    assert find_card("zombie token").art == "https://img.example/zombie.jpg"


def test_find_card_prefers_the_card_unless_asked_for_the_token(store):
    assert not find_card("Mire Elf").token
    assert find_card("Mire Elf Token").token
    assert find_card("Bog Knight").name == "Bog Squire // Bog Knight"
    assert find_card("x'); DROP TABLE cards;--") is find_card("\ud800") is find_card("") is None


def test_a_token_is_not_taken_for_a_card_that_adds_a_dash(tmp_path):
    fill_store(tmp_path, [card("Newt-"), token("Newt", "1/1")])
    assert (one("9 Newt")[0].token, one("1 Newt-")[0].token) == (True, False)


def test_many_copies_of_no_card_may_be_a_token(store):
    assert 'If it is a token, add "Token"' in one("9 Quagmite")[1]
    assert "If it is a token" not in one("2 Quagmite")[1]


def test_a_printing_that_is_not_stored_is_named(store):
    assert "none is known as that printing" in one("9 Mudling (TZZZ) 4")[1]
