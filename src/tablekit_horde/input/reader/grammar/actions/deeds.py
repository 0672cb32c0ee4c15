"""What creatures and players do by one word: fight, explore, connive, bolster, get energy."""

import re

from tablekit_horde.input.reader.grammar.actions.effects import Victim
from tablekit_horde.input.reader.grammar.actions.multiplying import acts
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, THEIRS, YOURS, Effects
from tablekit_horde.input.reader.speech import CLAUSE, CONDITION, COUNTED, DEED, Deed, Pick
from tablekit_horde.input.reader.sums import times
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    Amount,
    Cards,
    Choose,
    ChooseType,
    Compare,
    Count,
    Counters,
    Create,
    DrawDiscardMill,
    Held,
    Hit,
    If,
    May,
    Move,
    PlayerCounters,
    Reveal,
    SingleOut,
)
from tablekit_horde.rules.cards.abilities import token_of
from tablekit_horde.rules.cards.amounts import Ask, Sum

ACTOR = Phrase[tuple[Effects, Cards]]("actor")
"""One creature of the controller's: what picks it, and how it is pointed at from then on."""


@ACTOR.reads("<pick>")
def actor(pick: Pick) -> tuple[Effects, Cards] | None:
    cards = pick.cards
    if cards.side == THEIRS or cards.zone != "battlefield" or pick.optional:
        return None
    if cards.terms.pointer in ("self", "that", "host"):
        return (), cards
    if pick.count != 1 and cards.terms.pointer != "those":
        return None
    return (SingleOut(cards=changed(cards, side=YOURS), count=pick.count),), Cards(match="that")


CLAUSE.reads_for_horde("choose a|an <permanents>")(
    lambda permanents: (
        (SingleOut(cards=permanents, count=1, target=False),) if permanents.side == YOURS else None
    )
)
CLAUSE.reads("choose <target>")(
    lambda target: (SingleOut(cards=target, count=1),) if target.side == YOURS else None
)


@CLAUSE.reads("<actor> fight|fights <pick>")
def fight(actor: tuple[Effects, Cards], pick: Pick) -> Effects | None:
    picking, own = actor
    blow = Hit(amount=Count(count=own, measure="power"))
    blows = aimed(Pick(pick.cards, pick.count), blow, helps=False)
    foe = Cards(match="those", side=THEIRS)
    if not blows or pick.cards.side == YOURS or (pick.count != 1 and pick.cards != foe):
        return None
    blows += (Hit(cards=own, amount=Count(count=foe, measure="power")),)
    return picking + ((May(then=blows),) if pick.optional else blows)


@CLAUSE.reads("<actor> deals damage equal to [<times:fold>] its power to <victim>")
def bite(actor: tuple[Effects, Cards], victim: Victim, fold: Amount = 1) -> Effects | None:
    picking, own = actor
    power = times(fold, Count(count=own, measure="power"))
    blow = None if power is None else victim(power)
    return picking + blow if blow else None


@CLAUSE.reads("<actor> explore|explores [<times:often>]")
def explore(actor: tuple[Effects, Cards], often: Amount = 1) -> Effects:
    picking, own = actor
    top = Cards(zone="revealed")
    is_land = Compare(amount=Count(count=changed(top, match="land")))
    grows = (Counters(cards=own), May(then=(Move(cards=top, to="graveyard"),)))
    sorts = If(condition=is_land, then=(Move(cards=top, to="hand"),), otherwise=grows)
    return picking + (acts((Reveal(deed="explores"), sorts), often) or ())


CLAUSE.reads("<actor> explores , then it explores again")(lambda actor: explore(actor, 2))


@CLAUSE.reads("<actor> connive|connives [<amount>]")
def connive(actor: tuple[Effects, Cards], amount: Amount = 1) -> Effects | None:
    picking, own = actor
    loots = (DrawDiscardMill(do="draw", count=amount), DrawDiscardMill(do="discard", count=amount))
    grows = Counters(cards=own, amount=Count(count=Cards(match="those non-land")))
    steady = isinstance(amount, int) or (
        isinstance(amount, Count) and amount.count.zone == "battlefield"
    )
    return (*picking, *loots, grows) if steady else None


@CLAUSE.reads("<actor> endures <amount>")
def endure(actor: tuple[Effects, Cards], amount: Amount) -> Effects:
    picking, own = actor
    spirit = Create(token=token_of("0/0 white Spirit"), power=amount, toughness=amount)
    choice = (Choose(modes=((Counters(cards=own, amount=amount),), (spirit,))),)
    at_all = (If(condition=Compare(amount=amount), then=choice),)
    return picking + (choice if isinstance(amount, int) else at_all)


@CLAUSE.reads("bolster <amount>")
def bolster(amount: Amount) -> Effects:
    weakest = Cards(match="creature", least="toughness")
    return (Counters(cards=weakest, count=1, amount=amount, target=False),)


@CLAUSE.reads("[you] blight <number>")
def blight(number: int) -> Effects:
    own = Cards(match="creature")
    return (Counters(cards=own, count=1, name="-1/-1", amount=number, target=False),)


@CLAUSE.reads("learn")
def learn() -> Effects:
    """The Horde has no cards outside the game."""
    draws = If(condition=Compare(amount="this way"), then=(DrawDiscardMill(do="draw"),))
    return (May(then=(DrawDiscardMill(do="discard"), draws)),)


CLAUSE.reads("choose a creature type")(lambda: (ChooseType(),))

ENERGY = Phrase[Amount](
    "energy", lambda word: word.count("e") if re.fullmatch(r"(\{e\})+", word) else None
)
ENERGY.reads("<amount> {e}", "an amount of {e} equal to <value:amount>")(lambda amount: amount)
HELD = Phrase("held", lambda word: word if word in ("experience", "rad") else None)


@DEED.reads(
    "get|gets <energy:amount>",
    "get|gets <amount> <held> counter|counters",
    "get|gets a number of <held> counters equal to <value:amount>",
)
def gets(amount: Amount, held: str = "energy") -> Deed:
    if held == "rad" and FOR_SURVIVORS.get():
        return lambda who: None
    return lambda who: (PlayerCounters(name=held, amount=amount, who=who),)


CLAUSE.reads("[you] pay <energy>")(
    lambda energy: (
        (PlayerCounters(name="energy", amount=-energy),) if isinstance(energy, int) else None
    )
)
COUNTED.reads_for_horde("rad counters among players")(
    lambda: Sum(sum=(Held(held="rad"), Ask(ask="How many rad counters do the Survivors have?")))
)
COUNTED.reads("experience counter|counters you have")(lambda: Held(held="experience"))
CONDITION.reads("you have the city's blessing")(lambda: Compare(amount=Held(held="blessing")))
CONDITION.reads("you have max speed")(lambda: Compare(amount=Held(held="speed"), at_least=4))
