"""Seats through the app's routes."""

import json

import pytest

from tablekit import Match
from tablekit.frontends.table import Table
from tablekit.frontends.web.app import ROUTES, App
from tablekit.frontends.web.messages import Request
from tablekit.input.saves.folder import new_path
from tests.core.seated import SEED, cards_in, hidden_from

SEATS = ("north", "south", "east")


class Room:
    """A table, and devices that are known by the seat whose link they came by."""

    def __init__(self, game):
        self.app = App()
        self.id = self.app.lobby.add(Table.begin(Match(game, SEED), new_path(game.name), print))

    @property
    def table(self):
        with self.app.lobby.using(self.id) as live:
            return live.table

    def post(self, device, route, role=None, **body):
        role = role or (f"seat-{SEATS.index(device) + 1}" if device in SEATS else None)
        sent = json.dumps({"key": f"{device:-<20}", **body}).encode()
        response = self.app.answer(Request("POST", f"/tables/{self.id}/{route}", sent, role))
        return json.loads(response.body)

    def wish(self, device, do="look", *seats, **more):
        return self.post(device, "seats", do=do, seats=seats, **more)

    def send(self, device, line):
        return self.post(device, "commands", command=line, revision=self.table.revision)

    def move(self, device=None):
        match = self.table.match
        line = match.game.command(match.state, match.legal_actions()[0])
        return self.send(device or match.to_move, line)


@pytest.fixture
def empty(crazy_eights):
    room = Room(crazy_eights.CrazyEights(3))
    yield room
    room.app.lobby.close()


@pytest.fixture
def room(empty):
    for seat in SEATS:
        assert empty.wish(seat, "sit", seat)["seat"] == seat
    return empty


def test_a_device_is_told_nothing_of_other_seats_by_any_route(room):
    streams = {role: [] for role in (None, "watcher", "seat-1")}
    with (
        room.app.watching(room.id, streams[None].append),
        room.app.watching(room.id, streams["watcher"].append, "watcher"),
        room.app.watching(room.id, streams["seat-1"].append, "seat-1"),
    ):
        for _ in range(9):
            mover, reply = room.table.match.to_move, room.move()
            match = room.table.match
            for device in (*SEATS, "host"):
                seat = device if device in SEATS else None
                told = [room.wish(device), room.send(device, "log"), room.send(device, "play 2C X")]
                told.append(room.post(device, "receipts", command="draw", revision=1, id=device))
                shown = json.dumps([*told, reply if device == mover else 0]).replace("8C H", "")
                assert set(match.view(seat).hand or ()) <= cards_in(shown)
                assert not cards_in(shown) & hidden_from(match, seat)
                assert str(SEED) not in shown
            heard = " ".join(stream[-1] for stream in streams.values())
            assert not cards_in(heard) & hidden_from(match, None)
    assert "You draw" in room.send("north", "log")["events"][0]["text"]


def test_no_route_gives_the_group_a_hand_the_seed_or_the_save(room):
    room.move()
    hidden, asked = hidden_from(room.table.match, None), 0
    for route in ROUTES:
        path = route.path.replace("{id}", room.id)
        if "{" not in path and route.method == "GET":
            shown = room.app.answer(Request("GET", path)).body.decode()
            assert not cards_in(shown) & hidden, path
            assert str(SEED) not in shown, path
            assert "base64" not in shown, path
            asked += 1
    assert asked >= 5


def test_only_the_seat_to_move_may_act(room):
    for device in ("south", "host"):
        assert room.move(device)["error"] == "It is north's turn."
    assert room.wish("south")["commands"] == []
    assert room.wish("north")["commands"]
    assert room.send("host", "undo")["ok"] is False
    assert room.move("north")["to_move"] == "south"


def test_the_first_device_has_the_seat_until_the_table_is_told_that_it_is_free(empty):
    assert "not for that seat" in empty.wish("north", "sit", "south")["error"]
    assert "not for that seat" in empty.wish("spy", "sit", "north", role="watcher")["error"]
    empty.wish("north", "sit", "north")
    assert "Another device" in empty.wish("spy", "sit", "north", role="seat-1")["error"]
    assert "only its own" in empty.wish("spy", "free", "north", role="seat-1")["error"]
    assert empty.wish("spy", role="seat-1")["view"]["hand"] is None
    with empty.app.lobby.using(empty.id) as live:
        assert list(live.roles()) == ["seat-2", "seat-3", "watcher"]

    empty.app.lobby.close()
    empty.app = App()
    assert empty.wish("north")["seat"] == "north", "a claim outlasts the server"
    empty.wish("host", "free", "north")
    reply = empty.wish("north")
    assert (reply["seat"], reply["events"][0]["text"]) == (None, "The seat of north is free again.")


def test_undo_waits_for_everyone_whose_move_it_takes_back(room):
    room.move(), room.move()
    assert room.send("south", "undo")["undo"] == 1, "a seat's own move needs nobody"
    room.move()
    request = room.send("east", "undo 2")["request"]
    assert (request["waiting"], room.table.match.steps_played) == (["north", "south"], 2)
    for device in ("east", "host"):
        assert "for north and south" in room.wish(device, "allow", request=request["id"])["error"]
    assert room.wish("north", "allow", request=request["id"])["undo"] == 2
    reply = room.wish("south", "allow", request=request["id"])
    assert (reply["undo"], reply["request"]) == (0, None)
    assert room.send("east", "redo")["request"]["waiting"] == ["north"]


@pytest.mark.parametrize("ending", ["refused", "withdrawn", "overtaken"])
def test_consent_that_comes_too_late_undoes_nothing(room, ending):
    room.move()
    request = room.send("east", "undo")["request"]["id"]
    if ending == "overtaken":
        room.move()
    else:
        room.wish("north" if ending == "refused" else "east", "refuse", request=request)
    assert "no longer stands" in room.wish("north", "allow", request=request)["error"]
    assert room.table.match.steps_played


def test_one_device_passes_between_its_seats_and_bots_take_the_rest(empty):
    assert "cannot give" in empty.wish("north", "bot", "north", bot="random")["error"]
    assert "no bot 'deep'" in empty.wish("host", "bot", "north", bot="deep")["error"]
    assert "left for a person" in empty.wish("host", "bot", *SEATS, bot="random")["error"]
    assert empty.wish("host", "bot", "north", bot="random")["to_move"] == "south"
    assert "Name a seat" in empty.wish("host", "sit", "north")["error"]
    assert empty.wish("host", "sit", "south", "east")["curtain"]
    assert empty.move("host")["seat"] == "east"
    assert empty.move("host")["seat"] == "south"
    reply = empty.send("host", "undo 2")
    assert (reply["seat"], reply["undo"], reply["redo"]) == ("south", 0, 2)


def test_a_game_with_no_secrets_needs_no_sitting_down_until_someone_does(tictactoe):
    room = Room(tictactoe.TicTacToe())
    assert room.send("host", "mark 1")["curtain"] is None
    room.wish("phone", "sit", "O", role="seat-2")
    assert room.send("host", "mark 2")["error"] == "It is O's turn."
    room.app.lobby.close()


def test_a_plugins_options_are_its_start_form(crazy_eights):
    app = App()

    def start(players):
        body = {"game": "crazy_eights", "answers": {"options": {"players": players}}}
        return json.loads(app.answer(Request("POST", "/tables", json.dumps(body).encode())).body)

    assert "5" in start(6)["error"]
    with app.lobby.using(start(4)["id"]) as live:
        assert len(live.latest()["seats"]) == 4
    app.lobby.close()
