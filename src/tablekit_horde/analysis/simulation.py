"""One game against Survivors who do nothing, as the figures that a simulation tallies."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from tablekit import Event, Game, Streams
from tablekit_horde.rules.model.actions import Next
from tablekit_horde.rules.model.events import Attacked, Revealed
from tablekit_horde.rules.model.state import State
from tablekit_horde.rules.numbers import MOST

HordeGame: TypeAlias = Game[State, Any, Any]

LAST_TURN = 100
"""Survivors who outlive this turn are taken never to die."""

_ENDLESS = MOST**6  # More than any board can deal.


def telling_turn(turns: int) -> int:
    """The turn whose damage is traced to cards: early enough that one card still decides it."""
    return min(turns, 5)


def measure(game: HordeGame, turns: int, seed: int) -> Iterator[tuple[str, Hashable]]:
    """The figures of the first `turns` turns.

    `first wave` and `wave` are sizes, `damage N` is what is coming on turn N, `death` is the turn
    on which the Survivors die or None, and `cast` is each name revealed by the telling turn, with
    that turn's damage.
    """
    damage: dict[int, int] = {}
    revealed: dict[str, None] = {}
    telling, death = telling_turn(turns), None
    for state, events, fatal in _steps(game, seed):
        turn = state.horde_turn
        if fatal and death is None:
            death = turn
        for event in events if turn <= turns else ():
            if isinstance(event, Attacked):
                damage[turn] = _rounded(event.damage)
            elif isinstance(event, Revealed):
                if turn == 1:
                    yield "first wave", event.size
                if event.size:
                    yield "wave", event.size
                if turn <= telling:
                    revealed.update((name, None) for name, _ in event.cards)
        if turn > (max(turns, LAST_TURN) if death is None else turns):
            break
    yield "death", death
    for turn in range(1, turns + 1):
        yield f"damage {turn}", damage.get(turn, 0)
    for name in revealed:
        yield "cast", (name, damage.get(telling, 0))


def _steps(game: HordeGame, seed: int) -> Iterator[tuple[State, Sequence[Event], bool]]:
    """What `next` does, again and again, and whether it killed the Survivors.

    The dead get up with their starting life, so that later turns can be measured too.
    """
    chance = Streams(seed)
    state, _ = game.start(chance)
    life = state.life
    while not state.outcome:
        before, position = state, chance.position
        state, events = game.step(before, Next(), chance)
        fatal = state.outcome is not None and state.outcome.winner == "horde"
        if fatal:
            chance = Streams(seed, position)
            state, events = game.step(
                replace(before, life=_ENDLESS, poison=-_ENDLESS), Next(), chance
            )
            state = replace(state, life=life, poison=0)
        yield state, events, fatal


def _rounded(damage: int) -> int:
    """To three figures, so that a tally holds few values, and within what a float can chart."""
    damage = min(damage, 10**300)
    return round(damage, 3 - len(str(damage)))
