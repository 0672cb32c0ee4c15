"""The smallest change of settings that gives the model team a win rate.

Changes are tried along paths, from the mildest to the most drastic. The first path that can reach
the rate is taken, and no further along than is needed.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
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
_FRESH_SEEDS = 1_000_000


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
                return self._along(path, target, easier)
        check = self.check(path(1))
        return Tuned(path(1), check, _near(check, target))

    def _along(self, path: Path, target: float, easier: bool) -> Tuned:
        sign = 1 if easier else -1
        low, high = (0.0, self.rate(path(0), _PROBE).rate), (1.0, self.rate(path(1), _PROBE).rate)
        ends = low, high
        for games in _HALVINGS:
            middle = (low[0] + high[0]) / 2
            point = middle, self.rate(path(middle), games).rate
            low, high = (point, high) if sign * (point[1] - target) < 0 else (low, point)
        at = _between(low, high, target)
        check = self.check(path(at))
        if not _near(check, target):
            # A halving went wrong by chance. The check is the best point that is known.
            far = ends[sign * (check.rate - target) < 0]
            again = _between((at, check.rate), far, target)
            second = self.check(path(again), again=True)
            if abs(second.rate - target) < abs(check.rate - target):
                at, check = again, second
        return Tuned(path(at), check, _near(check, target))

    def check(self, settings: Settings, *, again: bool = False) -> Rate:
        """The rate on seeds that had no part in the search."""
        return self.rate(settings, _CHECK, _FRESH_SEEDS * (1 + again))

    def rate(self, settings: Settings, games: int, seeds_from: int = 0) -> Rate:
        key = tuple(settings.items()), seeds_from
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


def _between(one: tuple[float, float], other: tuple[float, float], target: float) -> float:
    """Where the line between two points of a path has the target's rate."""
    share = (target - one[1]) / (other[1] - one[1]) if other[1] != one[1] else 0.5
    return one[0] + (other[0] - one[0]) * min(1, max(0, share))


def _paths(game: Horde, easier: bool) -> Iterator[Path]:
    """One option before two, and life before any other, since it changes the game least."""
    rules = game.rules
    life = rules.life if isinstance(rules.life, int) else rules.life[: game.players][-1]
    library = rules.library[: game.players][-1]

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
        yield path(_LIFE_FACTOR, shortest)
        for more in (3, 8):
            yield path(_LIFE_FACTOR, shortest, setup_turns=min(100, rules.setup_turns + more))
    else:
        yield path(1 / _LIFE_FACTOR)
        for more in (1, 2, 4, 8):
            waves = tuple(min(1000, count + more) for count in rules.waves or (1,))
            yield path(1 / _LIFE_FACTOR, waves=waves[0] if len(waves) == 1 else as_typed(waves))
