"""The rarer moments of triggers: drawing, sacrificing, becoming tapped, the main phases."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.grammar.triggering.triggered import triggered
from tablekit_horde.input.reader.grammar.triggering.triggers import happens, rises, yours
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import EACH_OPPONENT, YOU, YOURS, Abilities, Scene, Words
from tablekit_horde.input.reader.speech import CAUSES, HAPPENING, LINE, Cause, Fields
from tablekit_horde.rules.cards import (
    SELF,
    AllOf,
    Cards,
    Compare,
    Condition,
    Confirm,
    Count,
    Moment,
    Sum,
)

HAPPENING.means(("tapped",), "becomes|become tapped")
HAPPENING.means(("untapped",), "becomes|become untapped")

CARDS_OF_YOURS = Phrase[tuple[Cause, ...]]("cards_of_yours")
CARDS_OF_YOURS.means((Cause(()),), "~")


@CARDS_OF_YOURS.reads("(a|an|another|one or <loose_word:more>) [<kind>] card|cards [<limits>]")
def some_cards(
    kind: str = "card", limits: Fields | None = None, more: str = ""
) -> tuple[Cause, ...] | None:
    cards = limited(kind, limits)
    return (Cause((), cards, once=bool(more)),) if cards and more in ("", "more") else None


def _at(moment: Moment, causes: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(yours, causes)), (moment,))


for _moment, _words in (
    ("drawn", "you draw <cards_of_yours:causes>"),
    ("discarded", "you [cycle or] discard <cards_of_yours:causes>"),
    ("sacrificed", "you sacrifice <subject:causes>"),
    ("leaves graveyard", "<cards_of_yours:causes> leaves|leave your graveyard"),
    ("put into graveyard", "<cards_of_yours:causes> is|are put into your graveyard from anywhere"),
    ("milled", "<cards_of_yours:causes> is|are put into your graveyard from your library"),
    ("grows", "one or more +1/+1 counters are put on <subject:causes>"),
    ("grows", "you put one or more +1/+1 counters on <subject:causes>"),
    ("targeted", "you cast a spell that targets <subject:causes>"),
):
    CAUSES.reads(f"when|whenever {_words}")(lambda causes, moment=_moment: _at(moment, causes))


@CAUSES.reads("whenever you create (a|an|one or <loose_word:more>) <kind>")
def creates(kind: str, more: str = "") -> tuple[Cause, ...] | None:
    tokens = Cause(("enters",), Cards(match=kind, side=YOURS), once=bool(more))
    return (tokens,) if "token" in kind.split() and more in ("", "more") else None


@CAUSES.reads_for_horde(
    "when|whenever one or more [<counter>] counters are put on <subject>",
    "when|whenever you put one or more [<counter>] counters on <subject>",
)
def gets_counters(
    subject: tuple[Cause, ...], counter: str | None = None
) -> tuple[Cause, ...] | None:
    own = all(cause.of.side == YOURS and not cause.once for cause in subject)
    if not own or counter in ("+1/+1", "loyalty"):
        return None  # The first has a moment of its own, and the cost of an ability sets none off.
    return tuple(cause._replace(when=("gets counters",), name=counter) for cause in subject)


def _reaching(counter: str, number: int, *, just_now: bool) -> tuple[Cause, ...]:
    has = Count(count=SELF, counters=counter)
    reached: Condition = Compare(amount=has, at_least=number)
    if just_now:
        had = Sum(sum=(has, Sum(sum=("that much",), times=-1)))
        reached = AllOf(all=(reached, Compare(amount=had, at_most=number - 1)))
    return (Cause(("gets counters",), condition=reached, name=counter),)


CAUSES.reads_for_horde(
    "when ~ has <number> or more <counter> counters on it",
    "when there are <number> or more <counter> counters on ~",
)(lambda number, counter: _reaching(counter, number, just_now=False))
CAUSES.reads_for_horde("when the <ordinal> <counter> counter is put on ~")(
    lambda ordinal, counter: _reaching(counter, ordinal, just_now=True)
)

# Counters mark a creature that is so.
STANDING = Phrase[str]("standing")
STANDING.means("monstrous", "monstrous")
STANDING.means("renown", "renowned")
CAUSES.reads_for_horde("when|whenever <subject> becomes <standing>")(
    lambda subject, standing: gets_counters(subject, standing)
)
CAUSES.reads_for_horde("when ~ enters or becomes <standing>")(
    lambda standing: (Cause(("enters",)), Cause(("gets counters",), name=standing))
)

CAUSES.reads_for_horde("whenever you commit a crime")(lambda: (Cause(("crime",), Cards()),))
CAUSES.reads_for_horde("whenever you expend <number>")(
    lambda number: (Cause(("expends",), Cards(), nth=number),) if number else None
)
CAUSES.reads_for_horde("when a spell or ability an opponent controls causes you to discard ~")(
    lambda: (
        Cause(
            ("discarded",),
            condition=Confirm(ask="Did a Survivor's card make it discard this?", default=True),
        ),
    )
)
CAUSES.reads_for_horde("whenever <subject> becomes the target of a spell or ability you control")(
    lambda subject: (
        happens(tuple(map(yours, subject)), ("targeted", "targeted by ability"))
        if all(cause.of.side == YOURS for cause in subject)
        else None
    )
)


@LINE.reads_for_horde("at end of combat , if ~ attacked [or blocked] this combat , <text>")
def after_attacking(scene: Scene, text: Words) -> Abilities | None:
    attacked = Compare(amount=Count(count=Cards(match="self attacking")))
    cause = Cause(("end of combat",), condition=attacked)
    return triggered(scene._replace(it=SELF), (cause,), text)


@CAUSES.reads("when you control no <permanents>")
def controls_none(permanents: Cards) -> tuple[Cause, ...]:
    """A state, which can begin only as the card comes or as one of those goes."""
    cards = permanents.of(YOU)
    none = Compare(amount=Count(count=cards), at_most=0)
    return Cause(("enters",), condition=none), Cause(("leaves",), cards, True, condition=none)


CAUSES.reads("when ~ enters untapped")(
    lambda: (
        Cause(("enters",), condition=Compare(amount=Count(count=Cards(match="self non-tapped")))),
    )
)

_MAIN, _THEIRS = (
    Cause(("main phase",), player=YOU),
    Cause(("survivors turn",), player=EACH_OPPONENT),
)
for _step, _causes in {
    "your (first main phase|precombat main phase|draw step)": (_MAIN,),
    "each of your (first|precombat) main phases": (_MAIN,),
    "each player's (first main phase|precombat main phase|draw step)": (_MAIN, _THEIRS),
    "each opponent's draw step": (_THEIRS,),
    "(your (second|postcombat) main phase|each of your postcombat main phases)": (
        Cause(("second main phase",), player=YOU),
    ),
    "your combat step": (Cause(("combat",), player=YOU),),
    "(each combat|combat on each player's turn)": (
        Cause(("combat",), player=YOU),
        _THEIRS._replace(when=("survivors combat",)),
    ),
}.items():
    CAUSES.means(_causes, f"at the beginning of {_step}")

# The Horde taps nothing for mana, and casts in its own turn only, in the plain way.
CAUSES.means(
    (),
    "whenever you tap a (land|permanent|creature) for (mana|$)",
    "whenever you cast (a|your first) spell during (an|each) opponent's turn",
    "whenever ~ mutates",
    "whenever you fully unlock a room",
    "whenever it attacks while saddled",
    "whenever you cycle (a|another) card",
)


@CAUSES.reads_for_horde(
    "whenever <subject> enters ,"
    " if it entered from your graveyard or you cast it from your graveyard"
)
def rises_either_way(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    own = tuple(map(yours, subject))
    raised, cast = rises(own), _at("cast from graveyard", own)
    return raised and cast and raised + cast


for _deed, _words in {
    "completes a dungeon": "you complete a dungeon",
    "explores": "a creature you control explores",
    "gets energy": "you get one or more {e}",
    "rolls dice": "you roll (a die|one or more dice)",
    "surveils": "you surveil",
    "wins a flip": "you win a coin flip",
}.items():
    CAUSES.reads_for_horde(f"when|whenever {_words}")(
        lambda deed=_deed: (Cause(("deed",), Cards(), player=YOU, name=deed),)
    )


@CAUSES.reads_for_horde("when you control <bound> <permanents>")
def controls_enough(bound: Fields, permanents: Cards) -> tuple[Cause, ...] | None:
    """A state, which can begin only as the card or one of those comes."""
    cards = permanents.of(YOU)
    enough = Compare(amount=Count(count=cards), **bound)
    causes = Cause(("enters",), condition=enough), Cause(("enters",), cards, True, condition=enough)
    return causes if cards.printed and "at_most" not in bound else None
