"""Which of a card's abilities a Horde has no use for, and which are left to the table."""

from tablekit_horde.rules.cards.abilities import is_idle
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.card import Card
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
