"""The table's own words for the commands. The first phrase that fits a line is its meaning.

`wording.pattern` explains the shorthand. A line comes here without its subject.
"""

from tablekit_horde.rules.commands.phrases.cards import ON_CARDS, THE_CARD_FIRST, THE_HORDES_OWN
from tablekit_horde.rules.commands.phrases.own import OWN_CARDS
from tablekit_horde.rules.commands.phrases.totals import DAMAGE, TOTALS
from tablekit_horde.rules.commands.phrases.turns import ANSWERS, LOOKING, MOVING_ON

__all__ = ["ANSWERS", "LOOKING", "PHRASES"]

PHRASES = (
    *MOVING_ON,
    *OWN_CARDS,
    *DAMAGE,
    *TOTALS,
    *THE_HORDES_OWN,
    *ON_CARDS,
    *THE_CARD_FIRST,
    *LOOKING,
)
