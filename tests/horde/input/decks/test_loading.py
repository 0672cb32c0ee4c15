"""Files, built-in decks and pasted text, and other people's real lists."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekit import BadInput
from tablekit_horde.input.decks import builtin_decks, load_deck, read_deck
from tablekit_horde.input.decks.builtin import builtin_book, builtin_text
from tablekit_horde.input.decks.summary import summarise
from tablekit_horde.input.scryfall import bulk
from tests.support import ROOT

LIST = "2 Ûl’s Pet\n20 Zombie Token\n"


def counts(deck, token=None):
    found = Counter()
    for entry in deck.entries:
        if token in (None, entry.token):
            found[entry.card.name] += entry.count
    return found


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_end(tmp_path, encoding, end):
    data = LIST.replace("\n", end).encode(encoding)
    (tmp_path / "marsh.txt").write_bytes(data)
    deck = load_deck(tmp_path / "marsh.txt")
    assert (deck.name, counts(deck)) == ("marsh", {"Ûl's Pet": 2, "Zombie": 20})
    assert read_deck(data).entries == read_deck(LIST.replace("\n", end)).entries == deck.entries


@pytest.mark.parametrize("builtin", builtin_decks(), ids=lambda deck: deck.name)
def test_a_built_in_deck_loads_without_a_warning(builtin):
    deck = load_deck(builtin.name.upper())
    assert (deck.name, deck.about, deck.warnings) == (builtin.title, builtin.about, ())
    books = list(filter(None, [builtin_book(builtin)]))
    assert deck.entries == read_deck(builtin_text(builtin.name), cards=books).entries


def test_the_example_deck_loads_without_a_warning():
    deck = load_deck(ROOT / "examples" / "deck.txt")
    assert (deck.size, deck.tokens, deck.warnings) == (60, 38, ())


def test_a_built_in_deck_loads_nothing_heavy():
    script = (
        "import sys; from tablekit_horde.input.decks import load_deck;"
        "load_deck('zombies', online=True);"
        "print({'httpx', 'sqlite3', 'csv', 'xml', 'rich', 'typer'} & set(sys.modules) - before)"
    )
    before = "import sys, importlib.metadata; before = set(sys.modules);"
    done = subprocess.run([sys.executable, "-c", before + script], capture_output=True, text=True)
    assert done.stdout == "set()\n", done.stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "binary"),
        (b"%PDF-1.7\n\0\0", "is a PDF"),
        (b"PK\x03\x04\0\0", "spreadsheet"),
        (b"# only a comment\n", "has no cards"),
        (b"Sideboard\n4 Bad Moon\n", "has no cards. 4 cards are left out"),
        (b"Dear all,\nwe play on Friday.\n", "has no cards"),
        (b"1 Bad Moon\n".ljust(5_000_001), "limit is 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_deck_gets_its_cause(tmp_path, data, cause):
    (tmp_path / "deck").write_bytes(data)
    with pytest.raises(BadInput, match=cause):
        load_deck(tmp_path / "deck")
    with pytest.raises(BadInput, match=cause):
        read_deck(data)


def test_a_file_of_exactly_5_mb_is_read():
    assert read_deck("1 Bad Moon\n".ljust(5_000_000)).size == 1


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (".", "is a folder"),
        ("zombeis", "Did you mean `zombies`"),
        ("nothing.txt", "There is no file nothing.txt"),
        ("https://tappedout.net/mtg-decks/x/", "On TappedOut"),
        ("a\0b", "no file"),
        ("x" * 5000, "cannot be read|no file"),
    ],
    ids=lambda value: value[:20],
)
def test_a_source_that_is_no_file_gets_its_cause(source, cause):
    with pytest.raises(BadInput, match=cause):
        load_deck(source)


def test_pasted_text_is_never_a_path():
    with pytest.raises(BadInput, match="has no cards"):
        read_deck(str(ROOT / "examples" / "deck.txt"))


PIECES = [
    *("4", "0", "2x", "x3", "2/2", "Zombie", "Token", "Death Baron", "Qty", "Name", "Sideboard"),
    *("Tokens", "SB:", "(TM19)", "[token]", "//", "\n", "\n", "\n", " ", " ", " ", "é", "\x1b"),
    *'#,;|\t"()[]*-:<>&',
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_a_valid_deck_or_bad_input(text):
    try:
        deck = read_deck(f"{text}\nMain\n1 Bad Moon")
    except BadInput:
        return
    assert type(deck).model_validate_json(deck.model_dump_json()) == deck
    assert "\\u001b" not in json.dumps(summarise(deck))


@pytest.fixture(scope="module")
def real_store(shared, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLEKIT_HOME", str(tmp_path_factory.mktemp("real")))
        bulk.import_file(shared / "cards" / "oracle-cards.jsonl.gz")
        return os.environ["TABLEKIT_HOME"]


def cases(shared, name):
    return json.loads((shared / "decks" / name).read_text(encoding="utf-8"))


def test_real_lists_give_their_expected_readings(shared, real_store, monkeypatch):
    monkeypatch.setenv("TABLEKIT_HOME", real_store)
    for case in cases(shared, "expected.json"):
        deck = load_deck(shared / "decks" / case["file"])
        assert (deck.size, deck.tokens) == (case["cards"], case["tokens"]), case["file"]
        assert {name: counts(deck)[name] for name in case["spot"]} == case["spot"], case["file"]


def test_real_lists_are_counted_rightly_with_no_card_data(shared):
    for case in cases(shared, "expected.json"):
        deck = load_deck(shared / "decks" / case["file"])
        assert deck.size == case["cards"], case["file"]
        assert case["tokens_need_card_data"] or deck.tokens == case["tokens"], case["file"]


def test_other_importers_faults_are_not_ours(shared, real_store, monkeypatch):
    monkeypatch.setenv("TABLEKIT_HOME", real_store)
    for case in cases(shared, "faults.json"):
        deck = read_deck(case["input"])
        reading = counts(deck, token=False), counts(deck, token=True)
        assert reading == (case["cards"], case["tokens"]), case["kind"]
