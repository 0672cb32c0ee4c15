"""Which device holds which seat of a table, and the consent that an undo may need.

A device makes up a secret `key`, and shows it with each request. All that is sent without one, the
event stream included, is a watcher's. So a link that gets around gives no hand away: the first
device to use it has the seat, and nobody else sits there without the whole table being told.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic import Field

from tablekit.engine.errors import IllegalAction
from tablekit.frontends.table import NeedsConsent, Table
from tablekit.frontends.web.messages import Body


class Device(NamedTuple):
    """Who asks: the `role` of the link that it came by, and its `key` if it shows one."""

    role: str | None = None
    key: str | None = None


class SeatWish(Body):
    key: str = Field(min_length=16, max_length=100)
    do: Literal["look", "sit", "free", "bot", "allow", "refuse"] = "look"
    seats: list[str] = Field(default_factory=list, max_length=100)
    bot: str = Field("", max_length=100)
    request: int | None = None
    """The `id` of the request that is allowed or refused."""


@dataclass
class _Request:
    id: int
    asker: str
    verb: str
    count: int
    waiting: list[str]

    @property
    def what(self) -> str:
        moves = "a move" if self.count == 1 else f"{self.count} moves"
        return f"take back {moves}" if self.verb == "undo" else f"play {moves} again"


class Seats:
    def __init__(self, table: Table) -> None:
        self._table, self._seating = table, table.seating
        self._request: _Request | None = None

    def roles(self) -> dict[str, str]:
        """The role of each free seat's link, and its label."""
        return {self._role(seat): f"Link for {seat}" for seat in self._free()}

    def held(self, device: Device) -> Sequence[str]:
        """The seats that a device sees and plays for."""
        people, holders = self._seating.people, self._seating.holders
        if device.role is None and not holders and not any(map(self._table.has_secrets, people)):
            return people  # With nothing to hide, the group can play without sitting down.
        mark = device.key and _mark(device.key)
        return [seat for seat in people if mark and holders.get(seat) == mark]

    def describe(self, device: Device) -> dict[str, Any]:
        """The part of a reply that is about seats."""
        from tablekit.analysis.roster import bots_for

        table, seating, request = self._table, self._seating, self._request
        held, seat = self.held(device), table.viewer(self.held(device))
        hidden = seat is not None and len(held) > 1 and table.has_secrets(seat)
        return {
            "seats": [
                {
                    "name": name,
                    "bot": seating.bots.get(name),
                    "taken": name in seating.holders,
                    "yours": name in held,
                    "offered": name in self._free() and self._may_sit(device, name),
                }
                for name in seating.seats
            ],
            "bots": list(bots_for(type(table.match.game))),
            "curtain": [note.text for note in table.news(None)] if hidden else None,
            "request": request
            and {
                "id": request.id,
                "seat": request.asker,
                "text": f"{request.asker} asks to {request.what}.",
                "waiting": list(request.waiting),
            },
        }

    def ask(self, need: NeedsConsent, held: Sequence[str]) -> None:
        """Put an undo or a redo to those whose moves it passes over."""
        asker = self._table.viewer(held) or held[0]
        self._request = _Request(self._table.revision, asker, need.verb, need.count, [*need.seats])
        self._table.announce(f"{asker} asks to {self._request.what}.")

    def drop_request(self) -> None:
        """The game has changed, so consent would be for something else."""
        self._request = None

    def grant(self, wish: SeatWish, device: Device) -> None:
        """Raises `IllegalAction` or `BadInput`, and then nothing has changed."""
        if wish.do in ("allow", "refuse"):
            self._answer(wish, self.held(device))
            return
        seats = [seat for seat in self._seating.people if seat in wish.seats]
        if not seats or set(seats) != set(wish.seats):
            raise IllegalAction(f"Name a seat out of: {', '.join(self._seating.people)}.")
        if wish.do == "free":
            self._vacate(seats, device)
        elif taken := [seat for seat in seats if seat not in self._free()]:
            raise IllegalAction(f"Another device has the seat of {taken[0]}.")
        elif wish.do == "bot":
            self._give_to_bot(seats, wish.bot, device)
        elif all(self._may_sit(device, seat) for seat in seats):
            self._seating.holders.update(dict.fromkeys(seats, _mark(wish.key)))
            self._table.announce(f"A device sits down as {' and '.join(seats)}.")
        else:
            raise IllegalAction("This link is not for that seat.")

    def _vacate(self, seats: list[str], device: Device) -> None:
        """The group may free any seat, since a phone can run flat."""
        if device.role is not None and not set(seats) <= set(self.held(device)):
            raise IllegalAction("This link can give up only its own seat.")
        for seat in seats:
            self._seating.holders.pop(seat, None)
        self._table.announce(f"The seat of {' and '.join(seats)} is free again.")

    def _give_to_bot(self, seats: list[str], bot: str, device: Device) -> None:
        if device.role is not None:
            raise IllegalAction("This link cannot give a seat to a bot.")
        if len(seats) == len(self._seating.people):
            raise IllegalAction("One seat must be left for a person.")
        self._table.seat_bots(dict.fromkeys(seats, bot))
        self.drop_request()

    def _answer(self, wish: SeatWish, held: Sequence[str]) -> None:
        request = self._request
        if request is None or request.id != wish.request:
            raise IllegalAction("That request no longer stands.")
        speakers = [seat for seat in request.waiting if seat in held]
        if wish.do == "refuse" and (speakers or request.asker in held):
            self.drop_request()
            self._table.announce(f"{[*speakers, request.asker][0]} will not {request.what}.")
        elif not speakers:
            raise IllegalAction(f"That is for {' and '.join(request.waiting)} to answer.")
        elif waiting := [seat for seat in request.waiting if seat not in held]:
            request.waiting = waiting
            self._table.announce(f"{' and '.join(speakers)} agrees to {request.what}.")
        else:
            self._table.run(f"{request.verb} {request.count}")
            self.drop_request()

    def _free(self) -> list[str]:
        return [seat for seat in self._seating.people if seat not in self._seating.holders]

    def _may_sit(self, device: Device, seat: str) -> bool:
        return device.role in (None, self._role(seat))

    def _role(self, seat: str) -> str:
        return f"seat-{self._seating.seats.index(seat) + 1}"


def _mark(key: str) -> str:
    """What is kept of a key, in the save."""
    return sha256(key.encode(errors="replace")).hexdigest()[:32]
