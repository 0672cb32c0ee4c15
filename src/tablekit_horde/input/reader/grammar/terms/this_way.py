"""The grammar of what looks back at the effect before: "for each creature destroyed this way"."""

from typing import Any

from tablekit_horde.input.reader.grammar.actions.players import HANDFUL
from tablekit_horde.input.reader.grammar.terms.amounts import TERM
from tablekit_horde.input.reader.grammar.terms.nouns import ZONE
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.pointing import after, forgetting
from tablekit_horde.input.reader.scene import (
    EACH_OPPONENT,
    THEIRS,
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
    CONDITION,
    COUNTED,
    DEED,
    FORM,
    IT,
    PASSAGE,
    Deed,
    Fields,
)
from tablekit_horde.input.reader.sums import for_each
from tablekit_horde.input.reader.targets import changed
from tablekit_horde.input.reader.this_way import counts_for_each_player, touched_by
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    ChooseType,
    Compare,
    Condition,
    Count,
    Create,
    DiscardHand,
    DrawDiscardMill,
    Life,
    May,
    Move,
    Repeat,
    Reveal,
    Sacrifice,
    Sum,
    ThisWay,
    Who,
)
from tablekit_horde.rules.cards.selectors import Measure

DONE = Phrase[tuple[str, ...]]("done")
"""A verb in the past, as the `ThisWay` verbs that it may stand for."""
for _verb in ("created", "destroyed", "discarded", "drawn", "exiled", "milled", "sacrificed"):
    DONE.means((_verb,), _verb)
DONE.means(("tapped",), "tapped")
DONE.means(("drawn",), "drew|draw")
DONE.means(("discarded",), "discard")
DONE.means(("exiled",), "exile")
DONE.means(("sacrificed",), "sacrifice")
DONE.means(("destroyed", "sacrificed"), "died|dies")
DONE.means(("destroyed", "sacrificed", "milled"), "put into (a|your|their) graveyard")
DONE.means(("moved",), "returned|return [to (your|its owner's) hand|to the battlefield]")
DONE.means(("moved",), "put onto the battlefield")

SORT = Phrase[str]("sort")
SORT.reads("<kind>")(lambda kind: kind)
SORT.reads("[<kind>] card|cards")(lambda kind="card": kind)

TOUCHED = Phrase[ThisWay]("touched")


@TOUCHED.reads("<sort> [that] [is|are|was|were] <done> this way")
def touched(scene: Scene, sort: str, done: tuple[str, ...]) -> ThisWay | None:
    amount = None if scene.piecemeal else touched_by(scene.last)
    if amount is None or amount.this_way not in done or "other" in sort.split():
        return None
    # The usual number of the Survivors' holds only if it is all of them that are meant.
    default = amount.default if sort in ("card", "permanent", amount.cards.match) else 0
    return amount.model_copy(
        update={"cards": changed(amount.cards, match=sort), "default": default}
    )


@TOUCHED.reads("<sort> (you [controlled|control] [that] [was|were]|you've) <done> this way")
def touched_of_yours(scene: Scene, sort: str, done: tuple[str, ...]) -> ThisWay | None:
    amount = touched(scene, sort, done)
    if amount is None or amount.cards.side == THEIRS:
        return None
    return amount.model_copy(update={"cards": changed(amount.cards, side=YOURS)})


@TOUCHED.reads("<sort> they <done> this way")
def touched_of_their_own(scene: Scene, sort: str, done: tuple[str, ...]) -> ThisWay | None:
    amount, who = touched(scene, sort, done), getattr(scene.last, "who", None)
    return amount.model_copy(update={"who": who}) if amount and who else None


COUNTED.includes("touched")
TERM.reads("the total <measure> of [the] <touched>")(
    lambda measure, touched: touched.model_copy(update={"measure": measure, "default": 0})
)
CONDITION.reads("<bound> <touched>")(lambda bound, touched: Compare(amount=touched, **bound))


@CONDITION.reads("you <done> <bound> <sort> this way")
def you_did(scene: Scene, done: tuple[str, ...], bound: Fields, sort: str) -> Condition | None:
    amount = touched(scene, sort, done)
    return Compare(amount=amount, **bound) if amount and amount.cards.side == YOURS else None


@TERM.reads("the [total] [amount of] life lost this way")
def life_lost(scene: Scene) -> Amount | None:
    match scene.last:
        case Life(do="lose life", who=who, amount=amount) if who != "each player":
            return Sum(sum=(amount,), per="survivors") if who == EACH_OPPONENT else amount
    return None


@FORM.reads("for each <touched> , <rest>")
def to_its_controller(scene: Scene, touched: ThisWay, rest: Words) -> Said | None:
    sides: dict[str, Who] = {YOURS: YOU, THEIRS: EACH_OPPONENT}
    who = sides.get(touched.cards.side, "each player")
    said = read_sentence(rest, forgetting(scene)._replace(controller=who, player=who))
    if said is None or rest[0] not in ("its", "that") or "they" in rest:
        return None
    effects = for_each(said.effects, touched.model_copy(update={"who": who}))
    if not effects or not isinstance(effects[0], Create | DrawDiscardMill):
        return None
    return None if counts_for_each_player(effects[0]) else Said(effects, after(effects, scene))


@ZONE.reads("<done> this way", "from among the cards <done> this way")
def where_they_went(scene: Scene, done: tuple[str, ...]) -> Fields | None:
    amount = None if scene.piecemeal else touched_by(scene.last)
    if amount is None or amount.this_way not in done or amount.cards.side != YOURS:
        return None
    zone = {"exiled": "exile", "discarded": "graveyard", "milled": "graveyard"}.get(amount.this_way)
    return {"zone": zone, "among": "those"} if zone else None


@FORM.reads(
    "<words> , then <words:between> , then puts|put all cards (they|you) exiled this way"
    " <destination>"
)
def set_aside(scene: Scene, words: Words, between: Words, destination: Fields) -> Said | None:
    """What happens in between does not change which cards those are."""
    first = read_sentence(words, scene)
    second = first and read_sentence(between, first.scene)
    if not (first and second) or second.inside:
        return None
    match first.effects:
        case (Move(to="exile", who=who, cards=cards),) if who or cards.side == YOURS:
            those = Cards(match="those", zone="exile", side="all" if who else YOURS)
            back = Move(cards=those, who=who, **destination)
            effects = (*first.effects, Repeat(times=1, then=second.effects), back)
            return Said(effects, forgetting(second.scene))
    return None


@HANDFUL.reads("that many cards plus <number>", "that many cards minus <number:fewer>")
def about_as_many(scene: Scene, number: int = 0, fewer: int = 0) -> Amount | None:
    return Sum(sum=(scene.that_much, number - fewer)) if scene.that_much else None


CLAUSE.reads("[you] discard any number of cards [at random]")(lambda: (May(then=(DiscardHand(),)),))
CLAUSE.reads("reveal <amount> cards from the top of your library")(
    lambda amount: (Reveal(count=amount),)
)
IT.reads("all cards revealed this way that weren't put onto the battlefield")(
    lambda scene: Cards(zone="revealed") if scene.revealed else None
)


@CLAUSE.reads(
    "reveal cards from the top of your library until you reveal a number of <kind> cards"
    " equal to <value>"
)
def reveal_as_many(kind: str, value: Amount) -> Effects:
    return (Reveal(count=value, until=Cards(match=kind, zone="revealed")),)


@PASSAGE.reads(
    "each player chooses a creature type . each player returns all creature cards"
    " of a type chosen this way from their graveyard <destination>"
)
def of_the_types_chosen(scene: Scene, destination: Fields) -> Said:
    dead = Cards(match="chosen creature", zone="graveyard")
    effects = (ChooseType(everyone=True), Move(who="each player", cards=dead, **destination))
    return Said(effects, forgetting(scene))


CLAUSE.reads("look at <amount> cards from the top of your library")(
    lambda amount: (Reveal(count=amount, shown=False),)
)


@DEED.reads(
    "shuffle|shuffles [the cards from|all cards from] your|their hand into your|their library",
    "put|puts the cards in your|their hand <destination>",
)
def put_the_hand_away(destination: Fields | None = None) -> Deed:
    where = destination or {"to": "library"}
    return lambda who: (Move(who=who, cards=Cards(zone="hand"), **where),)


@CLAUSE.reads(
    "put <number> card|cards (an opponent owns|your opponents own) from exile"
    " into (that player's|their owners') graveyard|graveyards"
)
def process(number: int) -> Effects:
    return (Move(cards=Cards(zone="exile", side=THEIRS), count=number, to="graveyard"),)


@TERM.reads_for_horde("that creature's <measure>", "the <measure> of the sacrificed <trait>")
def measure_of_the_sacrificed(scene: Scene, measure: Measure, trait: str = "") -> Amount | None:
    last = scene.last
    if not isinstance(last, Sacrifice) or last.count != 1 or last.who.startswith("each"):
        return None
    if not trait and scene.that not in (None, SELF):
        return None  # It could be the one that set the trigger off.
    side: Any = YOURS if last.who == YOU else THEIRS
    return Count(count=Cards(match="those", side=side), measure=measure)


@TERM.reads_for_horde("the total <measure> of the <done> <sort>")
def total_price(scene: Scene, measure: Measure, done: tuple[str, ...], sort: str) -> Amount | None:
    amount = touched(scene, sort, done)
    own = amount and amount.cards.side == YOURS
    return amount.model_copy(update={"measure": measure, "default": 0}) if amount and own else None
