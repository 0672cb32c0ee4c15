"""Players that are programs."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from tablekit.engine.events import Event
from tablekit.engine.game import Game, S
from tablekit.engine.rng import Rng, Streams


class Bot(Protocol):
    """Anything with the one method `choose`."""

    def choose(self, game: Any, state: Any, rng: Rng) -> Any:
        """The action to play. `rng` is the bot's own, and tells nothing of the game's chance."""
        ...


class RandomBot:
    """Plays any legal action, each equally likely."""

    def choose(self, game: Game[Any, Any, Any], state: Any, rng: Rng) -> Any:
        """One of `game.legal_actions(state)`."""
        return rng.choice(game.legal_actions(state))


def play_out(game: Game[S, Any, Any], bot: Bot, seed: int) -> Iterator[tuple[S, Sequence[Event]]]:
    """Each state of one game, with the events that led to it, from the start to the end.

    It is the game that `Match(game, seed)` gives for the same actions, with no history kept.
    """
    chance = Streams(seed)
    own = Rng(seed).child("bot").child("choices")
    state, events = game.start(chance)
    yield state, events
    while not game.outcome(state):
        state, events = game.step(state, bot.choose(game, state, own), chance)
        yield state, events
