"""The grammar of conditions: "you control a Swamp", "its power is 4 or greater"."""

import re

from tablekit_horde.input.reader.grammar.terms.amounts import different
from tablekit_horde.input.reader.grammar.terms.nouns import both_limits, bounded, cards_in
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import THEIRS, YOURS, Scene
from tablekit_horde.input.reader.speech import CONDITION, LIMIT, Fields
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import (
    SELF,
    AllOf,
    Amount,
    AnyOf,
    Cards,
    Compare,
    Condition,
    Count,
    Sum,
)
from tablekit_horde.rules.cards.selectors import Measure

BOUND = Phrase[Fields]("bound")
"""How many there must be, as fields of `Compare`."""
BOUND.means({}, "a|an|any")
BOUND.means({"at_most": 0}, "no")
BOUND.reads("<number> or more|greater", "at least <number>")(lambda number: {"at_least": number})
BOUND.reads("<number> or fewer|less")(lambda number: {"at_most": number})
BOUND.reads("more|greater than <number>")(lambda number: {"at_least": number + 1})
BOUND.reads("fewer|less than <number>")(lambda number: {"at_most": number - 1})
BOUND.reads("exactly <number>")(lambda number: {"at_least": number, "at_most": number})


def negated(condition: Condition) -> Condition | None:
    """The opposite of `condition`, where that is one condition too."""
    if isinstance(condition, AllOf | AnyOf):
        parts = condition.all if isinstance(condition, AllOf) else condition.any
        opposites = tuple(filter(None, map(negated, parts)))
        opposite = AnyOf(any=opposites) if isinstance(condition, AllOf) else AllOf(all=opposites)
        return opposite if len(opposites) == len(parts) else None
    if not isinstance(condition, Compare):
        return None
    if condition.at_most is None:
        least = 1 if condition.at_least is None else condition.at_least
        return Compare(amount=condition.amount, at_most=least - 1)
    one_end = condition.at_least is None
    return Compare(amount=condition.amount, at_least=condition.at_most + 1) if one_end else None


HOW_MANY = Phrase[tuple[Fields, Cards]]("how_many")
HOW_MANY.reads("<bound> <any:cards>")(lambda bound, cards: (bound, cards))
HOW_MANY.reads("another <any:cards>")(lambda cards: ({}, others(cards)))


def _there_are(scene: Scene, bound: Fields, cards: Cards, **fields: object) -> Compare:
    cards = changed(cards, **fields)
    absent = scene.entering and cards.zone == "battlefield"
    return Compare(amount=Count(count=others(cards) if absent else cards), **bound)


CONDITION.reads("(there is|there are|there's) <how_many>", "<how_many> is|are on the battlefield")(
    lambda scene, how_many: _there_are(scene, *how_many)
)
CONDITION.reads("you control <how_many>")(
    lambda scene, how_many: _there_are(scene, *how_many, side=YOURS)
)
CONDITION.reads("you don't control <how_many>")(
    lambda scene, how_many: negated(_there_are(scene, *how_many, side=YOURS))
)
CONDITION.reads("your opponents control <how_many>")(
    lambda scene, how_many: _there_are(scene, *how_many, side=THEIRS)
)


@CONDITION.reads(
    "<bound> [<kind>] card|cards is|are <zone>", "you have <bound> [<kind>] card|cards <zone>"
)
def in_a_zone(scene: Scene, bound: Fields, zone: Fields, kind: str = "card") -> Condition:
    return _there_are(scene, bound, cards_in(zone, kind) or Cards())


CONDITION.reads("<bound> <kind> card|cards was|were milled this way")(
    lambda scene, bound, kind: (
        in_a_zone(scene, bound, {"zone": "graveyard", "among": "those"}, kind)
        if scene.last and scene.last.do == "mill" and scene.it
        else None
    )
)
CONDITION.reads("you have <bound> opponents")(lambda bound: Compare(amount="survivors", **bound))
CONDITION.reads("~ is in your graveyard")(
    lambda: Compare(amount=Count(count=Cards(match="self", zone="graveyard")))
)


@CONDITION.reads("<it> has|had <keyword>")
def has_keyword(it: Cards, keyword: str) -> Condition | None:
    cards = changed(it, zone="battlefield", having=(keyword,))
    return Compare(amount=Count(count=cards)) if it.side == YOURS else None


@CONDITION.reads("you have <bound> card|cards in hand")
def in_hand(scene: Scene, bound: Fields) -> Condition:
    return _there_are(scene, bound, Cards(zone="hand"))


@CONDITION.reads(
    "<it> has|had [<bound>] [<counter>] counter|counters on it",
    "there is|are <bound> [<counter>] counter|counters on <it>",
)
def has_counters(it: Cards, bound: Fields | None = None, counter: str = "any") -> Condition:
    count = Count(count=changed(it, zone="battlefield"), counters=counter)
    return Compare(amount=count, **(bound or {}))


@CONDITION.reads("there is|are <bound> <counted>")
def there_are_so_many(bound: Fields, counted: Amount) -> Condition:
    return Compare(amount=counted, **bound)


@CONDITION.reads("you control <bound> <permanents> with different <loose_word:what>")
def of_different(bound: Fields, permanents: Cards, what: str) -> Condition | None:
    count = (
        different(changed(permanents, side=YOURS), what) if what in ("powers", "names") else None
    )
    return Compare(amount=count, **bound) if count else None


CONDITION.reads("you have a full party")(
    lambda: Compare(amount=Count(count=Cards(match="creature"), distinct="party"), at_least=4)
)
CONDITION.reads("you control your commander")(
    lambda: Compare(amount=Count(count=Cards(match="commander")))
)


@CONDITION.reads("you control <how_many:first> and <how_many:second>")
def you_control_both(
    scene: Scene, first: tuple[Fields, Cards], second: tuple[Fields, Cards]
) -> Condition:
    return AllOf(all=tuple(_there_are(scene, *some, side=YOURS) for some in (first, second)))


CONDITIONS = Phrase[Condition]("conditions")
"""One condition, or two."""
CONDITIONS.includes("condition")
CONDITIONS.reads("<condition:first> and [if] <condition:second>")(
    lambda first, second: AllOf(all=(first, second))
)
CONDITIONS.reads("<condition:first> or [if] <condition:second>")(
    lambda first, second: AnyOf(any=(first, second))
)


@CONDITION.reads(
    "<value:more> is greater than <value:less>", "<value:less> is less than <value:more>"
)
def exceeds(more: Amount, less: Amount) -> Condition:
    if isinstance(less, int):
        return Compare(amount=more, at_least=less + 1)
    if isinstance(more, int):
        return Compare(amount=less, at_most=more - 1)
    return Compare(amount=Sum(sum=(more, Sum(sum=(less,), times=-1))))


@CONDITION.reads("the <price> (creature|card|permanent) <was> [a|an] <kind> [card]")
def the_price_was(scene: Scene, price: tuple[str, ...], was: bool, kind: str) -> Condition | None:
    if scene.last is None or getattr(scene.last, "who", None) != YOURS:
        return None
    count = Count(count=Cards(match=f"those {kind}"))
    return Compare(amount=count, at_most=None if was else 0) if scene.last.do in price else None


WAS = Phrase("was", {"was": True, "wasn't": False}.get)
CONDITION.reads("that spell has mana value <bound>", "that spell's mana value is <bound>")(
    lambda scene, bound: (
        Compare(amount=Count(count=Cards(match="that"), measure="mana value"), **bound)
        if scene.spell
        else None
    )
)
# It only works there, and the Horde has no command zone.
CONDITION.reads("~ is [in the command zone or] on the battlefield")(
    lambda: Compare(amount=Count(count=Cards(match="namesake card")))
)


@CONDITION.reads("<value> is|was <bound>", "<amount:value> is <bound>")
def compared(value: Amount, bound: Fields) -> Condition | None:
    return Compare(amount=value, **bound) if bound else None


@CONDITION.reads("<permanents> have total <measure> <bound>")
def have_in_all(permanents: Cards, measure: Measure, bound: Fields) -> Condition:
    return Compare(amount=Count(count=permanents, measure=measure), **bound)


@CONDITION.reads("<it> is|was [a|an] <kind> [card]", "it's [a|an] <kind> [card|spell]")
def is_a(scene: Scene, kind: str, it: Cards | None = None) -> Condition | None:
    it = it or scene.it
    if it is None or not (it.terms.pointer or it.zone == "revealed"):
        return None
    zone = "battlefield" if it.terms.pointer else it.zone
    return Compare(
        amount=Count(count=changed(it, match=f"{it.match} {kind}".removeprefix("card "), zone=zone))
    )


@CONDITION.reads("<it> isn't|wasn't [a|an] <kind> [card]", "it's not [a|an] <kind> [card]")
def is_no(scene: Scene, kind: str, it: Cards | None = None) -> Condition | None:
    condition = is_a(scene, kind, it)
    return condition and negated(condition)


@CONDITION.reads("you control <how_many:first> or <how_many:second>")
def you_control_either(
    scene: Scene, first: tuple[Fields, Cards], second: tuple[Fields, Cards]
) -> Condition:
    return AnyOf(any=tuple(_there_are(scene, *some, side=YOURS) for some in (first, second)))


@CONDITION.reads(
    "a|an <kind:first> card and a|an <kind:second> card are <zone>",
    "there is a|an <kind:first> card and a|an <kind:second> card <zone>",
)
def both_in_a_zone(scene: Scene, first: str, second: str, zone: Fields) -> Condition:
    return AllOf(
        all=tuple(
            _there_are(scene, {}, cards_in(zone, kind) or Cards()) for kind in (first, second)
        )
    )


CONDITION.reads("<value> is <number>")(
    lambda value, number: Compare(amount=value, at_least=number, at_most=number)
)


def _lead(more: Amount, less: Amount, by: int = 0) -> Condition:
    """Whether the one is ahead by so much, or more."""
    return Compare(amount=Sum(sum=(more, Sum(sum=(less,), times=-1))), at_least=by)


CONDITION.reads(
    "<value:more> is (greater than or equal to|equal to or greater than) <value:less>",
    "<value:less> is (less than or equal to|equal to or less than) <value:more>",
)(_lead)


@CONDITION.reads_for_horde(
    "you control (the|a|an) <kind> with the greatest <measure>"
    " (or tied for the greatest <measure:again>|among <kind:among> on the battlefield)"
)
def has_the_greatest(kind: str, measure: Measure, again: str = "", among: str = "") -> Condition:
    own, theirs = Cards(match=kind), Cards(match=kind, side=THEIRS)
    ours, rivals = (Count(count=cards, measure=measure, greatest=True) for cards in (own, theirs))
    return AllOf(all=(Compare(amount=Count(count=own)), _lead(ours, rivals)))


# What is said of one card: any limit on a noun can be.
QUALIFIED = Phrase[Fields]("qualified")
QUALIFIED.reads("(has|had) <measure> <amount> [or <loose_word:way>]")(bounded)
QUALIFIED.reads("(doesn't|didn't) have <keyword>")(lambda keyword: {"lacking": (keyword,)})
QUALIFIED.means({"kin": True}, "shares a creature type with ~")
QUALIFIED.reads_for_horde("entered this turn")(lambda: {"match": "new"})
QUALIFIED.reads_for_horde("didn't enter this turn")(lambda: {"match": "non-new"})
QUALIFIED.reads_for_horde("was dealt damage this turn")(lambda: {"match": "damaged"})
QUALIFIED.reads("is <size>")(lambda scene, size: LIMIT.read(["that's", size[0]], scene))
QUALIFIED.reads_for_horde("attacked [or blocked] this turn")(lambda: {"match": "attacked"})
QUALIFIED.reads_for_horde("didn't attack this turn")(lambda: {"match": "non-attacked"})
QUALIFIED.means({"having": ("toxic",)}, "has toxic")
QUALIFIED.reads("(is|was) [a|an] <kind> [card] <limits>")(
    lambda kind, limits: both_limits({"match": kind}, limits)
)


@CONDITION.reads("<it> <qualified>")
def is_such(it: Cards, qualified: Fields) -> Condition | None:
    if not (it.terms.pointer or it.zone == "revealed") or {"side", "zone"} & qualified.keys():
        return None
    if re.search("new|attacked", qualified.get("match", "")) and it.zone != "battlefield":
        return None  # That is forgotten as it leaves.
    match = f"{it.match} {qualified.get('match', '')}".removeprefix("card ").strip() or "card"
    zone = "battlefield" if it.terms.pointer else it.zone
    return Compare(amount=Count(count=changed(it, **qualified | {"match": match, "zone": zone})))


CONDITION.reads("it's [a|an] <kind> [card] <limits>")(
    lambda scene, kind, limits: (
        (scene.it and (both := both_limits({"match": kind}, limits)) and is_such(scene.it, both))
        or None
    )
)
CONDITION.reads("<it> (doesn't|didn't) have (a|an|any) [<counter>] counter|counters on it")(
    lambda it, counter="any": has_counters(it, {"at_most": 0}, counter)
)


@CONDITION.reads("(<it> is|it's) attacking alone")
def attacks_alone(scene: Scene, it: Cards | None = None) -> Condition | None:
    attacks = is_a(scene, "attacking", it)
    alone = Compare(amount=Count(count=Cards(match="attacking creature")), at_most=1)
    return attacks and AllOf(all=(attacks, alone))


@CONDITION.reads("<it> has greater power or toughness than ~")
def outgrows(it: Cards) -> Condition | None:
    if (it.match, it.side) != ("that", YOURS):
        return None
    return larger_than_itself(
        Count(count=it, measure="power"), Count(count=it, measure="toughness")
    )


def larger_than_itself(power: Amount, toughness: Amount) -> Condition:
    """Whether the one exceeds the card's own power, or the other its toughness."""
    own = Count(count=SELF, measure="power"), Count(count=SELF, measure="toughness")
    return AnyOf(any=(_lead(power, own[0], 1), _lead(toughness, own[1], 1)))


@CONDITION.reads_for_horde("the top card of your library is [a|an] <kind> [card]")
def on_top(kind: str) -> Condition:
    return Compare(amount=Count(count=Cards(match=kind, zone="library", on_top=True)))


# The Survivors share their life, so whoever is attacked has the most.
CONDITION.reads_for_horde("it's attacking the player with the most life or tied for most life")(
    lambda scene: is_a(scene, "attacking")
)
CONDITION.reads("(a|an) <permanents> is attacking")(
    lambda scene, permanents: (
        Compare(
            amount=Count(
                count=changed(permanents, match=f"attacking {permanents.match}", side=YOURS)
            )
        )
        if scene.your_turn and permanents.side != THEIRS
        else None
    )
)
CONDITION.reads_for_horde("~ is attached to a|an <permanents>")(
    lambda scene, permanents: (
        is_a(scene, permanents.match, scene.host)
        if scene.host
        and scene.host.side == YOURS
        and permanents.printed
        and permanents.side != THEIRS
        else None
    )
)


@CONDITION.reads("<it> has|had <measure> greater than <value>")
def measures_more(it: Cards, measure: Measure, value: Amount) -> Condition | None:
    own = Count(count=changed(it, zone="battlefield"), measure=measure)
    return exceeds(own, value) if it.terms.pointer else None


@CONDITION.reads("a|an <any:cards> has <keyword>")
def one_is_such(cards: Cards, keyword: str) -> Condition | None:
    return Compare(amount=Count(count=changed(cards, having=(keyword,)))) if cards.printed else None
