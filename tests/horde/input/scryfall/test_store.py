"""What the store keeps of Scryfall's records, and stores of earlier formats."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tablekit_horde.input.book import load_book
from tablekit_horde.input.decks import read_deck
from tablekit_horde.input.decks.summary import merged
from tablekit_horde.input.scryfall import store_path
from tablekit_horde.input.scryfall.store import Store
from tests.horde.scryfall import card, fill_store, two_faced
from tests.support import ROOT

PRINTINGS = [
    card("Pet", set="new", collector_number="7", id="a1", rarity="rare"),
    card("Pet", set="new", collector_number="301", id="b2", rarity="mythic", flavor_name="Rex"),
    card("Pet", set="old", collector_number="9", id="c3", rarity="uncommon"),
    card("Pet", set="odd", rarity="priceless", flavor_name="Stray"),
    card("Stray"),
    card("Death Baron", set="big", rarity="mythic"),
]


@pytest.mark.parametrize(
    ("text", "name", "rarity"),
    [
        ("1 Pet", "Pet", "uncommon"),
        ("1 Pet (NEW)", "Pet", "rare"),
        ("1 Pet (NEW) 301", "Pet", "mythic"),
        ("1 Pet (XYZ) 1", "Pet", "uncommon"),
        ("1 Pet (ODD)", "Pet", "uncommon"),
        ("Name,Count,Scryfall ID\nPet,1,B2", "Pet", "mythic"),
        ("Name,Count,Set,Rarity\nPet,1,XYZ,Mythic Rare", "Pet", "mythic"),
        ("Name,Count,Rarity\nStray,1,C", "Stray", "common"),
        ("1 Rex", "Pet", "uncommon"),
        ("1 Stray", "Stray", None),
        ("1 Death Baron", "Death Baron", "rare"),
        ("1 Death Baron (BIG)", "Death Baron", "mythic"),
    ],
)
def test_rarity_is_the_named_printings_or_else_the_lowest(tmp_path, text, name, rarity):
    fill_store(tmp_path, PRINTINGS)
    found = read_deck(text).entries[0].card
    assert (found.name, found.rarity) == (name, rarity)


def test_two_printings_are_still_one_card(tmp_path):
    fill_store(tmp_path, PRINTINGS)
    assert [entry.count for entry in merged(read_deck("1 Pet (NEW)\n2 Pet (OLD)"))] == [3]


def test_the_bundled_cards_have_a_rarity():
    book = load_book()
    assert [name for name in book.names() if not book.card(name).rarity] == []


def test_what_the_rules_need_of_a_record_is_kept(tmp_path):
    front = card("Adept", mana_cost="{1}{B/G}")
    back = card("Master", "", "Legendary Planeswalker — Adept", loyalty="4")
    made = {"component": "token", "id": "t1", "name": "Newt", "type_line": "Token Creature — Newt"}
    parts = [made | {"uri": "x"}, {"component": "combo_piece", "name": "Adept"}, 7]
    fill_store(tmp_path, [two_faced(front, back) | {"all_parts": parts}])
    with closing(Store(store_path())) as store:
        [(record, _)] = store.find("Adept", token=False)
    assert (record["layout"], record["all_parts"]) == ("transform", [made])
    assert record["card_faces"][0]["mana_cost"] == "{1}{B/G}"
    assert record["card_faces"][1]["loyalty"] == "4"


@pytest.fixture
def first_format():
    shutil.copy(ROOT / "tests/promises/stored/1.0.0/cards.sqlite3", store_path())


def test_a_store_of_the_first_format_is_upgraded_and_learns_rarities(first_format):
    assert read_deck("1 Fen Lurker").entries[0].card.rarity is None
    with closing(Store(store_path())) as store:
        assert store.add([card("Fen Lurker", rarity="common")]) == 0
        assert store.is_complete()
    lurker = read_deck("1 Fen Lurker").entries[0].card
    assert (lurker.power, lurker.rarity) == (3, "common")


def test_a_store_of_the_first_format_that_cannot_be_written_is_still_read(
    first_format, monkeypatch
):
    def read_only(path, connect=sqlite3.connect, **_):
        return connect(path if path == ":memory:" else f"{path.as_uri()}?mode=ro", uri=True)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    deck = read_deck("1 Fen Lurker\n9 Bogling")
    assert (deck.entries[0].card.power, deck.warnings) == (3, ())
