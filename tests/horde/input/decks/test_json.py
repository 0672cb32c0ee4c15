"""Decks as JSON: the shapes that sites and programs give them, with made-up cards."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekit import BadInput
from tablekit_horde.input.decks import read_deck
from tests.horde.input.decks.test_formats import listing, rows, said

DECK = [(3, "Fen Lurker", False), (1, "Orsk", False), (5, "Ghoul", True)]
GHOUL = {"name": "Ghoul", "type_line": "Token Creature — Ghoul"}


def moxfield(count, name, **card):
    card = {"name": name, "type": "3", "set": "m19", "cn": "7", "card_faces": [], **card}
    return {"quantity": count, "card": card, "printingData": [{"quantity": count, "card": card}]}


def archidekt(count, name, *categories, **card):
    oracle = {"name": name, "tokens": [{"name": "Imp"}], **card}
    edition = {"editioncode": "m19", "editionname": "Core"}
    card = {"displayName": None, "edition": edition, "oracleCard": oracle}
    return {"id": 1, "quantity": count, "categories": categories or None, "card": card}


def mtgjson(count, name, **card):
    foreign = [{"name": "Rôdeur", "language": "French"}]
    return {
        "count": count,
        "name": name,
        "number": "7",
        "setCode": "M19",
        "foreignData": foreign,
        **card,
    }


def pile(name, *nicknames, **more):
    cards = [
        {
            "Name": "Card",
            "CardID": 100 + at,
            "Nickname": each,
            "States": {"2": {"Nickname": "Back"}},
        }
        for at, each in enumerate(nicknames)
    ]
    return {"Name": "DeckCustom", "Nickname": name, "ContainedObjects": cards, **more}


MAIN = {"a": moxfield(3, "Fen Lurker"), "b": moxfield(1, "Orsk"), "c": moxfield(5, **GHOUL)}
SIDE = {"d": moxfield(2, "Pet")}
COUNTED = [{"name": "Fen Lurker", "count": 3}, {"name": "Orsk", "count": 1}]
SHAPES = {
    "moxfield 2": {
        "name": "Marsh",
        "viewCount": 9,
        "main": {"name": "Orsk", "set": "m19"},
        "mainboardCount": 9,
        "mainboard": MAIN,
        "sideboard": SIDE,
        "maybeboard": {},
        "hubs": [{"name": "Tribal"}],
        "tokens": [GHOUL, {"name": "Imp"}],
        "authorTags": {"Orsk": ["Draw", "Ramp"]},
    },
    "moxfield 3": {
        "name": "Marsh",
        "createdByUser": {"userName": "x"},
        "boards": {"mainboard": {"count": 9, "cards": MAIN}, "stickers": {"cards": SIDE}},
        "cardsToTokens": {"a": ["t1"]},
        "tokenMappings": {"t1": GHOUL},
    },
    "archidekt": {
        "name": "Marsh",
        "owner": {"username": "x"},
        "cards": [
            archidekt(3, "Fen Lurker", "Tokens", "Later"),
            archidekt(1, "Orsk"),
            archidekt(1, "Pet", "Later"),
            archidekt(1, "Pet", "Sideboard"),
            archidekt(5, "Ghoul", "Fodder", layout="token", types=["Creature"]),
        ],
        "categories": [{"name": "Later", "includedInDeck": False}, {"name": "Sideboard"}],
    },
    "mtgjson": {
        "meta": {"version": "5"},
        "data": {
            "commander": [mtgjson(3, "Fen Lurker")],
            "displayCommander": [mtgjson(3, "Fen Lurker")],
            "mainBoard": [mtgjson(1, "Orsk", side="a"), mtgjson(5, "Ghoul", layout="token")],
            "name": "Marsh",
            "sideBoard": [mtgjson(2, "Pet")],
            "tokens": [mtgjson(1, "Imp")],
            "sealedProductUuids": ["0-0"],
        },
    },
    "scryfall's deck": {
        "name": "Marsh",
        "sections": {"primary": ["mainboard"], "secondary": ["sideboard"]},
        "entries": {
            "mainboard": [
                {"count": 3, "raw_text": "3 fen", "card_digest": {"name": "Fen Lurker"}},
                {"count": 1, "raw_text": "1 Orsk", "card_digest": None},
                {"count": 1, "raw_text": "", "card_digest": None},
                {"count": 5, "card_digest": GHOUL},
            ],
            "outside": [{"count": 1, "card_digest": {"name": "Pet"}}],
        },
    },
    "named sections": {
        "name": "Marsh",
        "sections": [
            {"name": "Sideboard", "cards": [{"name": "Pet", "amount": 1}]},
            {"name": "Big ones", "count": 4, "cards": COUNTED},
            {"name": "Tokens", "cards": [{"name": "Ghoul", "amount": "5"}]},
        ],
    },
    "tabletop simulator": {
        "SaveName": "",
        "ObjectStates": [
            pile(
                "Marsh", *["Fen Lurker\nCreature\n3CMC"] * 3, "[b]Orsk[/b]", *["Ghoul\nToken"] * 5
            ),
            pile("Marsh - Sideboard", "Pet"),
            pile("Marsh [tokens]", "Imp"),
            {"Name": "Die_6", "Nickname": ""},
        ],
    },
    "tabletop simulator, by ids": {
        "ObjectStates": [
            pile(
                "Marsh", "Fen Lurker", "Orsk", "Ghoul Token", DeckIDs=[100] * 3 + [101] + [102] * 5
            )
        ]
    },
    "tokens apart": {"name": "Marsh", "cards": COUNTED, "tokens": [{"name": "Ghoul", "qty": 5}]},
    "its own keys": {"title": "Marsh", "life": 20, "horde": [*COUNTED, GHOUL | {"copies": 5}]},
    "counts by name": {"deck": {"Fen Lurker": 3, "Orsk": 1}, "tokens": {"Ghoul": 5}, "Life": None},
    "only counts by name": {"Fen Lurker": 3, "Orsk": "1", "Ghoul Token": 5},
    "entries by name": {
        "cards": {"Fen Lurker": {"qty": 3}, "Orsk": {"qty": 1}, "x": GHOUL | {"n": 5}}
    },
    "a card for each copy": [*[{"name": "Fen Lurker"}] * 3, {"name": "Orsk"}, *[GHOUL] * 5],
    "a flag": [*COUNTED, {"card": "Ghoul", "quantity": 5.0, "isToken": True}],
    "lines": {"cards": ["3 Fen Lurker", "Orsk", "5x Ghoul Token"], "banned": ["Pet"]},
    "pairs": [["Fen Lurker", 3], [1, "Orsk"], ["Ghoul Token", 5]],
    "a text": {"decklist": "3 Fen Lurker\n1 Orsk\nTokens\n5 Ghoul", "notes": "2 Pet\n1 Imp"},
}


def added_up(text, known):
    totals = {}
    for count, name, token in rows(text, known):
        totals[name, token] = totals.get((name, token), 0) + count
    return [(count, *kind) for kind, count in totals.items()]


@pytest.mark.parametrize("known", [(), ("Fen Lurker", "Orsk", "Ghoul", "Pet", "Imp")])
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_gives_the_same_deck_without_a_doubt(name, indent, known):
    text = json.dumps(SHAPES[name], indent=indent)
    assert added_up(text, known) == DECK
    assert said(text, known) == []
    assert listing(text).title == ("Marsh" if "Marsh" in text else "")


def test_json_lines_are_a_list():
    assert rows("\n".join(map(json.dumps, COUNTED))) == DECK[:2]


@pytest.mark.parametrize("wrapped", ["```json\n{}\n```\n", "// From the site\n# Marsh\n{}"])
def test_json_may_be_fenced_or_have_comments_above(wrapped):
    assert rows(wrapped.format(json.dumps(COUNTED, indent=1))) == DECK[:2]


def test_a_collectors_number_or_a_null_is_no_count():
    text = json.dumps([{"name": "Orsk", "number": "128"}, {"name": "Pet", "qty": None}])
    assert rows(text) == [(1, "Orsk", False)]
    assert "null Pet" in said(text)[0]


def test_keys_give_roles():
    lists = {"cards": {"Zombie": 9}, "bosses": ["Grave Titan"], "strongCards": ["Grave Titan"]}
    deck = read_deck(json.dumps(lists | {"starting_permanents": ["Bad Moon"]}))
    assert [entry.role for entry in deck.entries] == [None, "boss", "starting"]
    assert deck.strong == ("Grave Titan",)


def test_a_token_that_json_describes_needs_no_card_data():
    imp = {"name": "Ash Imp", "type": "Token Artifact Creature", "power": "4", "toughness": 5}
    card = read_deck(json.dumps([imp | {"colors": ["R"], "qty": 9}])).entries[0].card
    assert (card.types, card.colors, card.power) == (("artifact", "creature"), ("red",), 4)


def test_what_is_not_read_is_named_with_its_line():
    cards = [{"name": "Ûl", "count": -1}, {"name": "Pet", "count": 2}]
    text = json.dumps({"cards": cards, "stats": [{"name": "Ramp", "count": 8}]}, indent=1)
    assert rows(text) == [(2, "Pet", False)]
    assert [each.split(":")[0] for each in said(text)] == ["Line 4", "Line 14"]


def test_piles_that_do_not_say_what_they_are_count_with_a_warning():
    text = json.dumps({"ObjectStates": [pile("", "Pet"), pile("", "Orsk")]})
    assert (len(rows(text)), said(text)) == (
        2,
        ["The file has 2 piles of cards, and all of them count."],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"cards": [\n{"name": "Pet"},\n]}', "damaged JSON: .*, at line [23]"),
        ('{"cards": [{"name": "Pe', "damaged JSON: unterminated string, at line 1"),
        ('{"name": "app", "version": "1", "files": ["a.js"], "port": 80}', "no list of cards"),
        ("[]", "no list of cards"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('{"Pet": ' + "9" * 9000 + "}", "huge number"),
        ('{"Pet": 100001}', "limit is 100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_json_that_is_no_deck_gets_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        listing(text)


KEYS = "name n count card cards tokens id set Zombie Nickname ContainedObjects DeckIDs".split()  # noqa: SIM905
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 2, 1.5, float("nan"), "", " ", "Zombie", "a\nb", "\x1b\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
)


@given(VALUES)
def test_any_json_is_a_valid_deck_or_bad_input(value):
    try:
        deck = read_deck(json.dumps({"cards": value, "deck": ["Bad Moon"]}))
    except BadInput:
        return
    assert type(deck).model_validate_json(deck.model_dump_json()) == deck


@pytest.mark.parametrize("nameless", [{"count": 40}, {"count": 40, "name": None}])
def test_an_entry_with_a_count_and_no_name_is_not_left_out_in_silence(nameless):
    text = json.dumps({"cards": [{"count": 3, "name": "Fen Lurker"}, nameless]})
    assert rows(text) == DECK[:1]
    assert said(text) == ['skipped "40": it has no name.']


@pytest.mark.parametrize("key", ["c", "nb", "cnt", "numCopies", "multiplicity"])
def test_other_keys_for_a_count(key):
    assert read_deck(json.dumps([{"name": "Orsk", key: 3}])).size == 3


@pytest.mark.parametrize("mark", [{"inDeck": False}, {"enabled": False}, {"banned": True}])
def test_a_card_that_is_marked_as_out_is_left_out(mark):
    cards = [{"name": "Orsk", "count": 3}, {"name": "Moat", "count": 1, **mark}]
    assert read_deck(json.dumps(cards)).size == 3


def test_cards_under_a_strange_key_beside_the_deck_are_named():
    ghouls = [{"name": "Ghoul Token", "count": 3}]
    deck = read_deck(json.dumps({"cards": ghouls, "history": ghouls}))
    assert 'under "history" count' in " ".join(map(str, deck.warnings))
