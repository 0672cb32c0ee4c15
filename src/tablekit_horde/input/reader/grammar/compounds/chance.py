"""The grammar of coins, dice and clashes."""

import re
from itertools import pairwise

from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import Effects, Said, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects
from tablekit_horde.input.reader.speech import CLAUSE, CONDITION, PASSAGE
from tablekit_horde.rules.cards import (
    Ask,
    Cards,
    Compare,
    Count,
    If,
    May,
    Move,
    NoteAmount,
    Reveal,
    Roll,
    Sum,
)

_SIDES = {f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)}
_RESULTS = re.compile(r"([0-9]{1,3})(?:(?: — |-)([0-9]{1,3})|(\+))?")

DIE = Phrase("die", _SIDES.get)
DIE.means(6, "six-sided die")

CLAUSE.reads("[you] flip a coin")(lambda: (Roll(),))
CLAUSE.reads("[you] roll a <die>")(lambda die: (Roll(sides=die),))
TERM.reads("the|that result")(lambda scene: "rolled" if scene.rolled > 2 else None)


def _shows(least: int, most: int | None) -> Compare:
    return Compare(amount="rolled", at_least=least, at_most=most)


CONDITION.reads("you win the flip", "(it|the coin) comes up heads")(
    lambda scene: _shows(2, None) if scene.rolled == 2 else None
)
CONDITION.reads("you lose the flip", "(it|the coin) comes up tails")(
    lambda scene: _shows(1, 1) if scene.rolled == 2 else None
)


@PASSAGE.reads("<text>")
def results(scene: Scene, text: Words) -> Said | None:
    """A die's table: each row is a range of results, a bar, and what happens."""
    if scene.rolled <= 2 or "|" not in text[:4]:
        return None
    starts = [at for at in range(len(text)) if text[at - 1] == "." and "|" in text[at : at + 4]]
    effects: Effects = ()
    for start, end in pairwise([*dict.fromkeys([0, *starts]), len(text)]):
        bar = text.index("|", start)
        row = _RESULTS.fullmatch(" ".join(text[start:bar]))
        # "Two of those tokens" are those of the first row.
        first = effects[0].then if effects and isinstance(effects[0], If) else ()
        then = read_effects(text[bar + 1 : end], scene._replace(replacing=first))
        if row is None or then is None:
            return None
        most = None if row[3] else int(row[2] or row[1])
        effects += (If(condition=_shows(int(row[1]), most), then=then),) if then else ()
    return Said(effects, forgetting(scene))


def _clash() -> Effects:
    top = Cards(zone="revealed")
    theirs = Ask(ask="Clash: what is the mana value of a Survivor's top card?", default=2)
    lead = Sum(sum=(Count(count=top, measure="mana value"), Sum(sum=(theirs,), times=-1)))
    return Reveal(), NoteAmount(amount=lead), May(then=(Move(cards=top, to="bottom"),))


CLAUSE.reads("clash with (an opponent|defending player)")(
    lambda scene: None if scene.for_survivors or scene.x == "noted" else _clash()
)
CONDITION.reads("you win")(
    lambda scene: Compare(amount="noted") if scene.last and scene.last == _clash()[-1] else None
)
