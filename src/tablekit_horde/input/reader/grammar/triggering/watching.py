"""The grammar of triggers on what the other side does, and on life gained and lost."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS
from tablekit_horde.input.reader.speech import CAUSES, HAPPENING, Cause, Fields
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.rules.cards import Cards, Moment

DOING = Phrase[str]("doing")
"""The side of the player who does something."""
DOING.means(THEIRS, "an opponent")
DOING.means("all", "a player")


def _on(moment: Moment, side: str, cards: Cards | None = None) -> tuple[Cause, ...]:
    return (Cause((moment,), changed(cards or Cards(), side=side)),)


@CAUSES.reads("when|whenever <doing:side> casts a|an [<kind>] spell [<limits>]")
def cast_by(
    side: str, kind: str = "card", limits: Fields | None = None
) -> tuple[Cause, ...] | None:
    spells = limited(kind, limits)
    return _on("cast", side, spells) if spells else None


CAUSES.reads("whenever an opponent gains life")(lambda: _on("life gained", THEIRS))
CAUSES.reads("whenever an opponent loses life")(lambda: _on("life lost", THEIRS))
CAUSES.reads("whenever a|an <permanents> blocks")(
    lambda permanents: _on("blocks", THEIRS, permanents) if permanents.side != YOURS else None
)
CAUSES.reads("when|whenever a|an <permanents> enters under an opponent's control")(
    lambda permanents: _on("enters", THEIRS, permanents)
)
CAUSES.reads(
    "when|whenever a|an <permanents> is put into an opponent's graveyard [from the battlefield]"
)(lambda permanents: _on("dies", THEIRS, permanents))

# The program sees all that the Horde does, so a Survivor's card can watch more.
CAUSES.reads_for_survivors("whenever you gain life")(lambda: _on("life gained", YOURS))
CAUSES.reads("whenever you lose life")(lambda: _on("life lost", YOURS))
CAUSES.reads_for_survivors("whenever <doing:side> draws a card")(lambda side: _on("drawn", side))
CAUSES.reads_for_survivors("whenever <doing:side> discards a card")(
    lambda side: _on("discarded", side)
)
CAUSES.reads_for_survivors("whenever <doing:side> sacrifices a|an|another <permanents>")(
    lambda side, permanents: _on("sacrificed", side, permanents)
)
CAUSES.reads_for_survivors(
    "whenever a [<kind>] card is put into an opponent's graveyard from anywhere"
)(lambda kind="card": _on("put into graveyard", THEIRS, Cards(match=kind)))
CAUSES.reads_for_survivors(
    "whenever a|an <permanents> attacks you [or a planeswalker you control]"
)(lambda permanents: _on("attacks", THEIRS, permanents))
CAUSES.reads_for_survivors("whenever a|an <permanents> deals [combat] damage to you")(
    lambda permanents: _on("combat damage", THEIRS, permanents)
)
# What a Horde never does, a Survivor may: the table says when.
HAPPENING.reads_for_survivors("blocks [a <permanents>]", "is turned face up")(
    lambda permanents=None: ("told",)
)
CAUSES.reads_for_survivors("whenever you cycle (a|another) card", "whenever ~ mutates")(
    lambda: (Cause(("told",)),)
)


# Damage to the Horde is all the life that it loses.
CAUSES.reads_for_horde("whenever you're dealt damage")(lambda: _on("life lost", YOURS))


CAUSES.reads_for_horde(
    "whenever combat damage is dealt to you [or a planeswalker you control]",
    "when|whenever you're dealt combat damage",
)(lambda: (Cause(("survivors hit",)),))


CAUSES.reads_for_horde(
    "whenever an opponent is dealt noncombat damage",
    "whenever a source you control deals noncombat damage to an opponent",
)(lambda: (Cause(("life lost",), Cards(side=THEIRS), name="noncombat damage"),))
