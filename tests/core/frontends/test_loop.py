import io

import pytest

from tablekit import Match, Note, Outcome, View
from tablekit.frontends.table import Table
from tablekit.frontends.terminal.loop import play_text
from tablekit.frontends.terminal.screen import Room, plain_screen
from tests.core.pig import Pig


class Chatty(Pig):
    def apply(self, state, action, rng):
        return state, [*(Note(f"Event {n}.") for n in range(40)), Note("word " * 20)]


@pytest.fixture
def play(pig, monkeypatch, capsys):
    """The lines that answer the last of the commands."""

    def answer(*commands, terminal):
        for name, value in {"COLUMNS": 80, "LINES": 24, "TTY_COMPATIBLE": int(terminal)}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(commands).encode())))
        play_text(Table(Match(Chatty())))
        return capsys.readouterr().out.split("> ")[-2].splitlines()[1:]

    return answer


def test_events_that_would_scroll_off_a_terminal_fold_into_a_line(play):
    lines = play("roll", terminal=True)
    assert len(lines) == 23
    assert lines[:2] == ["+ 23 earlier: `log 1`", "Event 23."]


def test_a_pipe_gets_every_event(play):
    assert play("roll", terminal=False)[0] == "Event 0."


def test_a_long_event_stays_set_in_in_the_log(play):
    *_, first, second = play("roll", "log 1", terminal=False)
    assert first[:8] == second[:8] == "    word"


def test_a_view_with_no_screen_is_shown_in_plain_words():
    class Hand(View):
        my_cards: list[str]
        trick: list[str]
        melds: dict[str, list[int]]
        hearts_broken: bool = False

    view = Hand(my_cards=["3C", "QS"], trick=[], melds={"north": [3, 4], "south": []})
    assert str(view).splitlines() == [
        "my cards: 3C, QS",
        "trick: none",
        "melds: north (3, 4), south none",
        "hearts broken: no",
    ]


@pytest.mark.parametrize(
    ("outcome", "line"),
    [
        (Outcome("East and West", "Fewest hearts."), "Fewest hearts. Won by East and West."),
        (Outcome("east", "East has no cards left."), "East has no cards left."),
    ],
)
def test_the_plain_screen_names_the_winner_once(outcome, line, monkeypatch):
    monkeypatch.setattr(Pig, "outcome", lambda game, state: outcome)
    match = Match(Pig())
    assert plain_screen(match, None).draw(match.view(), Room())[-1] == f"Game over. {line}"
