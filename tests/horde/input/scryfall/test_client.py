"""Loading decks against a server on loopback, on its good days and its bad ones."""

import json
import sys
import time
from itertools import pairwise

import pytest

from tablekit_horde.input.decks import load_deck, read_deck
from tablekit_horde.input.scryfall import client, fetching, store, store_path
from tests.horde.scryfall import card, fill_store, two_faced
from tests.support import TABLEKIT, tablekit

LIST = "2 Fen Lurker\n1 Orsk, the Drowned\n20 Zombie Token\n"


def online(text):
    return read_deck(text, online=True)


def sizes(deck):
    return [(entry.card.name, entry.card.power, entry.token) for entry in deck.entries]


def test_answers_are_matched_by_name_and_not_by_position(scryfall):
    deck = online("1 Nobody\n1 fen lurker\n1 Bog Squire/Bog Knight\n1 Ul-Orsks Herald")
    assert sizes(deck) == [
        ("Nobody", None, False),
        ("Fen Lurker", 3, False),
        ("Bog Squire // Bog Knight", 1, False),
        ("Ûl-Orsk's Herald", 2, False),
    ]


def test_names_go_in_batches_of_75(scryfall):
    scryfall.cards += [card(f"Lurker {n}th") for n in range(160)]
    deck = online("\n".join(f"1 Lurker {n}th" for n in range(160)))
    assert all(entry.card.power == 2 for entry in deck.entries)
    assert [len(json.loads(body)["identifiers"]) for _, _, body in scryfall.requests] == [
        75,
        75,
        10,
    ]


def test_a_second_game_makes_no_request(scryfall):
    text = f"Marsh\n{LIST}9 Mudling\n3 Nobody\n4 Nothing Token\n1 Fen Lurcher\n5 Newts"
    first = online(text)
    scryfall.requests.clear()
    assert online(text) == first
    assert read_deck(text) == first
    assert scryfall.requests == []


def test_a_miss_is_asked_again_after_a_week(scryfall, monkeypatch):
    online("1 Newcomer")
    scryfall.cards.append(card("Newcomer"))
    later = time.time() + store.WEEK + 1
    monkeypatch.setattr(store.time, "time", lambda: later)
    assert sizes(online("1 Newcomer")) == [("Newcomer", 2, False)]


def test_the_network_is_used_only_when_asked_and_needed(scryfall, monkeypatch):
    read_deck(LIST)
    load_deck("zombies", online=True)
    online("MY HORDE\n2 Death Baron\n20 Zombie")
    monkeypatch.setenv("TABLEKIT_OFFLINE", "1")
    online(LIST)
    assert scryfall.requests == []
    assert not store_path().exists()


def test_after_an_import_only_missing_names_are_asked(scryfall, tmp_path):
    fill_store(tmp_path)
    online(f"{LIST}9 Mudling")
    assert scryfall.requests == []
    scryfall.cards.append(card("Newcomer"))
    assert online("1 Newcomer").entries[0].card.power == 2


def test_tokens_are_searched_for_page_by_page(scryfall):
    scryfall.page = 1
    assert sizes(online("9 Mudling Token")) == [("Mudling", 1, True)]
    assert scryfall.paths() == ["/cards/search"] * 4


def test_an_unmarked_token_is_found_after_it_is_missed_as_a_card(scryfall):
    assert sizes(online("9 Mudling\n9 Wisp")) == [("Mudling", 1, True), ("Wisp", 1, True)]


def test_a_cached_token_does_not_hide_the_card_of_its_name(scryfall):
    assert sizes(online("9 Mire Elf Token")) == [("Mire Elf", 1, True)]
    assert sizes(online("2 Mire Elf")) == [("Mire Elf", 1, False)]


def test_a_card_and_the_token_of_its_name_are_both_asked_for(scryfall):
    deck = read_deck("1 Mire Elf\n9 Mire Elf Token", online=True)
    assert [(entry.token, entry.card.toughness) for entry in deck.entries] == [
        (False, 2),
        (True, 1),
    ]


def test_a_face_that_two_cards_share_finds_the_one_that_is_meant(scryfall):
    scryfall.cards.insert(0, two_faced(card("Wisp", "", "Instant"), card("Fade"), "split"))
    assert read_deck("2 Wisp/Will", online=True).entries[0].card.name == "Wisp // Will"


def test_a_day_of_refusals_is_named_and_not_remembered_as_misses(scryfall):
    scryfall.troubles = ["400"] * 3
    text = "1 Fen Lurker\n1 Call the Marsh"
    assert "refused the request" in read_deck(text, online=True).warnings[1]
    assert len(scryfall.requests) == 3
    assert all(entry.card.types for entry in read_deck(text, online=True).entries)


def test_a_line_without_a_count_or_in_two_halves_is_asked_about(scryfall):
    deck = online("4 Bad Moon\nFen Lurker\n2 Grey Trader\nOf Fens\n1 Death Baron\n1 Grave Titan")
    assert [entry.card.name for entry in deck.entries][1:3] == ["Fen Lurker", "Grey Trader of Fens"]


def test_a_fuzzy_answer_is_only_a_suggestion(scryfall):
    deck = online("2 Orsk, drowned one\n9 Zombie")
    assert deck.entries[0].card.automation == "unknown"
    assert 'Did you mean "Orsk, the Drowned"?' in deck.warnings[0]


def test_requests_keep_their_distance(scryfall, monkeypatch):
    monkeypatch.setattr(client, "INTERVAL", 0.05)
    online("1 Nobody\n9 Mudling Token")
    times = [moment for moment, _, _ in scryfall.requests]
    assert len(times) == 4
    assert all(later - earlier >= 0.05 for earlier, later in pairwise(times))


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("429", "pause (429)"),
        ("429 30", "pause (429)"),
        ("500", "error (500)"),
        ("503", "error (503)"),
        ("stall", "did not answer in time"),
        ("cut", "broke off"),
        ("html", "cannot be read"),
        ("no data", "cannot be read"),
    ],
)
def test_one_failure_ends_the_asking_and_not_the_game(scryfall, monkeypatch, trouble, cause):
    if trouble == "stall":
        monkeypatch.setattr(client, "PATIENCE", 0.3)
    scryfall.troubles = [trouble]
    deck = online(LIST)
    assert len(scryfall.requests) <= 1
    assert (deck.size, deck.entries[0].card.automation) == (23, "unknown")
    assert cause in deck.warnings[0]


def test_a_failure_is_not_remembered_as_a_miss_and_earlier_answers_stay(scryfall):
    scryfall.troubles = [None, "500"]
    text = "9 Mudling Token\n2 Fen Lurker"
    assert sizes(online(text)) == [("Mudling", None, True), ("Fen Lurker", 3, False)]
    assert sizes(online(text))[0] == ("Mudling", 1, True)
    assert scryfall.paths() == ["/cards/collection", "/cards/search", "/cards/search"]


def test_a_lock_out_holds_for_the_next_game_too(scryfall):
    scryfall.troubles = ["429 30"]
    online(LIST)
    assert "429" in online(LIST).warnings[0]
    assert len(scryfall.requests) == 1


@pytest.mark.parametrize(
    ("trouble", "seconds"),
    [
        ("429 0", 30),
        ("429 2", 30),
        ("429 45", 45),
        ("429", 60),
        ("429 soon", 60),
        ("429 Thu, 01 Jan 1970 00:18:20 GMT", 100),
        ("429 " + "9" * 400, 3600),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_lock_out_lasts_at_least_30_seconds(scryfall, monkeypatch, trouble, seconds):
    def at(moment):
        monkeypatch.setattr(time, "time", lambda: 1000 + moment)
        return online(LIST).warnings

    scryfall.troubles = [trouble]
    assert f"ends in {seconds} s" in at(0)[0]
    assert "ends in 1 s" in at(seconds - 1)[0]
    assert len(scryfall.requests) == 1
    assert at(seconds) == ()


def test_a_lock_out_holds_where_nothing_can_be_written(scryfall, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLEKIT_HOME", str(tmp_path / "file" / "home"))
    scryfall.troubles = ["429"]
    online(LIST)
    online(LIST)
    assert len(scryfall.requests) == 1


@pytest.mark.parametrize(
    ("names", "taken"),
    [("small normal", "normal"), ("small jpeg", "jpeg"), ("jpeg grid", "grid"), ("small", None)],
)
def test_a_picture_is_found_under_its_old_name_and_its_new_ones(scryfall, names, taken):
    images = {"grid": None} | {name: name for name in names.split()}
    scryfall.cards += [
        card("Drawn", image_uris=images),
        two_faced(card("Front", image_uris=images), card("Back")),
    ]
    assert [entry.card.art for entry in online("1 Drawn\n1 Front").entries] == [taken, taken]


def test_one_refused_name_does_not_cost_its_batch(scryfall):
    deck = online("1 Fen Lurker\n1 Ten% More\n1 Mire Elf")
    assert [power for _, power, _ in sizes(deck)] == [3, None, 1]


def test_a_server_that_refuses_everything_is_soon_left_alone(scryfall):
    scryfall.troubles = ["400"] * 200
    deck = online("\n".join(f"1 Lurker {n}th" for n in range(75)))
    assert len(scryfall.requests) < 10
    assert any("400" in warning for warning in deck.warnings)


def test_searches_are_bounded(scryfall):
    online("\n".join(f"1 Lurker {n}th Token" for n in range(fetching.MOST_SEARCHES + 1)))
    assert scryfall.paths().count("/cards/search") == fetching.MOST_SEARCHES


def test_a_server_that_is_gone_costs_one_warning(scryfall):
    scryfall.stop()
    assert online(LIST).warnings[0] == "Scryfall cannot be reached. Going on without it."


def test_answers_are_used_even_if_they_cannot_be_kept(scryfall, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLEKIT_HOME", str(tmp_path / "file" / "home"))
    deck = online(LIST)
    assert deck.entries[0].card.power == 3
    assert "cannot be used" in deck.warnings[0]


def test_what_the_network_sends_is_text(scryfall, tmp_path):
    evil = "[red]Evil\x1b[2J'); DROP TABLE cards;--"
    scryfall.cards.append({**card(f"Fen Thing // {evil}"), "oracle_text": evil, "colors": 7})
    done = tablekit("horde", "cards", "show", "Fen Thing")
    assert "[red]Evil\ufffd[2J'); DROP TABLE cards;--" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(scryfall, monkeypatch):
    import pexpect

    monkeypatch.setenv("TERM", "xterm")
    shown = pexpect.run(f"{TABLEKIT} horde cards show Fen Lurker", timeout=120).decode()
    assert "Asking Scryfall for cards" in shown
    assert "3/2" in shown


def test_the_offline_flag_makes_no_request(scryfall, tmp_path):
    (tmp_path / "deck.txt").write_text(LIST)
    assert tablekit("horde", "check", "--deck", tmp_path / "deck.txt", "--offline").returncode == 0
    assert scryfall.requests == []
