import tomllib

import pytest

from tests.support import replies, tablekit

RUN = ("horde", "run")
TO_THE_WAVE = ["next"] * 3


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("12 Zombie Token\n1 Death Baron\n7 Zombie Token\n")
    return path


def test_the_survivors_win(deck):
    lines = [*TO_THE_WAVE, "next", "block 12 zombie, 12 die", "next", "kill baron", "confront 7"]
    done = tablekit(*RUN, "--deck", deck, "--no-shuffle", lines=lines)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Damage coming 38" in done.stdout
    assert "The Survivors win" in done.stdout.rpartition("> confront 7")[2]


def test_the_horde_wins_with_the_built_in_deck():
    first, *rest = replies(*RUN, "--seed", 7, lines=["next"] * 60)
    assert (first["view"]["library"], first["view"]["life"], first["view"]["seed"]) == (200, 20, 7)
    last = [reply for reply in rest if reply["ok"]][-1]
    assert (last["phase"], last["outcome"]["winner"]) == ("over", "horde")


def test_players_rules_and_changes_reach_the_game(deck):
    flags = ("--players", 2, "--rules", "classic", "--set", "life=7", "--set", "setup_turns=1")
    start, wave = replies(*RUN, "--deck", deck, *flags, "--offline", lines=["next"])
    assert (start["view"]["life"], start["view"]["library"]) == (14, 12)
    assert wave["phase"] == "reveal"


def test_a_card_of_your_own_plays_as_a_token(tmp_path):
    (tmp_path / "deck.txt").write_text("3 Bog Thing\n1 Death Baron\n")
    (tmp_path / "cards.toml").write_text(
        '[card."Bog Thing"]\ntypes = "creature"\npower = 4\ntoughness = 1\n'
    )
    flags = ("--deck", "deck.txt", "--cards", "cards.toml", "--token", "Bog Thing", "--no-shuffle")
    stack = replies(*RUN, *flags, lines=TO_THE_WAVE, cwd=tmp_path)[-1]["view"]["stack"]
    assert [(pile["count"], pile["size"], pile["token"]) for pile in stack] == [
        (3, "4/1", True),
        (1, "2/2", False),
    ]


def test_a_question_takes_a_bare_answer(tmp_path):
    (tmp_path / "deck.txt").write_text("9 Homemade Horror\n")
    *_, asked, answered = replies(
        *RUN, "--deck", tmp_path / "deck.txt", lines=[*TO_THE_WAVE, "4/5"]
    )
    assert "Homemade Horror" in asked["view"]["question"]["text"]
    assert answered["view"]["stack"][0]["size"] == "4/5"


def test_a_save_goes_on_without_the_deck(deck, tmp_path):
    save = tmp_path / "game.jsonl"
    before = replies(*RUN, "--deck", deck, "--save", save, lines=TO_THE_WAVE)[-1]
    deck.unlink()
    assert replies("resume", save)[0]["view"] == before["view"]


def test_warnings_go_to_standard_error_and_no_save_writes_nothing(tmp_path, home):
    (tmp_path / "deck.txt").write_text("9 Zombie Token\n1 Homemade Horror\n")
    done = tablekit(*RUN, "--deck", tmp_path / "deck.txt", "--json", "--no-save")
    assert "Homemade Horror" in done.stderr
    assert len(done.stdout.splitlines()) == 1
    assert not list(home.rglob("*.jsonl"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--deck", "missing.txt"), "missing.txt"),
        (("--players", 0), "players"),
        (("--rules", "clasic"), "Did you mean `classic`?"),
        (("--set", "life=lots"), "`life` takes whole numbers"),
    ],
)
def test_bad_input_is_one_message_and_leaves_no_save(flags, cause, home):
    done = tablekit(*RUN, *flags)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr
    assert not list(home.rglob("*.jsonl"))


def test_rules_compares_the_sets():
    rows = [line.split() for line in tablekit("horde", "rules").stdout.splitlines()]
    assert ["library", "100"] in [row[:2] for row in rows]
    assert ["classic", "library=45,60,75,100"] in [row[:2] for row in rows]


def test_rules_prints_a_file_that_run_takes(tmp_path):
    text = tablekit("horde", "rules", "classic", "--set", "life=30").stdout
    assert tomllib.loads(text)["burn"] is False
    (tmp_path / "house.toml").write_text(text)
    view = replies(*RUN, "--rules", tmp_path / "house.toml")[0]["view"]
    assert (view["life"], view["library"]) == (30, 90)
