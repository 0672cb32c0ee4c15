"""The grammar of keywords, and of the sentences that the vocabulary has a keyword for."""

import re

from tablekit_horde.input.reader.grammar.terms.nouns import TYPES
from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import Abilities, Effects, Words
from tablekit_horde.input.reader.speech import ABILITY, LINE
from tablekit_horde.input.reader.subtypes import LAND_TYPES
from tablekit_horde.input.reader.wording import Mana
from tablekit_horde.rules.cards import (
    PLAYED,
    SELF,
    SHOWN,
    Amount,
    Cards,
    Choose,
    Compare,
    Count,
    Counters,
    Create,
    If,
    Life,
    May,
    Moment,
    Move,
    Sacrifice,
    Trigger,
    is_keyword,
)
from tablekit_horde.rules.cards.abilities import token_of
from tablekit_horde.rules.cards.phrases import listed, plural_of

# The vocabulary's own names for what cards print as a sentence, or with a cost.
_NOT_PRINTED = {
    "attacks despite defender",
    "chosen type",
    "damage as if unblocked",
    "damage by toughness",
    "dies if targeted",
    *("must attack", "must block", "must block this attacker"),
    *("soulbond", "shuffles back", "takes no combat damage", "takes no damage"),
    *("can't transform", "enters tapped"),
    "flashback",
    "lure",
    "goaded",
    "can't use abilities",
    "phantom",
    "regeneration",
    "unearth",
    "can't attack alone",
    "deals no combat damage",
    "deals no damage",
    "doesn't untap",
    *("exiled if it dies", "exiled if it leaves"),
}
_SENTENCES = (
    "can't attack",
    "can't be blocked",
    "can't be countered",
    "can't block",
)
_JOINTS = {*",.;:—•", "and", "then", "if", "unless", "as", "until", "this", "instead", "where"}

LOOSE_WORD = Phrase("loose_word", lambda word: None if word in _JOINTS or '"' in word else word)
LOOSE = Phrase[str]("loose")
"""Any words up to the next joint of the sentence, for where their meaning makes no difference."""
LOOSE.includes("loose_word")
LOOSE.reads("<loose_word:first> <loose>")(lambda first, loose: f"{first} {loose}")


def _shown(opening: str, loose: str) -> str | None:
    """A keyword that ends in the card's own words, which must make sense without the card."""
    vague = {"~", "~'s", "$", "chosen", "you", "your", "its", "it", "that", "choice", "each"}
    keyword = f"{opening} {loose}"
    return keyword if vague.isdisjoint(loose.split()) and is_keyword(keyword) else None


def _plurals(either: str) -> str:
    return listed([plural_of(one).lower() for one in either.split("|")])


KEYWORD = Phrase[str]("keyword")
for _name in sorted({*PLAYED, *SHOWN} - {*_NOT_PRINTED, *_SENTENCES, "must be blocked"}):
    if _name.endswith(" N"):
        KEYWORD.reads(f"{_name[:-2]} <number>")(lambda number, name=_name[:-2]: f"{name} {number}")
    else:
        KEYWORD.means(_name, _name)
for _name in sorted(LAND_TYPES):
    KEYWORD.means(f"{_name.lower()}walk", f"{_name.lower()}walk")

QUALITY = Phrase[str]("quality")
QUALITY.reads("<loose>")(lambda loose: loose if len(loose.split()) <= 2 else None)
QUALITY.means("all colors", "each color")
QUALITY.means("colored spells", "spells that are one or more colors")
QUALITY.reads("<loose_word:first> and from <loose_word:last>")(
    lambda first, last: f"{first} and {last}"
)
QUALITY.reads("<loose_word:first> , from <loose_word:second> , and from <loose_word:last>")(
    lambda first, second, last: f"{first}, {second} and {last}"
)
QUALITY.reads("<loose_word:first> and from each color")(lambda first: f"{first} and all colors")
QUALITY.reads("mana value <number> or <loose_word:way>")(
    lambda number, way: f"mana value {number} or {way}" if way in ("less", "greater") else None
)
KEYWORD.reads("<trait> <loose_word:walk>")(
    lambda trait, walk: (
        f"{trait} {walk}"
        if trait in ("snow", "non-basic", "legendary") and walk.endswith("walk")
        else None
    )
)
KEYWORD.reads("hexproof from <either>")(
    lambda either: (
        f"hexproof from {_plurals(either)}" if set(either.split("|")) <= set(TYPES) else None
    )
)
KEYWORD.means("ward (pay life equal to its power)", "ward — pay life equal to ~'s power")
KEYWORD.reads("ward — <loose_word:mana> , pay <number> life")(
    lambda mana, number: (
        f"ward ({mana.printed.lower()}, pay {number} life)" if isinstance(mana, Mana) else None
    )
)
KEYWORD.reads("protection from <quality>")(lambda quality: _shown("protection from", quality))
KEYWORD.reads("hexproof from <quality>")(lambda quality: _shown("hexproof from", quality))
KEYWORD.reads("ward <loose_word:cost>")(lambda cost: _shown("ward", cost) if "{" in cost else None)
KEYWORD.reads("ward — pay <number> life")(lambda number: f"ward (pay {number} life)")


@KEYWORD.reads("ward — <rest:cost>")
def ward(cost: Words) -> str | None:
    """The Survivors pay it, so it is only shown."""
    plain = cost[0] in ("discard", "sacrifice", "blight", "collect") and len(cost) < 10
    return _shown("ward", f"({' '.join(cost).replace(' ,', ',')})") if plain else None


RESTRICTION = Phrase[tuple[str, ...]]("restriction")
"""What a creature can't or must do, as keywords."""
for _name in _SENTENCES:
    RESTRICTION.means((_name,), _name)
RESTRICTION.means(("can't attack", "can't block"), "can't attack or block")
RESTRICTION.means(("can't block", "can't be blocked"), "can't block and can't be blocked")
RESTRICTION.means(("must be blocked",), "must be blocked if able")


for _way in ("less", "greater"):
    LINE.means(
        Abilities(keywords=(f"can't be blocked by creatures with {_way} power",)),
        f"creatures with power {_way} than ~'s power can't block it",
    )


@RESTRICTION.reads(
    "can't [block or] be blocked by <loose>", "can't be blocked except by <loose:only>"
)
def evasion(loose: str = "", only: str = "") -> tuple[str, ...] | None:
    keyword = _shown("can't be blocked except by" if only else "can't be blocked by", only or loose)
    return (keyword,) if keyword else None


RESTRICTION.reads("can't be blocked except by <either>")(
    lambda either: (
        (f"can't be blocked except by {_plurals(either)}",) if either[0].isupper() else None
    )
)

ABILITY.reads("<keyword>")(lambda keyword: Abilities(keywords=(keyword,)))
ABILITY.includes("quoted")

ABILITIES = Phrase[Abilities]("abilities")
ABILITIES.includes("ability")
ABILITIES.reads("<ability> (,|;|and|, and) <abilities>")(
    lambda ability, abilities: ability.joined(abilities)
)
MANA = Phrase("mana", re.compile(r"(\{x\})*\$|(\{x\})+").fullmatch)
LINE.includes("abilities")
LINE.means(Abilities(keywords=("flashback",)), "flashback <mana>")
LINE.means(Abilities(keywords=("unearth",)), "unearth <mana>")
LINE.means(Abilities(keywords=("can't be countered",)), "~ can't be countered")


def own_trigger(when: Moment, effects: Effects, condition: Compare | None = None) -> Abilities:
    return Abilities(triggers=(Trigger(when=(when,), effects=effects, condition=condition),))


def has_counters(counter: str, at_most: int | None = None) -> Compare:
    return Compare(amount=Count(count=SELF, counters=counter), at_most=at_most)


def arrives_with(counter: str, number: int) -> Abilities:
    return own_trigger("as enters", (Counters(name=counter, amount=number),))


def _paid_or_sacrificed() -> May:
    return May(then=(), otherwise=(Sacrifice(),))


@ABILITY.reads("afterlife <number>")
def afterlife(number: int) -> Abilities:
    spirit = token_of("1/1 white black Spirit with flying")
    return own_trigger("dies", (Create(token=spirit, count=number),))


@ABILITY.reads("fabricate <number>")
def fabricate(number: int) -> Abilities:
    servos = Create(token=token_of("1/1 artifact Servo"), count=number)
    return own_trigger("enters", (Choose(modes=((Counters(amount=number),), (servos,))),))


@ABILITY.reads("soulshift <number>")
def soulshift(number: int) -> Abilities:
    spirit = Cards(match="Spirit", zone="graveyard", max_mana_value=number)
    return own_trigger("dies", (May(then=(Move(cards=spirit, count=1, to="hand"),)),))


@ABILITY.reads("modular <number>")
def modular(number: int) -> Abilities:
    its_counters = Count(count=SELF, counters="+1/+1")
    bequest = Counters(cards=Cards(match="artifact creature"), count=1, amount=its_counters)
    return arrives_with("+1/+1", number).joined(own_trigger("dies", (May(then=(bequest,)),)))


# The other half of each choice is haste, or being able to block.
@ABILITY.reads("riot|unleash")
def riot() -> Abilities:
    return own_trigger("as enters", (May(then=(Counters(),)),))


# A counter marks that the echo is still to pay, as one marks a creature that has its renown.
@ABILITY.reads("echo $")
def echo(price: Effects = ()) -> Abilities:
    due = (Counters(name="echo", amount=-1), May(then=price, otherwise=(Sacrifice(),)))
    return arrives_with("echo", 1).joined(own_trigger("upkeep", due, has_counters("echo")))


@ABILITY.reads("renown <number>")
def renown(number: int) -> Abilities:
    won = (Counters(name="renown"), Counters(amount=number))
    return own_trigger("combat damage", won, has_counters("renown", at_most=0))


@ABILITY.reads("cumulative upkeep $ [or $]")
def cumulative_upkeep() -> Abilities:
    return own_trigger("upkeep", (Counters(name="age"), _paid_or_sacrificed()))


@ABILITY.reads("vanishing <number>")
def vanishing(number: int) -> Abilities:
    last = If(condition=has_counters("time", at_most=0), then=(Sacrifice(),))
    ticks = own_trigger("upkeep", (Counters(name="time", amount=-1), last), has_counters("time"))
    return arrives_with("time", number).joined(ticks)


@ABILITY.reads("fading <number>")
def fading(number: int) -> Abilities:
    fades = If(
        condition=has_counters("fade"),
        then=(Counters(name="fade", amount=-1),),
        otherwise=(Sacrifice(),),
    )
    return arrives_with("fade", number).joined(own_trigger("upkeep", (fades,)))


@ABILITY.reads("mobilize <number>", "mobilize x , where x is <value:number>")
def mobilize(number: Amount) -> Abilities:
    for_a_turn = {"triggers": own_trigger("end step", (Sacrifice(),)).triggers}
    warrior = token_of("1/1 red Warrior").model_copy(update=for_a_turn)
    return own_trigger(
        "attacks", (Create(token=warrior, count=number, tapped=True, attacking=True),)
    )


@ABILITY.reads("extort")
def extort() -> Abilities:
    drain = May(then=(Life(do="lose life", who="each survivor", amount=1),))
    return Abilities(triggers=(Trigger(when=("cast",), of=Cards(), effects=(drain,)),))
