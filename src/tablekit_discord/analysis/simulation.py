"""One game by a bot, as the figures that a simulation tallies."""

from collections import deque
from collections.abc import Hashable, Iterator
from typing import Any, TypeAlias

from tablekit import Game
from tablekit.analysis import play_out
from tablekit_discord.analysis.bots import BOTS
from tablekit_discord.rules.events import Panicked
from tablekit_discord.rules.state import State

DiscordGame: TypeAlias = Game[State, Any, Any]


def measure(game: DiscordGame, bot: str, seed: int) -> Iterator[tuple[str, Hashable]]:
    """`won`, `turns`, and a `panic` of (pony, cause) for each pony who panicked."""
    [(state, events)] = deque(play_out(game, BOTS[bot](), seed), maxlen=1)
    panics = [(event.pony, event.cause) for event in events if isinstance(event, Panicked)]
    yield "won", not panics
    yield "turns", state.turn
    for panic in panics:
        yield "panic", panic


def wins(game: DiscordGame, bot: str, seeds: range) -> int:
    """How many of these games the bot wins."""
    return sum(("won", True) in measure(game, bot, seed) for seed in seeds)
