"""The prompt, through a real pseudo-terminal."""

import os
import re
import sys

import pytest

from tablekit import Match
from tests.core.seated import SEED, cards_in, hidden_from
from tests.support import TABLEKIT

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

PROMPT = r"\x1b\[\?2004h"  # The prompt asks for bracketed paste once it is reading keys.
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3\d|4\d|9\d)(?:;\d+)*m")


def spawn(*args, **env):
    env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", **env}
    game = pexpect.spawn(
        TABLEKIT, list(args), env=env, dimensions=(24, 80), encoding="utf-8", timeout=60
    )
    game.expect(PROMPT)
    return game


def leave(game, key="d"):
    game.sendcontrol(key)
    rest = game.read()
    game.close()
    assert game.exitstatus == 0
    return rest


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_and_ctrl_d_leave_cleanly(pig, key):
    rest = leave(spawn("pig"), key)
    assert "tablekit resume" in rest
    assert "Traceback" not in rest


def test_tab_completes_verbs_and_names_and_up_recalls(pig):
    game = spawn("pig")
    for keys, answer in [
        ("sa\t 2 wild b\t", "\n.*2 Wild Boar\r"),
        ("say 3 boa\t", "\n.*3 Wild Boar\r"),
        ("help ho\t", "Bank the pot"),
        ("say pi\tl\t", "\n.*Piglet\r"),
        ("roll", "The die shows"),
        ("\x1b[A", "The die shows"),
    ]:
        game.send(keys + "\r")
        game.expect(answer)
        game.expect(PROMPT)
    leave(game)


def test_an_empty_line_moves_the_horde_on():
    game = spawn("horde", "run", "--seed", "1")
    game.send("\r")
    game.expect(PROMPT)
    game.send("undo\r")
    game.expect("Took back `next`")
    game.expect(PROMPT)
    leave(game)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_there_is_colour_unless_no_color_is_set(no_color):
    game = spawn("discord", "play", NO_COLOR=no_color)
    assert bool(COLOUR.search(game.before)) != bool(no_color)
    leave(game)


def test_a_message_wraps_between_words_and_keeps_a_path_whole(tmp_path):
    path = tmp_path / ("long-" * 20)
    env = {**os.environ, "COLUMNS": "20"}
    shown = pexpect.run(f"{TABLEKIT} resume {path}", env=env, encoding="utf-8", timeout=60)
    assert shown.splitlines() == ["There is no file", f"{path}."]


def test_a_command_in_a_message_stays_on_one_line(pig, tmp_path):
    (path := tmp_path / "save").touch()
    env = {**os.environ, "COLUMNS": "30"}
    shown = pexpect.run(f"{TABLEKIT} pig --save {path}", env=env, encoding="utf-8", timeout=60)
    assert f"`tablekit resume {path}`" in shown.splitlines()


CLEAR = "\x1b[3J"


def test_hot_seat_pauses_and_clears_between_seats_with_secrets(crazy_eights):
    match = Match(crazy_eights.CrazyEights(), SEED)
    game = spawn("crazy_eights", "--seed", str(SEED))
    for _ in range(3):
        seat, command = match.to_move, match.game.command(match.state, match.legal_actions()[0])
        assert not cards_in(game.before.rpartition(CLEAR)[2]) & hidden_from(match, None)
        game.expect(f"It is {seat}'s turn. Press Enter")
        game.send("\r")
        game.expect(PROMPT)
        shown = game.before.rpartition(CLEAR)[2]
        assert set(match.view(seat).hand) <= cards_in(shown)
        game.send("play \t\t")
        game.expect(command.split()[-1] if command != "draw" else "play")
        shown += game.before
        assert not cards_in(shown) & hidden_from(match, seat)
        assert str(SEED) not in shown
        game.send(f"\x15{command}\r")
        game.expect_exact(CLEAR)
        game.expect(PROMPT)
        match.play(command)
    assert "tablekit resume" in leave(game)


def test_up_recalls_only_a_seats_own_commands_and_open_games_need_no_pause(tictactoe):
    game = spawn("tictactoe")
    for keys, answer in [
        ("mark 1", "X marks 1"),
        ("help undo", "Take back"),
        ("mark 2", "O marks 2"),
        ("\x1b[A\x7f5", "X marks 5"),
        ("\x1b[A\x1b[A", "Take back"),
    ]:
        game.send(keys + "\r")
        game.expect(answer)
        game.expect(PROMPT)
        assert CLEAR not in game.before
    leave(game)


def test_tab_offers_only_what_may_follow_the_verb_that_is_typed(crazy_eights):
    from prompt_toolkit.document import Document

    from tablekit.frontends.table import Table
    from tablekit.frontends.terminal.keyboard import Words

    words = Words(Table(Match(crazy_eights.CrazyEights(), SEED)))
    assert list(words.get_completions(Document("play "), None))
    assert not list(words.get_completions(Document("draw "), None))


def test_the_plain_screen_breaks_no_command_in_two(tictactoe):
    from tablekit.frontends.terminal.screen import Room, plain_screen

    match = Match(tictactoe.TicTacToe())
    _, *lines = plain_screen(match, "X").draw(match.view(), Room(width=30))
    assert lines == [
        "You can: mark 1, mark 2,",
        "  mark 3, mark 4, mark 5,",
        "  mark 6, mark 7, mark 8,",
        "  mark 9",
    ]
