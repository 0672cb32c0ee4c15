"""Doing the effects that Magic has one word for."""

from typing import assert_never

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import venturing
from tablekit_horde.rules.abilities.on_players import has_horde
from tablekit_horde.rules.abilities.resolving import Resolving
from tablekit_horde.rules.board.reading import counter_size
from tablekit_horde.rules.board.replacing import counters_put
from tablekit_horde.rules.cards import keyword_actions as words
from tablekit_horde.rules.cards.describe import effects_phrase
from tablekit_horde.rules.cards.dungeons import LEADS_TO
from tablekit_horde.rules.cards.keywords import is_marker
from tablekit_horde.rules.model.events import Changed
from tablekit_horde.rules.model.piles import Pile, Side, merged, plus
from tablekit_horde.rules.numbers import show
from tablekit_horde.rules.play import damage, designations, faces, permanents, zones
from tablekit_horde.rules.play.triggering import fire_for

_HARMFUL = frozenset({"age", "doom", "stun"})
_NO_COUNTERS = frozenset({"blessing", "speed", "initiative", "dungeons completed", *LEADS_TO})


def act(now: Resolving, effect: words.KeywordAction) -> list[Pile] | None:
    match effect:
        case words.Proliferate():
            _proliferate(now, _side(effect.who))
        case words.Transform():
            return _transform(now, effect)
        case words.Manifest():
            return _manifest(now, effect)
        case words.Crown():
            designations.crown(now.draft, _side(effect.who))
        case words.Daylight():
            designations.make_it(now.draft, effect.do)
        case words.Venture():
            venturing.venture(now, effect)
        case words.Tempt():
            return designations.tempt(now.draft)
        case _:
            assert_never(effect)
    return None


def _side(who: vocab.Who) -> Side:
    return "horde" if who == "horde" else "survivors"


def _tell(now: Resolving, sentence: str) -> None:
    now.instruct(vocab.Remind.model_construct(text=f"{sentence[0].upper()}{sentence[1:]}."))


def _proliferate(now: Resolving, side: Side) -> None:
    draft, times = now.draft, now.times
    chosen = [
        pile
        for pile in draft.battlefield.values()
        if (worth := _worth(pile)) and (worth > 0) == (pile.controller == side)
    ]
    for pile in chosen:
        for name in _kinds(pile):
            added = counters_put(draft, pile, name, 1) * times
            permanents.add_counters(draft, [draft.battlefield[pile.number]], name, added)
    if side == "survivors":
        for name, loyalty in draft.walkers:
            damage.set_loyalty(draft, name, loyalty + times)
    else:
        damage.add_poison(draft, times * bool(draft.poison))
        for name, count in [held for held in draft.held if held[0] not in _NO_COUNTERS]:
            draft.held = plus(draft.held, [(name, times)])
            draft.events.append(
                Changed(f"The Horde's {name} is now {show(count + times)}.", now.name)
            )
        if "harmful counters" in draft.cards.duties:
            more = f"{show(times)} more of each"
            _tell(now, f"each of your permanents with only -1/-1 or stun counters gets {more}")
    fire_for(draft, "proliferated", side, times, times)


def _kinds(pile: Pile) -> list[str]:
    return [name for name, _ in pile.counters if not is_marker(name)]


def _worth(pile: Pile) -> int:
    """Above 0 if more of its counters are good for a permanent, and below 0 if they are bad."""
    harms = [name in _HARMFUL or min(counter_size(name) or (0,)) < 0 for name in _kinds(pile)]
    return len(harms) - 2 * sum(harms)


def _transform(now: Resolving, effect: words.Transform) -> list[Pile]:
    aim = now.aim(effect)
    if aim.theirs:
        _tell(now, f"on your own board: {effects_phrase([effect])}")
    if effect.do == "turn face up":
        return faces.turn_face_up(now.draft, aim.all)
    cards = now.draft.cards
    # Only day and night turn those that are bound to them.
    parts = [p for p in aim.all if {"daybound", "nightbound"}.isdisjoint(cards[p.card].keywords)]
    if effect.cards.terms.pointer == "self":
        # A second trigger of one face does not turn it back.
        parts = [part for part in parts if part.card == now.source.card]
    return faces.transform(now.draft, parts)


def _manifest(now: Resolving, effect: words.Manifest) -> list[Pile]:
    draft, count = now.draft, now.in_all(effect.count)
    if count and effect.who != "horde":
        _tell(now, effects_phrase([effect.model_copy(update={"count": count})]))
    if not (count and has_horde(effect.who)):
        return []
    cards = zones.lift_top(draft, count * (1 + effect.dread))
    if effect.dread:
        singles = [pile.part(1) for pile in cards for _ in range(pile.copies)]
        pairs = [singles[at : at + 2] for at in range(0, len(singles), 2)]
        cards = [pair.pop(draft.rng["target"].below(len(pair))) for pair in pairs]
        zones.deliver(draft, [pile for pair in pairs for pile in pair], "library", "graveyard")
    hidden = [faces.face_down(draft, pile, ward=effect.cloak) for pile in merged(cards)]
    return zones.deliver(draft, hidden, "library", "battlefield")
