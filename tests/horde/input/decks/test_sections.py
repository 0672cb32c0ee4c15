"""Where a list's sections begin and end, and what stands around a list that was pasted whole."""

import pytest

from tests.horde.input.decks.test_formats import listing, rows, said


def names(text, known=()):
    return [name for _, name, _ in rows(text, known)]


@pytest.mark.parametrize("gap", ["\n", "\n// from the old box\n"])
@pytest.mark.parametrize("heading", ["MAYBE ?", "Considering:", "Sideboard (2)"])
def test_a_blank_line_ends_a_loose_or_a_full_sideboard(heading, gap):
    text = f"{heading}\n2 Pet\n{gap}4 Bog\n\n9 Fen"
    assert names(text) == ["Bog", "Fen"]
    assert "the cards below it count" in said(text)[0]


def test_a_blank_line_ends_no_other_sideboard():
    assert names("4 Bog\nSideboard\n2 Pet\n\n1 Fen") == ["Bog"]
    assert names("4 Bog\nMaybe\n2 Pet\n\n1 Fen") == ["Bog"]
    assert names("Sideboard\n2 Pet\n\n1 Fen\n\nMain\n4 Bog") == ["Bog"]


@pytest.mark.parametrize(("deck", "last"), [(99, ["Orsk"]), (98, ["Orsk", "Ûl"])])
def test_commanders_below_a_sideboard_count_if_they_fill_the_deck(deck, last):
    below = "\n\nSIDEBOARD:\n1 Pet\n\n" + "\n".join(f"1 {name}" for name in last)
    assert names(f"{deck} Bog{below}") == ["Bog", *last]
    assert "commander" in said(f"{deck} Bog{below}")[0]
    assert names(f"60 Bog{below}") == ["Bog"]
    assert names(f"{deck} Bog\n\nSideboard\n\n1 Pet\n\n1 Imp\n\n1 Orsk") == ["Bog"]


def test_a_heading_in_brackets_may_be_the_name_of_a_card():
    known = ["Avatar", "Conspiracy", "Pet"]
    text = "[Avatar]\n[Main]\n4 Bog\n\n[Pet]\n2 Fen\n[Conspiracy]\n1 Plot"
    assert (names(text, known), said(text, known)) == (["Bog", "Fen"], [])


def test_in_a_list_of_groups_a_cards_name_is_a_heading_too():
    text = "Early\n4 Bog\n\nPet\n2 Fen\n\nLate\n1 Orsk"
    assert names(text, ["Pet"]) == ["Bog", "Fen", "Orsk"]
    (warning,) = said(text, ["Pet"])
    assert warning.startswith('Line 4: "Pet" is taken as a heading')


def test_a_comment_in_title_case_ends_the_tokens():
    assert rows("// Tokens\n9 Ghoul\n// Lords\n2 Pet")[1] == (2, "Pet", False)
    assert rows("// Tokens\n9 Ghoul\n// the big one\n2 Pet")[1] == (2, "Pet", True)


def test_a_list_that_a_page_repeats_under_its_total_counts_once():
    once = "# Creature (5)\n4 Pet\n1 Orsk\n5 Cards\n"
    text = f"{once}# Black (5)\n1 Orsk\n4 Pet\n5 Cards\n{once}"
    assert names(text) == ["Pet", "Orsk"]
    assert said(text) == [
        "Line 6: the same cards are listed again from here on, and count only once."
    ]
    assert len(rows("4 Pet\n1 Orsk\n4 Pet\n1 Orsk")) == 4
    assert len(rows(f"{once}4 Pet\n2 Orsk")) == 4


def test_the_talk_around_a_list_adds_no_cards():
    cards = "".join(f"2 Pet {letter}\n" for letter in "ABCDEFGH")
    talk = "We played it twice.\n" * 9 + "+1 Bog\n-1 Fen\nSpoiler\n"
    notes = "Bog - I would like more.\n1) spawned tokens\n2) 2/2 ghouls from the deck\n"
    assert len(rows(cards + talk + notes, ["Bog"])) == 8
    assert len(said(cards + talk + notes, ["Bog"])) == 15


def test_a_page_number_is_no_count():
    assert rows("2 Pet\nPage 1 of 2\n12\n3 Bog") == [(2, "Pet", False), (3, "Bog", False)]


def test_a_table_gives_no_size_by_zeros():
    text = "Name,Qty,Power,Toughness\nPlot,1,0,0\nPet,1,0,2"
    assert [row.size for row in listing(text).rows] == [None, ("0", "2")]


def test_a_line_apart_above_the_first_heading_is_the_title():
    text = "Our Marsh\n\nCreatures:\n* Pet\n* Fen x2"
    assert (names(text), listing(text).title) == (["Pet", "Fen"], "Our Marsh")


def test_a_mark_between_stars_may_set_a_card_aside():
    assert names("2 Pet *F*\n1 Fen *SB*") == ["Pet"]
