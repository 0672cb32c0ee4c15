"""The grammar of the rarer things done with counters: taking off, moving, choosing, listing."""

from tablekit_horde.input.reader.grammar.actions.effects import put_counters
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS, Effects, Scene
from tablekit_horde.input.reader.speech import CLAUSE, Pick
from tablekit_horde.input.reader.targets import aimed, changed, others
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    Choose,
    Compare,
    Count,
    Counters,
    ForEach,
    If,
    PassCounters,
    Repeat,
    Sum,
    walk,
)

CLAUSE.reads("put another <counter> counter on <it>")(
    lambda counter, it: put_counters(1, counter, Pick(it))
)


@CLAUSE.reads_for_horde("remove <number> <counter> counter|counters from <pick>")
def remove_from_some(number: int, counter: str, pick: Pick) -> Effects | None:
    return aimed(pick, Counters(name=counter, amount=-number), helps=counter.startswith("-"))


@CLAUSE.reads_for_horde("move a <counter> counter from ~ onto <target>")
def move_a_counter(counter: str, target: Cards) -> Effects | None:
    put = put_counters(1, counter, Pick(others(target), 1))
    has_one = Compare(amount=Count(count=SELF, counters=counter))
    if not put or not all(isinstance(one, Counters) and one.cards.side == YOURS for one in put):
        return None
    taken = If(condition=Compare(amount="this way"), then=(Counters(name=counter, amount=-1),))
    return (If(condition=has_one, then=(*put, taken)),)


@CLAUSE.reads_for_horde("put (its|those) counters on <pick>")
def pass_counters(scene: Scene, pick: Pick) -> Effects | None:
    """They are those of the card that has just left, which set the trigger off."""
    effects = (
        aimed(pick, PassCounters(of=changed(scene.that, zone="battlefield")), True)
        if scene.that
        else None
    )
    sides = {word.cards.side for word in walk(effects) if isinstance(word, PassCounters)}
    return effects if sides == {YOURS} else None


@CLAUSE.reads_for_horde(
    "distribute <amount> <counter> counters among (any number of|up to <amount:most>)"
    " (<target:cards>|<permanents:cards>)",
    "distribute a number of <counter> counters equal to <value:amount> among any number of"
    " (<target:cards>|<permanents:cards>)",
)
def distribute_any(
    amount: Amount, counter: str, cards: Cards, most: Amount | None = None
) -> Effects | None:
    """Each goes to a creature at random, so only a share-out with no limit can be played so."""
    one = put_counters(1, counter, Pick(cards, 1)) if most in (None, amount) else None
    return (Repeat(times=amount, then=one),) if one else None


CLAUSE.reads_for_horde("support x")(
    lambda scene: (
        scene.x
        and aimed(
            Pick(
                Cards(match="other creature" if "creature" in scene.traits else "creature"),
                scene.x,
                True,
            ),
            Counters(),
            helps=True,
        )
    )
)


@CLAUSE.reads("remove all <counter> counters from <it>")
def remove_all_counters(counter: str, it: Cards) -> Effects | None:
    all_of_them = Sum(sum=(Count(count=it, counters=counter),), times=-1)
    one = it.match in ("self", "that") and it.side == YOURS
    return aimed(Pick(it), Counters(name=counter, amount=all_of_them), None) if one else None


COUNTERS_TO_CHOOSE = Phrase[tuple[str, ...]]("counters_to_choose")
COUNTERS_TO_CHOOSE.reads("or [a|an] <counter> counter")(lambda counter: (counter,))
COUNTERS_TO_CHOOSE.reads("[a|an] <counter> [counter] [,] <counters_to_choose:rest>")(
    lambda counter, rest: (counter, *rest)
)


@CLAUSE.reads("put [your choice of] <counters_to_choose:counters> on <it>")
def choice_of_counters(counters: tuple[str, ...], it: Cards) -> Effects | None:
    modes = [aimed(Pick(it), Counters(name=counter), None) for counter in counters]
    return (Choose(modes=tuple(filter(None, modes))),) if all(modes) else None


@CLAUSE.reads_for_horde("double the number of each kind of counter on <pick>")
def double_all_counters(pick: Pick) -> Effects | None:
    that = Cards(match="that")
    own = pick.cards.side == YOURS or (pick.cards.side == "all" and (pick.count or pick.optional))
    return aimed(pick, ForEach(then=(PassCounters(cards=that, of=that),)), True) if own else None


CLAUSE.reads_for_horde("put ~'s counters on <it>")(
    lambda it: aimed(Pick(it), PassCounters(), True) if it.side == YOURS else None
)
