"""The grammar of what comes again or stays for good: extra combats, doubled triggers, emblems."""

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS, Abilities, Effects
from tablekit_horde.input.reader.speech import CLAUSE, GIFT, PICK, STATIC, Pick
from tablekit_horde.input.reader.targets import others
from tablekit_horde.rules.cards import Cards, ExtraTurn, Lasts, Replace

CLAUSE.reads(
    "after this [main|combat] phase , there is an additional combat phase"
    " [followed by an additional main phase]",
    "(there is|there's) an additional combat phase after this [main|combat] phase"
    " [[,] followed by an additional main phase]",
)(lambda: (ExtraTurn(combat=True),))
# Attackers are known only until the combat ends, which is as long as any card needs.
PICK.reads_for_horde("all creatures [you control] that attacked this turn")(
    lambda: Pick(Cards(match="attacking creature"))
)

CAUSING = Phrase[str]("causing")
CAUSING.means("enters", "entering [the battlefield]")
CAUSING.means("dies", "dying")
CAUSING.means("attacks", "attacking")
CAUSING.means("combat damage", "dealing combat damage to a player")

HOLDERS = Phrase[Cards]("holders")
HOLDERS.reads("a|an <permanents>")(lambda permanents: permanents)
HOLDERS.reads("another <permanents>")(lambda permanents: others(permanents))


@STATIC.reads_for_horde(
    "if a triggered ability of <holders> triggers , (it|that ability) triggers an additional time",
    "if a|an <permanents> <causing> causes a triggered ability of <holders> to trigger ,"
    " that ability triggers an additional time",
)
def doubled_triggers(
    holders: Cards, permanents: Cards | None = None, causing: str | None = None
) -> Abilities | None:
    cause = permanents or Cards(side="all")
    more = Replace(what="triggers", cards=holders, plus=1, name=causing, onto=cause)
    return Abilities(statics=(more,)) if holders.side == YOURS else None


@CLAUSE.reads_for_horde("you get an emblem with <abilities>")
def emblem(abilities: Abilities) -> Effects | None:
    if abilities.has_only("unused"):
        return ()
    if not abilities.has_only("statics", "triggers", "unused"):
        return None
    return (Lasts(statics=abilities.statics, triggers=abilities.triggers, until="ever"),)


GIFT.means(
    {"keywords": ("attacks despite defender",)},
    "can attack as though (it|they) didn't have defender",
)
GIFT.means(
    {"keywords": ("damage by toughness",)},
    "assign|assigns combat damage equal to (its|their) toughness rather than (its|their) power",
)
STATIC.means(
    Abilities(keywords=("damage as if unblocked",)),
    "you may have ~ assign its combat damage as though it weren't blocked",
)
