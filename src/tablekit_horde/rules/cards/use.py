"""Which of a card's abilities a Horde has no use for, and which are left to the table."""

import re
from typing import Literal, get_args

from tablekit_horde.rules.cards.abilities import Boost, Static, Trigger
from tablekit_horde.rules.cards.activation import Activate, is_equip, is_used, words_in_use
from tablekit_horde.rules.cards.amounts import Ask, Confirm, Count
from tablekit_horde.rules.cards.answers import Attach
from tablekit_horde.rules.cards.base import Word, walk
from tablekit_horde.rules.cards.card import SEEN_OF_THEIRS, Automation, Card, Reminder
from tablekit_horde.rules.cards.chairs import reaches_across, turned
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.cards.describe import ability_phrase, sentence
from tablekit_horde.rules.cards.effects import Remind
from tablekit_horde.rules.cards.moments import Step
from tablekit_horde.rules.cards.standing import Shape

_IN_COMBAT = frozenset(
    {"attacks", "blocks", "blocked", "unblocked", "combat damage", "damaged", "wounds", "kills"}
    | {"planeswalker damage"}
)
_ACTIVATED = re.compile(r"^[^.]*: |^Crew |^Outlast|^Reconfigure")


def is_unused(card: Card, activate: Activate = "never") -> bool:
    """Whether it has abilities, and the Horde uses none of them. Just to be attached is no use."""
    if card.reminders or not any(
        (card.unused, card.triggers, card.spell, card.activated, card.statics)
    ):
        return False
    words = list(words_in_use(card, activate))
    # A Vehicle that nobody crews is never a creature, and a creature with bestow never an Aura.
    parked = "Vehicle" in card.subtypes and not any(isinstance(word, Shape) for word in words)
    idle = set() if any(isinstance(word, Attach) for word in words) else {"host"}
    sized = not all(part is None or isinstance(part, int) for part in (card.power, card.toughness))
    abilities = (one for one in card.activated if is_used(one, activate) and not is_equip(one))
    triggers = (
        trigger
        for trigger in card.triggers
        if trigger in words and not (is_idle(trigger.effects) or is_equip(trigger))
        if trigger.of.match not in idle
        if not (parked and trigger.of.match == "self" and _IN_COMBAT.issuperset(trigger.when))
    )
    statics = (static for static in card.statics if _holds(static, idle, activate))
    own = ((sized or card.keywords) and not parked) or not is_idle(card.spell)
    hides = card.morph == "megamorph" and activate == "once"
    return not (own or hides or any(abilities) or any(triggers) or any(statics))


def _holds(static: Static, idle: set[str], activate: Activate) -> bool:
    if not isinstance(static, Boost):
        return True
    gives = static.power or static.toughness or static.keywords or static.triggers or static.loses
    lends = any(is_used(ability, activate) for ability in static.activated)
    return static.cards.match not in idle and bool(gives or lends)


def never_used(card: Card, activate: Activate = "never") -> list[str]:
    """The abilities that the Horde has no use for: as printed, or else in our words."""
    idle = [one for one in card.activated if not is_used(one, activate)]
    if activate == "never" and card.unused:
        return list(card.unused)
    printed = [line for line in card.unused if not _ACTIVATED.search(line)]
    return [*printed, *(sentence(ability_phrase(ability)) for ability in idle)]


def left_to_the_table(card: Card, activate: Activate | None = None) -> list[str]:
    """Each clause that the program only reminds of, once. With `activate`, as the Horde's."""
    words = words_in_use(card, activate) if activate else walk(card)
    timed = (word.text for word in words if isinstance(word, Remind | Reminder))
    return list(dict.fromkeys([*(reminder.text for reminder in card.reminders), *timed]))


def level_for_survivors(card: Card) -> Automation | Literal["none"]:
    """How much of a Survivor's card the program plays; `none` if it needs nothing."""
    seated = turned(card)
    if not (card.known and card.types):
        return "unknown"
    if left_to_the_table(seated):
        return "reminds"
    abilities = (*seated.spell, *seated.triggers, *seated.statics, *seated.activated)
    played = tuple(filter(reaches_across, abilities))
    if not (played or card.loyalty):
        return "none"
    return "asks" if any(map(_asks_a_survivor, walk(played))) else "full"


def _asks_a_survivor(word: Word) -> bool:
    if isinstance(word, Count):
        return word.count.side != "horde"
    if isinstance(word, Trigger):
        seen = SEEN_OF_THEIRS | {*get_args(Step), "leaves"}
        own = word.of.side != "horde" or word.of.match == "self"
        return own and not seen.issuperset(word.when)
    return isinstance(word, Ask | Confirm)
