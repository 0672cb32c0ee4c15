"""The bots that can play a game, by name, and who sits where."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablekit.analysis.bots import Bot, RandomBot
from tablekit.analysis.search import SearchBot
from tablekit.engine.errors import BadInput
from tablekit.engine.game import Game
from tablekit.engine.seats import SeatedGame, no_such_seat, seats_of
from tablekit.input.plugins import find_plugin, installed, load_part


def bots_for(game: type[Game[Any, Any, Any]]) -> dict[str, Bot]:
    """A plugin's own bots, then the core's. The first is the one that `--bot SEAT` gives."""
    bots: dict[str, Bot] = {}
    if game.name in installed() and (reference := find_plugin(game.name).bots):
        own = load_part(game.name, reference)
        if not isinstance(own, Mapping) or not all(hasattr(b, "choose") for b in own.values()):
            raise BadInput(f"The `bots` of the game {game.name!r} are not a dict of bots by name.")
        bots |= own
    if issubclass(game, SeatedGame):
        bots.setdefault("search", SearchBot())
    bots.setdefault("random", RandomBot())
    return bots


def find_bot(game: type[Game[Any, Any, Any]], name: str) -> Bot:
    bots = bots_for(game)
    if name not in bots:
        raise BadInput(f"There is no bot {name!r:.40}. The bots are: {', '.join(bots)}.")
    return bots[name]


def seat_bots(game: Game[Any, Any, Any], wishes: Iterable[str]) -> dict[str, str]:
    """The name of each seat's bot, from wishes that are `SEAT` or `SEAT=BOT`."""
    seats = {seat.casefold(): seat for seat in seats_of(game)}
    seated: dict[str, str] = {}
    for wish in wishes:
        name, named, bot = map(str.strip, wish.partition("="))
        seat = name if name in seats_of(game) else seats.get(name.casefold())
        if seat is None:
            raise BadInput(f"--bot: {no_such_seat(game, name)}")
        if seat in seated:
            raise BadInput(f"--bot names the seat {seat} twice.")
        seated[seat] = bot if named else next(iter(bots_for(type(game))))
        find_bot(type(game), seated[seat])
    return seated
