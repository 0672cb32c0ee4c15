"""Scryfall's fields, whole, missing or wrong."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekit_horde.input.reader import read_card
from tablekit_horde.rules.cards import Card, written
from tablekit_horde.rules.cards.describe import describe

HAG = {"name": "Hag", "type_line": "Legendary Creature — Hag Rat", "power": "3", "toughness": "4"}


def test_facts_are_read():
    art = {"normal": "https://example.org/hag.jpg"}
    card = read_card({**HAG, "mana_cost": "{X}{10}{B/G}{B}", "image_uris": art})
    assert card == Card(
        name="Hag",
        types=["legendary", "creature"],
        subtypes=["Hag", "Rat"],
        colors=["black", "green"],
        mana_value=12,
        mana_cost="{X}{10}{B/G}{B}",
        power=3,
        toughness=4,
        art=art["normal"],
    )


def test_given_colours_and_devoid_come_before_the_cost():
    assert read_card({**HAG, "mana_cost": "{B}", "colors": ["R"]}).colors == ("red",)
    assert read_card({**HAG, "mana_cost": "{B}", "oracle_text": "Devoid"}).colors == ()


def test_of_two_faces_the_front_is_played_under_both_names():
    front = {"name": "Ebb", "mana_cost": "{U}", "type_line": "Instant"}
    front["oracle_text"] = "Ebb deals 9 damage to each opponent."
    back = {"name": "Flow", "type_line": "Sorcery", "oracle_text": "Sing."}
    card = read_card({"name": "Ebb // Flow", "colors": ["U", "G"], "card_faces": [front, back]})
    assert (card.name, card.types, card.colors) == ("Ebb // Flow", ("instant",), ("blue",))
    assert (card.automation, card.spell[0].amount) == ("full", 9)


def test_a_token_does_not_take_its_type_for_its_name():
    text = "Other Rat creatures you control get +1/+0."
    card = read_card(
        {**HAG, "name": "Rat", "type_line": "Token Creature — Rat", "oracle_text": text}
    )
    assert card.token
    assert card.statics[0].cards.match == "other Rat creature"


@pytest.mark.parametrize("data", [{}, {"name": "Hag"}, {"name": "Rite", "type_line": "Sorcery"}])
def test_a_card_without_its_type_or_its_text_is_unknown(data):
    assert read_card(data).automation == "unknown"


@pytest.mark.parametrize(
    "fields",
    [
        {"power": "*", "toughness": "1+*"},
        {"power": "0", "toughness": "0", "oracle_text": "Hag enters with a counter for each song."},
    ],
)
def test_a_size_that_cannot_be_worked_out_is_asked_as_the_creature_arrives(fields):
    (trigger,) = read_card({**HAG, **fields}).triggers
    assert trigger.when == ("as enters",)
    assert [effect.amount.ask for effect in trigger.effects] == [
        "What is its power?",
        "What is its toughness?",
    ]


def test_no_escape_gets_from_the_data_to_a_screen():
    card = read_card({**HAG, "name": "Hag\x1b[2J", "oracle_text": "Sing\x1b[2J."})
    assert "\x1b" not in card.name + card.text + card.reminders[0].text


@pytest.mark.parametrize(
    "text",
    [
        "(" * 200_000,
        "Flying\n" * 50_000,
        "Choose one —\n" + "• Draw a card.\n" * 20_000,
        "When Hag dies, destroy all " + "Rat " * 90 + ".",
        "When Hag dies, " + "if you control a Rat, " * 15 + "draw a card.",
        "Hag's power is equal to " + "half " * 94,
        "Hag can't be blocked by " + "a " * 94,
        "Hag can't be blocked by " + "a " * 380,
        "Fear," * 49,
        'Rats have "' * 60 + '"' * 60,
    ],
    ids=lambda text: text[:30],
)
def test_text_far_beyond_any_cards_is_still_read_to_an_end(text):
    assert read_card({**HAG, "oracle_text": text}).text == text


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("normal"), inner),
    max_leaves=3,
)
FIELDS = [*HAG, "oracle_text", "mana_cost", "cmc", "colors", "layout", "card_faces", "image_uris"]


@settings(max_examples=200)
@given(st.dictionaries(st.sampled_from(FIELDS), JSON))
def test_no_value_of_any_field_raises(fields):
    card = read_card({**HAG, **fields})
    assert Card.model_validate(written(card)) == card
    assert all(describe(card))
