"""From what the table named to the very cards, or to a refusal that says how to name them."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from tablekit import IllegalAction, did_you_mean
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.references import HEAP_LETTERS
from tablekit_horde.rules.board.stats import FullReading, stats
from tablekit_horde.rules.cards import Cards
from tablekit_horde.rules.commands.naming import (
    CLASSES,
    class_of,
    partial_names,
    split_extreme,
    split_filter,
    split_half,
    split_traits,
    whole_names,
)
from tablekit_horde.rules.model.actions import What
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.sentences import PLACES
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.numbers import counted, show
from tablekit_horde.rules.showing.piles import label

_REFERENCE = re.compile(r"#([ghe]?)([0-9]{1,40})")
_EXCEPT = re.compile(r",? (?:except(?: for)?|other than|but(?: not)?) (?:the )?")
_IN_SIGHT: tuple[Zone, ...] = ("battlefield", "stack", "graveyard", "hand", "exile")


class Need(NamedTuple):
    """What a verb needs of a card, and how a refusal says so, as in `that is tapped`.

    A class is of the Horde's own permanents, unless the verb is one for the `stolen`.
    Only a verb for `any_zone` can be told `from` where. One for a count `or_fewer` takes what
    there is.
    """

    holds: Callable[[Pile], object]
    words: str
    stolen: bool = False
    any_zone: bool = False
    or_fewer: bool = False


ANYTHING = Need(lambda pile: True, "")


class Found(NamedTuple):
    """So many `copies` among `piles`, which are in `zone`. `by_class` if no card was named."""

    zone: Zone
    piles: list[Pile]
    copies: int
    by_class: bool


def find(draft: Draft, what: What, usual: Zone, need: Need = ANYTHING) -> Found:
    """All the cards that `what` could mean, and how many of them it does."""
    if what.name in ("top", "bottom"):
        return _end_of_library(draft, what)
    if (half := split_half(what.name)) and not _whole(draft, what.name):
        return _half_of(find(draft, What(half[0], "all", what.zone), usual, need), half[1])
    if (extreme := split_extreme(what.name)) and not _whole(draft, what.name):
        found_all = find(draft, What(extreme[0], "all", what.zone), usual, need)
        return _at_one_end(draft, found_all, what, *extreme[1:])
    zone, by_class, every = what.zone or usual, False, what.copies == "all"
    text, *spared = [what.name] if _whole(draft, what.name) else _EXCEPT.split(what.name, 1)
    text, limits = split_filter(text)
    status = ""
    if (described := split_traits(text)) and not _whole(draft, text):
        text, status, limits = described[0], described[1], limits | described[2]
    if reference := _REFERENCE.fullmatch(text):
        zone, piles = _referred(draft, reference[1], int(reference[2]))
        match = "card"
    elif (found := class_of(text, draft.cards)) and not (" " in text and _whole(draft, text)):
        piles = draft.own() if zone == "battlefield" and not need.stolen else draft.piles(zone)
        match, by_class = found[0], True
        every = every or (found[1] and what.copies is None)
    else:
        piles, match = _named(draft, text, zone, need), "card"
    for name in spared:
        kept = find(draft, What(name, "all", zone), zone).piles
        piles = [pile for pile in piles if pile not in kept]
    narrowed = by_class or limits or status
    cards = Cards.model_construct(match=f"{status}{match}", **limits) if narrowed else None
    able = [
        pile
        for pile in piles
        if need.holds(pile) and (not cards or FullReading(draft, pile).matches(cards, pile))
    ]
    wanted = total(able) if every else what.copies if isinstance(what.copies, int) else 1
    if need.or_fewer and wanted > total(able) and (able or by_class):
        wanted, every = total(able), True
    if not (by_class and every) and not 0 < wanted <= total(able):
        name = (
            what.name if by_class else what.name.replace(text, draft.cards[piles[0].card].name, 1)
        )
        raise IllegalAction(_too_few(name, able, wanted, zone, need))
    return Found(zone, able, wanted, by_class)


def _half_of(found: Found, rounded: str | None) -> Found:
    if found.copies % 2 and not rounded:
        raise IllegalAction(f"There are {show(found.copies)}: add `rounded up` or `rounded down`.")
    copies = (found.copies + (rounded == "up")) // 2
    return found._replace(piles=found.piles if copies else [], copies=copies)


def _at_one_end(draft: Draft, found: Found, what: What, measure: str, greatest: bool) -> Found:
    """One of those that are tied at that end, or all of them."""

    def size(pile: Pile) -> int:
        if measure == "mana value":
            return draft.cards[pile.card].card.mana_value
        return stats(draft, pile).power if measure == "power" else stats(draft, pile).toughness

    if not found.piles:
        raise IllegalAction(f"There is no {what.name} {_where(found.zone)}.")
    end = (max if greatest else min)(map(size, found.piles))
    tied = [pile for pile in found.piles if size(pile) == end]
    wanted = total(tied) if what.copies == "all" else 1 if what.copies is None else what.copies
    if not 0 < wanted <= total(tied):
        raise IllegalAction("Name those one at a time, as in `kill biggest creature`.")
    return found._replace(piles=tied, copies=wanted)


def take(draft: Draft, found: Found) -> list[Pile]:
    """The cards themselves: the blocked first, then the attacking, the damaged and the made."""
    if found.copies == total(found.piles):
        return found.piles
    if len({_likeness(draft, pile) for pile in found.piles}) > 1:
        choices = "; ".join(label(draft, pile, found.zone) for pile in found.piles[:12])
        raise IllegalAction(f"Those differ, so name a pile by its number: {choices}.")
    parts = [part for pile in found.piles for part in pile.by_origin()]
    taken: dict[tuple[int, str], Pile] = {}
    wanted = found.copies
    for part in sorted(parts, key=_precedence):
        if wanted:
            part, before = part.part(wanted), taken.get((part.number, part.card))
            wanted -= part.copies
            if before:
                part = part.resized(part.copies + before.copies, part.made + before.made)
            taken[part.number, part.card] = part
    return list(taken.values())


def _precedence(pile: Pile) -> tuple[bool, ...]:
    attack = pile.attack
    return (
        pile.controller != "horde",
        not (attack and attack.blocked),
        bool(attack and attack.dies),
        not attack,
        not pile.damage,
        not pile.made,
        bool(attack and attack.walker),
    )


def _likeness(draft: Draft, pile: Pile) -> object:
    card, now = draft.cards[pile.card].card, stats(draft, pile)
    abilities = () if "silenced" in pile.marks else (*card.triggers, *card.statics)
    return card.name, now.power, now.toughness, frozenset(now.keywords), abilities


def _end_of_library(draft: Draft, what: What) -> Found:
    size = len(draft.library)
    wanted = size if what.copies == "all" else 1 if what.copies is None else what.copies
    if not 0 < wanted <= size:
        raise IllegalAction(
            f"The library has {counted(size, 'card')}: give a count from 1 to that."
        )
    cards = draft.library[:wanted] if what.name == "top" else draft.library[-wanted:]
    piles = [Pile(len(list(run)), 0, 0, card) for card, run in groupby(cards)]
    return Found("library", piles, wanted, by_class=True)


def _referred(draft: Draft, letter: str, number: int) -> tuple[Zone, list[Pile]]:
    for zone in _IN_SIGHT:
        if HEAP_LETTERS.get(zone, "") == letter:
            for pile in draft.piles(zone):
                if number == (draft.cards[pile.card].index if letter else pile.number):
                    return zone, [pile]
    raise IllegalAction(f"There is no pile #{letter}{number} now. `show battlefield` lists them.")


def _whole(draft: Draft, text: str) -> list[str]:
    return whole_names(text, (info.name for info in draft.cards.values()))


def _named(draft: Draft, text: str, zone: Zone, need: Need) -> list[Pile]:
    piles = draft.piles(zone)

    def names(some: list[Pile]) -> list[str]:
        return list(dict.fromkeys(draft.cards[pile.card].name for pile in some))

    meant = (
        _whole(draft, text)
        or partial_names(text, names([pile for pile in piles if need.holds(pile)]))
        or partial_names(text, names(piles))
    )
    here = [pile for pile in piles if draft.cards[pile.card].name in meant]
    if len(names(here)) > 1:
        raise IllegalAction(f"`{text}` could be {' or '.join(names(here)[:8])}. Type more of it.")
    if here:
        return here
    refusal = f"There is no {meant[0] if meant else f'`{text[:60]}`'} {_where(zone)}."
    for other in _IN_SIGHT:
        there = names(draft.piles(other))
        if other != zone and (
            found := [n for n in meant or partial_names(text, there) if n in there]
        ):
            advice = f": add `from {other}`" if need.any_zone else ""
            if other == "stack":
                advice += f"{', or' if advice else ':'} `step` to resolve it, or `counter` it"
            raise IllegalAction(f"{refusal} {found[0]} is {_where(other)}{advice}.")
    if part_of := zone != "library" and partial_names(text, names(piles)):
        raise IllegalAction(f"{refusal} Did you mean `{part_of[0].casefold()}`?")
    raise IllegalAction(refusal + did_you_mean(text, names(piles) if zone != "library" else ()))


def _where(zone: Zone) -> str:
    return f"{'on' if zone in ('battlefield', 'stack') else 'in'} {PLACES[zone]}"


def _too_few(name: str, able: list[Pile], wanted: int, zone: Zone, need: Need) -> str:
    where = f"{_where(zone)} {need.words}".rstrip()
    if not able:
        return f"There {'are' if name.rpartition(' ')[2] in CLASSES else 'is'} no {name} {where}."
    if wanted < 1:
        return "A count must be at least 1."
    there = "is only 1" if total(able) == 1 else f"are only {show(total(able))}"
    return f"That is too many {name}: there {there} {where}."
