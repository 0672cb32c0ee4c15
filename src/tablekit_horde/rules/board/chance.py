"""The Horde's random picks among piles."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from tablekit import Rng
from tablekit_horde.rules.model.piles import Pile

ONE_BY_ONE = 1000
"""Among more cards than this, a pick is shared between the piles in proportion."""


def pick(rng: Rng, piles: Sequence[Pile], count: int) -> tuple[list[Pile], list[Pile]]:
    """`count` cards at random, or all if there are no more; and the cards that are left."""
    parts = [part for pile in piles for part in pile.by_origin()]
    ends = list(accumulate(part.copies for part in parts))
    if not parts or count >= ends[-1]:
        return list(piles), []
    if ends[-1] > ONE_BY_ONE:
        shares = _in_proportion(rng, ends, count)
    else:
        shares = [0] * len(parts)
        for place in rng.sample(range(ends[-1]), count):
            shares[bisect_right(ends, place)] += 1
    pairs = list(zip(parts, shares, strict=True))
    return (
        [part.part(share) for part, share in pairs if share],
        [part.part(part.copies - share) for part, share in pairs if share < part.copies],
    )


def scatter(rng: Rng, count: int, ways: int) -> list[int]:
    """How many of `count` go each way, if each picks one at random."""
    if count > ONE_BY_ONE:
        return _in_proportion(rng, range(1, ways + 1), count)
    shares = [0] * ways
    for _ in range(count):
        shares[rng.below(ways)] += 1
    return shares


def _in_proportion(rng: Rng, ends: Sequence[int], count: int) -> list[int]:
    # One random offset rounds every share up or down, so that each is right on average.
    offset = rng.below(ends[-1])
    marks = [(end * count + offset) // ends[-1] for end in (0, *ends)]
    return [after - before for before, after in pairwise(marks)]
