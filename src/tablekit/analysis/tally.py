"""What many games showed, in memory that grows with the kinds of result and not with the games."""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import ceil, fsum, sqrt
from typing import Any, NamedTuple

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many standard deviations.


class Rate(NamedTuple):
    """`count` of `total` as a share, with its 95% Wilson interval from `low` to `high`."""

    count: int  # type: ignore[assignment]  # Hides tuple.count, which nobody wants of a rate.
    total: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, total: int) -> "Rate":
        """The rate of `count` in `total`. Of nothing it is 0, and might be anything."""
        if not total:
            return cls(0, 0, 0.0, 0.0, 1.0)
        centre = (count + _Z**2 / 2) / (total + _Z**2)
        spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
        low = centre - spread if count else 0.0
        high = centre + spread if count < total else 1.0
        return cls(count, total, count / total, low, high)

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"


class Mean(NamedTuple):
    """An average, with its 95% interval from `low` to `high` by the normal approximation."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:,.2f} ({self.low:,.2f} to {self.high:,.2f})"


class Tally:
    """How often each figure took each value, over `games` games."""

    def __init__(self) -> None:
        self.games = 0
        self._counts: dict[str, Counter[Any]] = {}
        self._seeds: dict[tuple[str, Hashable], int] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and vars(self) == vars(other)

    def counts(self, figure: str) -> Counter[Any]:
        """Each value of `figure`, with how often it was seen."""
        return Counter(self._counts.get(figure))

    def rate(self, figure: str, value: Hashable) -> Rate:
        """The share of the observations of `figure` that were `value`."""
        counts = self.counts(figure)
        return Rate.of(counts[value], counts.total())

    def mean(self, figure: str) -> Mean:
        """The average of a figure that is a number."""
        counts = self._numbers(figure)
        total = counts.total()
        mean = fsum(value * count for value, count in counts.items()) / total
        squares = fsum((value - mean) ** 2 * count for value, count in counts.items())
        spread = _Z * sqrt(squares / max(total - 1, 1) / total)
        return Mean(mean, mean - spread, mean + spread)

    def quantile(self, figure: str, share: float) -> Any:
        """The least value of `figure` that at least `share` of its observations do not pass."""
        if not 0 <= share <= 1:
            raise ValueError(f"A share is from 0 to 1, not {share}.")
        counts = self._numbers(figure)
        rank = ceil(round(share * counts.total(), 6))  # Or 0.1 * 30 would pass 3.
        for value in sorted(counts):
            rank -= counts[value]
            if rank <= 0:
                break
        return value

    def seed_of(self, figure: str, value: Hashable) -> int | None:
        """The seed of the first game in which `figure` was `value`, if there was one."""
        return self._seeds.get((figure, value))

    def _numbers(self, figure: str) -> Counter[Any]:
        if figure not in self._counts:
            raise ValueError(f"No game showed the figure {figure!r}.")
        return self._counts[figure]

    def _add(self, seed: int, observations: Iterable[tuple[str, Hashable]]) -> None:
        self.games += 1
        for figure, value in observations:
            if figure not in self._counts:
                self._counts[figure] = Counter()
            self._counts[figure][value] += 1
            self._seeds.setdefault((figure, value), seed)

    def _extend(self, later: "Tally") -> None:
        self.games += later.games
        for figure, counts in later._counts.items():
            self._counts.setdefault(figure, Counter()).update(counts)
        self._seeds = later._seeds | self._seeds
