"""Which of a card's abilities a Horde has no use for, and which are left to the table."""

from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.effects import Remind


def is_unused(card: Card) -> bool:
    """Whether it has abilities, and the Horde uses none of them."""
    sized = not all(part is None or isinstance(part, int) for part in (card.power, card.toughness))
    used = sized or card.keywords or card.triggers or card.statics or card.spell or card.reminders
    return bool(card.unused) and not used


def left_to_the_table(card: Card) -> list[str]:
    """Each clause that the program only reminds of, once."""
    timed = (word.text for word in walk(card) if isinstance(word, Remind))
    return list(dict.fromkeys([*(reminder.text for reminder in card.reminders), *timed]))
