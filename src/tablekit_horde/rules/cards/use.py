"""Which of a card's abilities a Horde has no use for, and which are left to the table."""

from typing import Literal, get_args

from tablekit_horde.rules.cards.abilities import Step, Trigger, is_idle
from tablekit_horde.rules.cards.amounts import Ask, Confirm, Count
from tablekit_horde.rules.cards.base import Word, walk
from tablekit_horde.rules.cards.card import SEEN_OF_THEIRS, Automation, Card
from tablekit_horde.rules.cards.chairs import reaches_across, turned
from tablekit_horde.rules.cards.effects import Remind


def is_unused(card: Card) -> bool:
    """Whether it has abilities, and the Horde uses none of them."""
    sized = not all(part is None or isinstance(part, int) for part in (card.power, card.toughness))
    triggers = (trigger for trigger in card.triggers if not is_idle(trigger.effects))
    used = sized or card.keywords or any(triggers) or card.statics or not is_idle(card.spell)
    return bool(card.unused or card.triggers or card.spell) and not (used or card.reminders)


def left_to_the_table(card: Card) -> list[str]:
    """Each clause that the program only reminds of, once."""
    timed = (word.text for word in walk(card) if isinstance(word, Remind))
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
