import json
import subprocess
from contextlib import contextmanager
from importlib.metadata import version

import pytest

from tests.support import TABLEKIT, replies, tablekit

pytestmark = pytest.mark.usefixtures("pig")


@contextmanager
def running(*args):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([TABLEKIT, *map(str, args)], bufsize=0, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def refused(*args):
    done = tablekit(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_the_version():
    assert tablekit("--version").stdout == f"tablekit {version('tablekit')}\n"


def test_help_lists_the_games_and_examples_without_loading_a_game():
    done = tablekit("--help", env={"PYTHONVERBOSE": "1"})
    assert all(word in done.stdout for word in ("discord", "horde", "Roll or hold.", "Examples"))
    assert "import 'tablekit_horde.manifest'" in done.stderr
    assert "import 'tablekit_horde.rules" not in done.stderr
    assert "import 'tablekit_discord.rules" not in done.stderr


def test_the_shell_completes_a_games_options():
    words = {"COMP_WORDS": "tablekit pig play --se", "COMP_CWORD": "3"}
    done = tablekit(env={"_TABLEKIT_COMPLETE": "complete_bash", **words})
    assert done.stdout.split() == ["--seed"]


def test_json_answers_each_line_with_a_line():
    lines = ["roll", "", "help", "undo", "undo", "quit", "roll"]
    start, roll, blank, look, undo, too_far, leave = replies("pig", "--seed", 3, lines=lines)
    assert start == {
        "ok": True,
        "phase": "play",
        "events": [{"type": "note", "text": "Reach 30 — good luck."}],
        "view": {"seed": 3, "score": 0, "pot": 0},
        "outcome": None,
    }
    assert roll["events"][0]["type"] == "die_rolled"
    assert look["view"] == roll["view"] != start["view"] == undo["view"]
    assert set(blank) == set(too_far) == {"ok", "error"}
    assert (blank["ok"], too_far["ok"], leave["ok"]) == (False, False, True)


def test_typed_text_is_neither_markup_nor_escapes_and_ascii_will_do():
    line = "say [bold]Dûl[/] :pig: \x1b[2J 2×3 豚"
    done = tablekit("pig", lines=[line], env={"PYTHONIOENCODING": "ascii"})
    assert "\n[bold]Dul[/] :pig: ?[2J 2x3 ?\n" in done.stdout
    assert "Reach 30 - good luck." in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("mode", [[], ["--json"]])
def test_a_closed_pipe_ends_the_game_quietly(mode):
    with running("pig", *mode) as game:
        game.stdout.close()
        game.stdin.close()
        assert (game.wait(), game.stderr.read()) == (0, b"")


def test_a_broken_plugin_is_reported_and_takes_no_other_down(install, tmp_path):
    (tmp_path / "cracked.py").write_text("raise SystemExit('no [dice]')")
    install(tmp_path, cracked="cracked:PLUGIN", hollow="json:dumps")
    assert "SystemExit: no [dice]" in tablekit("--help", env={"COLUMNS": "200"}).stdout
    assert "'cracked' failed to load" in refused("cracked")
    assert "not a Plugin" in refused("hollow")
    assert replies("pig")[0]["ok"]


@pytest.mark.parametrize(
    "options", [["--save", "x", "--no-save"], ["--web", "--json"], ["--port", "8000"]]
)
def test_options_that_clash_are_refused_and_save_nothing(options, home):
    assert options[0] in refused("pig", *options)
    assert not list(home.iterdir())


def test_resume_takes_the_latest_unfinished_game(tictactoe, tmp_path):
    assert "no unfinished game" in refused("resume")
    replies("pig", "--seed", 1, lines=["roll"])
    latest = replies("pig", "--seed", 2, "--save", tmp_path / "a b", lines=["roll", "roll"])
    replies("tictactoe", lines=[f"mark {cell}" for cell in (1, 4, 2, 5, 3)])
    replies("pig", "--seed", 3, "--no-save", lines=["roll"])
    assert replies("resume") == latest[-1:]

    [listed] = replies("saves")
    assert [(save["game"], bool(save["outcome"])) for save in listed] == [
        ("tictactoe", True),
        ("pig", False),
        ("pig", False),
    ]
    won, elsewhere, first = tablekit("saves").stdout.splitlines()[1:4]
    assert won.split()[:4] == ["tictactoe", "5", "X", "won"]
    assert elsewhere.endswith(str(tmp_path / "a b"))
    assert replies("resume", first.split()[-1])[0]["view"]["seed"] == 1


def test_an_unreadable_save_is_listed_and_passed_over(home):
    replies("pig", "--seed", 1)
    (home / "saves" / "notes.jsonl").write_text("{}")
    assert "unreadable" in tablekit("saves").stdout
    done = tablekit("resume")
    assert "Seed 1." in done.stdout
    assert "notes.jsonl is not a tablekit save" in done.stderr


def test_a_file_that_exists_is_never_overwritten(tmp_path):
    (tmp_path / "mine").write_text("precious")
    assert "tablekit resume" in refused("pig", "--save", tmp_path / "mine")
    assert (tmp_path / "mine").read_text() == "precious"


def test_a_save_is_held_by_one_process_and_outlives_its_killing(tmp_path):
    save = tmp_path / "game"
    with running("pig", "--json", "--save", save) as game:
        game.stdin.write(b"roll\n" * 5)
        answered = [json.loads(game.stdout.readline()) for _ in range(6)]
        assert "in use" in refused("resume", save)
    assert replies("resume", save) == answered[-1:]


def test_a_folder_that_cannot_be_written_gives_one_warning(tmp_path):
    (tmp_path / "file").touch()
    env = {"TABLEKIT_HOME": str(tmp_path / "file")}
    done = tablekit("pig", lines=["roll"] * 3, env=env)
    assert done.returncode == 0
    assert done.stderr.count("\n") == done.stderr.count("not being saved") == 1
    assert done.stdout.count("The die shows") == 3
    assert "Saved" not in done.stdout
