"""The reader on real cards, in the real engine. benchmarks/reader.py does the same for them all."""

import gzip
import json
import random

import pytest

from benchmarks.reader import AUTOMATED, play_card
from tablekit_horde import load_deck
from tablekit_horde.input.book import load_book
from tablekit_horde.input.book.entries import entry_of
from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Card, written
from tablekit_horde.rules.names import name_key


@pytest.fixture(scope="module")
def printed(shared):
    with gzip.open(shared / "cards/oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        cards = list(map(json.loads, lines))
    return {name_key(c["name"]): c for c in cards if "Token" not in c.get("type_line", "")}


@pytest.fixture(scope="module")
def sample(printed):
    return [read_card(data) for data in random.Random(5).sample(list(printed.values()), 1500)]


def test_a_card_that_was_read_survives_a_save(sample):
    for card in sample:
        assert Card.model_validate(json.loads(json.dumps(written(card)))) == card


def test_automated_cards_can_be_cast_attack_and_die(sample):
    automated = [card for card in sample if card.automation in AUTOMATED]
    assert len(automated) > 0.4 * len(sample)
    for card in automated[:150]:
        match = play_card(card)
        assert match.outcome or match.view().horde_turn >= 3, card.name


@pytest.mark.parametrize("name", ["blog.txt", "eldrazi.txt", "forum_200.txt", "titled.txt"])
def test_two_fifths_of_a_real_deck_are_automated_without_the_book(shared, printed, name):
    entries = [
        entry for entry in load_deck(shared / "decks/horde" / name).entries if not entry.token
    ]
    automated = sum(
        entry.count
        for entry in entries
        if read_card(printed.get(name_key(entry.card.name), {})).automation in AUTOMATED
    )
    assert automated >= 0.4 * sum(entry.count for entry in entries)


def test_the_books_facts_are_the_printed_ones_and_its_words_are_not(printed):
    book = load_book()
    for name in book.names():
        ours, real = book.card(name), read_card(printed[name_key(name)])
        for fact in ("name", "types", "subtypes", "colors", "mana_value", "power", "toughness"):
            assert getattr(ours, fact) == getattr(real, fact), name
        assert not any(reminder.text in real.text for reminder in ours.reminders)


def test_a_card_that_was_read_is_the_same_from_its_entry_in_a_book(sample, tmp_path):
    cards = [card for card in sample if card.automation != "unknown" and not card.token]
    # A joke card's type line may have marks, which the book tidies away.
    cards = [card for card in cards if not set(",.") & set(card.type_line)]
    (tmp_path / "own.toml").write_text("\n\n".join(map(entry_of, cards)), encoding="utf-8")
    book = load_book([tmp_path / "own.toml"])
    for card in cards:
        assert book.card(card.name).model_copy(update={"text": card.text}) == card
