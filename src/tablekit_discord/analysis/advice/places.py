"""Why a pony is better placed after one move than after another."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from tablekit_discord.analysis.advice import throws
from tablekit_discord.analysis.advice.comparison import Comparison, in_place
from tablekit_discord.analysis.features import HORIZON
from tablekit_discord.rules import events, turn
from tablekit_discord.rules.events import counted, listed
from tablekit_discord.rules.foresight import Plan
from tablekit_discord.rules.maze import ACTIVATED_TRAP, PICKUPS, Place
from tablekit_discord.rules.ponies import AJ, FS, NAMES, PP, RA, RD, Pony
from tablekit_discord.rules.state import State, cell_now

_PRIZES = {"g1": "gems", "g2": "gems", "w1": "Willpower", "w2": "Willpower", "f-": "-1 Fear"}
_HAZARDS = ("f1", "f2", ACTIVATED_TRAP)
_PRIZES_SHARE = 0.4  # Of a place's worth: with so much of it due to prizes, they are the reason.


class Placing:
    """The pony of one of the two moves: where she stands after the better one, and the other."""

    def __init__(self, pair: Comparison, plan: Plan) -> None:
        self.pair, self.maze = pair, pair.judge.maze
        self.pony, self.name = plan.pony, NAMES[plan.pony]
        self.stays = plan is pair.other
        self.landing = plan.after.places[plan.pony]
        self.arrives = plan.pony in plan.after.arrived
        self.unmoved = pair.ours if self.stays else pair.theirs
        self.difference = in_place(plan.pony, self.landing, self.arrives)
        self.weight = pair.weight(self.difference)

    def reason(self) -> str | None:
        return next(filter(None, self._reasons()), None)

    def _reasons(self) -> Iterator[str | None]:
        """What may be said for her place, with what explains most of its worth first."""
        if self.arrives and self.stays:
            yield from self._not_arriving()
            return
        if self.arrives:
            yield self._discorded()
        prizes = self._prizes_ahead()
        if prizes and self.weight - self.pair.weight(self.difference, prizes) > (
            _PRIZES_SHARE * self.weight
        ):
            yield self._prize_in_reach()
            yield self._prizes_passed()
        yield self._harmless_throws()
        yield self._hazards_passed()
        yield self._steps_left()

    # Arriving.

    def _not_arriving(self) -> Iterator[str | None]:
        if self.pony in (PP, RA):
            yield self._ability_lost()
        if faces := _harmless(self._moves(self.pair.ours)):
            yield (
                f"Kept back, {self.name} can take {throws.in_words(faces)} without Fear;"
                " once she has arrived, she can take no throw."
            )
        yield self._ability_lost()

    def _ability_lost(self) -> str | None:
        ours, theirs = self.pair.ours, self.pair.theirs
        if not (ability := _ability(ours, self.pony)):
            return None
        if self.pony in theirs.discorded:
            when = "at once"
        elif self.pony == turn.prey(theirs.arrived, theirs.discorded):
            when = f"on turn {theirs.turn + theirs.willpower[self.pony]}"
        else:
            when = "after the earlier arrivals"
        steps = sum(self.maze.steps_left[place] for place in theirs.places)
        return (
            f"If {self.name} arrived, Discord would take {ability} {when},"
            f" and the others have {counted(steps, 'step')} to go."
        )

    def _discorded(self) -> str | None:
        if self.pony not in self.pair.ours.discorded:
            return None
        what = "no more frights" if self.pony == FS else "no more Fear"
        return f"{self.name} arrives and is discorded, so she takes {what}."

    # The next throw.

    def _moves(self, state: State) -> dict[int, Plan]:
        return {} if self.pony in state.arrived else throws.moves_of(self.maze, state, self.pony)

    @cached_property
    def _compared(self) -> tuple[dict[int, Plan], dict[int, Plan]]:
        """Her moves after each of the two. Neither, if one die has too many faces to list."""
        ours, theirs = self.pair.ours, self.pair.theirs
        if throws.too_many(self.maze, ours) or throws.too_many(self.maze, theirs):
            return {}, {}
        return self._moves(ours), self._moves(theirs)

    def _contrast(self, ours: str, theirs: str) -> str:
        if self.stays:
            return f"Left where she is, {self.name} can {ours}; moved now, {theirs}."
        return f"From her new cell, {self.name} can {ours}; from her old one, {theirs}."

    def _prize_in_reach(self) -> str | None:
        taken = self.pair.other.landing
        for prize in dict.fromkeys(_PRIZES.values()):
            if self.stays and _prize(taken) == prize:
                continue  # Moved now, she has it in hand.
            ours, theirs = (
                [face for face, plan in each.items() if _prize(plan.landing) == prize]
                for each in self._compared
            )
            if len(ours) > len(theirs):
                return self._contrast(
                    f"land on {prize} with {throws.in_words(ours)}",
                    f"with {throws.in_words(theirs)}",
                )
        return None

    def _harmless_throws(self) -> str | None:
        if self.arrives:
            return None
        ours, theirs = map(_harmless, self._compared)
        if not (gained := set(ours) - set(theirs)):
            return None
        hers_alone = gained
        for pony in turn.movers(self.pair.ours):
            if pony != self.pony and hers_alone:
                hers_alone -= set(_harmless(throws.moves_of(self.maze, self.pair.ours, pony)))
        if len(ours) <= len(theirs) and not hers_alone:
            return None
        reason = self._contrast(
            f"take {throws.in_words(ours)} without Fear", throws.in_words(theirs)
        )
        if hers_alone:
            reason += f" Nopony else can take {throws.in_words(sorted(hers_alone))} without Fear."
        return reason

    # The rest of her path.

    def _ahead(self, steps: int, board: State) -> dict[Place, str]:
        places = islice(self.maze.path(self.unmoved.places[self.pony]), steps)
        return {place: cell_now(self.maze, board, place) for place in places}

    def _passed(self) -> list[str]:
        """The cells that her move walks over, as the better move leaves them."""
        left = self.maze.steps_left
        stride = left[self.unmoved.places[self.pony]] - left[self.landing]
        return list(self._ahead(stride - 1, self.pair.ours).values())

    def _prizes_ahead(self) -> tuple[Place, ...]:
        ahead = self._ahead(HORIZON, self.unmoved)
        return tuple(place for place, cell in ahead.items() if cell in _PRIZES)

    def _prizes_passed(self) -> str | None:
        passed = [PICKUPS[cell] for cell in self._passed() if cell in _PRIZES]
        if not (self.stays and passed):
            return None
        prizes = listed([f"{amount:+} {what}" for what, amount in passed[:3]])
        return f"Moving {self.name} would take her past {prizes}, which she can still land on."

    def _hazards_passed(self) -> str | None:
        if self.stays:
            return None
        if isinstance(self.pair.better.landing, events.TrapSprung):
            return f"No throw takes {self.name} past that trap while it is set; now it is sprung."
        if count := sum(cell in _HAZARDS for cell in self._passed()):
            return f"{self.name} gets safely past {counted(count, 'cell')} that would give Fear."
        return None

    def _steps_left(self) -> str | None:
        ours, theirs = (
            self.maze.steps_left[state.places[self.pony]]
            for state in (self.pair.ours, self.pair.theirs)
        )
        if self.stays:
            ability = _ability(self.pair.ours, self.pony) if self.pony in (PP, RA) else None
            keeps = ability or "a choice of moves"
            return (
                f"{self.name} stays {counted(ours, 'step')} from the goal, not {theirs},"
                f" so you keep {keeps} for longer."
            )
        rivals = self.maze.steps_left[self.pair.ours.places[self.pair.other.pony]]
        if theirs <= rivals:
            return None
        return (
            f"{self.name} has further to go: {counted(theirs, 'step')},"
            f" to {self.pair.rival}'s {rivals}."
        )


def _ability(state: State, pony: Pony) -> str | None:
    """What is lost with her when she is discorded."""
    amount = 1 + state.willpower[pony]
    return {
        PP: "her song",
        RA: f"her {counted(amount, 'gem')} a turn",
        **dict.fromkeys((AJ, RD), f"her {counted(amount, 'side')} of the die"),
    }.get(pony)


def _prize(landing: object) -> str | None:
    return _PRIZES.get(landing.cell) if isinstance(landing, events.Found) else None


def _harmless(moves: dict[int, Plan]) -> list[int]:
    return [face for face, plan in moves.items() if not plan.frightens]
