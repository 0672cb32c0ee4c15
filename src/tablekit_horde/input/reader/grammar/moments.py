"""The rarer moments of triggers: drawing, sacrificing, becoming tapped, the main phases."""

from tablekit_horde.input.reader.grammar.nouns import limited
from tablekit_horde.input.reader.grammar.triggers import happens, yours
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import EACH_OPPONENT, YOU, YOURS
from tablekit_horde.input.reader.speech import CAUSES, HAPPENING, Cause, Fields
from tablekit_horde.rules.cards import Cards, Compare, Count, Moment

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


@CAUSES.reads("whenever you create (a|an) <kind>")
def creates(kind: str) -> tuple[Cause, ...] | None:
    return (Cause(("enters",), Cards(match=kind, side=YOURS)),) if "token" in kind.split() else None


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
    "whenever you cycle (a|another) card",
)
