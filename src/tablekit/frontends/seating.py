"""Who plays a match's seats: people or bots."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tablekit.engine.errors import BadInput
from tablekit.engine.history import check_steps
from tablekit.engine.rng import Rng
from tablekit.engine.seats import no_such_seat, seats_of
from tablekit.match import Match, mover_of

if TYPE_CHECKING:
    from tablekit.analysis.bots import Bot


class Seating:
    """A *move* is a person's step together with the bots' steps that answer it.

    A table counts, undoes and redoes moves: a bot's step, taken back alone, would only be played
    again. Where there are no bots, each step is a move.
    """

    def __init__(
        self, match: Match[Any, Any, Any], bots: dict[str, str], holders: dict[str, str]
    ) -> None:
        """Raises `BadInput`. The two dicts are the save's, and are changed in place."""
        self.match = match
        self.seats = seats_of(match.game)
        self.bots = bots
        """The name of the bot in each seat that has one."""
        self.holders = holders
        """The mark of the browser that has claimed a seat."""
        self._players: dict[str, Bot] = {}
        if bots:
            from tablekit.analysis.roster import bots_for

            # A plugin may have dropped a bot since the game was saved. Its first takes over.
            known = list(bots_for(type(match.game)))
            self.add_bots(
                {seat: name if name in known else known[0] for seat, name in bots.items()}
            )

    @property
    def people(self) -> Sequence[str]:
        return [seat for seat in self.seats if seat not in self.bots]

    def add_bots(self, bots: Mapping[str, str]) -> None:
        """Raises `BadInput`, and then adds none."""
        self._players |= {seat: self._find(seat, name) for seat, name in bots.items()}
        self.bots.update(bots)
        for seat in bots:
            self.holders.pop(seat, None)

    def viewer(self, held: Collection[str]) -> str | None:
        """Whose view a device shows that holds these seats. None is a watcher's."""
        if (seat := self.match.to_move) in held:
            return seat
        return next(iter(held)) if len(held) == 1 else None

    def play_bot(self) -> bool:
        """Play one step if it is a bot's turn, and say whether it was."""
        match = self.match
        bot = self._players.get(match.to_move or "")
        if bot:
            from tablekit.analysis.bots import ask

            rng = Rng(match.seed).child("bot").child(match.steps_played)
            match.play(ask(bot, match.game, match.state, rng))
        return bool(bot)

    def played(self) -> Sequence[int]:
        """The step with which each move so far began."""
        return self._moves(range(1, self.match.steps_played + 1))

    def undone(self) -> Sequence[int]:
        """The same for the moves that `redo` can play."""
        first = self.match.steps_played + 1
        return self._moves(range(first, first + self.match.steps_undone))

    def steps_to(self, verb: str, count: int) -> range:
        """The steps that `undo` or `redo` passes in `count` moves. Raises `IllegalAction`."""
        now = self.match.steps_played
        moves = self.played() if verb == "undo" else self.undone()
        check_steps(verb, count, len(moves))
        if verb == "undo":
            return range(moves[-count], now + 1)
        end = moves[count] if count < len(moves) else now + 1 + self.match.steps_undone
        return range(now + 1, end)

    def movers(self, steps: range) -> list[str]:
        """The people who played any of these steps."""
        movers = {mover_of(self.match, step) for step in steps} if self.seats else ()
        return [seat for seat in self.people if seat in movers]

    def last_step_of(self, seat: str) -> int:
        """The seat's latest step, or else the setting up."""
        steps = range(self.match.steps_played, 0, -1)
        return next((step for step in steps if mover_of(self.match, step) == seat), 0)

    def _moves(self, steps: range) -> Sequence[int]:
        if not self.bots:
            return steps
        return [step for step in steps if mover_of(self.match, step) not in self.bots]

    def _find(self, seat: str, name: str) -> "Bot":
        from tablekit.analysis.roster import find_bot

        if seat not in self.seats:
            raise BadInput(str(no_such_seat(self.match.game, seat)))
        return find_bot(type(self.match.game), name)
