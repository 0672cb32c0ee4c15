"""The measure that fits any game: who won, with what score, and after how long."""

from collections import deque
from collections.abc import Hashable, Iterator, Mapping
from itertools import islice
from typing import Any

from tablekit.analysis.bots import play_out
from tablekit.analysis.roster import find_bot
from tablekit.engine.game import Game
from tablekit.engine.seats import SeatedGame

MOST_STEPS = 10_000
"""Bots may go round in circles. A game that is longer than this is left unfinished."""


def results(
    game: Game[Any, Any, Any], bots: str | Mapping[str, str], seed: int
) -> Iterator[tuple[str, Hashable]]:
    """One game, by a named bot or one for each seat. An unfinished one's winner is None."""
    kind = type(game)
    players = (
        find_bot(kind, bots)
        if isinstance(bots, str)
        else {seat: find_bot(kind, name) for seat, name in bots.items()}
    )
    states = (state for state, _ in play_out(game, players, seed))
    [(steps, state)] = deque(enumerate(islice(states, MOST_STEPS + 1)), maxlen=1)
    outcome = game.outcome(state)
    yield "winner", outcome and outcome.winner
    if outcome:
        yield "steps", steps
        if isinstance(game, SeatedGame):
            yield from ((f"score {seat}", score) for seat, score in game.scores(state).items())
