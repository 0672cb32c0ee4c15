"""The grammar of numbers: "for each Zombie you control", "twice its power", "+X/+0"."""

import re
from typing import Any

from tablekit_horde.input.reader.phrase import Phrase
from tablekit_horde.input.reader.scene import FOR_SURVIVORS, THEIRS, YOU, YOURS, Scene
from tablekit_horde.input.reader.speech import AMOUNT, COUNTED, VALUE
from tablekit_horde.input.reader.sums import times
from tablekit_horde.input.reader.targets import changed, others
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    Count,
    Move,
    Sum,
)
from tablekit_horde.rules.cards.phrases import NUMBER_WORDS
from tablekit_horde.rules.cards.selectors import Measure

_NUMBERS = {"a": 1, "an": 1, **{word: n for n, word in enumerate(NUMBER_WORDS)}}
_NUMBERS |= {"thirty": 30, "forty": 40, "fifty": 50}
_DIGITS = re.compile(r"[0-9]{1,4}")
_CHANGE = re.compile(r"([+-](?:[0-9]{1,4}|x))/([+-](?:[0-9]{1,4}|x))")

NUMBER = Phrase("number", lambda word: int(word) if _DIGITS.fullmatch(word) else _NUMBERS.get(word))

AMOUNT.includes("number")
AMOUNT.reads("x")(lambda scene: scene.x)
AMOUNT.reads("that much|many")(lambda scene: scene.that_much)
AMOUNT.reads("twice <amount>")(lambda amount: times(2, amount))
AMOUNT.reads("<number> times <amount>")(lambda number, amount: times(number, amount))

# Any word can name a counter, but for those with rules that the program does not play, the
# program's own markers, and the words that stand before "counter" without naming one.
_NO_COUNTER = frozenset(
    {"poison", "rad", "energy", "experience", "ticket", "defense", "level", "hone"}
    | {
        "echo",
        "renown",
        "monstrous",
        "solved",
        "devoured",
        "tribute",
        "curse",
        "resolved",
        "exalted",
        "double",
        "first",
    }
    | {"no", "that", "those", "the", "each", "all", "any", "many", "more", "additional", "another"}
    | {
        "of",
        "and",
        "or",
        "with",
        "without",
        "may",
        "then",
        "to",
        "you",
        "its",
        "their",
        "different",
    }
    | {"fewer", "other", "same", "x", "had", "has", "have", "put", "remove", "strike", "as"}
    | {"last", "player", "opponent", "not", "spell", "ability", "these", "this"}
    | _NUMBERS.keys()
)
_COUNTER_NAME = re.compile(r"[+-][0-9]/[+-][0-9]|[a-z]{2,20}")
COUNTER = Phrase(
    "counter",
    lambda word: word if word not in _NO_COUNTER and _COUNTER_NAME.fullmatch(word) else None,
)
COUNTER.means("first strike", "first strike")
COUNTER.means("double strike", "double strike")

COUNTED.reads_for_horde(
    "time|times you've cast (your|a) commander from the command zone this game"
)(lambda: Count(count=Cards(match="commander")))
COUNTED.means("survivors", "opponent|opponents [you have]")

ONE_COUNT = Phrase[Amount]("one_count")


@ONE_COUNT.reads("<any:cards>")
def cards_counted(scene: Scene, cards: Cards) -> Count | None:
    if (cards.zone == "revealed" and scene.sorted_out) or _is_either_sides(cards):
        return None
    if cards.side != YOURS and {"new", "attacked"} & set(cards.match.split()):
        return None  # Those that have left since count too: see `this_turn`.
    return Count(count=others(cards) if scene.entering and cards.zone == "battlefield" else cards)


@ONE_COUNT.reads("[<counter>] counter|counters on|among (<it:cards>|<permanents:cards>)")
def counters_on(cards: Cards, counter: str = "any") -> Count | None:
    if _is_either_sides(cards):
        return None
    return Count(count=changed(cards, zone="battlefield"), counters=counter)


def _is_either_sides(cards: Cards) -> bool:
    """Whether they are a target player's, and nothing shows which player is meant."""
    return cards.side == "all" and cards.whose is not None


ONE_COUNT.reads("[<counter>] counter|counters on it")(
    lambda scene, counter="any": (
        counters_on(scene.that, counter) if scene.that and not (scene.it or scene.last) else None
    )
)
COUNTED.includes("one_count")
COUNTED.reads("<one_count:first> and [for] each <one_count:second>")(
    lambda first, second: Sum(sum=(first, second))
)


TERM = Phrase[Amount]("term")
"""A value with no arithmetic after it."""
VALUE.includes("term")
TERM.includes("number")
TERM.reads("the [total] number of <counted>")(lambda counted: counted)
TERM.reads("twice <term>")(lambda term: times(2, term))
TERM.reads("<number> times <term>")(lambda number, term: times(number, term))
TERM.reads("~'s <measure>")(lambda measure: Count(count=SELF, measure=measure))
TERM.reads("~'s loyalty")(
    lambda scene: None if scene.for_survivors else counters_on(SELF, "loyalty")
)
TERM.reads("your ring-bearer's <measure>")(
    lambda measure: Count(count=Cards(match="ring-bearer"), measure=measure)
)
TERM.reads("enchanted|equipped creature's <measure>")(
    lambda scene, measure: scene.host and Count(count=scene.host, measure=measure)
)
VALUE.reads("<term> plus <value>")(lambda term, value: Sum(sum=(term, value)))
VALUE.reads("<term:first> minus <term:second>")(
    lambda first, second: Sum(sum=(first, Sum(sum=(second,), times=-1)))
)
AMOUNT.reads("x minus <number>")(lambda scene, number: scene.x and Sum(sum=(scene.x, -number)))
AMOUNT.reads("x plus <number>")(lambda scene, number: scene.x and Sum(sum=(scene.x, number)))
ROUNDED = Phrase[str]("rounded")
ROUNDED.means("down", ", rounded down")
ROUNDED.means("up", ", rounded up")
VALUE.reads("half (<term>|<amount:term>) <rounded>")(
    lambda term, rounded: Sum(sum=(term,), divide=2, round=rounded)
)
TERM.reads("x")(lambda scene: scene.x if scene.x == "x" else None)


@TERM.reads(
    "that (creature's|card's|permanent's|artifact's|enchantment's) <measure>",
    "the (card's|creature's) <measure>",
    "the <measure> of that (card|creature|permanent)",
)
def that_ones_measure(scene: Scene, measure: Measure) -> Amount | None:
    it = scene.that if scene.it and scene.it.match == "self" else scene.it
    if scene.last and scene.last.do == "discard" and (it is None or it.match == "self"):
        return measure_of_the_price(scene, measure)
    return its_measure(scene._replace(it=it), measure)


@TERM.reads("its <measure>")
def its_measure(scene: Scene, measure: Measure) -> Count | None:
    # A card that has left is nowhere to be found, but is remembered.
    it = scene.it or (scene.that if scene.last is None and not scene.targets else None)
    if it is None or not (it.terms.pointer or it.zone == "revealed"):
        return None
    cards = changed(it, zone="battlefield") if it.terms.pointer else it
    return Count(count=cards, measure=measure)


_DONE_BY = {
    "sacrificed": ("sacrifice",),
    "discarded": ("discard", "move"),
    "exiled": ("exile top", "move"),
    "milled": ("mill",),
}
PRICE = Phrase("price", _DONE_BY.get)
"""The effects that can have done that to a card."""


@TERM.reads(
    "the <price> [creature] (creature's|card's|artifact's) <measure>",
    "the <measure> of the <price> (card|creature|permanent)",
)
def measure_of_the_price(
    scene: Scene, measure: Measure, price: tuple[str, ...] = ("discard",)
) -> Amount | None:
    last = scene.last
    if last is None or last.do not in price:
        return None
    if isinstance(last, Move) and last.cards.side == THEIRS and last.count == 1:
        return its_measure(scene, measure)
    own = getattr(last, "who", None) == YOU or (isinstance(last, Move) and last.cards.side == YOURS)
    return Count(count=Cards(match="those"), measure=measure) if own else None


@TERM.reads("(that|the) spell's mana value", "the mana value of that spell")
def cost_of_that_spell(scene: Scene) -> Amount | None:
    if scene.it and scene.it.zone in ("exile", "revealed"):
        return None if scene.spell else its_measure(scene, "mana value")  # It is yet to be cast.
    return Count(count=Cards(match="that"), measure="mana value") if scene.spell else None


for _words, _what in {
    "card type|types among": "card types",
    "basic land type|types among": "land types",
    "color|colors among": "colors",
    "different powers among": "powers",
    "differently named": "names",
    "[different] mana value|values among": "mana values",
    "permanent type|types among": "permanent types",
}.items():
    COUNTED.reads(f"{_words} <any:cards>")(lambda cards, what=_what: different(cards, what))
COUNTED.reads("creature|creatures in your party")(
    lambda: different(Cards(match="creature"), "party")
)


def different(cards: Cards, what: Any) -> Count | None:
    count = Count(count=cards, distinct=what)
    return None if cards.side != YOURS and FOR_SURVIVORS.get() else count


COUNTED.reads("of (its|~'s) colors")(
    lambda scene: (
        Count(count=SELF, distinct="colors") if scene.it == SELF and not scene.targets else None
    )
)
COUNTED.reads("of that spell's colors", "colors that spell is")(
    lambda scene: Count(count=Cards(match="that"), distinct="colors") if scene.spell else None
)
COUNTED.reads("<color> mana symbol|symbols in the mana costs of <any:cards>")(
    lambda color, cards: Count(count=cards, devotion=color) if cards.side == YOURS else None
)
COUNTED.reads_for_horde("creature blocking (it|~) beyond the first")(
    lambda scene: "extra blockers" if scene.it == SELF else None
)


@COUNTED.reads("[<kind>] card|cards you own in exile and in your graveyard")
def in_exile_and_graveyard(kind: str = "card") -> Amount:
    exiled, buried = Cards(match=kind, zone="exile"), Cards(match=kind, zone="graveyard")
    return Sum(sum=(Count(count=exiled), Count(count=buried)))


@TERM.reads("the greatest <measure> among (them|those creatures)")
def greatest_of_them(scene: Scene, measure: Measure) -> Amount | None:
    it = scene.it
    return greatest(measure, it) if it and _are_several(it) else None


@TERM.reads("their total <measure>", "the total <measure> of those creatures")
def total_of_them(scene: Scene, measure: Measure) -> Amount | None:
    it = scene.it
    return total(measure, it) if it and _are_several(it) else None


def _are_several(it: Cards) -> bool:
    in_play = it.zone == "battlefield" and not it.terms.pointer
    return it.side == YOURS and (in_play or it.terms.pointer == "those")


@TERM.reads("the greatest|highest <measure> among <any:cards>")
def greatest(measure: Measure, cards: Cards) -> Count:
    return Count(count=cards, measure=measure, greatest=True)


@TERM.reads("the total <measure> of <any:cards>")
def total(measure: Measure, cards: Cards) -> Count:
    return Count(count=cards, measure=measure)


SIGNED = Phrase("signed", _CHANGE.fullmatch)
CHANGE = Phrase[tuple[Amount, Amount]]("change")
"""What is added to power and to toughness."""


@CHANGE.reads("[an additional] <signed>")
def change(scene: Scene, signed: re.Match[str]) -> tuple[Amount, Amount] | None:
    def part(text: str) -> Amount | None:
        if text[1] != "x":
            return int(text)
        return None if scene.x is None else times(int(f"{text[0]}1"), scene.x)

    power, toughness = part(signed[1]), part(signed[2])
    return None if power is None or toughness is None else (power, toughness)


TERM.reads(
    "the amount of [combat] damage (it|~|that creature|they|those creatures) dealt [to that player]"
)(lambda scene: scene.that_much if scene.player == "defender" and not scene.last else None)
TERM.reads_for_horde("the amount of mana spent to cast that spell")(
    lambda scene: (
        Count(count=Cards(match="that"), measure="mana value")
        if scene.spell and scene.player == YOU
        else None
    )
)


ONE_COUNT.reads("[<counter>] counter|counters it had on it")(
    lambda scene, counter="any": (
        counters_on(scene.that, counter) if scene.that and not scene.last else None
    )
)
CHANGE.reads("twice <signed>")(
    lambda scene, signed: (
        change(scene._replace(x=scene.x and times(2, scene.x)), signed)
        if signed[1][1] == signed[2][1] == "x"
        else None
    )
)
