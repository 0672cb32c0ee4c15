"""The grammar of abilities that hold all the time: lords, sizes and laws."""

import re
from functools import reduce
from typing import Any

from tablekit_horde.input.reader.grammar.terms.conditions import negated
from tablekit_horde.input.reader.grammar.terms.gifts import GIFTS
from tablekit_horde.input.reader.grammar.terms.nouns import none_of
from tablekit_horde.input.reader.last_told import as_last_told
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import (
    THAT_OPPONENT,
    THEIRS,
    YOURS,
    Abilities,
    Scene,
    Words,
)
from tablekit_horde.input.reader.speech import LINE, STATIC, Fields
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.input.reader.wording import split
from tablekit_horde.rules.cards import (
    SELF,
    AllOf,
    Amount,
    Ask,
    Boost,
    Cards,
    Compare,
    Condition,
    Confirm,
    Count,
    Happened,
    Law,
    Limit,
    Pump,
    Recast,
    Reminder,
    Sum,
    Tap,
    Trigger,
    walk,
)
from tablekit_horde.rules.cards.amounts import may_be_negative
from tablekit_horde.rules.cards.phrases import kind_phrase

_OF_AN_ATTACK = re.compile(r"can't (attack|block|be blocked)|menace|trample|(first|double) strike")

_BURIED = Cards.model_construct(match="self", zone="graveyard")

AFFECTED = Phrase[tuple[Cards, ...]]("affected")
AFFECTED.reads("<it>")(lambda it: (it,))
AFFECTED.reads("[all|each] <permanents>")(lambda permanents: (permanents,))


AFFECTED.reads("~ and <permanents>")(
    lambda scene, permanents: (SELF, others(permanents)) if permanents.side == YOURS else None
)


AFFECTED.reads("~ and <it>")(lambda it: (SELF, it) if it.match == "host" else None)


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
    shared = [cards for cards in affected if cards.side != YOURS and not cards.whole_tribe]
    if "unused" in gifts and shared:
        return None
    if not given:
        return Abilities()
    if affected == (SELF,) and given.keys() == {"keywords"}:
        return Abilities(keywords=given["keywords"])
    size, asking = as_last_told((given.get("power", 0), given.get("toughness", 0)))
    given |= {"power": size[0], "toughness": size[1]}
    if not all(map(steady, size)) or any(
        cards.whose not in (None, THAT_OPPONENT) or _harms_its_own(cards, size)
        for cards in affected
    ):
        return None
    # A boost counts from the creature that gets it, unless it counts something of the card's own.
    counted = [word for word in walk(size) if isinstance(word, Cards)]
    # On an Aura, "other creature" is other than its host, and "other enchantment" than the Aura.
    but_it = any(cards.terms.other and "creature" not in cards.match for cards in counted)
    but_it = but_it and affected[0].match == "host"
    if affected != (SELF,) and (
        but_it or any(cards.terms.pointer or cards.attached for cards in counted)
    ):
        given["from_source"] = True
    return Abilities(
        statics=tuple(Boost(cards=cards, **given) for cards in affected),
        triggers=asking,
        # The program never sees what would set off the Survivors' own.
        reminders=tuple(
            Reminder(
                text="The ability that it gives is yours to apply."
                if cards.match == "host"
                else f"The Survivors' {kind_phrase(cards)} get the ability too.",
                when=("cast", "survivors"),
            )
            for cards in shared
            if "triggers" in given
        ),
    )


def _harms_its_own(cards: Cards, size: tuple[Amount, Amount]) -> bool:
    """The Horde chooses its own type, which no card that harms that type is meant for."""
    return "chosen" in cards.match.split() and any(map(may_be_negative, size))


def steady(amount: Amount) -> bool:
    """Whether the program can work `amount` out from the Horde's board alone, at any time."""
    if isinstance(amount, Sum):
        return all(map(steady, amount.sum))
    if isinstance(amount, Count | Happened):
        return (amount.count if isinstance(amount, Count) else amount.cards).side != THEIRS
    return not isinstance(amount, Ask) and amount not in ("x", "that much", "this way", "noted")


@STATIC.reads("you may cast ~ from your graveyard")
def cast_from_graveyard() -> Abilities:
    return Abilities(statics=(Recast(),))


@STATIC.reads("[each] <cards> has|have unearth $")
def grant_unearth(cards: Cards) -> Abilities | None:
    own_dead = cards.zone == "graveyard" and cards.side == YOURS
    return Abilities(statics=(Recast(cards=cards, how="unearth"),)) if own_dead else None


for _words, _law in {
    "players can't gain life": "no life gain",
    "your opponents can't gain life": "no life gain",
    "if a player would gain life , that player gains no life instead": "no life gain",
    "damage can't be prevented": "no prevention",
    "all damage is dealt as though its source had wither": "all damage withers",
    "cards in graveyards lose all abilities": "graveyards lose abilities",
    "skip your upkeep step": "horde skips upkeep",
    "creatures your opponents control enter tapped": "survivors enter tapped",
}.items():
    # A law is not turned round with a Survivor's card, so none that says "your" is theirs.
    _reads = STATIC.reads_for_horde if "your" in _words else STATIC.reads
    _reads(_words)(lambda law=_law: Abilities(statics=(Law(law=law),)))

SENTENCE = Phrase[Abilities]("sentence")
"""A whole sentence of a permanent that is no trigger."""


STATICS = Phrase[Abilities]("statics")
"""One static ability, or two that share a condition."""
STATICS.includes("static")


@STATICS.reads("<static:first> [,] and <static:second>")
def both(first: Abilities, second: Abilities) -> Abilities | None:
    plain = all(
        one != Abilities() and one.has_only("keywords", "statics") for one in (first, second)
    )
    return first.joined(second) if plain else None


SENTENCE.includes("statics")


@SENTENCE.reads(
    "<static> (as long as|if) <conditions:condition>",
    "(as long as|if) <conditions:condition> , <statics:static>",
)
def conditional(static: Abilities, condition: Condition) -> Abilities | None:
    if not static.has_only("keywords", "statics", "triggers", "reminders"):
        return None
    buried = any(isinstance(word, Cards) and word == _BURIED for word in walk(condition))
    if buried and not all(isinstance(one, Boost | Recast) for one in static.statics):
        return None
    if static.triggers and not static.statics:
        fields: Fields = {"zone": "graveyard"} if buried else {"condition": condition}
        if buried and condition != Compare(amount=Count(count=_BURIED)):
            return None
        plain = all(one.when == ("as enters",) and not one.condition for one in static.triggers)
        held = tuple(one.model_copy(update=fields) for one in static.triggers)
        return Abilities(triggers=held) if plain and static.has_only("triggers") else None
    if static.keywords == ("enters tapped",):
        taps = Trigger(when=("as enters",), effects=(Tap(do="tap"),), condition=condition)
        return Abilities(triggers=(taps,))
    asking = static.triggers
    if static != Abilities() and not is_seen(condition):
        if for_the_attack := _for_the_attack(static, condition):
            return for_the_attack
        condition, more = as_last_told(condition)
        asking += more
        if buried or not is_seen(condition) or any(isinstance(s, Recast) for s in static.statics):
            return None
    own = (Boost(keywords=static.keywords),) if static.keywords else ()
    statics = (one.model_copy(update={"condition": condition}) for one in own + static.statics)
    return Abilities(statics=tuple(statics), triggers=asking, reminders=static.reminders)


@SENTENCE.reads("<static> unless <conditions:condition>")
def unless(static: Abilities, condition: Condition) -> Abilities | None:
    opposite = negated(condition)
    return conditional(static, opposite) if opposite else None


def only_while(has: Abilities, condition: Condition) -> Abilities:
    """The abilities of `has`, each with one condition more."""

    def held(word: Any) -> Any:
        both = AllOf(all=(condition, word.condition)) if word.condition else condition
        return word.model_copy(update={"condition": both})

    return has._replace(
        triggers=tuple(map(held, has.triggers)),
        statics=tuple(map(held, has.statics)),
        activated=tuple(map(held, has.activated)),
    )


def is_seen(condition: Condition) -> bool:
    """Whether the program can tell at any time if `condition` holds."""
    return all(
        steady(word.amount)
        if isinstance(word, Compare)
        else word.side == YOURS
        if isinstance(word, Cards)
        else not isinstance(word, Confirm)
        for word in walk(condition)
    )


def _for_the_attack(static: Abilities, condition: Condition) -> Abilities | None:
    """What depends on the Survivors' boards is asked before each attack, if only that changes."""
    boost, *more = static.statics or (Boost(keywords=static.keywords),)
    if more or not isinstance(boost, Boost) or not static.has_only("keywords", "statics"):
        return None
    gift: Fields = {"cards": boost.cards, "power": boost.power, "keywords": boost.keywords}
    if (
        boost != Boost(**gift)
        or boost.cards != SELF
        or not all(map(_OF_AN_ATTACK.match, boost.keywords))
    ):
        return None
    return Abilities(
        triggers=(Trigger(when=("combat",), condition=condition, effects=(Pump(**gift),)),)
    )


@SENTENCE.reads("during your turn , <statics:static>", "<static> during your turn")
def in_your_turn(static: Abilities) -> Abilities | None:
    return conditional(static, Compare(amount="your turn"))


SENTENCE.reads("during your turn , as long as <condition> , <statics:static>")(
    lambda scene, condition, static: (
        None
        if "planeswalker" in scene.traits
        else conditional(static, AllOf(all=(Compare(amount="your turn"), condition)))
    )
)


@SENTENCE.reads("during turns other than yours , <static>")
def in_other_turns(static: Abilities) -> Abilities | None:
    return conditional(static, Compare(amount="your turn", at_most=0))


STATIC.means(
    Abilities(keywords=("chosen type",)), "~ is the chosen type in addition to its other types"
)
STATIC.means(Abilities(keywords=("enters tapped",)), "~ enters tapped")
STATIC.reads("~ enters tapped and <restriction>")(
    lambda restriction: Abilities(keywords=("enters tapped", *restriction))
)
# The card's colours say so already.
STATIC.means(Abilities(), "~ is each color")
STATIC.means(Abilities(keywords=("lure",)), "all creatures able to block ~ do so")
LINE.means(Abilities(keywords=("regeneration",)), "$ : regenerate ~")


@LINE.reads("$ : regenerate <it>")
def regenerates_its_host(it: Cards) -> Abilities | None:
    return regenerates_others(it) if (it.match, it.side) == ("host", YOURS) else None


@LINE.reads("$ : regenerate <target>")
def regenerates_others(target: Cards) -> Abilities:
    cards = changed(target, side=YOURS)
    return Abilities(statics=(Boost(cards=cards, keywords=("regeneration",)),))


@SENTENCE.reads(
    "~'s power is equal to <value> and its toughness is equal to that number plus <number>"
)
def uneven_size(value: Amount, number: int) -> Abilities | None:
    return Abilities(power=value, toughness=Sum(sum=(value, number))) if steady(value) else None


@SENTENCE.reads("~'s power and toughness are each equal to <value>")
def size(value: Amount) -> Abilities | None:
    return half_a_size(value, value)


@SENTENCE.reads(
    "~'s power is equal to <value:power>", "~'s toughness is equal to <value:toughness>"
)
def half_a_size(power: Amount | None = None, toughness: Amount | None = None) -> Abilities | None:
    # One that took the default would die of a 0.
    (power, toughness), asking = as_last_told((power, toughness), first_default=1)
    known = all(steady(value) for value in (power, toughness) if value is not None)
    return Abilities(power=power, toughness=toughness, triggers=asking) if known else None


@STATIC.reads_for_horde("~ can't attack a player it has already attacked this turn")
def once_at_each() -> Abilities:
    spent = Sum(sum=("extra combats", Sum(sum=("survivors",), times=-1)))
    tired = Boost(keywords=("can't attack",), condition=Compare(amount=spent, at_least=0))
    return Abilities(statics=(tired,))


@STATIC.reads_for_horde("each <permanents> <rest>", last=True)
def each_by_its_own(scene: Scene, permanents: Cards, rest: Words) -> Abilities | None:
    """ "Each Fungus gets +1/+1 for each spore counter on it"."""
    gifts = None if {"~", "~'s"} & set(rest) else GIFTS.read(rest, scene._replace(it=SELF))
    plain = gifts and gifts.keys() == {"power", "toughness"} and all(map(steady, gifts.values()))
    return Abilities(statics=(Boost(cards=permanents, **gifts),)) if gifts and plain else None


@STATIC.reads_for_horde("each <permanents> <gifts> (as long as|if) it's [<not_so>] <trait>")
def each_that_is(
    permanents: Cards, gifts: Fields, trait: str, not_so: bool = False
) -> Abilities | None:
    kind = none_of(trait) if not_so else trait
    return (
        boost((changed(permanents, match=f"{kind} {permanents.match}"),), gifts) if kind else None
    )


NOT_SO = Phrase("not_so", {"not": True}.get)


@SENTENCE.reads_for_horde("<words> has|have <rest>", last=True)
def each_on_its_own_terms(scene: Scene, words: Words, rest: Words) -> Abilities | None:
    """ "~ has trample as long as you control a Beast, and haste as long as you control an Elf"."""
    parts = [part[part[0] == "and" :] for part in split(rest, ",")]
    if not parts[1:] or not all({"if", "long"} & set(part) for part in parts):
        return None
    each = [SENTENCE.read([*words, "has", *part], scene) for part in parts]
    return None if None in each else reduce(Abilities.joined, filter(None, each))


@STATIC.reads_for_horde("you (and|, <permanents> , and) <affected> have hexproof")
def with_its_player(
    affected: tuple[Cards, ...], permanents: Cards | None = None
) -> Abilities | None:
    own = boost((*filter(None, [permanents]), *affected), {"keywords": ("hexproof",)})
    player = Limit(limit="target player", cards=Cards(side=THEIRS))
    return own and own.joined(Abilities(statics=(player,)))


STATIC.means(Abilities(keywords=("changeling",)), "~ is every creature type")
LINE.reads_for_horde(
    "if damage would be dealt to ~ while it has a +1/+1 counter on it ,"
    " prevent that damage and remove a +1/+1 counter from it|~"
)(
    lambda: conditional(
        Abilities(keywords=("phantom",)), Compare(amount=Count(count=SELF, counters="+1/+1"))
    )
)
