"""Two moves from one position, and how much each difference between them counts.

A difference is weighed by the judge that chose the move: it is put into the other move's position,
and taken out of the better one's, with all else left as it is.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeAlias

from tablekit_discord.analysis.judge import Judge
from tablekit_discord.rules.foresight import Plan
from tablekit_discord.rules.maze import Place
from tablekit_discord.rules.ponies import NAMES, Pony
from tablekit_discord.rules.state import State

Difference: TypeAlias = Callable[[State, State], State]
"""Gives the first state, with one thing as it is in the second."""


class Comparison(NamedTuple):
    """The `better` move and the `other`, after neither of which the game is over."""

    judge: Judge
    better: Plan
    other: Plan

    @property
    def ours(self) -> State:
        return self.better.after

    @property
    def theirs(self) -> State:
        return self.other.after

    @property
    def rival(self) -> str:
        return NAMES[self.other.pony]

    def weight(self, difference: Difference, without: tuple[Place, ...] = ()) -> float:
        """What a difference adds to the log-odds of a win, were the cells `without` empty."""
        ours, theirs = self.ours, self.theirs
        states = ours, difference(ours, theirs), difference(theirs, ours), theirs
        odds = [self.judge.log_odds(s._replace(emptied=s.emptied + without)) for s in states]
        return (odds[0] - odds[1] + odds[2] - odds[3]) / 2


def in_field(name: str) -> Difference:
    return lambda base, source: base._replace(**{name: getattr(source, name)})


def in_figure(name: str, pony: Pony) -> Difference:
    """One pony's entry in `places`, `fear` or `willpower`."""

    def difference(base: State, source: State) -> State:
        figures = list(getattr(base, name))
        figures[pony] = getattr(source, name)[pony]
        return base._replace(**{name: tuple(figures)})  # type: ignore[arg-type]

    return difference


def in_members(name: str, members: Collection[int]) -> Difference:
    """Whether these ponies or places are in `arrived`, `discorded`, `emptied` or `activated`."""

    def difference(base: State, source: State) -> State:
        kept = [each for each in getattr(base, name) if each not in members]
        taken = [each for each in getattr(source, name) if each in members]
        return base._replace(**{name: (*kept, *taken)})  # type: ignore[arg-type]

    return difference


def in_all(*differences: Difference) -> Difference:
    def difference(base: State, source: State) -> State:
        for each in differences:
            base = each(base, source)
        return base

    return difference


def in_place(pony: Pony, landing: Place, arrives: bool) -> Difference:
    """Where a pony stands, with what her landing there does to that cell, or to her at a goal."""
    place = in_figure("places", pony)
    if arrives:
        standing = (in_members(name, [pony]) for name in ("arrived", "discorded"))
        return in_all(place, *standing, in_figure("willpower", pony), in_figure("fear", pony))
    return in_all(place, in_members("emptied", [landing]), in_members("activated", [landing]))
