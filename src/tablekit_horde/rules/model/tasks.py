"""Unfinished work, as plain values: what the agenda holds."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, TypeAlias

from tablekit_horde.rules.cards import Activated, Ask, Count, Effect
from tablekit_horde.rules.cards.amounts import pointers
from tablekit_horde.rules.model.piles import Pile
from tablekit_horde.rules.model.questions import Answers


class Ability(NamedTuple):
    """A spell or a trigger that has yet to do its `effects`, so many `times`.

    The times are shared evenly among the cards of `source`, and among those of `that`, which set it
    off by `that_much` damage. If the two are one pile and `apart`, no card sets itself off.
    `those` are what its last effect touched; `survivor` is the one that it picked.

    While an `urgent` task is next, nothing dies of its size and nobody wins. Once an ability has
    `begun`, all its times resolve together. `x` is known if the card was not cast, and `counted`
    has the amounts that were read before it entered. It is `gone` if its card died, and has since
    left the graveyard. `turn_of` is the Survivor that it is being done for, if for each in turn.
    An `inquiry` is about the event that set it off. It is asked first, once for all the copies of
    its card, and the answer is `noted`.
    """

    effects: tuple[Effect, ...]
    source: Pile
    times: int = 1
    that: Pile | None = None
    that_much: int | None = None
    those: tuple[Pile, ...] = ()
    survivor: int | None = None
    answers: Answers = ()
    urgent: bool = False
    begun: bool = False
    apart: bool = False
    x: int | None = None
    counted: tuple[tuple[Count, int], ...] = ()
    gone: bool = False
    noted: int = 0
    rolled: int = 0
    turn_of: int = 0
    inquiry: Ask | None = None

    def divided(self, sources: Sequence[Pile], thats: Sequence[Pile | None]) -> list["Ability"]:
        """One ability for each part of its source and each part of what set it off."""
        pairs = [
            (source, that, self.apart and (row == column or len(sources) != len(thats)))
            for row, source in enumerate(sources)
            for column, that in enumerate(thats)
        ]
        both = len(pairs) > max(len(sources), len(thats))
        weights = [s.copies * (t.copies - (same and both) if t else 1) for s, t, same in pairs]
        ends = [self.times * end // sum(weights) for end in accumulate(weights, initial=0)]
        return [
            self._replace(source=source, that=that, apart=same, times=end - start)
            for (source, that, same), (start, end) in zip(pairs, pairwise(ends), strict=True)
            if end > start
        ]


StepName: TypeAlias = Literal[
    "reveal",
    "identify",
    "identify again",
    "phase out",
    "confront defenders",
    "welcome",
    "welcome uncast",
    "welcome raised",
    "cast first",
    "cast at once",
    "cast from exile",
    "resolve at once",
    "resolve",
    "put away",
    "day or night",
    "upkeep",
    "survivors upkeep",
    "use loyalty",
    "crew",
    "equip",
    "after combat",
    "activate",
    "pay",
    "combat",
    "declare attackers",
    "announce attack",
    "ask if struck",
    "ask how much tramples",
    "deal damage",
    "main phase",
    "second main phase",
    "survivors turn",
    "survivors combat",
    "end combat",
    "end step",
    "clean up",
    "pass time",
    "move on",
    "count the dead",
]


class TurnStep(NamedTuple):
    """A step of the turn that has yet to be taken, perhaps for some piles.

    `waiting` are abilities that happen once for each creature that the table counts, and
    `ability` is one that the piles may use.
    """

    name: StepName
    piles: tuple[Pile, ...] = ()
    answers: Answers = ()
    urgent: bool = False
    amount: int = 0
    waiting: tuple[Ability, ...] = ()
    ability: Activated | None = None


Task: TypeAlias = Ability | TurnStep


def after_split(task: Task, whole: Pile, parts: tuple[Pile, Pile]) -> list[Task]:
    """A waiting task once a permanent's pile has split, still meaning the same cards."""

    def follow(pile: Pile | None) -> tuple[Pile, ...]:
        return parts if pile and (pile.number, pile.copies) == (whole.number, whole.copies) else ()

    def follow_all(piles: tuple[Pile, ...]) -> tuple[Pile, ...]:
        return tuple(part for pile in piles for part in follow(pile) or (pile,))

    if isinstance(task, TurnStep):
        return [task._replace(piles=follow_all(task.piles)) if task.piles else task]
    if task.those:
        task = task._replace(those=follow_all(task.those))
    sources, thats = follow(task.source), follow(task.that)
    if not (sources or thats):
        return [task]
    # An ability that never points at a pile stays one, and so says what it does once.
    meant = pointers(task.effects)
    if not ("self" in meant or ("that" in meant and task.that is None)):
        sources = ()
    thats = thats if "that" in meant else ()
    return list(task.divided(sources or [task.source], thats or [task.that]))
