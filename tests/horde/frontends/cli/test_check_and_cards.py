"""`horde check`, `horde cards`, and the warnings that a game starts with."""

import json

import pytest

from tablekit_horde.frontends.cli.deck_options import open_deck
from tests.horde.scryfall import CARDS, card, fill_store, json_lines
from tests.support import tablekit

LIST = """Creatures (5)
2 Death Baron
1 Death Barron
what a deck this is
1 [bold red]Evil[/bold red]\x1b[2J
Tokens
16 Zombie
"""


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "marsh.txt").write_text(LIST)
    return tmp_path / "marsh.txt"


def test_check_shows_what_was_understood(deck):
    done = tablekit("horde", "check", "--deck", deck)
    assert done.returncode == 0
    for expected in (
        "marsh: 20 cards, 16 tokens (80%)",
        "2/2 creature token",
        'Line 3: unknown card "Death Barron". Did you mean "Death Baron"?',
        'Line 4: skipped "what a deck this is"',
        "states 5 cards, but the list has 4",
        "[bold red]Evil[/bold red]",
    ):
        assert expected in done.stdout
    assert "\x1b" not in done.stdout


def test_check_as_json(deck):
    done = tablekit("horde", "check", "--deck", deck, "--token", "death baron", "--json")
    report = json.loads(done.stdout)
    assert (report["cards"], report["tokens"], len(report["warnings"])) == (20, 18, 4)
    baron = {"name": "Death Baron", "count": 2, "token": True, "automation": "full"}
    assert report["entries"][0].items() >= baron.items()


def test_check_refuses_what_is_no_deck(tmp_path):
    done = tablekit("horde", "check", "--deck", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "is a folder" in done.stderr


def test_a_game_starts_with_the_warnings_in_short(tmp_path, capsys):
    lines = [f"1 Lurker {n}th\n0 Pet" for n in range(20)]
    (tmp_path / "deck.txt").write_text("\n".join(lines))
    assert open_deck(str(tmp_path / "deck.txt"), None, None, offline=True).size == 20
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 8)
    assert "20 unknown cards: Lurker 0th;" in err
    assert "shows all 41 warnings" in err


def test_import_then_show(tmp_path):
    (tmp_path / "cards.jsonl").write_bytes(json_lines(CARDS))
    imported = tablekit("horde", "cards", "import", tmp_path / "cards.jsonl")
    assert f"Imported {len(CARDS)} cards" in imported.stdout
    shown = tablekit("horde", "cards", "show", "fen", "lurker")
    assert shown.stdout.startswith("Fen Lurker\nCreature — Horror, 3/2, black\nMenace\n")


def test_show_wraps_a_bullet_under_its_first_word(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    fill_store(tmp_path, [card("Fen Lurker", oracle_text="Hum a tune of your choice, and bow.")])
    shown = tablekit("horde", "cards", "show", "Fen Lurker")
    assert shown.stdout.endswith("- Hum a tune of your choice,\n  and bow.\n")


def test_show_offers_a_near_match(tmp_path):
    fill_store(tmp_path)
    done = tablekit("horde", "cards", "show", "Fen Lurcer")
    assert done.returncode == 2
    assert 'Did you mean "Fen Lurker"?' in done.stderr


BUILDERS = [
    card("Fen Piper", oracle_text="{T}: Draw nine cards."),
    card("Fen Singer", oracle_text="When Fen Singer enters, sing."),
    card("Fen Hummer", oracle_text="Flying\nHum."),
    card("Fen Pirate", type_line="Creature — Pirate", oracle_text="Flying\n{T}: Draw a card."),
    card("Fen Rat", type_line="Creature — Rat", oracle_text="Rats can whistle.\nFlying"),
]


def test_check_marks_the_unused_and_lists_the_unread_by_copies(tmp_path):
    fill_store(tmp_path, BUILDERS)
    (tmp_path / "deck.txt").write_text("2 Fen Piper\n1 Fen Singer\n3 Fen Hummer\n1 Fen Pirate")
    command = ("horde", "check", "--deck", tmp_path / "deck.txt")
    report = json.loads(tablekit(*command, "--json").stdout)
    assert [entry["unused"] for entry in report["entries"]] == [True, False, False, False]
    assert report["unread"][0] == {"text": "Hum.", "copies": 3, "cards": ["Fen Hummer"]}
    shown = tablekit(*command).stdout
    assert "- 3 Fen Hummer: Hum.\n- 1 Fen Singer: When Fen Singer enters, sing.\n" in shown
    assert "2  unused" in shown
    assert "full, but unused" in tablekit("horde", "cards", "show", "Fen Piper").stdout


def test_a_card_is_corrected_from_its_own_entry(tmp_path):
    fill_store(tmp_path, BUILDERS)
    entry = tablekit("horde", "cards", "show", "Fen Hummer", "--toml").stdout
    assert entry.startswith('# Flying\n# Hum.\n[card."Fen Hummer"]\n')
    (tmp_path / "own.toml").write_text(entry.partition("triggers =")[0].partition("remind")[0])
    shown = tablekit("horde", "cards", "show", "Fen Hummer", "--cards", tmp_path / "own.toml")
    assert "Automation: full" in shown.stdout


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("fen --type rat", ["Fen Rat"]),
        ("fen --text flying --level full", ["Fen Pirate"]),
        ("fen draw --used", ["Fen Pirate"]),
        ("fen --level reminds --limit 2", ["Fen Hummer", "Fen Rat"]),
        ("fen --color green", []),
        ("death baron", ["Death Baron"]),
    ],
)
def test_search(tmp_path, query, names):
    fill_store(tmp_path, BUILDERS)
    found = json.loads(tablekit("horde", "cards", "search", *query.split(), "--json").stdout)
    assert [each["name"] for each in found] == names


def test_search_names_the_levels():
    done = tablekit("horde", "cards", "search", "--level", "ful")
    assert (done.returncode, "full, asks, reminds" in done.stderr) == (2, True)
