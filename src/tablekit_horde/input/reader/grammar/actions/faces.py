"""The grammar of cards with another face: transforming, day and night, and face-down creatures."""

from tablekit_horde.input.reader.grammar.actions.effects import DESTINATION
from tablekit_horde.input.reader.grammar.terms.keywords import own_trigger
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Effects
from tablekit_horde.input.reader.speech import (
    CAUSES,
    CLAUSE,
    CONDITION,
    DEED,
    HAPPENING,
    LINE,
    STATIC,
    Cause,
    Deed,
    Pick,
)
from tablekit_horde.input.reader.targets import aimed, changed
from tablekit_horde.rules.cards import (
    AllOf,
    Amount,
    Boost,
    Cards,
    Compare,
    Daylight,
    Manifest,
    Recast,
    Transform,
    Trigger,
)


@CLAUSE.reads_for_horde("transform|convert <pick>")
def transform(pick: Pick) -> Effects | None:
    return aimed(pick, Transform(), helps=True) if pick.cards.side != THEIRS else None


@CLAUSE.reads("turn <pick> face up")
def turn_face_up(pick: Pick) -> Effects | None:
    own = pick.cards.side == YOURS and "face-down" in pick.cards.match.split()
    return aimed(pick, Transform(do="turn face up"), helps=True) if own else None


DESTINATION.means(
    {"to": "battlefield", "transformed": True},
    "to|onto the battlefield transformed|converted [under <owners> control]",
    "to|onto the battlefield under <owners> control transformed",
)
DESTINATION.means(
    {"to": "battlefield", "transformed": True, "tapped": True},
    "to|onto the battlefield tapped and transformed [under <owners> control]",
)
LINE.reads_for_horde("disturb <mana>")(lambda mana: Abilities(statics=(Recast(how="disturb"),)))
HAPPENING.means(("transforms",), "transforms into ~")
HAPPENING.means(("turned face up",), "(is|are) turned face up")
# A back face, which has no cost, is only ever on the stack or the battlefield.
LINE.reads("if ~ would be put into a graveyard from anywhere , exile it instead")(
    lambda scene: None if scene.cost else Abilities(keywords=("exiled if it dies",))
)

CONDITION.reads("no spells were cast last turn")(
    lambda: Compare(amount="spells last turn", at_most=0)
)
CONDITION.reads("a player cast two or more spells last turn")(
    lambda: Compare(amount="spells last turn", at_least=2)
)
TIME_OF_DAY = Phrase("time_of_day", lambda word: word if word in ("day", "night") else None)
CONDITION.reads("it's <time_of_day>")(lambda time_of_day: Compare(amount=time_of_day))
CLAUSE.reads("it becomes <time_of_day>")(lambda time_of_day: (Daylight(do=time_of_day),))
CAUSES.means((Cause(("day or night",)),), "whenever day becomes night or night becomes day")


@LINE.reads("if it's neither day nor night , it becomes day as ~ enters")
def first_day() -> Abilities:
    neither = AllOf(all=(Compare(amount="day", at_most=0), Compare(amount="night", at_most=0)))
    dawn = Trigger(when=("as enters",), condition=neither, effects=(Daylight(do="day"),))
    return Abilities(triggers=(dawn,))


HIDDEN = Phrase[bool]("hidden")
"""Whether what is put face down is cloaked."""
HIDDEN.means(False, "manifest|manifests")
HIDDEN.means(True, "cloak|cloaks")


@DEED.reads(
    "<hidden:cloak> the top (card|<amount> cards) of your|their library",
    "<hidden:cloak> a number of cards from the top of your library equal to <value:amount>",
)
def manifest(cloak: bool, amount: Amount = 1) -> Deed:
    return lambda who: (Manifest(who=who, count=amount, cloak=cloak),)


DEED.means(lambda who: (Manifest(who=who, dread=True),), "manifest|manifests dread")


@CAUSES.reads_for_horde("whenever a permanent you control transforms into a|an <kind>")
def transforms_into(kind: str) -> tuple[Cause, ...]:
    return (Cause(("transforms",), Cards(match=kind)),)


@STATIC.reads_for_horde("<permanents> can't transform")
def held_fast(permanents: Cards) -> Abilities | None:
    """Once they are free, those that the day or the night has passed by catch up with it."""
    has = Abilities(statics=(Boost(cards=permanents, keywords=("can't transform",)),))
    times: tuple[tuple[Amount, str], ...] = ("day", "nightbound"), ("night", "daybound")
    for time, behind in times:
        turns = Transform(cards=changed(permanents, having=(behind,)))
        has = has.joined(own_trigger("leaves", (turns,), Compare(amount=time)))
    return has if permanents.side == YOURS else None
