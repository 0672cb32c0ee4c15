"""Seeded chance that is the same on every machine and in every version of Python."""

from collections.abc import Mapping, MutableSequence, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any, TypeVar

T = TypeVar("T")

_WORD = 1 << 64
_MASK = _WORD - 1
_GAMMA = 0x9E3779B97F4A7C15


class Rng:
    """SplitMix64. Its whole position is `draws`, the number of outputs taken since `seed`."""

    __slots__ = ("draws", "seed")

    def __init__(self, seed: int, draws: int = 0) -> None:
        self.seed = seed
        self.draws = draws

    def __repr__(self) -> str:
        return f"Rng({self.seed}, draws={self.draws})"

    def next64(self) -> int:
        """The generator's next output, below 2**64."""
        self.draws += 1
        z = (self.seed + self.draws * _GAMMA) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1, each equally likely, for a bound of any size."""
        if bound < 1:
            raise ValueError(f"There is no number from 0 that is below {bound}.")
        # Lemire's method: scale a draw, and reject the few that would favour some results.
        while True:
            draw, span = self.next64(), _WORD
            while span < bound:
                draw, span = draw << 64 | self.next64(), span << 64
            result, rest = divmod(draw * bound, span)
            if rest >= bound or rest >= span % bound:
                return result

    def roll(self, sides: int) -> int:
        """A die: one of 1 to `sides`."""
        return self.below(sides) + 1

    def choice(self, items: Sequence[T]) -> T:
        """One of `items`."""
        if not items:
            raise ValueError("There is nothing to choose from.")
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Shuffle `items` in place, every order equally likely."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` of `items`, none twice, in time that grows with `count` alone."""
        size = len(items)
        if not 0 <= count <= size:
            raise ValueError(f"Cannot take {count} of {size}.")
        # A partial shuffle that notes only the places that it has disturbed.
        moved: dict[int, int] = {}
        taken = []
        for last in range(size - 1, size - count - 1, -1):
            place = self.below(last + 1)
            taken.append(items[moved.get(place, place)])
            moved[place] = moved.get(last, last)
        return taken

    def child(self, name: str | int) -> "Rng":
        """An independent generator that depends on this one's seed and `name`, not its draws."""
        return Rng(_child_seed(self.seed, name))


@lru_cache(maxsize=256)
def _child_seed(seed: int, name: str | int) -> int:
    return int.from_bytes(blake2b(f"{seed}/{name}".encode(), digest_size=8).digest(), "big")


class Streams:
    """A game's chance: one `Rng` for each kind of draw, as in `rng["dice"].roll(6)`.

    The streams do not disturb one another, so shuffling first never buys a new roll.
    """

    __slots__ = ("_opened", "_seed", "_start")

    def __init__(self, seed: int, position: Mapping[str, int] | None = None) -> None:
        self._seed = seed
        self._start = {} if position is None else position
        self._opened: dict[str, Rng] = {}

    def __getitem__(self, name: str) -> Rng:
        rng = self._opened.get(name)
        if rng is None:
            rng = Rng(_child_seed(self._seed, name), self._start.get(name, 0))
            self._opened[name] = rng
        return rng

    @property
    def position(self) -> Mapping[str, int]:
        """How many draws each stream has made."""
        if not self._opened:
            return self._start
        position = dict(self._start)
        for name, rng in self._opened.items():
            position[name] = rng.draws
        return position


def pick_seed() -> int:
    """A seed short enough to read out and type in again."""
    from secrets import randbits

    return randbits(32)
