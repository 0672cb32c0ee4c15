"""A game with a page and a form of its own: names are called from a list, one by one."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tablekit import BadInput, Game, Note, Outcome, Phase, Phases, Plugin, Verb, View
from tablekit.frontends import Choice, Number, Page, Paste
from tablekit.input import Shelf, data_folder

SHELF = Shelf("roster", "list")
PLUGIN = Plugin("roster", "Call the roll.", f"{__name__}:Roster", page=f"{__name__}:PAGE")
BROKEN = Plugin("pageless", "Its page is no Page.", f"{__name__}:Roster", page=f"{__name__}:Call")


class State(NamedTuple):
    phase: str = "call"
    turn: int = 0


@dataclass(frozen=True)
class Call:
    pass


class Called(View):
    title: str
    names: list[str]


def linger():
    """Take as long as the test likes: from when it finds `busy` until it removes that."""
    flag = data_folder() / "busy"
    flag.touch()
    while flag.exists():
        time.sleep(0.01)


def read_hint(game, state, rest):
    if rest == "slowly":
        linger()
    return Note("Call the next name.", "hint", ("call",))


class Roster(Game[State, Call, Called]):
    name = "roster"
    phases = Phases(Phase("call", accepts=(Call,), on={"end": "over"}), Phase("over"))
    verbs = (
        Verb("call", "Call the next name.", lambda *_: Call()),
        Verb("hint", "Ask what to do.", read_hint),
        Verb("crash", "Have a fault.", lambda *_: 1 / 0),
    )

    def __init__(self, roll=tuple("abcdefgh"), title="Letters"):
        self.roll, self.title = list(roll), title

    def settings(self):
        return {"roll": self.roll, "title": self.title}

    def start(self, rng):
        return State(), [Note("Quiet, please.")]

    def candidates(self, state):
        return [Call()]

    def apply(self, state, action, rng):
        phase = "call" if state.turn + 1 < len(self.roll) else "over"
        return State(phase, state.turn + 1), [Note(f"Called {self.roll[state.turn]}.")]

    def outcome(self, state):
        return Outcome("all", "All are here.") if state.phase == "over" else None

    def view(self, state):
        return Called(title=self.title, names=self.roll[: state.turn])

    def command(self, state, action):
        return "call"


def form():
    return [
        Choice("roll", "Roll", [("letters", "Letters", "A to H."), ("own", "Your own", "")]),
        Paste("list", "Names", when=("roll", "own"), shelf=SHELF),
        Number("times", "Times over", default=1, low=1, high=3),
    ]


def start(answers, seed):
    if not answers["list"]:
        return Roster("abcdefgh" * answers["times"]), []
    roll = answers["list"].text.splitlines()
    if roll == ["slowly"]:
        linger()
    if "nobody" in roll:
        raise BadInput("`nobody` cannot be called.")
    warnings = [f"{name} is listed twice." for name in sorted(set(roll)) if roll.count(name) > 1]
    return Roster(roll * answers["times"], answers["list"].name or "Pasted"), warnings


def count(text: str, progress, times: int = 1):
    if "nobody" in text:
        raise BadInput("`nobody` cannot be counted.")
    for done in range(times):
        progress("Counting", done, times)
        if text == "slowly":
            linger()
    return {"names": len(text.split()) * times}


PAGE = Page(
    "Roll call",
    Path(__file__).parent / "page",
    form,
    start,
    ("https://art.invalid",),
    {"count": count},
)
