"""The grammar of winning the game. The Survivors are one team, and lose together."""

from tablekit_horde.input.reader.scene import YOU
from tablekit_horde.input.reader.speech import CLAUSE, DEED, Deed
from tablekit_horde.rules.cards import Win

CLAUSE.reads_for_horde("you win the game")(lambda: (Win(),))


@DEED.reads_for_horde("lose|loses the game")
def loses_the_game() -> Deed:
    """A card that would lose it for the Horde was not made for one, so the table decides."""
    return lambda who: None if who in (YOU, "each player") else (Win(),)
