"""The grammar of the one-word ways to get more: amass, populate, proliferate and the like."""

from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.keywords import has_counters
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOU, Abilities, Effects, Scene
from tablekit_horde.input.reader.speech import (
    CAUSES,
    CLAUSE,
    CONDITION,
    DEED,
    IT,
    LINE,
    Cause,
    Deed,
)
from tablekit_horde.input.reader.subtypes import CREATURE_TYPES
from tablekit_horde.input.reader.sums import counted_first
from tablekit_horde.rules.cards import (
    Activated,
    Amount,
    Cards,
    Compare,
    Count,
    Counters,
    Create,
    DrawDiscardMill,
    If,
    Lasts,
    Manifest,
    Proliferate,
    Repeat,
    Shape,
)
from tablekit_horde.rules.cards.abilities import token_of
from tablekit_horde.rules.cards.trinkets import trinket

ACTION = Phrase[Effects]("action")
"""What its controller does by one word, and may do several times."""
TIMES = Phrase[Amount]("times")
TIMES.means(2, "twice")
TIMES.means(1, "again")
TIMES.reads(
    "<amount> times",
    "once for each <counted:amount>",
    "a number of times equal to <value:amount>",
)(lambda amount: amount)


@CLAUSE.reads("[you] <action> [<times>]")
def acts(action: Effects, times: Amount = 1) -> Effects:
    return action if times == 1 else (Repeat(times=times, then=action),)


@ACTION.reads("amass [<trait>] <amount>")
def amass(amount: Amount, trait: str = "Zombie") -> Effects | None:
    if trait not in CREATURE_TYPES:
        return None
    armies = Cards(match="Army")
    strangers = Cards(match=f"Army non-{trait}")
    also = Shape(cards=Cards(match="host"), also=(trait,))
    enlist = Lasts(cards=strangers, statics=(also,), until="ever")
    army = token_of(f"0/0 black {trait} Army")
    muster = (
        If(condition=Compare(amount=Count(count=armies), at_most=0), then=(Create(token=army),)),
        If(condition=Compare(amount=Count(count=strangers)), then=(enlist,)),
    )
    return counted_first(
        amount, lambda many: (*muster, Counters(cards=armies, count=1, amount=many, target=False))
    )


@IT.reads("the (army you amassed|amassed army)")
def amassed(scene: Scene) -> Cards | None:
    on_an_army = isinstance(scene.last, Counters) and scene.last.cards.match == "Army"
    return Cards(match="those") if on_an_army else None


TERM.reads("the amassed army's <measure>")(
    lambda scene, measure: Count(count=army, measure=measure) if (army := amassed(scene)) else None
)


@ACTION.reads("incubate <amount>")
def incubate(amount: Amount) -> Effects:
    incubator, it = Create(token=trinket("Incubator")), Cards(match="those")
    return counted_first(amount, lambda many: (incubator, Counters(cards=it, amount=many)))


@ACTION.reads("recruit")
def recruit() -> Effects:
    soldier = Create(token=token_of("1/1 white Human Soldier"))
    enlists = If(
        condition=Compare(amount=Count(count=Cards(match="those non-land"))), then=(soldier,)
    )
    return DrawDiscardMill(do="draw"), DrawDiscardMill(do="discard"), enlists


ACTION.reads("manifest dread")(lambda: (Manifest(dread=True),))
ACTION.reads("populate")(lambda: (Create(copy_of=Cards(match="token creature")),))
ACTION.reads("proliferate")(lambda: (Proliferate(),))
CAUSES.reads("when|whenever you proliferate")(
    lambda: (Cause(("proliferated",), Cards(), player=YOU),)
)


@DEED.reads("investigate|investigates [<times>]")
def investigate(times: Amount = 1) -> Deed:
    return lambda who: (Create(token=trinket("Clue"), count=times, who=who),)


@CLAUSE.reads("adapt <amount>")
def adapt(amount: Amount) -> Effects:
    return (If(condition=has_counters("+1/+1", at_most=0), then=(Counters(amount=amount),)),)


@CLAUSE.reads("monstrosity <amount>")
def monstrosity(amount: Amount) -> Effects:
    grows = (Counters(name="monstrous"), Counters(amount=amount))
    return (If(condition=has_counters("monstrous", at_most=0), then=grows),)


CONDITION.reads("~ is monstrous")(lambda: has_counters("monstrous"))
LINE.reads("outlast $")(
    lambda: Abilities(activated=(Activated(tap=True, effects=(Counters(),)),), unused=("Outlast",))
)
