"""Solo Pig, to test the core with: roll and add up, hold to bank, and a 1 loses the pot."""

from dataclasses import dataclass
from typing import NamedTuple

from tablekit import Game, Note, Outcome, Phase, Phases, Plugin, Verb, View

PLUGIN = Plugin("pig", "Roll or hold.", "tests.core.pig:Pig")


class State(NamedTuple):
    phase: str = "play"
    turn: int = 1
    score: int = 0
    pot: tuple[int, ...] = ()


@dataclass(frozen=True)
class Roll:
    pass


@dataclass(frozen=True)
class Hold:
    pass


class DieRolled(NamedTuple):
    die: int

    @property
    def text(self):
        return f"The die shows {self.die}."


class Score(View):
    score: int
    pot: int


class Pig(Game[State, Roll | Hold, Score]):
    name = "pig"
    phases = Phases(Phase("play", accepts=(Roll, Hold), on={"win": "over"}), Phase("over"))
    verbs = (
        Verb("roll", "Roll the die.\nA 1 loses the pot.", lambda *_: Roll(), aliases=("r",)),
        Verb("hold", "Bank the pot.", lambda *_: Hold()),
        Verb("say TEXT", "Think aloud.", lambda game, state, rest: Note(rest)),
    )

    def __init__(self, goal=30):
        self.goal = goal

    def settings(self):
        return {"goal": self.goal}

    def start(self, rng):
        return State(), [Note(f"Reach {self.goal} — good luck.")]

    def candidates(self, state):
        return [Roll(), Hold()]

    def refusal(self, state, action):
        return "Roll first." if action == Hold() and not state.pot else None

    def apply(self, state, action, rng):
        if action == Hold():
            score = state.score + sum(state.pot)
            phase = self.phases.fire("play", "win") if score >= self.goal else "play"
            return State(phase, state.turn + 1, score), []
        die = self.throw(rng)
        if die == 1:
            return State("play", state.turn + 1, state.score), [DieRolled(die)]
        return state._replace(pot=(*state.pot, die)), [DieRolled(die)]

    def throw(self, rng):
        return rng["dice"].roll(6)

    def outcome(self, state):
        return Outcome("player", "The goal is reached.") if state.phase == "over" else None

    def view(self, state):
        return Score(score=state.score, pot=sum(state.pot))

    def command(self, state, action):
        return type(action).__name__.lower()

    def names(self, state):
        return ["Piglet", "Pig Iron", "Wild Boar"]
