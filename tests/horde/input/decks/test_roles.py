"""Bosses, starting permanents and strong cards, in a plain list and in the iPad app's."""

import pytest

from tablekit import Match
from tablekit_horde import Horde
from tablekit_horde.input.decks import builtin, load_deck, read_deck
from tablekit_horde.input.decks.loading import Options, read

LIST = """\
20 Zombie Token
2 Plague Wind

Bosses
1 Grave Titan

Starting permanents
1 Bad Moon

Strong cards
1 Plague Wind
1 Grave Titan
"""
ID = "00000000-0000-4000-8000-00000000000a"
IPAD = f"""\
## Horde Deck ##
2 A25 sorcery NO Plague Wind {ID} {ID}

1 ISD sorcery YES Army of the Damned {ID} {ID} # mine
9 TMP token NO Metallic Sliver {ID} {ID}
20 TMH2 token NO Zombie  {ID} {ID}

## Too Strong ##
1 A25 sorcery NO Plague Wind {ID} {ID}

1 ISD sorcery YES Army of the Damned {ID} {ID}

## Available Tokens ##
1 TBBD token NO Zombie Giant {ID} {ID}

## Weak Permanents ##
1 LEA enchantment NO Bad Moon {ID} {ID}

## Powerfull Permanents ##
1 M11 creature NO Grave Titan {ID} {ID}

1  creature NO Death Baron
"""


def roles(entries):
    return [(entry.count, entry.card.name, entry.role) for entry in entries]


def test_sections_give_roles_and_strong_cards_add_no_copy():
    deck = read_deck(LIST)
    assert roles(deck.entries) == [
        (20, "Zombie", None),
        (2, "Plague Wind", None),
        (1, "Grave Titan", "boss"),
        (1, "Bad Moon", "starting"),
    ]
    assert (deck.strong, deck.reserve, deck.warnings) == (("Plague Wind", "Grave Titan"), (), ())


def test_a_built_in_deck_may_have_them(monkeypatch):
    monkeypatch.setattr(builtin, "builtin_text", lambda _: f"# name: X\n# about: Y\n{LIST}")
    deck, expected = load_deck("zombies"), read_deck(LIST)
    assert (deck.entries, deck.strong) == (expected.entries, expected.strong)


def test_rules_with_no_use_for_bosses_shuffle_them_in():
    plain = read_deck("20 Zombie Token\n2 Plague Wind\n1 Grave Titan")
    first, second = (Match(Horde(deck), seed=5) for deck in (read_deck(LIST), plain))
    assert first.state.library == second.state.library
    assert [pile.name for pile in first.view().battlefield] == ["Bad Moon"]


@pytest.mark.parametrize("text", [LIST, IPAD], ids=["plain", "iPad"])
def test_a_save_keeps_them(text, tmp_path):
    Match(Horde(read_deck(text))).save(tmp_path / "game")
    assert Match.load(tmp_path / "game").game.deck == read_deck(text)


@pytest.mark.parametrize(
    ("text", "role"),
    [
        *((f"{heading}\n1 Bad Moon", "boss") for heading in ("BOSSES:", "## Boss", "Bosses (1)")),
        *((line, "boss") for line in ("Boss: 1 Bad Moon", "1 Bad Moon (boss)", "1 Bad Moon #Boss")),
        ("1x Bad Moon (lea) 9 [Bosses]", "boss"),
        ("Qty,Name,Section\n1,Bad Moon,Starting permanents", "starting"),
        ("// Starting Permanent\n1 Bad Moon", "starting"),
        ("Starts in play:\n\n1 Bad Moon", "starting"),
        ("Creatures and bosses\n1 Bad Moon", None),
        ("Bosses\nEnchantments\n1 Bad Moon", None),
    ],
)
def test_other_ways_to_give_a_role(text, role):
    assert roles(read_deck(f"9 Zombie\n\n{text}").entries)[1:] == [(1, "Bad Moon", role)]


@pytest.mark.parametrize("heading", ["Bosses", "Starting permanents", "Strong cards"])
def test_the_deck_may_go_on_below_a_blank_line(heading):
    deck = read_deck(f"{heading}\n1 Grave Titan\n\n2 Bad Moon\n9 Zombie")
    assert roles(deck.entries)[-2:] == [(2, "Bad Moon", None), (9, "Zombie", None)]


def test_a_strong_card_that_is_not_in_the_deck_is_named():
    deck = read_deck("9 Zombie\n\nStrong cards\nGrave Titan")
    assert (deck.size, deck.strong) == (9, ())
    assert deck.warnings[0].startswith('Line 4: "Grave Titan" is marked as strong, but is not')


@pytest.mark.parametrize("text", [IPAD, IPAD.replace("\n", "\r\n "), IPAD.partition("\n")[2]])
def test_only_the_ipad_apps_first_section_is_the_library(text):
    deck = read_deck(text)
    assert [(entry.count, entry.card.name, entry.token) for entry in deck.entries] == [
        (2, "Plague Wind", False),
        (1, "Army of the Damned", False),
        (9, "Metallic Sliver", True),
        (20, "Zombie", True),
    ]
    assert roles(deck.reserve) == [(1, "Grave Titan", "boss"), (1, "Death Baron", "boss")]
    assert deck.strong == ("Plague Wind", "Army of the Damned")
    assert 'left out under "Weak Permanents"' in deck.warnings[-1]
    assert Match(Horde(deck)).view().library == 32


def test_lines_and_suggestions_are_data():
    loaded = read("# Marsh\n9 Zombie\n\n2 Grave Titen", "list", Options())
    assert [(row.line, row.name) for row in loaded.rows] == [(2, "Zombie"), (4, "Grave Titen")]
    [notice] = loaded.notices
    assert (notice.line, notice.name, notice.suggestions) == (4, "Grave Titen", ("Grave Titan",))
