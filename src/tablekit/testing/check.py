"""Looking for moves that break a promise, and then for fewer that do."""

import warnings
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeAlias

from tablekit.engine.errors import IllegalAction
from tablekit.engine.game import Game
from tablekit.engine.rng import Rng, Streams
from tablekit.engine.seats import SeatedGame
from tablekit.match import Match
from tablekit.testing.promises import BrokenPromise, broken_by
from tablekit.testing.secrets import hides_without_sampling

AnyGame: TypeAlias = Game[Any, Any, Any]

_NONSENSE = ("", "0", "1", "-1", "1000000", "x", "1 x", "x 1", "²", "#")
_ACTIONS_TRIED = 20  # In each state, besides the one that is played.
_SHORT_SCRIPTS_TRIED = 1000


def check_game(game: AnyGame, *, games: int = 10, steps: int = 60, seed: int = 0) -> None:
    """Play `games` random games of up to `steps` moves, and raise `BrokenPromise` at a fault.

    The promises are `determinism`, `undo`, `pure refusals`, `legal actions`, `commands`, `saves`
    and `unchanged earlier states`. The error has the shortest commands found that break one.

    A game with seats also promises `seats` (its turns and scores name its seats) and `secrets`:
    states that a seat cannot tell apart, as `sample` makes them, give it the same view, legal
    actions, refusals and answers.
    """
    __tracebackhide__ = True
    if isinstance(game, SeatedGame) and hides_without_sampling(game):
        warnings.warn(
            f"{type(game).__name__} has `view_for` but no `sample`. If it hides anything, bots can "
            "see it, and leaks cannot be found.",
            stacklevel=2,
        )
    for each in range(seed, seed + games):
        moves = _wander(game, each, steps)
        if broken := broken_by(game, each, moves):
            raise _shortest(game, moves[: len(broken.commands)], broken)


def _wander(game: AnyGame, seed: int, steps: int) -> list[Any]:
    """Random legal actions, with moves that may be refused among them."""
    rng = Rng(seed).child("check")
    moves: list[Any] = []
    with suppress(Exception):  # The script ends at a fault, and `broken_by` names it.
        match = Match(game, seed)
        for _ in range(steps):
            legal = match.legal_actions()
            verb = rng.choice(game.verbs).words[0]
            doubtful = [*game.candidates(match.state), *moves] or [verb]
            odd = (f"{verb} {rng.choice(_NONSENSE)}".strip(), rng.choice(doubtful))
            tried = rng.sample(legal, min(len(legal), _ACTIONS_TRIED))
            for action in tried:
                if not _is_sound(game, match.state, action):
                    return [*moves, action]
            for move in (rng.choice(odd), *tried[:1]):
                moves.append(move)
                with suppress(IllegalAction):
                    match.play(move)
            if not legal:
                break
    return moves


def _is_sound(game: AnyGame, state: Any, action: Any) -> bool:
    """A quick look at a legal action, so that rare ones are tried too."""
    try:
        game.step(state, action, Streams(0))
        return bool(game.parse(state, game.command(state, action)) == action)
    except Exception:
        return False


def _shortest(game: AnyGame, moves: list[Any], broken: BrokenPromise) -> BrokenPromise:
    def still_broken(script: list[Any]) -> BrokenPromise | None:
        # A game that is not deterministic can pass by luck.
        for _ in range(10 if broken.promise == "determinism" else 1):
            found = broken_by(game, broken.seed, script)
            if found and found.promise == broken.promise:
                return found
        return None

    best = broken
    size = len(moves)
    while size:  # Leave out runs of moves, the long ones first.
        for start in range(0, len(moves), size):
            fewer = moves[:start] + moves[start + size :]
            if found := still_broken(fewer):
                best, moves = found, fewer[: len(found.commands)]
                break
        else:
            size //= 2
    for script in islice(_scripts(game, broken.seed, moves), _SHORT_SCRIPTS_TRIED):
        if found := still_broken(script):
            return found
    return best


def _scripts(game: AnyGame, seed: int, known: list[Any]) -> Iterator[list[Any]]:
    """Every script shorter than the one known, of legal actions or its last move, by length."""
    waiting: deque[list[Any]] = deque([[]])
    while waiting and len(script := waiting.popleft()) < len(known) - 1:
        yield [*script, known[-1]]
        with suppress(Exception):
            match = Match(game, seed)
            for move in script:
                match.play(move)
            longer = [[*script, action] for action in match.legal_actions()]
            waiting += longer
            yield from longer
