"""The settings that tuning chooses from, in one order from the hardest to the easiest.

Each rung is worth a few points of win rate, and changes the rules more than the rungs nearer the
middle, which is the rules as written. No rung makes one option harder and another easier. A set-up
turn or a wave is worth many rungs, so life steps back a little where one is added, to leave no gap.
"""

from collections.abc import Iterator
from itertools import groupby
from math import lcm

from tablekit_horde.analysis.settings import Settings
from tablekit_horde.game import Horde
from tablekit_horde.input.rule_sets import as_typed

_LEAST_LIBRARY = 25
_MORE_TURNS = range(16)
_MORE_WAVES = [
    *[(0, 0, 1), (0, 1), (0, 1, 1), (1,), (1, 1, 2), (1, 2), (2,), (2, 3)],
    *[(more,) for more in (3, 4, 6, 8, 12)],
]


def ladder(game: Horde) -> dict[int, Settings]:
    """Rung 0 is no change, those above it are easier, and those below it harder."""
    rules = game.rules
    life = rules.life if isinstance(rules.life, int) else rules.life[: game.players][-1]
    library = rules.library[: game.players][-1]

    def changes(lives: float, share: float, turns: int, waves: tuple[int, ...]) -> Settings:
        shorter = max(_LEAST_LIBRARY, 5 * round(library * share / 5))
        options: list[tuple[str, int | str, int | str]] = [
            ("life", life, _scaled(life, lives)),
            ("library", library, library if share == 1 else min(library, shorter)),
            ("setup_turns", rules.setup_turns, min(100, rules.setup_turns + turns)),
            ("waves", _waves(rules.waves, (0,)), _waves(rules.waves, waves)),
        ]
        return {option: value for option, usual, value in options if value != usual}

    easier = [changes(lives, share, turns, (0,)) for lives, share, turns in _easier()]
    harder = [changes(lives, 1, 0, waves) for lives, waves in _harder()]
    return {
        way * height: settings
        for way, rungs in ((-1, harder), (1, easier))
        for height, (settings, _) in enumerate(groupby([{}, *rungs]))
    }


def _easier() -> Iterator[tuple[float, float, int]]:
    """Up to twice the life, then down to half the library, and then more set-up turns."""
    for lives in _steps(1, 2, 10):
        yield lives, 1, 0
    for percent in range(95, 50, -5):
        yield 2, percent / 100, 0
    for turns in _MORE_TURNS:
        least = 2 * 1.06**turns
        for step, lives in enumerate(_steps(least, 1.5 * least, 5)):
            # The library shrinks halfway between two turns, so that neither step is too large.
            yield lives, max(0.25, 0.5 - 0.05 * (turns + step // 3)), turns


def _harder() -> Iterator[tuple[float, tuple[int, ...]]]:
    """Down to half the life, and then more waves."""
    for lives in _steps(1, 0.5, 14):
        yield lives, (0,)
    for waves in _MORE_WAVES:
        for lives in _steps(1, 0.7, 5):
            yield lives, waves


def _steps(first: float, last: float, steps: int) -> list[float]:
    """From one factor to the other, each the same multiple of the one before."""
    return [first * (last / first) ** (step / steps) for step in range(steps + 1)]


def _scaled(usual: int, factor: float) -> int:
    """A number that a table would choose: a round one, if it is large."""
    value = usual * factor
    unit = 10 if value > 150 else 5 if value > 50 else 2 if value > 30 else 1
    if abs(value - usual) < unit:
        return usual
    return min(10**9, max(1, unit * round(value / unit)))


def _waves(usual: tuple[int, ...], more: tuple[int, ...]) -> int | str:
    usual = usual or (1,)
    turns = range(lcm(len(usual), len(more)))
    waves = tuple(min(1000, usual[n % len(usual)] + more[n % len(more)]) for n in turns)
    return as_typed(waves) if waves[1:] else waves[0]
