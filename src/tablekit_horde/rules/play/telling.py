"""Instructions and reminders: said at their moment, and kept in sight until the game moves on."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import Replace, Shape
from tablekit_horde.rules.cards.amounts import settled
from tablekit_horde.rules.cards.card import ASKED_OF_THEIRS, SEEN_OF_THEIRS
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.model.events import Affected, Chose
from tablekit_horde.rules.model.instructions import Instruction, Reminder
from tablekit_horde.rules.model.piles import Pile

T = TypeVar("T")

_SPEAKS = {
    "horde": re.compile(r"\b(your?|opponents?)\b", re.IGNORECASE),
    "survivors": re.compile(r"\bopponents?\b", re.IGNORECASE),
}

_WATCHES = {
    "dies": "It watches your creatures die: say so with `died N`.",
    "enters": "It watches your permanents enter: say so with `entered N`.",
    "cast": "It watches your spells: name each with `cast`, or say `cast 1 instant`.",
}


def instruct(draft: Draft, instruction: Instruction) -> None:
    draft.events.append(instruction)
    draft.counts_given = ()
    draft.instructions = _once_more(draft.instructions, instruction)


def remind(draft: Draft, name: str, sentence: str) -> None:
    _remind(draft, Reminder(name, sentence))


def _remind(draft: Draft, reminder: Reminder) -> None:
    draft.events.append(reminder)
    draft.reminders = _once_more(draft.reminders, reminder)


def leave_to_table(draft: Draft, pile: Pile, text: str, *, now: bool = True) -> None:
    """Remind of a card's text. If the table must apply it `now`, wait until it has."""
    _remind(draft, reminder_of(draft, pile, text))
    draft.left_to_table |= now
    draft.counts_given = ()


def reminder_of(draft: Draft, pile: Pile, text: str) -> Reminder:
    """A card's text, and whom it speaks to if it is the printed text and that matters."""
    card = draft.cards[pile.card].card
    speaks = _SPEAKS[pile.controller].search(text) and text[:40] in (card.text or "")
    return Reminder(card.name, text, pile.controller if speaks else None)


def is_for_later(info: CardInfo, text: str) -> bool:
    """Whether text that is shown as a permanent enters has a moment of its own to come."""
    card = info.card
    timed = (one for one in card.triggers if one.when != ("upkeep",))
    return any(one.text == text and one.when != ("cast",) for one in card.reminders) or any(
        getattr(effect, "text", None) == text for one in timed for effect in one.effects
    )


def _once_more(told: tuple[tuple[T, int], ...], notice: T) -> tuple[tuple[T, int], ...]:
    for place, (earlier, times) in enumerate(told):
        if earlier == notice:
            return (*told[:place], (notice, times + 1), *told[place + 1 :])
    return (*told, (notice, 1))


def reminders(info: CardInfo, moment: str) -> list[str]:
    """A card's text that the table must apply at one of `Reminder.when`."""
    texts = [reminder.text for reminder in info.card.reminders if moment in reminder.when]
    if moment == "cast" and not info.card.known and not info.token:
        texts.append("Its text, if it has any, is the table's to apply.")
    if moment == "survivors":
        texts += [
            _WATCHES.get(when, f"Your cards set it off too ({when}): apply that by hand.")
            for trigger in info.card.triggers
            if trigger.of.side != "horde" and not is_idle(trigger.effects)
            for when in trigger.when
            if when in _WATCHES or when not in SEEN_OF_THEIRS
            if when not in ASKED_OF_THEIRS or trigger.of.whole_tribe
            if not trigger.nth
        ]
    return texts


def is_for_its_host(instruction: Instruction) -> bool:
    cards = getattr(instruction.order, "cards", None)
    return cards is not None and cards.terms.pointer == "host"


def standing_orders(draft: Draft, pile: Pile, *, tribal: bool = True) -> Iterator[Instruction]:
    """What a permanent's static abilities ask of the Survivors for as long as it is there.

    A `tribal` one is for a subtype, as all Slivers' are, which the Survivors seldom have.
    """
    info, reading = draft.info(pile), FullReading(draft, pile)
    if pile.owner != "horde":
        return  # They know their own cards.
    for limit in info.limits:
        if limit.cards.side != "horde" and reading.holds(limit.condition):
            yield Instruction(info.name, limit)
    changing: list[Replace | Shape] = [*info.replaces, *info.shapes]
    for static in changing:
        if static.cards.side != "horde" and reading.holds(static.condition):
            yield Instruction(info.name, static)
    for law in info.laws:
        if reading.holds(law.condition):
            yield Instruction(info.name, law)
    for boost in (bonus.boost for bonus in info.bonuses if bonus.boost.cards.side != "horde"):
        if (tribal or not boost.cards.tribal) and reading.holds(boost.condition):
            sizes = {"power": boost.power, "toughness": boost.toughness}
            sums = {part: n * pile.copies for part, n in sizes.items() if isinstance(n, int)}
            yield Instruction(info.name, settled(boost, **sums))


def report(draft: Draft, piles: Sequence[Pile], one: str, many: str) -> None:
    if piles:
        draft.events.append(Affected(draft.named(piles), (one, many), draft.cause))


def wins_the_toss(draft: Draft, name: str) -> bool:
    """Whether the Horde takes a card's "may"."""
    if draft.rules.may == "always" or draft.rng["may"].below(2):
        return True
    draft.events.append(Chose("not to, by a coin toss", name))
    return False
