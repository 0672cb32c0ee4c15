"""A solo dice game with phases, an option, a command and a screen of its own.

Roll, then keep the die or pass it, and try to score exactly the goal in five turns. Run as a
script, it checks itself. To play it, install it as the tutorial does tic-tac-toe.
"""

from dataclasses import dataclass
from typing import NamedTuple

import typer

from tablekit import Game, Match, Note, Outcome, Phase, Phases, Plugin, Verb, View
from tablekit.frontends import Screen, starts_game
from tablekit.testing import check_game

ABOUT = "Score exactly the goal."
PLUGIN = Plugin("exactly", ABOUT, "exactly:Exactly", cli="exactly:app", screen="exactly:SCREEN")


class Purse(NamedTuple):
    phase: str = "roll"
    turn: int = 1
    die: int = 0
    score: int = 0


@dataclass(frozen=True)
class Roll: ...


@dataclass(frozen=True)
class Take:
    keep: bool


class Score(View):
    turn: int
    die: int
    score: int


def last_turn(state):
    return state.turn == 5


class Exactly(Game[Purse, Roll | Take, Score]):
    name = "exactly"
    phases = Phases(
        Phase("roll", accepts=(Roll,), on={"rolled": "take"}, advice="Type `roll`."),
        Phase(
            "take",
            accepts=(Take,),
            on={"taken": [(last_turn, "over"), "roll"]},
            advice="Type `keep` or `pass`.",
        ),
        Phase("over"),
    )
    verbs = (
        Verb("roll", "Roll the die.", lambda game, state, rest: Roll()),
        Verb("keep", "Add the die to the score.", lambda game, state, rest: Take(True)),
        Verb("pass", "Leave the die.", lambda game, state, rest: Take(False)),
    )

    def __init__(self, goal=12):
        self.goal = goal

    def settings(self):
        return {"goal": self.goal}

    def start(self, rng):
        return Purse(), [Note(f"Score exactly {self.goal}.")]

    def candidates(self, state):
        return Roll(), Take(True), Take(False)

    def apply(self, state, action, rng):
        if isinstance(action, Roll):
            die = rng["dice"].roll(6)
            phase = self.phases.fire(state.phase, "rolled")
            return state._replace(phase=phase, die=die), [Note(f"The die shows {die}.")]
        phase = self.phases.fire(state.phase, "taken", state)  # Guards are given `state`.
        return Purse(phase, min(state.turn + 1, 5), 0, state.score + state.die * action.keep), []

    def outcome(self, state):
        if state.phase != "over":
            return None
        return Outcome("you" if state.score == self.goal else "dice", f"You have {state.score}.")

    def view(self, state):
        return Score(turn=state.turn, die=state.die, score=state.score)

    def command(self, state, action):
        return "roll" if isinstance(action, Roll) else "keep" if action.keep else "pass"


app = typer.Typer()


@app.command()
@starts_game  # Adds --seed, --json, --save, --web and the rest, and plays what is returned.
def play(goal: int = 12):
    """Try to score exactly the goal."""
    return Exactly(goal)


def draw(view, room):  # Lines of str or rich.text.Text, within room.width and room.height.
    return [f"Turn {view.turn} of 5, score {view.score}"]


SCREEN = Screen(draw, enter="roll")

if __name__ == "__main__":
    check_game(Exactly(goal=9))
    print("At the start, the legal actions are", Match(Exactly(), seed=1).legal_actions())
