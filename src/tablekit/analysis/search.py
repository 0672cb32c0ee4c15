"""A bot for any game with seats: Monte Carlo tree search over the states that it might be in.

This is single-observer information set search (Cowling, Powley and Whitehouse, 2012). One tree of
moves serves every sampled state, and a move is weighed only against those that were legal with it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf, log, sqrt
from random import Random
from typing import Any

from tablekit.engine.rng import Rng, Streams
from tablekit.engine.seats import SeatedGame

_EXPLORATION = 0.8  # In spans between the worst result seen and the best.
_LONGEST_GAME = 1000  # A simulation that goes on for more steps is called a draw.


@dataclass(frozen=True)
class SearchBot:
    """Needs only the rules. It sees a state through `game.sample`, and never looks at the true one.

    For each move it plays up to `simulations` games to their end, and begins no more of them once
    it has made `steps` steps in all, so that a long game takes it no longer than a short one.
    """

    simulations: int = 3000
    steps: int = 20_000

    def __post_init__(self) -> None:
        if self.simulations < 1 or self.steps < 1:
            raise ValueError("A search needs at least one simulation and one step.")

    def choose(self, game: SeatedGame[Any, Any, Any], state: Any, rng: Rng) -> Any:
        """The move that the search tried most, for the seat whose turn it is."""
        seat = game.to_move(state)
        if seat is None:
            raise ValueError("The game is over, so there is no move to choose.")
        legal = game.legal_actions(game.sample(state, seat, rng))
        if len(legal) == 1:
            return legal[0]
        search = _Search(game, rng)
        for _ in range(self.simulations):
            search.simulate(game.sample(state, seat, rng))
            if search.steps >= self.steps:
                break
        tried = search.root.replies[seat]
        return max(tried, key=lambda action: (tried[action].visits, tried[action].total))


@dataclass(slots=True)
class _Move:
    visits: int = 0
    total: float = 0.0
    """The sum of the results, for the seat that made the move."""
    chances: int = 1
    """How often it could have been picked."""
    replies: dict[str, dict[Any, "_Move"]] = field(default_factory=dict)
    """By seat and then by action: chance or a secret may decide who is next."""


class _Search:
    def __init__(self, game: SeatedGame[Any, Any, Any], rng: Rng) -> None:
        self.game, self.root, self.steps = game, _Move(), 0
        # The moves come from `legal_actions`, so `step` would only check them again.
        self.apply = game.apply if type(game).step is SeatedGame.step else game.step
        self.chance = Streams(rng.next64())
        # Far quicker than `Rng`, and the one draw that Python keeps the same in every version.
        self.random = Random(rng.next64()).random
        self.worst, self.best = inf, -inf

    def simulate(self, state: Any) -> None:
        """Go down the tree to a move not yet tried, play on at random, and count the result."""
        game, move, path = self.game, self.root, []
        while (seat := game.to_move(state)) is not None:
            action, move = self._pick(move.replies.setdefault(seat, {}), game.legal_actions(state))
            path.append((seat, move))
            state, _ = self.apply(state, action, self.chance)
            if not move.visits:
                break
        self.steps += len(path)
        results = self._play_out(state)
        self.worst = min(self.worst, *results.values())
        self.best = max(self.best, *results.values())
        for seat, move in path:
            move.visits += 1
            move.total += results.get(seat, 0)

    def _pick(self, tried: dict[Any, _Move], legal: Any) -> tuple[Any, _Move]:
        """An untried move if there is one, else that with the highest upper confidence bound."""
        weight = _EXPLORATION * (self.best - self.worst or 1)
        untried, highest = [], -inf
        for action in legal:
            move = tried.get(action)
            if move is None:
                untried.append(action)
                continue
            move.chances += 1
            bound = move.total / move.visits + weight * sqrt(log(move.chances) / move.visits)
            if bound > highest:
                highest, picked = bound, (action, move)
        if untried:
            action = untried[int(self.random() * len(untried))]
            return action, tried.setdefault(action, _Move())
        return picked

    def _play_out(self, state: Any) -> Mapping[str, float]:
        game, random, chance = self.game, self.random, self.chance
        for _ in range(_LONGEST_GAME):
            if game.to_move(state) is None:
                if any((scores := game.scores(state)).values()):
                    return scores
                break
            legal = game.legal_actions(state)
            state, _ = self.apply(state, legal[int(random() * len(legal))], chance)
            self.steps += 1
        # Where nobody scores, each gets a share of a win. Else a draw would be as bad as a loss.
        return dict.fromkeys(game.seats, 1 / max(len(game.seats), 2))
