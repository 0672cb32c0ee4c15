"""The smallest change of settings that gives the model team a win rate.

Changes are tried along paths, from the mildest to the most drastic. The first path that can reach
the rate is taken, and no further along than is needed.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from math import log
from typing import NamedTuple, TypeAlias

from tablekit.analysis import Rate, simulate
from tablekit_horde.analysis.fairness import measure
from tablekit_horde.analysis.settings import Settings, with_settings
from tablekit_horde.analysis.team.playing import Model
from tablekit_horde.game import Horde
from tablekit_horde.input.rule_sets import as_typed
from tablekit_horde.input.scryfall import Progress, no_progress
from tablekit_horde.input.teams import Team

Path: TypeAlias = Callable[[float], Settings]
"""The settings at each point from 0 to 1."""

TOLERANCE = 0.05
_LIFE_FACTOR = 4
_LEAST_LIBRARY = 25
# The games for each halving of a path, for a look at its far end, and for the check.
_HALVINGS, _PROBE, _CHECK = (40, 60, 100, 160), 60, 300
_MOST_CHECKS = 3
_FRESH_SEEDS = 1_000_000


class Tuned(NamedTuple):
    """`rate` is what the settings gave on fresh seeds. If not `found`, they are the nearest."""

    settings: Settings
    rate: Rate
    found: bool


class Tuner:
    """Remembers what it has played, so that a second win rate for the same game costs less.

    `effort` multiplies the number of games in each step.
    """

    def __init__(
        self,
        game: Horde,
        team: Team,
        seed: int = 0,
        executor: Executor | None = None,
        workers: int | None = 1,
        progress: Progress = no_progress,
        effort: float = 1,
    ) -> None:
        self._effort = effort
        self.game, self.team, self.seed = game, team, seed
        self._simulate = partial(simulate, executor=executor, workers=workers)
        self._progress, self._done, self._expected = progress, 0, 0
        self._played: dict[object, Rate] = {}

    def tune(self, target: float) -> Tuned:
        self._done, self._expected = 0, 2 * _PROBE + _CHECK + sum(_HALVINGS) + _CHECK
        as_written = self.rate({}, 2 * _PROBE)
        if as_written.low <= target <= as_written.high and _near(check := self.check({}), target):
            return Tuned({}, check, True)
        easier = self.rate({}, 2 * _PROBE).rate < target
        for path in _paths(self.game, easier):
            end = self.rate(path(1), _PROBE).rate
            # An end that only just gets there is no better than noise.
            if (
                end > min(target + TOLERANCE, 0.97)
                if easier
                else end < max(target - TOLERANCE, 0.03)
            ):
                found = self._along(path, target, easier)
                return found if found.found else self._by_life(found, target)
        check = self.check(path(1))
        return Tuned(path(1), check, _near(check, target))

    def _by_life(self, nearest: Tuned, target: float) -> Tuned:
        """A path may step over the rate, as when a small library loses a card. Life is finer."""
        life = _life(with_settings(self.game, nearest.settings))

        def path(at: float) -> Settings:
            return nearest.settings | {"life": min(10**9, max(1, round(life * 4 ** (at - 0.5))))}

        found = self._along(path, target, easier=True)
        return min(nearest, found, key=lambda one: abs(one.rate.rate - target))

    def _along(self, path: Path, target: float, easier: bool) -> Tuned:
        points = {at: self.rate(path(at), _PROBE) for at in (0.0, 1.0)}
        low, high = points
        for games in _HALVINGS:
            at = (low + high) / 2
            points[at] = self.rate(path(at), games)
            low, high = (at, high) if (points[at].rate < target) == easier else (low, at)
        checked: list[Tuned] = []
        # A check that misses is one more point to aim by.
        for attempt in range(_MOST_CHECKS):
            at = _aim(points, target, easier)
            points[at] = check = self.check(path(at), attempt)
            checked.append(Tuned(path(at), check, _near(check, target)))
            if checked[-1].found:
                break
        return min(checked, key=lambda one: abs(one.rate.rate - target))

    def check(self, settings: Settings, attempt: int = 0) -> Rate:
        """The rate on seeds that had no part in the search."""
        return self.rate(settings, _CHECK, _FRESH_SEEDS * (1 + attempt))

    def rate(self, settings: Settings, games: int, seeds_from: int = 0) -> Rate:
        key, games = (tuple(settings.items()), seeds_from), round(games * self._effort)
        before = self._played.get(key, Rate.of(0, 0))
        if (more := games - before.total) > 0:
            model = Model(with_settings(self.game, settings), self.team)
            first = self.seed + seeds_from + before.total
            tally = self._simulate(partial(measure, model), more, first, progress=self._show)
            self._done += more
            self._played[key] = Rate.of(before.count + tally.counts("end")["won"], games)
        return self._played[key]

    def _show(self, games: int) -> None:
        done = self._done + games
        self._expected = max(self._expected, done + _PROBE)
        self._progress("Tuning", done, self._expected)


def _near(rate: Rate, target: float) -> bool:
    return abs(rate.rate - target) <= TOLERANCE or rate.low <= target <= rate.high


def _aim(points: dict[float, Rate], target: float, easier: bool) -> float:
    """Where the path has the target's rate, by a straight line through the log-odds near it."""
    rows = []
    for at, rate in points.items():
        share = (rate.count + 0.5) / (rate.total + 1)
        off = _log_odds(share) - _log_odds(target)
        rows.append((at, off, rate.total * share * (1 - share) / (1 + off**2)))
    weight = sum(w for _, _, w in rows)
    mean_at = sum(at * w for at, _, w in rows) / weight
    mean_off = sum(off * w for _, off, w in rows) / weight
    spread = sum((at - mean_at) ** 2 * w for at, _, w in rows)
    slope = sum((at - mean_at) * (off - mean_off) * w for at, off, w in rows) / spread
    if slope == 0 or (slope > 0) != easier:
        return mean_at
    return min(1, max(0, mean_at - mean_off / slope))


def _log_odds(share: float) -> float:
    return log(share / (1 - share))


def _life(game: Horde) -> int:
    life = game.rules.life
    return life if isinstance(life, int) else life[: game.players][-1]


def _paths(game: Horde, easier: bool) -> Iterator[Path]:
    """One option before two, and life before any other, since it changes the game least."""
    rules = game.rules
    life, library = _life(game), rules.library[: game.players][-1]

    def path(life_to: float = 1, library_to: int = library, **fixed: int | str) -> Path:
        def settings(at: float) -> Settings:
            # With a large step of another option, life may have to give some of it back.
            power = 2 * at - 1 if fixed else at
            values: Settings = {
                "life": min(10**9, max(1, round(life * life_to**power))),
                "library": round(library * (library_to / library) ** at),
            }
            usual = {"life": life, "library": library}
            return {key: value for key, value in values.items() if value != usual[key]} | fixed

        return settings

    if easier:
        shortest = min(library, _LEAST_LIBRARY)
        yield path(_LIFE_FACTOR)
        yield path(1, shortest)
        yield path(2 * _LIFE_FACTOR, shortest)
        for more in (2, 5, 10, 20):
            yield path(2 * _LIFE_FACTOR, shortest, setup_turns=min(100, rules.setup_turns + more))
    else:
        yield path(1 / _LIFE_FACTOR)
        for more in (1, 2, 4, 8):
            waves = tuple(min(1000, count + more) for count in rules.waves or (1,))
            yield path(1 / _LIFE_FACTOR, waves=waves[0] if len(waves) == 1 else as_typed(waves))
