"""The grammar of abilities that hold all the time: lords, sizes, laws, and how a card enters."""

from tablekit_horde.input.reader.grammar.conditions import negated
from tablekit_horde.input.reader.grammar.forms import once_paid
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Abilities, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects, read_sentence, take_x
from tablekit_horde.input.reader.speech import CLAUSE, LINE, STATIC, VALUE, Fields
from tablekit_horde.input.reader.sums import times
from tablekit_horde.input.reader.targets import changed, others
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
    CounterSelf,
    Law,
    Recast,
    Reminder,
    Sum,
    Tap,
    Trigger,
    walk,
)
from tablekit_horde.rules.cards.phrases import kind_phrase

AFFECTED = Phrase[tuple[Cards, ...]]("affected")
AFFECTED.reads("<it>")(lambda it: (it,))
AFFECTED.reads("[all|each] <permanents>")(lambda permanents: (permanents,))


AFFECTED.reads("~ and <permanents>")(
    lambda permanents: (SELF, permanents) if permanents.terms.other else None
)


@AFFECTED.reads("<trait> you control and <permanents>")
def two_kinds(trait: str, permanents: Cards) -> tuple[Cards, ...] | None:
    if not trait[0].isupper():
        return None
    # A creature of both kinds gets the bonus once.
    return (Cards(match=trait), changed(permanents, match=f"{permanents.match} non-{trait}"))


@STATIC.reads("<affected> [each|also] <gifts>")
def boost(affected: tuple[Cards, ...], gifts: Fields) -> Abilities | None:
    given = {field: value for field, value in gifts.items() if field != "unused"}
    # The Survivors' creatures would use what the Horde's never do.
    if "unused" in gifts and any(cards.side != YOURS for cards in affected):
        return None
    if not given:
        return Abilities()
    if affected == (SELF,) and given.keys() == {"keywords"}:
        return Abilities(keywords=given["keywords"])
    # A boost counts from the creature that gets it, and picks by printed size.
    size = given.get("power", 0), given.get("toughness", 0)
    if not all(steady(part, affected == (SELF,)) for part in size) or any(map(_by_size, affected)):
        return None
    return Abilities(
        statics=tuple(Boost(cards=cards, **given) for cards in affected),
        # The program never sees what would set off the Survivors' own.
        reminders=tuple(
            Reminder(
                text=f"The Survivors' {kind_phrase(cards)} get the ability too.",
                when=("cast", "survivors"),
            )
            for cards in affected
            if "triggers" in given and cards.side != YOURS
        ),
    )


def _by_size(cards: Cards) -> bool:
    bounds = (cards.min_power, cards.max_power, cards.min_toughness, cards.max_toughness)
    return any(bound is not None for bound in bounds)


def steady(amount: Amount, own: bool = True) -> bool:
    """Whether the program can work `amount` out from the Horde's board alone, at any time."""
    if isinstance(amount, Sum):
        return all(steady(part, own) for part in amount.sum)
    if isinstance(amount, Count):
        cards = amount.count
        if amount.measure in ("power", "toughness") or _by_size(cards):
            return False
        return cards.side != THEIRS and (own or cards.terms.pointer is None)
    return isinstance(amount, int) or amount == "survivors"


@STATIC.reads("you may cast ~ from your graveyard")
def cast_from_graveyard() -> Abilities:
    return Abilities(statics=(Recast(),))


@STATIC.reads("[each] <cards> has|have unearth $")
def grant_unearth(cards: Cards) -> Abilities | None:
    own_dead = cards.zone == "graveyard" and cards.side == YOURS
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
SENTENCE.includes("static")


@SENTENCE.reads("<static> (as long as|if) <condition>", "(as long as|if) <condition> , <static>")
def conditional(static: Abilities, condition: Condition) -> Abilities | None:
    if not static.has_only("keywords", "statics", "triggers", "reminders"):
        return None
    if static.triggers:
        plain = all(one.when == ("as enters",) and not one.condition for one in static.triggers)
        held = tuple(one.model_copy(update={"condition": condition}) for one in static.triggers)
        return Abilities(triggers=held) if plain and static.has_only("triggers") else None
    if static.keywords == ("enters tapped",):
        taps = Trigger(when=("as enters",), effects=(Tap(do="tap"),), condition=condition)
        return Abilities(triggers=(taps,))
    if static != Abilities() and not _is_seen(condition):
        return None
    own = (Boost(keywords=static.keywords),) if static.keywords else ()
    statics = (one.model_copy(update={"condition": condition}) for one in own + static.statics)
    return Abilities(statics=tuple(statics), reminders=static.reminders)


@SENTENCE.reads("<static> unless <condition>")
def unless(static: Abilities, condition: Condition) -> Abilities | None:
    opposite = negated(condition)
    return conditional(static, opposite) if opposite else None


def _is_seen(condition: Condition) -> bool:
    """Whether the program can tell at any time if `condition` holds."""
    if not isinstance(condition, Compare):
        return False
    counts = (word for word in walk(condition) if isinstance(word, Count))
    return steady(condition.amount) and all(count.count.side == YOURS for count in counts)


STATIC.means(Abilities(keywords=("enters tapped",)), "~ enters tapped")
STATIC.means(Abilities(keywords=("lure",)), "all creatures able to block ~ do so")
LINE.means(Abilities(keywords=("regeneration",)), "$ : regenerate ~")


@LINE.reads("$ : regenerate <target>")
def regenerates_others(target: Cards) -> Abilities:
    cards = changed(target, side=YOURS)
    return Abilities(statics=(Boost(cards=cards, keywords=("regeneration",)),))


@LINE.reads("as ~ enters , <text>")
def as_it_enters(scene: Scene, text: Words) -> Abilities | None:
    effects = read_effects(text, scene._replace(it=SELF, entering=True))
    return Abilities(triggers=(Trigger(when=("as enters",), effects=effects),)) if effects else None


CLAUSE.reads("~|it enters tapped")(lambda scene: (Tap(do="tap"),) if scene.entering else None)


@LINE.reads("as an additional cost to cast ~ , <rest>")
def additional_cost(scene: Scene, rest: Words) -> Abilities | None:
    """A permanent that cannot be paid for goes to the graveyard."""
    price = None if scene.is_spell else read_sentence(rest, scene)
    paid = once_paid(price.effects, (), (CounterSelf(),)) if price and not price.inside else None
    return Abilities(triggers=(Trigger(when=("cast",), effects=paid),)) if paid else None


@SENTENCE.reads(
    "~'s power is equal to <value> and its toughness is equal to that number plus <number>"
)
def uneven_size(value: Amount, number: int) -> Abilities | None:
    return Abilities(power=value, toughness=Sum(sum=(value, number))) if steady(value) else None


@SENTENCE.reads("~'s power and toughness are each equal to <value>")
def size(value: Amount) -> Abilities | None:
    return Abilities(power=value, toughness=value) if steady(value) else None


@SENTENCE.reads(
    "~'s power is equal to <value:power>", "~'s toughness is equal to <value:toughness>"
)
def half_a_size(power: Amount | None = None, toughness: Amount | None = None) -> Abilities | None:
    known = all(steady(value) for value in (power, toughness) if value is not None)
    return Abilities(power=power, toughness=toughness) if known else None


@STATIC.reads(
    "~|it enters with <amount> [additional] <counter> counter|counters on it [for each <counted>]",
    "~|it enters with a number of <counter> counters on it equal to <value:amount>",
)
def enters_with(amount: Amount, counter: str, counted: Amount | None = None) -> Abilities | None:
    total = times(amount, counted)
    if total is None:
        return None
    counters = Counters(name=counter, amount=total)
    return Abilities(triggers=(Trigger(when=("as enters",), effects=(counters,)),))


@STATIC.reads(
    "[each] <permanents> enters|enter with <amount> additional <counter> counter|counters"
    " on it|them [for each <counted>]"
)
def others_enter_with(
    permanents: Cards, amount: Amount, counter: str, counted: Amount | None = None
) -> Abilities | None:
    total = times(amount, counted)
    if permanents.side != YOURS or total is None:
        return None
    counters = Counters(cards=Cards(match="that"), name=counter, amount=total)
    trigger = Trigger(when=("as enters",), of=others(permanents), effects=(counters,))
    return Abilities(triggers=(trigger,))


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


def read_static(words: Words, scene: Scene) -> Abilities | None:
    """What a line of static abilities gives, if all of it is understood."""
    if " ".join(words).removesuffix(" .") in _PHANTOM:
        return Abilities(keywords=("phantom",))
    found = Abilities()
    for sentence in split(words, "."):
        # "It" can be nothing else, in a sentence that begins with the card itself.
        own = "~" in sentence[:4] or "~'s" in sentence[:4]
        entering = own and "enters" in sentence
        sentence, here = take_x(
            sentence, scene._replace(entering=entering, it=SELF if own else None)
        )
        if here.x_is:
            here = here._replace(x=VALUE.read(here.x_is, here))
        more = SENTENCE.read(sentence, here)
        if more is None:
            return None
        found = found.joined(more)
    return found if words else None
