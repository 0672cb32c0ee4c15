"""The table's commands that name cards. Each refuses, or returns what is then to be done."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from tablekit import IllegalAction
from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.cards import Destination
from tablekit_horde.rules.commands.finding import ANYTHING, Found, Need, find, take
from tablekit_horde.rules.commands.naming import split_filter
from tablekit_horde.rules.commands.shares import mind_damage
from tablekit_horde.rules.commands.teams import matters_in_a_block
from tablekit_horde.rules.model import actions
from tablekit_horde.rules.model.events import Affected
from tablekit_horde.rules.model.piles import Pile, merged
from tablekit_horde.rules.model.sentences import PLACES
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.play import damage, dying, faces, permanents, stack, zones

Plan: TypeAlias = Callable[[], object]

_OWN = Need(lambda pile: pile.controller == "horde", "that the Horde controls", or_fewer=True)


def _lacks(mark: str) -> Need:
    return Need(lambda pile: mark not in pile.marks, f"that is not yet {mark}")


def _flicker(draft: Draft, parts: Sequence[Pile]) -> None:
    gone = zones.move(draft, parts, "battlefield", "exile")
    cards = [Pile(p.copies - p.made, 0, 0, p.card) for p in gone if p.owner == "horde"]
    zones.move(draft, [pile for pile in cards if pile.copies], "exile", "battlefield")
    # The Survivors' cards are in no zone here while they are out of play.
    own = [p for p in parts if p.owner == "survivors"]
    back = [Pile(p.copies, 0, 0, p.own_card, controller=p.owner, owner=p.owner) for p in own]
    zones.deliver(draft, back, "exile", "battlefield")


_DEEDS: dict[actions.Deed, tuple[Need, Callable[[Draft, Sequence[Pile]], object]]] = {
    "kill": (ANYTHING, dying.kill),
    "destroy": (ANYTHING, dying.destroy),
    "bury": (ANYTHING, partial(dying.destroy, regenerate=False)),
    "flicker": (ANYTHING, _flicker),
    "tap": (Need(lambda pile: pile.attack or not pile.tapped, "to tap"), permanents.tap),
    "untap": (Need(lambda pile: pile.tapped, "that is tapped"), permanents.untap),
    "freeze": (_lacks("frozen"), partial(permanents.mark, what="frozen")),
    "pacify": (_lacks("pacified"), partial(permanents.mark, what="pacified")),
    "silence": (_lacks("silenced"), partial(permanents.mark, what="silenced")),
    "steal": (
        _OWN._replace(words="that is not yet stolen"),
        partial(permanents.give_control, side="survivors"),
    ),
    "free": (
        Need(
            lambda pile: {"frozen", "pacified", "silenced"} & set(pile.marks),
            "that is frozen, pacified or silenced",
        ),
        permanents.free,
    ),
    "return": (
        Need(lambda pile: pile.controller != pile.owner, "that is stolen", stolen=True),
        partial(permanents.give_control, side="horde"),
    ),
}


def _find_in(draft: Draft, what: actions.What, zone: Zone, need: Need = ANYTHING) -> Found:
    """For a verb that works in one zone only."""
    refusal = IllegalAction(f"That works only on cards from {PLACES[zone]}. `move` takes any.")
    # Before looking, so that no refusal tells what is on top of the library.
    if what.name in ("top", "bottom") or what.zone not in (None, zone):
        raise refusal
    found = find(draft, what, zone, need)
    if found.zone != zone:
        raise refusal
    return found


def permanents_named(draft: Draft, what: actions.What, need: Need = ANYTHING) -> list[Pile]:
    return take(draft, _find_in(draft, what, "battlefield", need))


def creatures_named(draft: Draft, what: actions.What) -> list[Pile]:
    need = Need(lambda pile: draft.cards[pile.card].creature, "that is a creature")
    return permanents_named(draft, what, need)


def check_filter(draft: Draft, what: actions.What, advice: str) -> None:
    """In `titan with deathtouch` the keyword narrows nothing, so it may be meant as the table's."""
    name, limits = split_filter(what.name)
    if any(map(matters_in_a_block, limits.get("having", ()))):
        every = find(draft, actions.What(name, "all"), "battlefield")
        narrowed = find(draft, what._replace(copies="all"), "battlefield")
        if not every.by_class and every.copies == narrowed.copies:
            raise IllegalAction(f"Whose keyword is that? {advice} Or leave it out.")


def on_some(draft: Draft, parts: list[Pile], deed: Callable[..., object], *details: Any) -> Plan:
    """A class may be empty, and the table should hear that it was."""
    if not parts:
        return lambda: draft.events.append(Affected((), ("", ""), None))
    return lambda: deed(draft, parts, *details)


def affect(draft: Draft, action: actions.Affect) -> Plan:
    if action.verb == "transform":
        two_faced = Need(partial(faces.can_turn, draft), "with another face")
        return on_some(draft, permanents_named(draft, action.what, two_faced), faces.turn_over)
    need, deed = _DEEDS[action.verb]
    if action.verb == "steal" and action.what.zone not in (None, "battlefield", "library"):
        permanent = Need(lambda pile: draft.cards[pile.card].permanent, "that is a permanent")
        found = find(draft, action.what, "graveyard", permanent)
        taken = [part._replace(controller="survivors") for part in take(draft, found)]
        return on_some(draft, taken, zones.move, found.zone, "battlefield")
    return on_some(draft, permanents_named(draft, action.what, need), deed)


def hit(draft: Draft, action: actions.HitCreatures) -> Plan:
    if action.amount < 1:
        raise IllegalAction("Damage must be at least 1, as in `hit creatures 2`.")
    need = Need(partial(permanents.takes_damage, draft), "that is a creature or a planeswalker")
    parts = permanents_named(draft, action.what, need)
    check_filter(draft, action.what, "If yours, enter what it does, as with `destroy`.")
    return on_some(draft, parts, _hit, action.amount)


def _hit(draft: Draft, parts: list[Pile], amount: int) -> None:
    mind_damage(draft, parts[0], combat=False)
    permanents.hit(draft, parts, amount)


def attack_walker(draft: Draft, action: actions.AttackWalker) -> Plan:
    if action.amount < 1:
        raise IllegalAction("Damage must be at least 1, as in `assault garruk 3`.")
    need = Need(
        lambda pile: pile.counter("loyalty") and pile.controller == "horde",
        "that is a planeswalker of the Horde's",
    )
    return on_some(draft, permanents_named(draft, action.what, need), _assault, action.amount)


def _assault(draft: Draft, parts: list[Pile], amount: int) -> None:
    mind_damage(draft, parts[0], combat=True)
    permanents.hit(draft, parts, damage.multiplied(draft, parts[0], amount))


def pump(draft: Draft, action: actions.PumpCreatures) -> Plan:
    parts = creatures_named(draft, action.what)
    return on_some(draft, parts, permanents.pump, action.power, action.toughness)


def put_counters(draft: Draft, action: actions.PutCounters) -> Plan:
    if not action.amount:
        raise IllegalAction("Give a number of counters other than 0; a negative one removes them.")
    has_some = Need(lambda pile: pile.counter(action.name), f"with a {action.name} counter")
    parts = permanents_named(draft, action.what, has_some if action.amount < 0 else ANYTHING)
    return on_some(draft, parts, permanents.add_counters, action.name, action.amount)


def counter(draft: Draft, action: actions.Counter) -> Plan:
    return on_some(draft, take(draft, _find_in(draft, action.what, "stack")), stack.counter)


def give_up(draft: Draft, action: actions.GiveUp) -> Plan:
    if action.verb == "sacrifice":
        found = _find_in(draft, action.what, "battlefield", _OWN)
        return on_some(draft, found.piles, dying.sacrifice, found.copies)
    if not draft.hand:
        raise IllegalAction(
            "The Horde's hand is empty, so it discards nothing. "
            "To put cards from its library into its graveyard, use `confront` or `mill`."
        )
    found = _find_in(draft, action.what, "hand")
    return on_some(draft, found.piles, _discard_at_random, found.copies)


def move(draft: Draft, action: actions.MoveCards) -> Plan:
    what, to = action.what, action.to
    found = find(draft, what, "battlefield", ANYTHING._replace(any_zone=True))
    if found.zone == to != "library":
        raise IllegalAction(f"Those cards are already there, in `{to}`.")
    if what.name in ("top", "bottom"):
        return partial(_move_end_of_library, draft, found, what.name, to)
    if to == "battlefield":
        permanent = Need(lambda pile: draft.cards[pile.card].permanent, "that is a permanent")
        found = find(draft, what, "battlefield", permanent)
    if found.by_class and found.zone not in ("battlefield", "stack"):
        return on_some(draft, found.piles, _move_at_random, found, to)
    return on_some(draft, take(draft, found), zones.move, found.zone, to)


def _discard_at_random(draft: Draft, piles: list[Pile], count: int) -> None:
    zones.discard(draft, pick(draft.rng["discard"], piles, count)[0])


def _move_at_random(draft: Draft, piles: list[Pile], found: Found, to: Destination) -> None:
    zones.move(draft, pick(draft.rng["target"], piles, found.copies)[0], found.zone, to)


def _move_end_of_library(draft: Draft, found: Found, end: str, to: Destination) -> None:
    library = draft.library
    draft.library = library[found.copies :] if end == "top" else library[: -found.copies]
    piles = found.piles if to in ("top", "bottom") else merged(found.piles)
    zones.deliver(draft, piles, "library", to)
