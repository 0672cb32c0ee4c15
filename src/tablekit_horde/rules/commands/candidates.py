"""The actions worth offering a bot: for each usable verb and pile, the counts one and all."""

from collections.abc import Iterator
from typing import get_args

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.references import reference
from tablekit_horde.rules.cards import Destination
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.actions import Action, What
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.play.uses import usable

_ZONES: tuple[Zone, ...] = ("battlefield", "stack", "graveyard", "hand", "exile")


def possible_actions(draft: Draft) -> Iterator[Action]:
    yield actions.Next()
    if draft.question:
        yield from map(actions.Answer, draft.question.choices)
        return
    yield from (actions.Step(), actions.ExtraCombat(), actions.Fog(), actions.ChooseAtRandom())
    for amount in _one_and_all(len(draft.library)):
        yield actions.Strike("confront", amount)
        yield actions.FromTheTop("damage", amount)
        yield actions.FromTheTop("draw", amount)
        yield actions.FromTheTop("mill", amount)
    for amount in _one_and_all(total(draft.piles("graveyard"))):
        yield actions.Strike("burn", amount)
    for name in ("life", "poison", "time", "intensity"):
        yield from (actions.SetTotal(name, change, relative=True) for change in (1, -1))
    yield actions.StartEffect("creatures", (-1, -1))
    yield from (actions.StartEffect("enter tapped"), actions.StartEffect("exile graveyard"))
    yield from (actions.EndEffect(effect.number) for effect in draft.lasting)
    yield from (actions.Walker(name, 0) for name, _ in draft.walkers)
    for pile in draft.controlled_by("survivors"):
        own = f"#{pile.number}"
        yield from (actions.OwnCard("remove", own), actions.OwnCard("died", own))
        yield from (actions.UseCard(own, one.word) for one in usable(draft, pile))
    for zone in _ZONES:
        for pile in draft.piles(zone):
            yield from _on_pile(draft, pile, zone)


def _one_and_all(size: int) -> tuple[int, ...]:
    return (1, size) if size > 1 else (1,)


def _on_pile(draft: Draft, pile: Pile, zone: Zone) -> Iterator[Action]:
    name = reference(draft, pile, zone)
    for what in (What(name), What(name, "all"))[: 1 + (pile.copies > 1)]:
        yield from (actions.MoveCards(what, to) for to in get_args(Destination) if to != zone)
        if zone == "stack":
            yield actions.Counter(what)
        elif zone == "hand":
            yield actions.GiveUp("discard", what)
        elif zone == "battlefield":
            yield from (actions.Affect(verb, what) for verb in get_args(actions.Deed))
            yield from (actions.Block(what), actions.Block(what, "all"), actions.Unblock(what))
            yield actions.GiveUp("sacrifice", what)
            yield from (actions.HitCreatures(what, 1), actions.PumpCreatures(what, -1, -1))
            yield actions.PutCounters(what, "+1/+1", 1)
