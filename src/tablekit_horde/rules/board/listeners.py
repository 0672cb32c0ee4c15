"""Triggers made ready to fire."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, get_args

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.cards import Cards, Effect, Trigger
from tablekit_horde.rules.cards.amounts import mentions, pointers
from tablekit_horde.rules.cards.base import Word, walk
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.cards.implied import implied_trigger
from tablekit_horde.rules.cards.moments import News, Step

STEPS = frozenset({*get_args(Step), *get_args(News)})
"""The moments that are steps of a turn, or news of the game. The others happen to a card."""


class Revival(IntEnum):
    """How surely a trigger takes a dead card out of the graveyard."""

    NEVER = 0
    AT_ONCE = 1
    LATER = 2
    PERHAPS = 3


class Listener(NamedTuple):
    """A trigger, ready to fire. Its `effects` begin by testing its condition.

    It is its card's `own` if only that card sets it off. One that is `blind` to what set it off
    fires once for all the piles that did so together. One that `revives` takes the dead card that
    set it off out of the graveyard. `surveys` are the permanents that it counts or acts on.
    """

    trigger: Trigger
    effects: tuple[Effect, ...]
    own: bool
    blind: bool
    revives: Revival
    surveys: tuple[Cards, ...]

    @property
    def sole(self) -> bool:
        """Whether only one such may fire for a card: it comes back once, and is spared once.

        Copies in the graveyard cannot be told apart, so a second would return another.
        """
        return bool(self.revives) or "spared" in self.trigger.when

    @property
    def besides(self) -> tuple[Effect, ...]:
        """What another card's trigger still does, once a first has taken the dead card."""
        rest = self.trigger.effects[1:]
        looks_back = pointers(rest) - {"self"} or any(
            isinstance(word, vocab.ThisWay) or mentions(word, "this way") for word in walk(rest)
        )
        return rest if self.revives and not (self.own or looks_back) else ()


@lru_cache(maxsize=4096)
def _listener(trigger: Trigger) -> Listener:
    effects = trigger.effects
    if trigger.condition:
        effects = (vocab.If.model_construct(condition=trigger.condition, then=effects),)
    own, inside = trigger.of.terms.pointer == "self", list(walk(trigger))
    blind = not any(map(_tells_subjects_apart, inside))
    surveys = tuple(
        word
        for word in walk(effects)
        if isinstance(word, Cards) and not word.terms.pointer
        if word.zone == "battlefield" and word.side != "survivors"
    )
    return Listener(trigger, effects, own, blind, _revives(trigger.effects[0], own), surveys)


def _tells_subjects_apart(word: Word) -> bool:
    if isinstance(word, Cards):
        return word.terms.pointer == "that"
    # The Horde decides anew for each pile.
    return isinstance(word, vocab.May | vocab.Choose) or mentions(word, "that much")


def _revives(effect: Effect, own: bool) -> Revival:
    if isinstance(effect, vocab.May | vocab.If | vocab.Delay):
        inside = max((_revives(inner, own) for inner in effect.then), default=Revival.NEVER)
        doubt = Revival.LATER if isinstance(effect, vocab.Delay) else Revival.PERHAPS
        return inside and max(inside, doubt)
    moves_it = (
        isinstance(effect, vocab.Move | vocab.Seize)
        and effect.cards.zone == "graveyard"
        and effect.cards.terms.pointer in (("self", "that") if own else ("that",))
    )
    return Revival.AT_ONCE if moves_it else Revival.NEVER


def listeners(triggers: Iterable[Trigger], keywords: Iterable[str]) -> dict[str, list[Listener]]:
    """Triggers, and those that keywords stand for, by the moment that they wait for."""
    by_moment: dict[str, list[Listener]] = {}
    for trigger in (*triggers, *filter(None, map(implied_trigger, keywords))):
        for moment in () if is_idle(trigger.effects) else trigger.when:
            by_moment.setdefault(moment, []).append(_listener(trigger))
    return by_moment
