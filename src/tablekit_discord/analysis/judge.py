"""How likely a position between two turns is to be won, at a glance."""

from functools import cache, lru_cache
from itertools import islice
from math import tanh
from typing import NamedTuple

from tablekit_discord.analysis import features
from tablekit_discord.analysis.features import DISCORDED, PREY, WAITING, WALKING
from tablekit_discord.analysis.network import Network, learned
from tablekit_discord.rules import turn
from tablekit_discord.rules.maze import NUMBERED_TRAPS, Maze, Place
from tablekit_discord.rules.ponies import EVERYPONY, FS, PP
from tablekit_discord.rules.state import State

_NUMBERS = {symbol: number for number, symbol in enumerate(features.SYMBOLS)}
_NUMBERS |= dict.fromkeys(NUMBERED_TRAPS, features.TRAP)

_faces = lru_cache(maxsize=20_000)(features.faces)


class _Road(NamedTuple):
    """What lies ahead of a place."""

    cells: bytes
    gems: frozenset[Place]
    willpower: frozenset[Place]


class Judge:
    """Judges the positions of one maze by the learned network."""

    def __init__(self, maze: Maze, network: Network | None = None) -> None:
        self.maze = maze
        self._network = network or learned()
        self._ahead = cache(lambda place: frozenset(islice(maze.path(place), features.HORIZON)))
        self._road = cache(self._find_road)

    def chance(self, state: State) -> float:
        if state.phase == "over":
            return float(max(state.fear) < turn.PANIC)
        # Bounded, so that a win or a loss in hand always outweighs any guess.
        return (1 + tanh(max(-25, min(self.log_odds(state), 25)) / 2)) / 2

    def log_odds(self, state: State) -> float:
        """Of a win, in a game that goes on."""
        sides = min(turn.max_speed(self.maze, state), features.MOST_SIDES)
        prey = turn.prey(state.arrived, state.discorded)
        changed = frozenset(state.emptied + state.activated)
        shares = steps = harmless = bearable = rich = heartening = 0
        gems: set[Place] = set()
        willpower: set[Place] = set()
        fears = []
        for pony in EVERYPONY:
            if pony in state.discorded:
                shares += self._network.share(pony, DISCORDED, 0, 0, 0, b"")
                continue
            fear, will, place = state.fear[pony], state.willpower[pony], state.places[pony]
            fears.append(fear)
            if pony in state.arrived:
                standing = PREY if pony == prey else WAITING
                shares += self._network.share(pony, standing, fear, will, 0, b"")
                continue
            road = self._road(place, self._ahead(place) & changed)
            shares += self._network.share(pony, WALKING, fear, will, sides, road.cells)
            steps += len(road.cells)
            faces = _faces(fear, sides, road.cells)
            harmless |= faces[0]
            bearable |= faces[1]
            rich |= faces[2]
            heartening |= faces[3]
            # Paths join, and a cell is taken only once: so these are counted over all the paths.
            gems |= road.gems
            willpower |= road.willpower

        labyrinth, song, fright = turn.countdowns(state)
        count = int.bit_count
        herd = features.herd_features(
            (steps, min(len(state.arrived), 5), len(gems), len(willpower)),
            (sides, count(harmless), count(bearable), count(rich), count(heartening)),
            (labyrinth, song or 0, fright or 0),
            (fears.count(2), fears.count(1), state.fear[FS], state.willpower[PP]),
            (state.gems, turn.income(state)),
        )
        return self._network.log_odds(shares, herd)

    def _find_road(self, place: Place, changed: frozenset[Place]) -> _Road:
        cells = {}
        for ahead in islice(self.maze.path(place), features.HORIZON):
            cell = _NUMBERS.get(self.maze.cells[ahead], features.EMPTY)
            if ahead in changed:
                cell = features.ACTIVATED_TRAP if cell == features.TRAP else features.EMPTY
            cells[ahead] = cell
        return _Road(
            bytes(cells.values()),
            frozenset([at for at, cell in cells.items() if cell in (features.G1, features.G2)]),
            frozenset([at for at, cell in cells.items() if cell in (features.W1, features.W2)]),
        )
