"""Unfinished work, as plain values: what the agenda holds."""

from typing import Literal, NamedTuple, TypeAlias

from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Answers


class Ability(NamedTuple):
    """A spell or a trigger that has yet to do its `effects`, multiplied by `times`.

    It does so `repeats` times over. `that` set it off, by `that_much` damage; `those` are what its
    last effect touched; `survivor` is the one that it picked. While an `urgent` task is next,
    nothing dies of its size and nobody wins.
    """

    effects: tuple[Effect, ...]
    source: Pile
    times: int = 1
    repeats: int = 1
    that: Pile | None = None
    that_much: int | None = None
    those: tuple[Pile, ...] = ()
    survivor: int | None = None
    answers: Answers = ()
    urgent: bool = False


StepName: TypeAlias = Literal[
    "reveal",
    "identify",
    "resolve",
    "put away",
    "declare attackers",
    "announce attack",
    "ask if struck",
    "ask how much tramples",
    "deal damage",
    "end combat",
    "end step",
    "clean up",
    "pass time",
    "move on",
]


class TurnStep(NamedTuple):
    """A step of the turn that has yet to be taken, perhaps for some piles."""

    name: StepName
    piles: tuple[Pile, ...] = ()
    answers: Answers = ()
    urgent: bool = False


Task: TypeAlias = Ability | TurnStep
