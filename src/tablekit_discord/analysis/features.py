"""A position between two turns, as the numbers of the features that `best` has weights for.

The learning script compiles these functions with Numba, so they keep to whole numbers and call
nothing of ours. After any change here, run scripts/learn_discord_weights.py.
"""

from bisect import bisect
from collections.abc import Iterator
from math import prod

from tablekit_discord.rules.turn import CALM_COST

SYMBOLS = ("..", "EE", "tt", "TT", "w1", "w2", "w-", "f1", "f2", "f-", "g1", "g2")
"""A road is the cells ahead of a pony, each as the number of its symbol here."""

EMPTY, GOAL, TRAP, ACTIVATED_TRAP, W1, W2, W_LESS, F1, F2, F_LESS, G1, G2 = range(len(SYMBOLS))
WALKING, WAITING, PREY, DISCORDED = range(4)

NEAR = 16  # Cells ahead that are told apart one by one.
HORIZON = 48  # Cells ahead that are seen at all.
MOST_SIDES = 20

_KINDS = len(SYMBOLS)
_BEHIND = 8  # Cells behind the first trap that are told apart: she is sure to start from there.


class _Numbering:
    """Hands out a run of numbers to each family of features."""

    def __init__(self) -> None:
        self.count = 0

    def take(self, *shape: int) -> int:
        first, self.count = self.count, self.count + prod(shape)
        return first


def _bands(*edges: int) -> tuple[int, ...]:
    """The band of each number up to the last edge."""
    return tuple(bisect(edges, number) for number in range(edges[-1] + 1))


_STEP_BANDS = _bands(2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22, 26, 30, 35, 41, HORIZON)
_JOURNEY_BANDS = _bands(2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 26, 30, 35, 41, 48, 56)  # In fives.
_COUNT_BANDS = _bands(1, 2, 3, 4, 5, 6, 8, 10, 13, 17)

_pony = _Numbering()
_STANDING = _pony.take(6, 4)
_FEAR = _pony.take(6, 3)
_WILLPOWER = _pony.take(6, 6)
_SIDES = _pony.take(MOST_SIDES + 1)
_STEPS = _pony.take(18)
_AHEAD = _pony.take(NEAR, _KINDS)
_FAR = _pony.take(4, _KINDS)
_BEHIND_TRAP = _pony.take(_BEHIND, _KINDS)
_IN_REACH = _pony.take(6, _KINDS)
_TRAP_SHARE = _pony.take(3, 9)
PONY_FEATURES = _pony.count

_herd = _Numbering()
_JOURNEY = _herd.take(18)
_ARRIVED = _herd.take(6)
_GEM_CELLS = _herd.take(11)
_WILLPOWER_CELLS = _herd.take(11)
_FACES = _herd.take(4, 9)
_RHYTHM = _herd.take(5, 7)
_SONG = _herd.take(7, 6)
_FRIGHT = _herd.take(7, 3)
_FRIGHT_AND_LABYRINTH = _herd.take(7, 5)
_FRIGHT_AND_SONG = _herd.take(7, 7)
_ODD_GEMS = _herd.take(CALM_COST, 3)
_CALMS = _herd.take(11)
_SPARE_CALMS = _herd.take(8, 5)
_AT_TWO = _herd.take(7, 2)
_AT_ONE = _herd.take(7, 2)
HERD_FEATURES = _herd.count


def pony_features(
    pony: int, standing: int, fear: int, willpower: int, sides: int, road: bytes
) -> Iterator[int]:
    """One pony and her road. A feature that comes twice counts twice."""
    yield _STANDING + pony * 4 + standing
    if standing != DISCORDED:
        yield _FEAR + pony * 3 + fear
        for level in range(min(willpower, 6)):
            yield _WILLPOWER + pony * 6 + level
    if standing == WALKING:
        yield _SIDES + sides
        yield _STEPS + _STEP_BANDS[len(road)]
        trap = HORIZON
        for step in range(len(road)):
            cell = road[step]
            if cell == EMPTY:
                continue
            if step < NEAR:
                yield _AHEAD + step * _KINDS + cell
            else:
                yield _FAR + (step - NEAR) // 8 * _KINDS + cell
            if step <= trap and step < sides:
                yield _IN_REACH + pony * _KINDS + cell
            if trap < step <= trap + _BEHIND:
                yield _BEHIND_TRAP + (step - trap - 1) * _KINDS + cell
            if cell == TRAP and step < trap:
                trap = step
        yield _TRAP_SHARE + fear * 9 + (8 * max(sides - trap, 0) + sides - 1) // sides


def faces(fear: int, sides: int, road: bytes) -> tuple[int, int, int, int]:
    """The faces, as bits, that give a pony no Fear, leave it under 2, find gems, find Willpower."""
    harmless = bearable = gems = willpower = step = 0
    for face in range(sides):
        cell = road[step]
        harm = 1 if cell in (TRAP, F1) else 2 if cell in (ACTIVATED_TRAP, F2) else 0
        harmless |= (harm == 0) << face
        bearable |= (harm == 0 or fear + harm < 2) << face
        gems |= (cell in (G1, G2)) << face
        willpower |= (cell in (W1, W2)) << face
        if cell not in (TRAP, GOAL):
            step += 1
    return harmless, bearable, gems, willpower


def herd_features(
    journey: tuple[int, int, int, int],
    die: tuple[int, int, int, int, int],
    countdowns: tuple[int, int, int],
    nerves: tuple[int, int, int, int],
    purse: tuple[int, int],
) -> Iterator[int]:
    """What belongs to no one pony. `die` is its sides, then how many `faces` of each sort it has.

    A countdown that never ends is 0.
    """
    steps, arrived, gem_cells, willpower_cells = journey
    yield _JOURNEY + _JOURNEY_BANDS[min(steps // 5, 56)]
    yield _ARRIVED + arrived
    yield _GEM_CELLS + _COUNT_BANDS[min(gem_cells, 17)]
    yield _WILLPOWER_CELLS + _COUNT_BANDS[min(willpower_cells, 17)]

    for sort in range(4):
        yield _FACES + sort * 9 + 8 * die[1 + sort] // die[0]

    labyrinth, song, fright = countdowns[0] - 1, min(countdowns[1], 6), min(countdowns[2], 6)
    at_two, at_one, fluttershys_fear, pinkies_willpower = nerves
    yield _RHYTHM + labyrinth * 7 + song
    yield _SONG + song * 6 + min(pinkies_willpower, 5)
    yield _FRIGHT + fright * 3 + (fluttershys_fear if fright else 0)
    yield _FRIGHT_AND_LABYRINTH + fright * 5 + labyrinth
    yield _FRIGHT_AND_SONG + fright * 7 + song

    # Whether the purse will pay for the calms that the labyrinth is about to call for.
    gems, income = purse
    relieved = 0 < song <= labyrinth + 1
    spare = (gems + income * labyrinth) // CALM_COST - (0 if relieved else at_two)
    yield _ODD_GEMS + gems % CALM_COST * 3 + min(gems // CALM_COST, 2)
    yield _CALMS + _COUNT_BANDS[min(gems // CALM_COST, 17)]
    yield _SPARE_CALMS + (max(-3, min(spare, 4)) + 3) * 5 + labyrinth
    yield _AT_TWO + at_two * 2 + relieved
    yield _AT_ONE + at_one * 2 + relieved
