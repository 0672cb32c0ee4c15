"""The rung of the ladder on which the model team has a win rate.

A few games are played on the rung that all games so far point to, and so on, until it is pointed to
with enough games of its own. No seed is played twice.
"""

from concurrent.futures import Executor
from functools import partial
from math import log
from typing import NamedTuple, Self

from tablekit.analysis import Rate, simulate
from tablekit_horde.analysis.fairness import measure
from tablekit_horde.analysis.ladder import ladder
from tablekit_horde.analysis.settings import Settings, with_settings
from tablekit_horde.analysis.team.playing import Model
from tablekit_horde.game import Horde
from tablekit_horde.input.scryfall import Progress, no_progress
from tablekit_horde.input.teams import Team

TOLERANCE = 0.05
_ENOUGH, _CHECK, _MOST_CHECKS = 120, 300, 3
_FIRST_GAMES, _MOST_GAMES = 12, 40
# Time goes by the Horde's turns: those of a game, and those of all after which no search begins.
_USUAL_TURNS, _MOST_TURNS = 12, 8000
# What a rung usually adds to the log-odds of a win, and by how much games differ in that.
_USUAL_SLOPE, _SLOPE_DOUBT = 0.15, 0.12
_UNPLAYED = Rate.of(0, 0)


class Tuned(NamedTuple):
    """`rate` is what the settings gave on fresh seeds. If not `found`, they are the nearest."""

    settings: Settings
    rate: Rate
    found: bool


class Tuner:
    """Remembers what it has played, so that a second win rate for the same game costs less."""

    def __init__(
        self,
        game: Horde,
        team: Team,
        seed: int = 0,
        executor: Executor | None = None,
        workers: int | None = 1,
        progress: Progress = no_progress,
    ) -> None:
        self.game, self.team, self.ladder = game, team, ladder(game)
        self.played: dict[int, Rate] = {}
        """By rung."""
        self._simulate = partial(simulate, executor=executor, workers=workers)
        self._seed, self._progress = seed, progress
        self._done = self._turns = 0

    def tune(self, target: float) -> Tuned:
        """Search, and check. A check that misses is more to aim by, if the ladder goes on."""
        self.play(0, _FIRST_GAMES)
        for _ in range(_MOST_CHECKS):
            rung = self.search(target, self._affordable(_ENOUGH))
            rate = self.play(rung, self._affordable(_CHECK))
            found = abs(rate.rate - target) <= TOLERANCE or rate.low <= target <= rate.high
            goes_on = rung + (1 if rate.rate < target else -1) in self.ladder
            if found or not goes_on or self._turns > _MOST_TURNS:
                break
        return Tuned(self.ladder[rung], rate, found)

    def _affordable(self, games: int) -> int:
        """Fewer of them where games are long, as when the library never runs out."""
        return games * _USUAL_TURNS * self._done // max(self._turns, _USUAL_TURNS * self._done)

    def search(self, target: float, enough: int) -> int:
        """The rung to choose, once it has `enough` games.

        Where many rungs are alike, the aim would wander among them, so in time it stays.
        """
        begun, rung = self._done, self._aim(target)
        while (lacking := enough - self.played.get(rung, _UNPLAYED).total) > 0:
            spent = self._done - begun
            self.play(rung, min(lacking, _MOST_GAMES, max(_FIRST_GAMES, spent // 4)))
            rung = self._aim(target) if spent < 2 * enough + 6 * _FIRST_GAMES else rung
        return rung

    def play(self, rung: int, games: int) -> Rate:
        """The rate in so many more games."""
        won, before = self.wins(self.ladder[rung], games), self.played.get(rung, _UNPLAYED)
        self.played[rung] = Rate.of(before.count + won, before.total + games)
        self._done += games
        return Rate.of(won, games)

    def wins(self, settings: Settings, games: int) -> int:
        model = Model(with_settings(self.game, settings), self.team)
        first = self._seed + self._done
        tally = self._simulate(partial(measure, model), games, first, progress=self._show)
        self._turns += sum(tally.counts("turns").elements())
        return tally.counts("end")["won"]

    def _show(self, games: int) -> None:
        """A search that takes longer than usual slows the bar, and never sets it back."""
        done = self._done + games
        self._progress("Tuning", done, max(3 * _ENOUGH + _CHECK, done + _MOST_GAMES))

    def _aim(self, target: float) -> int:
        """The rung that is likeliest to have that rate, and of equals the least change."""
        seen = [_Seen.of(rung, won, target) for rung, won in self.played.items()]
        aim = min(self.ladder, key=lambda at: (sum(one.surprise(at) for one in seen), abs(at)))
        if {won.rate for won in self.played.values()} in ({0}, {1}):
            # Games that all went one way do not say how far it is, so the steps grow.
            return min(max(self.ladder), max(min(self.ladder), aim + aim // 2))
        return aim


class _Seen(NamedTuple):
    """How far a rung's log-odds of a win were `off` the target's, with the variance of that."""

    rung: int
    off: float
    variance: float

    @classmethod
    def of(cls, rung: int, won: Rate, target: float) -> Self:
        wins, losses = won.count + 0.5, won.total - won.count + 0.5
        return cls(rung, log(wins / losses) - log(target / (1 - target)), 1 / wins + 1 / losses)

    def surprise(self, aim: int) -> float:
        """Twice the negative log-likelihood, if the target were on the rung `aim`."""
        rungs = self.rung - aim
        variance = self.variance + (_SLOPE_DOUBT * rungs) ** 2
        return (self.off - _USUAL_SLOPE * rungs) ** 2 / variance + log(variance)
