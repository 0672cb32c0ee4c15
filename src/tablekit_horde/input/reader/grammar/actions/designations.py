"""The grammar of the monarch and the Ring."""

from tablekit_horde.input.reader.scene import THEIRS, YOU
from tablekit_horde.input.reader.speech import CAUSES, CLAUSE, CONDITION, IT, Cause
from tablekit_horde.rules.cards import Cards, Compare, Count, Crown, Tempt

CLAUSE.reads("(you become|target player becomes) the monarch")(lambda: (Crown(),))
CLAUSE.reads("<player> becomes the monarch")(
    lambda player: None if player.startswith("each") else (Crown(who=player),)
)
CONDITION.reads("you're the monarch")(lambda: Compare(amount="monarch"))
CONDITION.reads("you're not the monarch")(lambda: Compare(amount="monarch", at_most=0))
CONDITION.reads("(an opponent|defending player) is the monarch")(
    lambda: Compare(amount="opposing monarch")
)
CONDITION.reads("there is no monarch")(lambda: Compare(amount="any monarch", at_most=0))
CAUSES.reads("whenever you become the monarch")(lambda: (Cause(("crowned",), Cards()),))
CAUSES.reads("whenever an opponent becomes the monarch")(
    lambda: (Cause(("crowned",), Cards(side=THEIRS), player="that survivor"),)
)

CLAUSE.reads("the ring tempts you")(lambda: (Tempt(),))
CAUSES.means((Cause(("tempted",), player=YOU),), "when|whenever the ring tempts you")


CAUSES.reads("whenever you choose a creature as your ring-bearer")(
    lambda: (
        Cause(
            ("tempted",),
            player=YOU,
            condition=Compare(amount=Count(count=Cards(match="ring-bearer"))),
        ),
    )
)
IT.reads("your ring-bearer")(lambda: Cards(match="ring-bearer"))
CONDITION.reads("~ is your ring-bearer")(
    lambda: Compare(amount=Count(count=Cards(match="self ring-bearer")))
)
CONDITION.reads("you chose a creature other than ~ as your ring-bearer")(
    lambda: Compare(amount=Count(count=Cards(match="other ring-bearer")))
)
