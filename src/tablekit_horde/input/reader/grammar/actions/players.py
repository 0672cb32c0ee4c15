"""The grammar of what players do: lose life, draw, discard, sacrifice, make tokens."""

from typing import Literal

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import forgetting
from tablekit_horde.input.reader.scene import (
    OPPONENT,
    YOU,
    YOURS,
    Effects,
    Said,
    Scene,
    Words,
)
from tablekit_horde.input.reader.sentences import read_sentence
from tablekit_horde.input.reader.speech import (
    CLAUSE,
    DEED,
    LAST_RESORT,
    SECOND_TRY,
    Deed,
    Fields,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    Amount,
    Ask,
    Cards,
    Create,
    DiscardHand,
    DrawDiscardMill,
    ExtraTurn,
    HalveLife,
    Life,
    May,
    Move,
    Reveal,
    Sacrifice,
    Token,
    Who,
)
from tablekit_horde.rules.cards.compound import is_idle


@CLAUSE.reads("[<player>] [also] <deed>")
def done(deed: Deed, player: Who = YOU) -> Effects | None:
    return deed(player)


@CLAUSE.reads("target player <deed>")
def done_by_anyone(deed: Deed) -> Effects | None:
    """Whoever targets a player keeps what is good, and gives an opponent the rest."""
    own = deed(YOU)
    helps = own is not None and all(effect.do in ("draw", "gain life", "create") for effect in own)
    return own if helps else deed(OPPONENT)


@CLAUSE.reads_for_horde("up to one target player <deed>")
def done_by_one_or_none(deed: Deed) -> Effects | None:
    effects = done_by_anyone(deed)
    return (May(then=effects),) if effects else None


@DEED.reads("lose|loses|pay <amount> life", "lose|loses|pay life equal to <value:amount>")
def lose_life(amount: Amount) -> Deed:
    return lambda who: (Life(do="lose life", who=who, amount=amount),)


DEED.reads_for_horde("pay <mana> and <number> life")(
    lambda mana, number: (
        lambda who: (Life(do="lose life", who=who, amount=number),) if who == YOU else None
    )
)


@DEED.reads("lose|loses|pay half their|your life , rounded <loose_word:way>")
def halve_life(way: Literal["up", "down"]) -> Deed | None:
    if way not in ("up", "down"):
        return None
    return lambda who: () if who == YOU else (HalveLife(round=way),)


@DEED.reads("gain|gains <amount> life", "gain|gains life equal to <value:amount>")
def gain_life(amount: Amount) -> Deed:
    return lambda who: (Life(do="gain life", who=who, amount=amount),)


@DEED.reads("get|gets <amount> poison counter|counters")
def poison(amount: Amount) -> Deed:
    return lambda who: (Life(do="poison", who=who, amount=amount),)


HANDFUL = Phrase[Amount]("handful")
HANDFUL.reads("<amount> [additional] card|cards")(lambda amount: amount)
HANDFUL.reads("[a number of] cards equal to <value>")(lambda value: value)


@DEED.reads("draw|draws <handful>")
def draw(handful: Amount) -> Deed:
    return lambda who: (DrawDiscardMill(do="draw", who=who, count=handful),)


@DEED.reads("discard|discards <handful>")
def discard(handful: Amount) -> Deed:
    return lambda who: (DrawDiscardMill(do="discard", who=who, count=handful),)


@DEED.reads("discard|discards <handful> at random")
def discard_at_random(handful: Amount) -> Deed:
    return lambda who: (DrawDiscardMill(do="discard", who=who, count=handful, random=True),)


@DEED.reads("discard|discards [all the cards in] your|their hand")
def discard_hand() -> Deed:
    return lambda who: (DiscardHand(who=who),)


@DEED.reads("mill|mills <handful>")
def mill(handful: Amount) -> Deed:
    return lambda who: (DrawDiscardMill(do="mill", who=who, count=handful),)


@DEED.reads(
    "exile|exiles the top (card|<amount> cards) of your|their library",
    "exile|exiles <handful:amount> from the top of your|their library",
)
def exile_top(amount: Amount = 1) -> Deed:
    return lambda who: (DrawDiscardMill(do="exile top", who=who, count=amount),)


OWN = Phrase[Pick]("own")
"""Cards that a player picks among their own."""
OWN.reads("<some> [they control]")(lambda some: some)
OWN.reads("all <kind> they control <limits>")(
    lambda kind, limits: Pick(cards) if (cards := limited(kind, limits)) else None
)
OWN.reads("all|each <permanents> [they control]")(lambda permanents: Pick(permanents))
OWN.reads("<amount> card|cards from their hand")(lambda amount: Pick(Cards(zone="hand"), amount))


@OWN.reads("(all [the]|each|<amount>) [<kind>] card|cards from their graveyard")
def own_dead(amount: Amount | None = None, kind: str = "card") -> Pick:
    return Pick(Cards(match=kind, zone="graveyard"), amount)


@DEED.reads("sacrifice|sacrifices <own>")
def sacrifice(own: Pick) -> Deed:
    cards = changed(own.cards, side=YOURS, whose=None)
    return lambda who: (Sacrifice(who=who, cards=cards, count=own.count),)


@DEED.reads_for_horde("sacrifices <own> (,|and|, and) <own:second> [, and <own:third>]")
def sacrifice_several(own: Pick, second: Pick, third: Pick | None = None) -> Deed | None:
    picks = [pick for pick in (own, second, third) if pick]
    deeds = [deed for pick in picks if pick.count is not None and (deed := sacrifice(pick))]
    if len(deeds) < len(picks):
        return None
    return lambda who: tuple(effect for deed in deeds for effect in deed(who) or ())


@CLAUSE.reads("sacrifice any number of <permanents>")
def sacrifice_any_number(permanents: Cards) -> Effects:
    return (May(then=(Sacrifice(cards=changed(permanents, side=YOURS)),)),)


@DEED.reads("exiles <own>", "returns|puts <own> <destination>")
def move_own(own: Pick, destination: dict[str, object] | None = None) -> Deed:
    cards = changed(own.cards, side=YOURS, whose=None)
    fields: Fields = {"cards": cards, "count": own.count, **(destination or {"to": "exile"})}
    return lambda who: (Move(who=who, **fields),)


def _easily_told(token: Token | None) -> bool:
    """Whether an instruction, which gives a size and keywords, says all that there is to it."""
    return token is not None and not (token.triggers or token.statics or token.unused)


@DEED.reads("create|creates <batches>")
def create(batches: tuple[Create, ...]) -> Deed:
    def deed(who: Who) -> Effects | None:
        if who != YOU and not all(_easily_told(batch.token) for batch in batches):
            return None
        return tuple(batch.model_copy(update={"who": who}) for batch in batches)

    return deed


@CLAUSE.reads("[you] surveil <amount>")
def surveil(amount: Amount) -> Effects:
    some = aimed(Pick(Cards(zone="revealed"), amount, optional=True), Move(to="graveyard"), True)
    return (Reveal(count=amount, shown=False, deed="surveils"), *(some or ()))


DEED.reads_for_horde("scries <amount>")(lambda amount: lambda who: () if who == YOU else None)
CLAUSE.reads("[you] take an extra turn after this one")(lambda: (ExtraTurn(),))
CLAUSE.reads("target player takes an extra turn after this one")(lambda: (ExtraTurn(),))

# The Horde needs no mana, and to scry at random leaves a shuffled deck as it was.
CLAUSE.means(
    (),
    "add $ [or $]",
    "add <amount> mana (of any [one] color|in any combination of colors)",
    "add an amount of $ equal to <value>",
    "add <amount> $",
    "add that much $",
    "shuffle",
    "you have no maximum hand size for the rest of the game",
    "add $ , $ , or $",
    "you may cast [<kind>] spells [this turn] as though they had flash [until your next turn]",
    "(this mana can't be spent|you can't spend this mana) to cast <rest>",
    "you may play an additional land this turn",
    "spend this mana only to <rest>",
    "look at (target player's|target opponent's|that player's|defending player's) hand",
    "choose a color [other than <color>]",
    "(it|that token|that creature) attacks this (combat|turn) if able",
    "[until end of (turn|combat) ,] you don't lose this mana as steps [and phases] end",
    "[you] pay <mana>",
    "[you] scry <amount>",
)


LAST_RESORT.reads_for_horde(
    "add $ for each <loose> [this way|this turn]",
    "add an amount of $ equal to <loose>",
    "add that much mana in any combination of $ and/or $",
    "[<kind>] spells you cast this turn cost $ less to cast",
    "the next [<kind>] spell you cast this turn costs $ less to cast [for each <rest>]",
    "the next [<kind>] spell you cast this turn has (convoke|improvise|affinity for artifacts)",
    "~ costs $ (less|more) to cast [if <loose>]",
)(lambda **_: ())


@LAST_RESORT.reads(
    "[you] gain <amount> life for each <loose> [this way|this turn]",
    "[you] gain life equal to <loose> [this way|this turn]",
    "you gain that much life",
)
def gain_some_life(amount: Amount = 0, loose: str = "") -> Effects:
    """Only a Survivor is asked for an amount that is not read, since the Horde gains nothing."""
    return (Life(do="gain life", who=YOU, amount=Ask(ask="How much life does it gain you?")),)


@SECOND_TRY.reads_for_horde("if <words> , <rest>", "<words:rest> if <rest:words>")
def idle_either_way(scene: Scene, words: Words, rest: Words) -> Said | None:
    """Whether it gains life makes no difference, so the condition need not be understood."""
    said = read_sentence(rest, scene) if "gain" in rest and "," not in words else None
    return Said((), forgetting(scene)) if said and is_idle(said.effects) else None
