"""What a tally of simulated games says of a deck."""

from collections import Counter
from math import ceil
from typing import NamedTuple, get_args

from tablekit.analysis import Rate, Tally
from tablekit_horde.rules.cards import Deck
from tablekit_horde.rules.cards.card import Automation

LARGE_WAVE = 10


class Band(NamedTuple):
    """The median, and the values that a tenth of the games stay under and over."""

    median: int
    low: int
    high: int


class Culprit(NamedTuple):
    """How often a card had been revealed: in the worst games, and in all."""

    name: str
    in_worst: Rate
    in_all: Rate


def large_waves(tally: Tally, figure: str) -> Rate:
    sizes = tally.counts(figure)
    return Rate.of(sum(n for size, n in sizes.items() if size >= LARGE_WAVE), sizes.total())


def damage_band(tally: Tally, turn: int) -> Band:
    return Band(*(tally.quantile(f"damage {turn}", share) for share in (0.5, 0.1, 0.9)))


def death_turn(tally: Tally, tenths: int) -> int | None:
    """The turn by which so many tenths of the games have killed the Survivors, if they do."""
    deaths = tally.counts("death")
    wanted = ceil(tally.games * tenths / 10)
    for turn in sorted(turn for turn in deaths if turn is not None):
        wanted -= deaths[turn]
        if wanted <= 0:
            return int(turn)
    return None


def culprits(tally: Tally, turn: int) -> list[Culprit]:
    """The cards that are clearly more common where a turn's damage is in its worst tenth."""
    least = damage_band(tally, turn).high
    worst_games = sum(n for damage, n in tally.counts(f"damage {turn}").items() if damage >= least)
    in_worst, in_all = Counter[str](), Counter[str]()
    for (name, damage), games in tally.counts("cast").items():
        in_all[name] += games
        in_worst[name] += games * (damage >= least)
    cards = [
        Culprit(name, Rate.of(in_worst[name], worst_games), Rate.of(games, tally.games))
        for name, games in in_all.items()
    ]
    clear = [card for card in cards if card.in_worst.low > card.in_all.high]
    return sorted(clear, key=lambda card: card.in_all.rate - card.in_worst.rate)


def automation(deck: Deck) -> dict[str, int]:
    """How many of the deck's non-token cards are at each level."""
    levels = dict.fromkeys(get_args(Automation), 0)
    for entry in deck.entries:
        if not entry.token:
            levels[entry.card.automation] += entry.count
    return levels
