"""Players that are programs."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from tablekit.engine.events import Event
from tablekit.engine.game import Game, S
from tablekit.engine.rng import Rng, Streams
from tablekit.engine.seats import SeatedGame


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


def ask(bot: Bot, game: Game[Any, Any, Any], state: Any, rng: Rng) -> Any:
    """A bot's move. In a game with seats it is shown a sample, so no bot can cheat."""
    if isinstance(game, SeatedGame) and (seat := game.to_move(state)) is not None:
        state = game.sample(state, seat, rng)
    return bot.choose(game, state, rng)


def play_out(
    game: Game[S, Any, Any], bot: Bot | Mapping[str, Bot], seed: int
) -> Iterator[tuple[S, Sequence[Event]]]:
    """Each state of one game, with the events that led to it, from the start to the end.

    `bot` plays every move, or is a bot for each seat. It is the game that `Match(game, seed)`
    gives for the same actions, with no history kept.
    """
    chance = Streams(seed)
    own = Rng(seed).child("bot").child("choices")
    player = _BySeat(bot) if isinstance(bot, Mapping) else bot
    choose = partial(ask, player) if isinstance(game, SeatedGame) else player.choose
    state, events = game.start(chance)
    yield state, events
    while not game.outcome(state):
        state, events = game.step(state, choose(game, state, own), chance)
        yield state, events


class _BySeat(NamedTuple):
    bots: Mapping[str, Bot]

    def choose(self, game: Any, state: Any, rng: Rng) -> Any:
        return self.bots[game.to_move(state)].choose(game, state, rng)
