"""The grammar of the monarch and the Ring."""

from tablekit_horde.input.reader.scene import THEIRS, YOU
from tablekit_horde.input.reader.speech import CAUSES, CLAUSE, CONDITION, Cause
from tablekit_horde.rules.cards import Cards, Compare, Crown, Tempt

CLAUSE.means((Crown(who=YOU),), "you become the monarch", "target player becomes the monarch")
CLAUSE.reads("<player> becomes the monarch")(
    lambda player: None if player.startswith("each") else (Crown(who=player),)
)
CONDITION.reads("you're the monarch")(lambda: Compare(amount="monarch"))
CONDITION.reads("you're not the monarch")(lambda: Compare(amount="monarch", at_most=0))
CONDITION.reads("an opponent is the monarch")(lambda: Compare(amount="opposing monarch"))
CONDITION.reads("there is no monarch")(lambda: Compare(amount="any monarch", at_most=0))
CAUSES.reads("whenever you become the monarch")(lambda: (Cause(("crowned",), Cards()),))
CAUSES.reads("whenever an opponent becomes the monarch")(
    lambda: (Cause(("crowned",), Cards(side=THEIRS), player="that survivor"),)
)

CLAUSE.means((Tempt(),), "the ring tempts you")
CAUSES.means((Cause(("tempted",), player=YOU),), "when|whenever the ring tempts you")
