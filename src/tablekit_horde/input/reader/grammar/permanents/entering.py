"""The grammar of how a card enters: "as ~ enters", "with two counters on it", and its price."""

from tablekit_horde.input.reader.grammar.compounds.forms import once_paid
from tablekit_horde.input.reader.grammar.permanents.static_lines import read_static
from tablekit_horde.input.reader.grammar.permanents.statics import only_while
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import YOURS, Abilities, Scene, Words
from tablekit_horde.input.reader.sentences import read_effects, read_sentence
from tablekit_horde.input.reader.speech import CLAUSE, LINE, STATIC, Pick
from tablekit_horde.input.reader.sums import times
from tablekit_horde.input.reader.targets import others
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    Choose,
    Compare,
    Count,
    Counters,
    CounterSelf,
    Moment,
    Tap,
    Trigger,
)


@LINE.reads("as ~ enters , <text>")
def as_it_enters(scene: Scene, text: Words) -> Abilities | None:
    effects = read_effects(text, scene._replace(it=SELF, entering=True))
    if not effects:
        return None if effects is None else Abilities()
    return Abilities(triggers=(Trigger(when=("as enters",), effects=effects),))


@LINE.reads_for_horde("as ~ <showing> , <text>")
def as_it_is_shown(scene: Scene, showing: tuple[Moment, ...], text: Words) -> Abilities | None:
    effects = read_effects(text, scene._replace(it=SELF))
    return Abilities(triggers=(Trigger(when=showing, effects=effects),)) if effects else None


SHOWING = Phrase[tuple[Moment, ...]]("showing")
SHOWING.means(("turned face up",), "is turned face up")
SHOWING.means(("as enters", "turned face up"), "enters or is turned face up")


@LINE.reads_for_horde("as ~ enters , choose <loose_word:first> or <loose_word:second> . • <text>")
def takes_a_side(scene: Scene, first: str, second: str, text: Words) -> Abilities | None:
    """Each side has an ability, and a counter shows which of them it took."""
    modes = split(text, "•")
    has = Abilities(
        triggers=(
            Trigger(
                when=("as enters",),
                effects=(
                    Choose(
                        modes=tuple((Counters(name=f"chosen {name}"),) for name in (first, second))
                    ),
                ),
            ),
        )
    )
    for name, words in zip((first, second), modes, strict=False):
        found = LINE.read(words, scene) or read_static(words, scene)
        if not found or not found.has_only("triggers", "statics"):
            return None
        took = Compare(amount=Count(count=SELF, counters=f"chosen {name}"))
        has = has.joined(only_while(found, took))
    return has if len(modes) == 2 else None


@LINE.reads("~ enters tapped . as it enters , <text>")
def tapped_as_it_enters(scene: Scene, text: Words) -> Abilities | None:
    more = as_it_enters(scene, text)
    return None if more is None else more.joined(Abilities(keywords=("enters tapped",)))


CLAUSE.reads("~|it enters tapped")(lambda scene: (Tap(do="tap"),) if scene.entering else None)


@LINE.reads("as an additional cost to cast ~ , <rest>")
def additional_cost(scene: Scene, rest: Words) -> Abilities | None:
    """A permanent that cannot be paid for goes to the graveyard."""
    price = None if scene.is_spell else read_sentence(rest, scene)
    paid = once_paid(price.effects, (), (CounterSelf(),)) if price and not price.inside else None
    return Abilities(triggers=(Trigger(when=("cast",), effects=paid),)) if paid else None


@STATIC.reads("~ enters tapped with <amount> <counter> counter|counters on it")
def enters_tapped_with(amount: Amount, counter: str) -> Abilities | None:
    return Abilities(keywords=("enters tapped",)).joined(
        enters_with(amount, counter) or Abilities()
    )


@STATIC.reads(
    "~ enters with your choice of a <counter:first> counter or a <counter:second> counter on it"
)
def enters_with_either(first: str, second: str) -> Abilities:
    either = Choose(modes=((Counters(name=first),), (Counters(name=second),)))
    return Abilities(triggers=(Trigger(when=("as enters",), effects=(either,)),))


@STATIC.reads(
    "~|it enters with (<amount> [additional]|an additional <amount>)"
    " <counter> counter|counters on it [for each <counted>]",
    "~|it enters with a number of <counter> counters on it equal to <value:amount>",
)
def enters_with(amount: Amount, counter: str, counted: Amount | None = None) -> Abilities | None:
    total = times(amount, counted)
    if total is None:
        return None
    counters = Counters(name=counter, amount=total)
    return Abilities(triggers=(Trigger(when=("as enters",), effects=(counters,)),))


@STATIC.reads(
    "[each] <permanents> enters|enter with (<amount> additional|an additional <amount>)"
    " <counter> counter|counters"
    " on it|them [for each <counted>]",
    "[each] <permanents> enters|enter with a number of additional <counter> counters on it|them"
    " equal to <value:amount>",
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


@STATIC.reads(
    "~|it enters with <amount> <counter> counter|counters [on it] [for each <counted>] and"
    " <amount:more> <counter:other> counter|counters on it [for each <counted:also>]"
)
def enters_with_two(
    amount: Amount,
    counter: str,
    more: Amount,
    other: str,
    counted: Amount | None = None,
    also: Amount | None = None,
) -> Abilities | None:
    first, second = enters_with(amount, counter, counted), enters_with(more, other, also)
    return (
        first.joined(second) if first and second and (counted is None) == (also is None) else None
    )


@STATIC.reads_for_horde("untap <doer:pick> during each other player's untap step")
def untaps_with_them(pick: Pick) -> Abilities | None:
    untap = Tap(do="untap", cards=pick.cards)
    own = pick.cards.side == YOURS and pick.count is None
    return (
        Abilities(triggers=(Trigger(when=("survivors upkeep",), effects=(untap,)),))
        if own
        else None
    )
