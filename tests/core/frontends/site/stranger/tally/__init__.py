"""A stranger's game, all in one module: its rules, commands, page and services."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path
from time import sleep
from typing import NamedTuple

import typer

from tablekit import Game, Note, Phase, Phases, Plugin, Verb, View
from tablekit.frontends import Page, starts_game
from tablekit.input import data_folder

PLUGIN = Plugin("tally", "Count up.", "tally:Tally", cli="tally:app", page="tally:PAGE")


class State(NamedTuple):
    phase: str = "count"
    total: int = 0


@dataclass(frozen=True)
class Add:
    amount: int


class Total(View):
    total: int


class Tally(Game[State, Add, Total]):
    name = "tally"
    phases = Phases(Phase("count", accepts=(Add,)))
    verbs = (Verb("add N", "Add a number.", lambda game, state, rest: Add(int(rest))),)

    def start(self, rng):
        return State(), []

    def candidates(self, state):
        return [Add(1)]

    def apply(self, state, action, rng):
        return State(total=state.total + action.amount), [Note(f"Added {action.amount}.")]

    def outcome(self, state):
        return None

    def view(self, state):
        return Total(total=state.total)

    def command(self, state, action):
        return f"add {action.amount}"


app = typer.Typer()


@app.command()
@starts_game
def play():
    return Tally()


def ponder(progress):
    """Work that never ends."""
    for done in count():
        progress("Pondering", done, 0)
        sleep(0.1)


def jot(text: str):
    """Add to a file, and give all of it."""
    notes = data_folder() / "jottings.txt"
    with notes.open("a", encoding="utf-8") as stream:
        stream.write(text)
    return notes.read_text(encoding="utf-8")


PAGE = Page("Tally", Path(__file__).parent / "page", services={"ponder": ponder, "jot": jot})
