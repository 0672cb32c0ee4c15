from itertools import count
from typing import Any, NamedTuple

import pytest

from tablekit import Game, IllegalAction
from tablekit.testing import BrokenPromise, check_game
from tests.core.pig import Hold, Pig, Roll, Score


def test_sound_games_pass(tictactoe):
    assert check_game(Pig()) is None
    assert check_game(tictactoe.TicTacToe()) is None


class OwnDice(Pig):
    dice = count()

    def throw(self, rng):
        return next(self.dice) % 5 + 2


class RemembersOutsideTheState(Pig):
    holds = 0

    def apply(self, state, action, rng):
        self.holds += action == Hold()
        return super().apply(state, action, rng)

    def view(self, state):
        return Score(score=self.holds, pot=0)


class FinesARefusal(RemembersOutsideTheState):
    apply = Pig.apply

    def parse(self, state, line):
        if line.startswith("say"):
            self.holds += 1
            raise IllegalAction("Hush.")
        return super().parse(state, line)


class ChokesOnNonsense(Pig):
    def parse(self, state, line):
        int(line.partition(" ")[2] or 0)
        return super().parse(state, line)


class RefusesLate(Pig):
    def apply(self, state, action, rng):
        if action == Hold() and len(state.pot) == 3:
            raise IllegalAction("Not now.")
        return super().apply(state, action, rng)


class GetsStuck(Pig):
    def candidates(self, state):
        return [] if state.score else [Roll(), Hold()]


class Misspeaks(Pig):
    def command(self, state, action):
        return "roll"


class ForgetsItsSettings(Pig):
    def settings(self):
        return {}


class Loose(NamedTuple):
    phase: str = "play"
    turn: int = 1
    score: int = 0
    pot: Any = ()


class VagueTypes(Pig, Game[Loose, object, Score]):
    def start(self, rng):
        return Loose(), []


class Listed(NamedTuple):
    phase: str
    score: int
    pot: list[int]


class ChangesInPlace(Pig, Game[Listed, object, Score]):
    def start(self, rng):
        return Listed("play", 0, []), []

    def apply(self, state, action, rng):
        state.pot.append(2)
        return state._replace(score=1), []


@pytest.mark.parametrize(
    ("game", "promise", "commands"),
    [
        (OwnDice(), "determinism", ["roll"]),
        (RemembersOutsideTheState(), "undo", ["roll", "hold"]),
        (RefusesLate(), "legal actions", ["roll", "roll", "roll", "hold"]),
        (GetsStuck(), "legal actions", ["roll", "hold"]),
        (Misspeaks(), "commands", ["roll", "roll"]),
        (ForgetsItsSettings(goal=2), "saves", ["roll", "hold"]),
        (VagueTypes(), "saves", []),
        (ChangesInPlace(), "unchanged earlier states", ["roll"]),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_broken_promise_is_named_with_the_shortest_commands(game, promise, commands):
    with pytest.raises(BrokenPromise, match=f"Broken promise: {promise}") as caught:
        check_game(game, seed=3)
    assert [command.split()[0] for command in caught.value.commands] == commands


@pytest.mark.parametrize("game", [FinesARefusal(), ChokesOnNonsense()])
def test_a_refusal_that_is_not_pure_is_found(game):
    with pytest.raises(BrokenPromise, match="pure refusals") as caught:
        check_game(game)
    assert len(caught.value.commands) == 1
