"""Seats at a table, and through the command."""

import json

import pytest

from tablekit import BadInput, IllegalAction, Match
from tablekit.frontends.table import NeedsConsent, Table
from tests.core.seated import SEED, cards_in, hidden_from
from tests.support import replies, tablekit


def sit(crazy_eights, players=2, path=None, **bots):
    return Table.begin(Match(crazy_eights.CrazyEights(players), SEED), path, print, bots)


def move(table, held=None):
    match = table.match
    return table.run(match.game.command(match.state, match.legal_actions()[0]), held)


def test_nothing_that_a_device_is_told_holds_a_secret(crazy_eights):
    table = sit(crazy_eights, 3)
    for _ in range(12):
        move(table)
        for seat in (None, "north", "south", "east"):
            held = [seat] if seat else []
            told = [table.reply(table.news(seat), held)]
            for line in ("log", "help", "play AS", "play 8C", "undo 99", "pley"):
                try:
                    told.append(table.run(line, held).events)
                except IllegalAction as error:
                    told.append(str(error))
            shown = repr(told).replace("`play QH`", "").replace("`play 8C H`", "")
            assert not cards_in(shown) & hidden_from(table.match, seat)
            assert str(SEED) not in shown


def test_the_log_names_other_seats_but_not_their_commands(crazy_eights):
    table = sit(crazy_eights)
    move(table), move(table)
    lines = table.run("log", ["south"]).events[0].text.splitlines()
    assert lines[::2] == ["The start.", "1. (north)", f"2. {table.match.log('south')[2][0]}"]


def test_undo_and_redo_over_another_devices_move_need_consent(crazy_eights):
    table = sit(crazy_eights, 3)
    move(table), move(table)
    with pytest.raises(NeedsConsent, match="north and south"):
        table.run("undo 2", ["east"])
    with pytest.raises(IllegalAction, match="Only a player"):
        table.run("undo", [])
    assert table.run("undo", ["south"]).events[0].text == "Took back south's move."
    with pytest.raises(NeedsConsent, match="south"):
        table.run("redo", ["north"])
    assert table.match.steps_played == 1


def test_a_move_and_the_bots_answers_are_one_step_of_undo(crazy_eights):
    table = sit(crazy_eights, 3, north="random", east="random")
    first = table.match.state
    assert (table.match.to_move, len(table.opening)) == ("south", 2)
    assert len(move(table).events) == 3
    second = table.match.state
    move(table)
    assert table.run("log 1").events[0].text.startswith("2. ")
    table.run("undo 2")
    assert table.match.state == first
    with pytest.raises(IllegalAction, match="nothing to undo"):
        table.run("undo")
    assert len(table.run("redo").events) == 4
    assert table.match.state == second
    table.run("undo")
    move(table)
    assert table.match.state == second, "undo buys no other answer"


def test_a_resumed_game_has_its_bots_and_they_catch_up(crazy_eights, tmp_path):
    table = sit(crazy_eights, path=tmp_path / "save", south="random")
    move(table)
    table.close()
    lines = (tmp_path / "save").read_bytes().splitlines(keepends=True)
    (tmp_path / "save").write_bytes(b"".join(lines[:-1]))
    resumed = Table.resume(tmp_path / "save", print)
    resumed.close()
    assert (resumed.match.state, resumed.revision) == (table.match.state, table.revision)


def test_an_unknown_bot_leaves_no_save(crazy_eights, tmp_path):
    with pytest.raises(BadInput, match="The bots are: search, random"):
        sit(crazy_eights, path=tmp_path / "save", south="deep")
    assert not list(tmp_path.iterdir())


def test_each_line_of_json_is_for_the_seat_that_it_names(crazy_eights):
    table, lines, hidden = sit(crazy_eights), [], []
    for _ in range(10):
        match = table.match
        lines.append(match.game.command(match.state, match.legal_actions()[0]))
        table.run(lines[-1])
        hidden.append(hidden_from(match, match.to_move))
    assert "draw" in lines
    _, *answers = replies("crazy_eights", "--seed", SEED, lines=lines)
    assert [answer["seat"] for answer in answers] == ["south", "north"] * 5
    for answer, unseen in zip(answers, hidden, strict=True):
        assert (answer["to_move"], answer["view"]["seed"]) == (answer["seat"], None)
        assert not cards_in(json.dumps(answer)) & unseen


def test_a_bot_answers_at_the_command_line(tictactoe):
    start, answer = replies("tictactoe", "--bot", "o", lines=["mark 1"])
    assert (start["seat"], answer["view"]["cells"]) == ("X", "X234O6789")
    [end] = replies("tictactoe", "--bot", "X", "--bot", "O=search", "--seed", 1)
    assert end["outcome"]["winner"] == "nobody"


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [(["Y"], "The seats are: X, O"), (["X=deep"], "no bot 'deep'"), (["X", "x"], "twice")],
)
def test_a_bad_bot_is_refused(tictactoe, wishes, cause, home):
    done = tablekit("tictactoe", *(word for wish in wishes for word in ("--bot", wish)))
    assert (done.returncode, done.stdout, list(home.iterdir())) == (2, "", [])
    assert cause in done.stderr


def test_a_bot_can_take_over_a_seat_of_a_saved_game_for_good(tictactoe):
    replies("tictactoe", lines=["mark 1"])
    assert replies("resume", "--bot", "O")[0]["view"]["cells"] == "X234O6789"
    assert replies("resume", lines=["mark 2"])[1]["view"]["cells"] == "XXO4O6789"


def test_a_save_opens_though_its_bot_is_gone(crazy_eights, tmp_path):
    table = sit(crazy_eights, path=tmp_path / "save", south="random")
    table.seating.bots["south"] = "retired"
    table.announce("")
    table.close()
    resumed = Table.resume(tmp_path / "save", print)
    resumed.close()
    assert resumed.seating.bots == {"south": "search"}
