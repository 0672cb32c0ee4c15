"""The grammar of what sets a trigger off: "whenever another Zombie dies"."""

from tablekit_horde.input.reader.grammar.terms.nouns import limited
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    EACH_OPPONENT,
    FOR_SURVIVORS,
    THEIRS,
    YOU,
    YOURS,
    Scene,
    Words,
)
from tablekit_horde.input.reader.speech import CAUSES, HAPPENING, Cause, Fields
from tablekit_horde.input.reader.subtypes import LAND_TYPES
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import (
    SELF,
    Cards,
    Compare,
    Condition,
    Count,
    Moment,
)
from tablekit_horde.rules.cards.moments import Origin

HAPPENING.means(("enters",), "enters|enter")
HAPPENING.means(
    ("attacks",),
    "attacks|attack [a player|an opponent|one of your opponents]",
    "attacks the player with the most life or tied for most life",
)
HAPPENING.means(("dies",), "dies|die", "(is|are) put into a graveyard [from the battlefield]")
HAPPENING.means(("leaves",), "leaves|leave the battlefield")
HAPPENING.means(("blocked",), "becomes|become blocked")
HAPPENING.means(("unblocked",), "attacks and isn't blocked")
HAPPENING.reads_for_horde("deals|deal combat damage to (a player|an opponent) or [a] planeswalker")(
    lambda: ("combat damage", "planeswalker damage")
)
HAPPENING.means(
    ("combat damage",),
    "deals|deal combat damage to (a player|an opponent|defending player|one or more players"
    "|one [or more] of your opponents)"
    " [or [a] (battle|planeswalker)]",
)
HAPPENING.means(("damaged",), "(is|are) dealt damage")
HAPPENING.means(("put into graveyard",), "is put into (a|your) graveyard from anywhere")
# The Horde does not block.
HAPPENING.means((), "blocks|block [a <permanents>]", "attacks a battle")

HAPPENINGS = Phrase[tuple[Moment, ...]]("happenings")
HAPPENINGS.includes("happening")
HAPPENINGS.reads("<happening> (or|,|, or) <happenings>")(
    lambda happening, happenings: happening + happenings
)

SUBJECT = Phrase[tuple[Cause, ...]]("subject")
"""Who a happening is about, as causes that have no moment yet."""
# The table does not say what happens to the card that a harmful Aura is on.
SUBJECT.reads("<it>")(
    lambda it: None if (it.match, it.side) == ("host", THEIRS) else (Cause((), it),)
)
SUBJECT.means((Cause(()),), "it")
SUBJECT.reads("your commander")(lambda: (Cause((), Cards(match="commander")),))
SUBJECT.reads("a|an <permanents>")(lambda permanents: (Cause((), permanents),))
SUBJECT.reads("another <permanents>")(lambda permanents: (Cause((), others(permanents)),))
SUBJECT.reads("one or more <permanents>")(lambda permanents: (Cause((), permanents, once=True),))


@SUBJECT.reads("a|an <permanents:own> or a|an <permanents:theirs>")
def of_either_side(own: Cards, theirs: Cards) -> tuple[Cause, ...] | None:
    return (
        (Cause((), own), Cause((), theirs)) if (own.side, theirs.side) == (YOURS, THEIRS) else None
    )


@SUBJECT.reads("~ or another <permanents>")
def itself_or_another(scene: Scene, permanents: Cards) -> tuple[Cause, ...]:
    plain = permanents == Cards(match=permanents.match, side=permanents.side)
    if plain and scene.traits.issuperset(permanents.match.split()):
        return (Cause((), permanents),)
    return (Cause(()), Cause((), others(permanents)))


@SUBJECT.reads("~ or <it:host>")
def itself_or_its_host(host: Cards) -> tuple[Cause, ...] | None:
    return (Cause(()), Cause((), host)) if (host.match, host.side) == ("host", YOURS) else None


SUBJECT.reads("~ or a|an <permanents>")(itself_or_another)


@SUBJECT.reads("~ and/or one or more <permanents>")
def itself_and_others(scene: Scene, permanents: Cards) -> tuple[Cause, ...] | None:
    kind = permanents.match.removeprefix("other ")
    all_of_them = scene.traits.issuperset(kind.split()) and permanents.printed
    return (Cause((), changed(permanents, match=kind), once=True),) if all_of_them else None


@SUBJECT.reads("<it:host> or another <permanents>")
def its_host_or_another(host: Cards, permanents: Cards) -> tuple[Cause, ...] | None:
    """Its host is modified by it."""
    own = (host.match, host.side, permanents.side) == ("host", YOURS, YOURS)
    return (Cause((), permanents),) if own and permanents.match == "modified creature" else None


AT_AN_OPPONENT = Phrase[Moment]("at_an_opponent")
AT_AN_OPPONENT.means(
    "attacks",
    "attacks|attack (an opponent|one of your opponents)"
    " [or a planeswalker (they control|an opponent controls)]",
)
AT_AN_OPPONENT.means(
    "combat damage", "deals|deal combat damage to (an opponent|one [or more] of your opponents)"
)


@CAUSES.reads("when|whenever <subject> <at_an_opponent:when>")
def against_them(subject: tuple[Cause, ...], when: Moment) -> tuple[Cause, ...] | None:
    """There are two sides, so whatever does that is one's own."""
    own = tuple(yours(cause) if cause.of.side == "all" else cause for cause in subject)
    return happens(own, (when,))


@CAUSES.reads("when|whenever <subject> <happenings:when>")
def happens(subject: tuple[Cause, ...], when: tuple[Moment, ...]) -> tuple[Cause, ...] | None:
    seen = FOR_SURVIVORS.get() or {"enters", "dies"}.issuperset(when)
    if not seen and any(cause.of.side == THEIRS for cause in subject):
        return None
    if any(cause.of.whose for cause in subject):
        return None  # The table does not say which Survivor's it was.
    if not when and subject[-1].of.side != YOURS:
        return None  # The Survivors do block.
    return tuple(cause._replace(when=when) for cause in subject) if when else ()


@CAUSES.reads("when|whenever ~ dies or another <permanents> dies")
def it_or_another_dies(scene: Scene, permanents: Cards) -> tuple[Cause, ...] | None:
    return happens(itself_or_another(scene, permanents), ("dies",))


@CAUSES.reads("when|whenever <subject> enters|enter under your control")
def joins(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(yours, subject)), ("enters",))


@CAUSES.reads_for_horde("whenever a|an <permanents> enters tapped")
def enters_tapped(permanents: Cards) -> tuple[Cause, ...] | None:
    tapped = changed(permanents, match=f"tapped {permanents.match}")
    return (Cause(("enters",), tapped),) if permanents.side == YOURS else None


@CAUSES.reads_for_horde("when|whenever <subject> enters|enter from (a|your) graveyard")
def rises(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    """The table does not say where the Survivors' come from, so this is only of the Horde's."""
    own = all(cause.of.side == YOURS for cause in subject)
    return (
        tuple(cause._replace(when=("enters",), name="from graveyard") for cause in subject)
        if own
        else None
    )


CAUSES.reads_for_horde("when|whenever <subject> enters|enter from your graveyard", last=True)(
    lambda subject: rises(tuple(map(yours, subject)))
)


@CAUSES.reads_for_horde(
    "when|whenever <subject> [<happening:also> or] is put into exile from the battlefield"
)
def is_exiled(
    subject: tuple[Cause, ...], also: tuple[Moment, ...] = ()
) -> tuple[Cause, ...] | None:
    exiled = tuple(cause._replace(when=("leaves",), name="for exile") for cause in subject)
    own = all(cause.of.side == YOURS for cause in subject)
    return (*(happens(subject, also) or ()), *exiled) if own else None


# Only a player's own cards reach their graveyard.
@CAUSES.reads("when|whenever <subject> is|are put into your graveyard from the battlefield")
def is_buried(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(tuple(map(yours, subject)), ("dies",))


def yours(cause: Cause) -> Cause:
    return cause._replace(of=changed(cause.of, side=YOURS))


def _attackers(cards: Cards | None = None, **bound: int) -> Compare:
    return Compare(amount=Count(count=attacking(cards or Cards(match="creature"))), **bound)


def attacking(cards: Cards) -> Cards:
    return changed(cards, match=f"attacking {cards.match}", side=YOURS)


@CAUSES.reads("whenever <subject> attacks alone")
def attacks_alone(subject: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return happens(
        tuple(one._replace(condition=_attackers(at_most=1)) for one in subject), ("attacks",)
    )


@CAUSES.reads(
    "whenever <it> and (at least <number>|another) <permanents> attack",
    "whenever you attack with <it> and (at least <number>|another) <permanents>",
)
def attacks_in_company(it: Cards, permanents: Cards, number: int = 1) -> tuple[Cause, ...] | None:
    if it == SELF:
        return (Cause(("attacks",), condition=_attackers(others(permanents), at_least=number)),)
    plain = (it.match, it.side, permanents.match) == ("host", YOURS, "other creature")
    return (Cause(("attacks",), it, condition=_attackers(at_least=number + 1)),) if plain else None


@CAUSES.reads("whenever you attack with creatures with total power <bound>")
def attacks_in_force(bound: Fields) -> tuple[Cause, ...]:
    creatures = Cards(match="creature")
    force = Compare(amount=Count(count=attacking(creatures), measure="power"), **bound)
    return (Cause(("attacks",), creatures, once=True, condition=force),)


@CAUSES.reads(
    "when|whenever you attack [a player [or planeswalker]] [with <number> or more <permanents>]"
)
def you_attack(number: int = 1, permanents: Cards | None = None) -> tuple[Cause, ...]:
    cards = changed(permanents, side=YOURS) if permanents else Cards(match="creature")
    enough = _attackers(cards, at_least=number) if number > 1 else None
    return (Cause(("attacks",), cards, once=True, condition=enough),)


CAUSES.reads("whenever <number> or more <permanents> attack [a player]")(
    lambda number, permanents: (
        you_attack(number, permanents) if permanents.side == YOURS and number > 1 else None
    )
)


@CAUSES.reads("when|whenever you cast [or copy] (a|an|another) [<kind>] spell [<limits>]")
def casts(kind: str = "card", limits: Fields | None = None) -> tuple[Cause, ...] | None:
    spells = limited(kind, limits)
    return (Cause(("cast",), spells),) if spells else None


ORIGIN = Phrase[tuple[Origin, ...]]("origin")
"""Where a spell is cast from."""
ORIGIN.means(("cast from hand",), "from your hand")
ORIGIN.means(("cast from graveyard",), "from (your|a) graveyard")
ORIGIN.means(("cast from exile",), "from exile")
ORIGIN.means(
    ("cast from library", "cast from graveyard", "cast from exile"),
    "from anywhere other than your hand",
)


@CAUSES.reads_for_horde("when|whenever you cast (a|an|another) [<kind>] spell [<limits>] <origin>")
def casts_from(
    origin: tuple[Origin, ...], kind: str = "card", limits: Fields | None = None
) -> tuple[Cause, ...] | None:
    spells = limited(kind, limits)
    return (Cause(origin, spells),) if spells else None


CAUSES.reads_for_horde("when|whenever you play a|an <kind>")(
    lambda kind: (
        (Cause(("enters",), Cards(match=kind), name="played"),)
        if {"land", *LAND_TYPES} & set(kind.split())
        else None
    )
)
CAUSES.means((Cause(("cast",)),), "when you cast [or cycle] ~")
# It uses no activated ability, so the only damage that it deals is in combat.
CAUSES.reads_for_horde("whenever ~ deals damage to (a player|an opponent) or planeswalker")(
    lambda: (Cause(("combat damage", "planeswalker damage")),)
)
CAUSES.means(
    (Cause(("combat damage",)),),
    "whenever ~ deals damage to (a player|an opponent) [or planeswalker|or battle]",
)
CAUSES.means((Cause(("damaged",)),), "whenever a source deals damage to ~")
CAUSES.means((), "when you cycle ~")
CAUSES.means((Cause(("end of combat",)),), "at end of combat on your turn")

_UPKEEP = Cause(("upkeep",), player=YOU)
_THEIR_UPKEEP = Cause(("survivors upkeep",), player=EACH_OPPONENT)
_END = Cause(("end step",), player=YOU)
_THEIR_END = Cause(("survivors end step",), player=EACH_OPPONENT)
for _step, _causes in {
    "your upkeep": (_UPKEEP,),
    "each opponent's upkeep": (_THEIR_UPKEEP,),
    "each [player's] upkeep": (_UPKEEP, _THEIR_UPKEEP),
    "your end step": (_END,),
    "each opponent's end step": (_THEIR_END,),
    "(the|each|each player's) end step": (_END, _THEIR_END),
    "combat on each opponent's turn": (Cause(("survivors combat",), player=EACH_OPPONENT),),
    "combat on your turn": (Cause(("combat",)),),
}.items():
    CAUSES.means(_causes, f"at the beginning of {_step}")

OPENING = Phrase[tuple[Cause, ...]]("opening")
OPENING.includes("causes")
OPENING.reads("<causes> and|or <opening>")(lambda causes, opening: causes + opening)


@OPENING.reads_for_horde("<causes> [,] or <words>", last=True)
def or_else(scene: Scene, causes: tuple[Cause, ...], words: Words) -> tuple[Cause, ...] | None:
    """The second leaves out its "whenever", and perhaps its "you"."""
    starts = (["whenever"], ["whenever", "you"]) if words[-1] != "," else ()
    for more in (OPENING.read([*start, *words], scene) for start in starts):
        if more is not None:
            return causes + more
    return None


@OPENING.reads_for_horde(
    "whenever you <loose_word:first> or <loose_word:second> <words>", last=True
)
def either_verb(scene: Scene, first: str, second: str, words: Words) -> tuple[Cause, ...] | None:
    one, other = (
        OPENING.read(["whenever", "you", verb, *words], scene) for verb in (first, second)
    )
    return None if one is None or other is None else one + other


OPENING.reads("<causes> for the first time each turn")(
    lambda causes: tuple(cause._replace(once_a_turn=True) for cause in causes)
)


@OPENING.reads("<causes> for the first time during each of <whose_turns:own> turns")
def once_in_a_turn(causes: tuple[Cause, ...], own: bool) -> tuple[Cause, ...] | None:
    once = tuple(cause._replace(once_a_turn=True) for cause in causes)
    fits = own or all(cause.of.side == THEIRS for cause in causes)
    return (
        only_while(once, Compare(amount="your turn", at_most=None if own else 0)) if fits else None
    )


WHOSE_TURNS = Phrase("whose_turns", {"your": True, "their": False}.get)


@OPENING.reads("<causes> during your turn [and <opening:more>]")
def in_your_turn(
    causes: tuple[Cause, ...], more: tuple[Cause, ...] = ()
) -> tuple[Cause, ...] | None:
    first = only_while(causes, Compare(amount="your turn"))
    return None if first is None else first + more


@OPENING.reads_for_horde("<causes> during an opponent's turn")
def in_their_turn(causes: tuple[Cause, ...]) -> tuple[Cause, ...] | None:
    return only_while(causes, Compare(amount="your turn", at_most=0))


@OPENING.reads("<causes> while <condition>")
def only_while(causes: tuple[Cause, ...], condition: Condition) -> tuple[Cause, ...] | None:
    plain = not any(cause.condition for cause in causes)
    return tuple(cause._replace(condition=condition) for cause in causes) if plain else None
