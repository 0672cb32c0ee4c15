"""Texts that are no deck, and lists that are too long."""

import json

import pytest

from tablekit import BadInput
from tablekit_horde.input.decks import sections
from tablekit_horde.input.decks.formats import length, read_items, tables
from tablekit_horde.input.decks.sections import gather
from tests.horde.input.decks.test_formats import listing, rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\n", "is empty"),
        ("<!DOCTYPE html>\n<html><body>4 Pet</body></html>", "saved web page"),
        ("<!-- saved -->\n<html>", "saved web page"),
        ("https://www.moxfield.com/decks/abc\n", "On Moxfield, choose Export"),
        ("archidekt.com/decks/1", "On Archidekt"),
        ("http://decks.example/1", "On decks.example, export"),
        ('{"name": "x"}', "JSON"),
        ("{\\rtf1 4 Pet}", "rich text"),
        ("<?xml version='1.0'?><svg/>", "no deck from MTGO"),
        ("<Deck>\n<Cards Quantity='1' Name='Pet'/>\n<Cards", "damaged XML: .* line 3"),
        ("<!DOCTYPE d [<!ENTITY a 'Pet'>]><Deck><Cards Name='&a;'/></Deck>", "never expanded"),
        ("<Deck><Cards Name='&a;'/></Deck>", "undefined entity"),
        ("100001 Pet", "limit is 100,000"),
        ("50,000 Pet\n50,001 Bog", "limit is 100,000"),
        ("1 Pet\n" * 100_001, "limit is 100,000"),
        ("9" * 900 + " Pet", "limit is 100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_deck_gets_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        listing(text)


def test_a_list_at_the_limit_is_read():
    assert rows("100000 Pet") == [(100_000, "Pet", False)]


LONG_LISTS = {
    "no counts": lambda cards: "My Deck\n" + "".join(f"Pet {n}th\n" for n in range(cards)),
    "counts": lambda cards: "# Marsh\n" + "2 Pet\n" * (cards // 2) + "1 Bog" * (cards % 2),
    "counts after": lambda cards: "Pet x2\n" * (cards // 2) + "Bog x1" * (cards % 2),
    "name first": lambda cards: "Name,Qty\n" + "Pet,1\n" * cards,
    "name first, in fours": lambda cards: "Name,Set,Qty\n" + "Pet,M19,4\n" * -(cards // -4),
    "xml": lambda cards: "<Deck>\n" + '<Cards Name="Pet"/>\n' * cards + "</Deck>\n",
}


@pytest.mark.parametrize("kind", LONG_LISTS)
def test_a_list_over_the_limit_is_refused_before_it_is_read(kind):
    asked = []
    with pytest.raises(BadInput, match="limit is 100,000"):
        gather(read_items(LONG_LISTS[kind](120_000), "x", asked.append))
    assert len(asked) < 20_000


@pytest.mark.parametrize("kind", LONG_LISTS)
def test_the_early_refusal_keeps_to_the_limit(kind, monkeypatch):
    for module in (length, tables, sections):
        monkeypatch.setattr(module, "MAX_CARDS", 200)
    monkeypatch.setattr(tables, "_LONG_TABLE", 2)
    assert sum(count for count, _, _ in rows(LONG_LISTS[kind](200))) == 200
    with pytest.raises(BadInput, match="too long"):
        listing(LONG_LISTS[kind](201))


UNKNOWN_NAMES = {
    "counts": lambda names: "".join(f"1 {name}\n" for name in names),
    "no counts": "\n".join,
    "prose": lambda names: "".join(f"1 Bog\nwe took out {name}.\n" for name in names[::2]),
    "table": lambda names: "Name,Qty\n" + "".join(f"{name},1\n" for name in names),
    "json": json.dumps,
    "xml": lambda names: "<Deck>" + "".join(f'<Cards Name="{name}"/>' for name in names),
}


@pytest.mark.parametrize("kind", UNKNOWN_NAMES)
def test_a_long_list_of_unknown_names_is_refused_before_it_is_read(kind, monkeypatch):
    monkeypatch.setattr(length, "MOST_UNKNOWN", 500)
    asked = []
    with pytest.raises(BadInput, match="over 500 different names that are not known"):
        gather(
            read_items(
                UNKNOWN_NAMES[kind]([f"Pet {n}th" for n in range(30_000)]), "x", asked.append
            )
        )
    assert len(set(asked)) < 3000


def test_a_shorter_list_may_have_any_number_of_unknown_names(monkeypatch):
    monkeypatch.setattr(length, "MOST_UNKNOWN", 5)
    assert len(rows("".join(f"1 Pet {n}th\n" for n in range(50)))) == 50
