"""The learned network, in plain Python.

Each pony's features feed a layer of her own. The six layers and the herd's features feed a second,
that a third, and the third gives the log-odds of a win. A row of weights is packed into one large
integer, 32 bits a unit, so that one addition adds a whole row. Whole numbers also give the same
sums on every machine.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from struct import Struct

from tablekit_discord.analysis.features import pony_features

SCALE = 256
"""Weights and units are whole numbers of 1/SCALE."""

WEIGHTS = Path(__file__).with_name("weights.json")


class _Layer:
    """Rows of weights, each of which adds something to every unit."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self.width = len(rows[0])
        self._form = Struct(f"<{self.width}i")
        # With its sign bit flipped, a unit below 0 borrows nothing from its neighbour.
        self._signs = sum(1 << 32 * unit + 31 for unit in range(self.width))
        self.rows = [self._pack(row) for row in rows]

    def _pack(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._form.pack(*row), "little") ^ self._signs) - self._signs

    def total(self, features: Iterable[int]) -> int:
        """The sum of these rows, in 1/SCALE², as a sum of weighted units is."""
        return sum(map(self.rows.__getitem__, features)) * SCALE

    def feed(self, total: int, onward: Sequence[int]) -> int:
        """What the units of `total` that are above 0 add to the next layer, by a row each."""
        packed = (total + self._signs) ^ self._signs
        units = self._form.unpack(packed.to_bytes(self._form.size, "little"))
        return sum(
            [unit // SCALE * row for unit, row in zip(units, onward, strict=True) if unit > 0]
        )


class Network:
    def __init__(self, path: Path) -> None:
        weights = json.loads(path.read_bytes())
        self._pony, self._herd, self._last = (_Layer(weights[n]) for n in ("pony", "herd", "last"))
        joining, width = _Layer(weights["joining"]).rows, self._pony.width
        self._joining = [joining[start : start + width] for start in range(0, len(joining), width)]
        self._bias = _Layer(weights["bias"]).total([0])
        [self._output] = weights["output"]
        self.share = lru_cache(maxsize=20_000)(self._share)

    def _share(
        self, pony: int, standing: int, fear: int, willpower: int, sides: int, road: bytes
    ) -> int:
        """What one pony adds to the herd's layer. A move changes that for few of them."""
        features = pony_features(pony, standing, fear, willpower, sides, road)
        return self._pony.feed(self._pony.total(features), self._joining[pony])

    def log_odds(self, shares: int, herd_features: Iterable[int]) -> float:
        """Of a win, given the sum of the six ponies' shares."""
        last = self._herd.feed(shares + self._herd.total(herd_features), self._last.rows)
        return self._last.feed(last + self._bias, self._output) / SCALE**2


@cache
def learned() -> Network:
    return Network(WEIGHTS)
