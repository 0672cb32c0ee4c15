"""What in a deck breaks a game: an endless library, tokens that cannot live, and loops."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from tablekit import IllegalAction, Match
from tablekit_horde.game import Horde
from tablekit_horde.rules.cards import Card, Deck, Entry, Move, Trigger, walk
from tablekit_horde.rules.model.instructions import Reminder
from tablekit_horde.rules.model.options import Rules
from tablekit_horde.rules.turn.agenda import LOOP_STOPPED

_SHUFFLES_BACK = re.compile(r"put into a graveyard from anywhere.*shuffle.*library")
_RECURRING = frozenset({"put into graveyard", "upkeep", "end step", "combat", "survivors upkeep"})
_BYSTANDER = Card.model_construct(name="Bystander", types=("creature",), power=0, toughness=1)
_IN_ORDER = {
    "library": (100,),
    "wave_end": "nontoken",
    "waves": (),
    "wave_size": 0,
    "safe_start": 0,
}
_MOST_CARDS = 120
_MOST_NAMES = 12
_MOST_STEPS = 600
_MOST_LOOPS = 5
_MOST_TURNS_IN_A_ROW = 12


def hazards(deck: Deck, rules: Rules) -> list[str]:
    """A warning for each."""
    cards = list({entry.card.name: entry.card for entry in deck.entries}.values())
    endless = [
        f"{card.name} puts cards from the graveyard back into the library, so damage alone may "
        "never empty it, and the Survivors may be unable to win. Take it out, or exile it in play."
        for card in cards
        if _refills(card)
    ]
    sizeless = [
        f"{card.name} is 0/0, and so dies as it enters unless another card makes it larger. "
        f'To play it at a size, write one: "2/2 {card.name} Token".'
        for card in cards
        if card.token and card.toughness == 0 and not (card.triggers or card.statics)
    ]
    return [*endless, *sizeless, *_misfits(deck, rules), *_loops(cards, rules)]


def _misfits(deck: Deck, rules: Rules) -> Iterator[str]:
    """Where the deck lacks what the rules go by."""
    plain = [e.card for e in deck.entries if not e.token and "basic" not in e.card.types]
    unrated = list(dict.fromkeys(card.name for card in plain if not card.rarity))
    if rules.wave_end == "uncommon" and not rules.wave_size and unrated:
        more = f"; and {len(unrated) - _MOST_NAMES} more" if unrated[_MOST_NAMES:] else ""
        yield (
            f"A card of unknown rarity ends a wave: {'; '.join(unrated[:_MOST_NAMES])}{more}. "
            "`tablekit horde cards update` fetches rarities."
        )
    bosses = sum(e.count for e in (*deck.entries, *deck.reserve) if e.role == "boss")
    if rules.bosses_at and bosses != len(rules.bosses_at):
        yield (
            f"`bosses_at` has times for {len(rules.bosses_at)}, and the list has {bosses} under "
            f"`Bosses`: {min(bosses, len(rules.bosses_at))} will come."
        )


def _refills(card: Card) -> bool:
    return bool(_SHUFFLES_BACK.search(card.text or "")) or any(
        isinstance(effect, Move)
        and effect.to in ("library", "top", "bottom")
        and effect.cards.zone == "graveyard"
        and effect.cards.side != "survivors"
        for trigger in walk(card)
        if isinstance(trigger, Trigger) and not _RECURRING.isdisjoint(trigger.when)
        for effect in walk(trigger.effects)
    )


def _loops(cards: list[Card], rules: Rules) -> Iterator[str]:
    """Found by play, since a loop may take any number of cards, and any of their abilities."""
    known = [card for card in cards if card.automation != "unknown"]
    cards = sorted(known, key=lambda card: (bool(card.spell), not card.triggers))[:_MOST_CARDS]
    for _ in range(_MOST_LOOPS if any(card.triggers or card.spell for card in cards) else 0):
        found = _first_loop(cards, rules)
        if found is None:
            return
        name, warning = found
        yield warning
        if not any(card.name == name for card in cards):
            return
        cards = [card for card in cards if card.name != name]


def _first_loop(cards: list[Card], rules: Rules) -> tuple[str, str] | None:
    """The card that a loop was stopped at, if any, and the warning."""
    entries = [Entry.model_construct(card=card, count=1) for card in cards]
    entries.append(Entry.model_construct(card=_BYSTANDER, count=300))
    whole = rules.model_copy(update={**_IN_ORDER, "setup_turns": 1, "life": 10**9})
    game = Horde(Deck.model_construct(entries=tuple(entries)), rules=whole, shuffle=False)
    match, turns_in_a_row = Match(game, seed=1), 0
    for command in islice(_trial(match, cards), _MOST_STEPS):
        before = match.phase
        with suppress(IllegalAction):
            for event in match.play(command):
                if isinstance(event, Reminder) and event.sentence == LOOP_STOPPED:
                    return event.cause, (
                        f"{event.cause} is part of a loop: alone or with other cards of this deck, "
                        "it triggers without end. A game stops the loop and leaves it to the table."
                    )
        began = before != match.phase == "reveal"
        turns_in_a_row = 0 if match.phase == "survivors" else turns_in_a_row + began
        if turns_in_a_row > _MOST_TURNS_IN_A_ROW:
            return "", "The cards of this deck can give the Horde extra turns without end."
    return None


def _trial(match: "Match[Any, Any, Any]", cards: list[Card]) -> Iterator[str]:
    """Cast one of each card. Then let a copy of each creature come and die, and play on."""
    names = [card.name for card in cards if "creature" in card.types]
    deaths = [f"{verb} 1 {name}" for name in names for verb in ("token", "kill")]
    for command in (f"intensity {len(cards) + 2}", "next", "intensity 1", *deaths, "next"):
        yield command
        while match.state.question or match.phase not in ("survivors", "over"):
            yield "next"
