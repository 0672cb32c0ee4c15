"""The grammar of abilities that hold all the time: lords, sizes, laws, and how a card enters."""

from tablekit_horde.input.reader.amounts import change_for_each, times
from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.nouns import changed
from tablekit_horde.input.reader.scene import Abilities, Scene
from tablekit_horde.input.reader.sentences import take_x
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Boost,
    Cards,
    Compare,
    Condition,
    Count,
    Counters,
    Law,
    Recast,
    Reminder,
    Sum,
    Trigger,
)
from tablekit_horde.rules.cards.phrases import kind_phrase

AFFECTED = Phrase[tuple[Cards, ...]]("affected")
AFFECTED.means((SELF,), "~")
AFFECTED.reads("[all|each] <permanents>")(lambda permanents: (permanents,))


@AFFECTED.reads("<trait> you control and <permanents>")
def two_kinds(trait: str, permanents: Cards) -> tuple[Cards, ...] | None:
    if not trait[0].isupper():
        return None
    # A creature of both kinds gets the bonus once.
    return (Cards(match=trait), changed(permanents, match=f"{permanents.match} non-{trait}"))


STATIC = Phrase[Abilities]("static")


@STATIC.reads(
    "<affected> get|gets <change> [<each>] [and have <abilities>|and has <abilities>]",
    "<affected> get|gets <change> and <restriction>",
    "<affected> have|has <abilities>",
    "<affected> <restriction>",
)
def boost(
    affected: tuple[Cards, ...],
    change: tuple[Amount, Amount] = (0, 0),
    each: Amount | None = None,
    abilities: Abilities | None = None,
    restriction: tuple[str, ...] = (),
) -> Abilities | None:
    size = change_for_each(change, each)
    given = abilities or Abilities(keywords=restriction)
    if size is None or given.statics or given.reminders or given.power or given.toughness:
        return None
    # A boost counts from the creature that gets it, and picks by printed size.
    own = affected == (SELF,)
    if not all(_steady(amount, own) for amount in size) or any(map(_by_size, affected)):
        return None
    if size == (0, 0) and not given.keywords and not given.triggers:
        # The Survivors' creatures would use what the Horde's never do.
        return Abilities() if all(cards.side == "horde" for cards in affected) else None
    fields = {"keywords": given.keywords, "triggers": given.triggers}
    return Abilities(
        statics=tuple(
            Boost.model_validate({"cards": cards, "power": size[0], "toughness": size[1], **fields})
            for cards in affected
        ),
        # The program never sees what would set off the Survivors' own.
        reminders=tuple(
            Reminder(
                text=f"The Survivors' {kind_phrase(cards)} get the ability too.",
                when=("cast", "survivors"),
            )
            for cards in affected
            if given.triggers and cards.side != "horde"
        ),
    )


def _by_size(cards: Cards) -> bool:
    bounds = (cards.min_power, cards.max_power, cards.min_toughness, cards.max_toughness)
    return any(bound is not None for bound in bounds)


def _steady(amount: Amount, own: bool = True) -> bool:
    """Whether the program can work `amount` out from the Horde's board alone, at any time."""
    if isinstance(amount, Sum):
        return all(_steady(part, own) for part in amount.sum)
    if isinstance(amount, Count):
        cards = amount.count
        if amount.measure in ("power", "toughness") or _by_size(cards):
            return False
        return cards.side != "survivors" and (own or cards.terms.pointer is None)
    return isinstance(amount, int) or amount == "survivors"


@STATIC.reads("you may cast ~ from your graveyard")
def cast_from_graveyard() -> Abilities:
    return Abilities(statics=(Recast(),))


@STATIC.reads("[each] <cards> has|have unearth $")
def grant_unearth(cards: Cards) -> Abilities | None:
    own_dead = cards.zone == "graveyard" and cards.side == "horde"
    return Abilities(statics=(Recast(cards=cards, how="unearth"),)) if own_dead else None


for _words, _law in {
    "(players|your opponents) can't gain life": "no life gain",
    "if a player would gain life , that player gains no life instead": "no life gain",
    "damage can't be prevented": "no prevention",
    "all damage is dealt as though its source had wither": "all damage withers",
    "cards in graveyards lose all abilities": "graveyards lose abilities",
    "skip your upkeep step": "horde skips upkeep",
    "creatures your opponents control enter tapped": "survivors enter tapped",
}.items():
    STATIC.reads(_words)(lambda law=_law: Abilities(statics=(Law(law=law),)))

SENTENCE = Phrase[Abilities]("sentence")
"""A whole sentence of a permanent that is no trigger."""
SENTENCE.reads("~ <restriction>")(lambda restriction: Abilities(keywords=restriction))
SENTENCE.includes("static", "abilities")


@SENTENCE.reads("<static> (as long as|if) <condition>", "as long as <condition> , <static>")
def conditional(static: Abilities, condition: Condition) -> Abilities | None:
    if not isinstance(condition, Compare) or not isinstance(condition.amount, Count):
        return None
    if condition.amount.count.side != "horde" or not _steady(condition.amount):
        return None
    held = tuple(one.model_copy(update={"condition": condition}) for one in static.statics)
    return static._replace(statics=held)


for _words, _keyword in {
    "~ enters tapped": "enters tapped",
    "all creatures able to block ~ do so": "lure",
    "flashback $": "flashback",
    "unearth $": "unearth",
    "$ : regenerate ~": "regeneration",
}.items():
    SENTENCE.means(Abilities(keywords=(_keyword,)), _words)


@SENTENCE.reads("$ : regenerate target <permanents>")
def regenerates_others(permanents: Cards) -> Abilities:
    cards = changed(permanents, side="horde")
    return Abilities(statics=(Boost(cards=cards, keywords=("regeneration",)),))


@SENTENCE.reads("~'s power and toughness are each equal to <value>")
def size(value: Amount) -> Abilities | None:
    return Abilities(power=value, toughness=value) if _steady(value) else None


@SENTENCE.reads(
    "~'s power is equal to <value:power>", "~'s toughness is equal to <value:toughness>"
)
def half_a_size(power: Amount | None = None, toughness: Amount | None = None) -> Abilities | None:
    steady = all(_steady(value) for value in (power, toughness) if value is not None)
    return Abilities(power=power, toughness=toughness) if steady else None


@SENTENCE.reads(
    "~ enters with <amount> <counter> counter|counters on it [<each>]",
    "~ enters with a number of <counter> counters on it equal to <value:amount>",
)
def enters_with(amount: Amount, counter: str, each: Amount | None = None) -> Abilities | None:
    total = times(amount, each)
    if total is None:
        return None
    counters = Counters(name=counter, amount=total)
    return Abilities(triggers=(Trigger(when=("as enters",), effects=(counters,)),))


@SENTENCE.reads("each <permanents> enters with an additional <counter> counter on it")
def others_enter_with(permanents: Cards, counter: str) -> Abilities | None:
    if permanents.side != "horde" or not permanents.terms.other:
        return None
    counters = Counters(cards=Cards(match="that"), name=counter)
    return Abilities(triggers=(Trigger(when=("as enters",), of=permanents, effects=(counters,)),))


# First strike only ever matters to a creature of the Horde's while it attacks.
SENTENCE.means(
    Abilities(keywords=("first strike",)),
    "~ has first strike (as long as it's attacking|during your turn)",
    "(during your turn|as long as it's your turn) , ~ has first strike",
)

_PHANTOM = (
    "if damage would be dealt to ~ , prevent that damage . remove a +1/+1 counter from ~",
    "if ~ would be dealt damage , prevent that damage and remove a +1/+1 counter from it",
)


def read_static(words: list[str], scene: Scene) -> Abilities | None:
    """What a line of keywords or static abilities gives, if all of it is understood."""
    if " ".join(words).removesuffix(" .") in _PHANTOM:
        return Abilities(keywords=("phantom",))
    words, scene = take_x(words, scene._replace(entering=words[:2] == ["~", "enters"]))
    sentences = split(words, ".")
    found = Abilities()
    for sentence in sentences:
        more = SENTENCE.read(sentence, scene)
        if more is None:
            return None
        found = found.joined(more)
    return found if sentences else None
