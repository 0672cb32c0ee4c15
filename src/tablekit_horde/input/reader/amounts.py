"""The grammar of numbers and conditions: "for each Zombie you control", "you control a Swamp"."""

import re

from tablekit_horde.input.reader.grammar import Phrase
from tablekit_horde.input.reader.nouns import changed, others
from tablekit_horde.input.reader.scene import Scene
from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Ask,
    Cards,
    Compare,
    Condition,
    Count,
    Destroy,
    DrawDiscardMill,
    Sacrifice,
    Sum,
)
from tablekit_horde.rules.cards.phrases import NUMBER_WORDS

_NUMBERS = {"a": 1, "an": 1, **{word: n for n, word in enumerate(NUMBER_WORDS)}}
_DIGITS = re.compile(r"[0-9]{1,4}")
_CHANGE = re.compile(r"([+-](?:[0-9]{1,4}|x))/([+-](?:[0-9]{1,4}|x))")


def times(amount: Amount, each: Amount | None) -> Amount | None:
    """`amount` for each of `each`, if there is such a clause; None if that is no `Amount`."""
    if each is None or amount == 0:
        return amount
    if not isinstance(amount, int):
        return None
    return each if amount == 1 else Sum(sum=(each,), times=amount)


NUMBER = Phrase("number", lambda word: int(word) if _DIGITS.fullmatch(word) else _NUMBERS.get(word))

AMOUNT = Phrase[Amount]("amount")
"""A number before a noun."""
AMOUNT.includes("number")
AMOUNT.reads("x")(lambda scene: scene.x)
AMOUNT.reads("that much|many")(lambda scene: scene.that_much)

# Counters with rules of their own, such as shield and stun, are not among these.
_PLAIN_COUNTER = re.compile(
    r"[+-][0-9]/[+-][0-9]|age|blood|charge|corpse|fuse|growth|ki|muster|oil|page|plague|pressure"
    r"|quest|slime|soul|spore|study|verse"
)
COUNTER = Phrase("counter", lambda word: word if _PLAIN_COUNTER.fullmatch(word) else None)

COUNTED = Phrase[Amount]("counted")
"""What follows "the number of" or "for each"."""
COUNTED.means("survivors", "opponent|opponents [you have]")


@COUNTED.reads("<any:cards>")
def cards_counted(scene: Scene, cards: Cards) -> Count:
    return Count(count=others(cards) if scene.entering and cards.zone == "battlefield" else cards)


@COUNTED.reads("<counter> counter|counters on <it>")
def counters_on(counter: str, it: Cards) -> Count:
    return Count(count=changed(it, zone="battlefield"), counters=counter)


@COUNTED.reads("<kind> destroyed|sacrificed this way", "card|cards discarded this way")
def this_way(scene: Scene, kind: str | None = None) -> Amount | None:
    match scene.last:
        case Destroy(cards=cards, count=None) if cards.match == kind:
            theirs = Ask(ask="How many of the Survivors' cards were destroyed?")
            return "this way" if cards.side == "horde" else Sum(sum=("this way", theirs))
        case Sacrifice(cards=cards, who="each survivor", count=1) if cards.match == kind:
            return Ask(ask="How many cards did the Survivors sacrifice?", default="survivors")
        case DrawDiscardMill(do="discard", who="each survivor", count=1) if kind is None:
            return Ask(ask="How many cards did the Survivors discard?", default="survivors")
    return None


EACH = Phrase[Amount]("each")
EACH.reads("for each <counted>")(lambda counted: counted)
EACH.reads("for each <counted> and each <counted:more>")(
    lambda counted, more: Sum(sum=(counted, more))
)

VALUE = Phrase[Amount]("value")
"""What follows "equal to" or "where X is"."""
VALUE.reads("the [total] number of <counted>")(lambda counted: counted)
VALUE.reads("the number of <counted> plus <value>", "<number:counted> plus <value>")(
    lambda counted, value: Sum(sum=(counted, value))
)
VALUE.reads("twice the number of <counted>")(lambda counted: times(2, counted))
VALUE.reads("half <value> , rounded down")(lambda value: Sum(sum=(value,), divide=2))
VALUE.reads("half <value> , rounded up")(lambda value: Sum(sum=(value,), divide=2, round="up"))
VALUE.reads("~'s <measure>")(lambda measure: Count(count=SELF, measure=measure))


@VALUE.reads("its <measure>", "that creature's <measure>")
def its_measure(scene: Scene, measure: str) -> Count | None:
    if scene.it is None or scene.it.match == "those":
        return None
    return Count.model_validate(
        {"count": changed(scene.it, zone="battlefield"), "measure": measure}
    )


@VALUE.reads("the greatest <measure> among <any:cards>")
def greatest(measure: str, cards: Cards) -> Count | None:
    count = Count.model_validate({"count": cards, "measure": measure, "greatest": True})
    return count if cards.side == "horde" else None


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


def change_for_each(
    change: tuple[Amount, Amount], each: Amount | None
) -> tuple[Amount, Amount] | None:
    """Both parts of `change`, through `times`."""
    power, toughness = times(change[0], each), times(change[1], each)
    return None if power is None or toughness is None else (power, toughness)


BOUND = Phrase[dict[str, int]]("bound")
BOUND.means({}, "a|an")
BOUND.means({"at_most": 0}, "no")
BOUND.reads("<number> or more", "at least <number>")(lambda number: {"at_least": number})
BOUND.reads("<number> or fewer")(lambda number: {"at_most": number})

CONDITION = Phrase[Condition]("condition")


@CONDITION.reads("there is|are <bound> <any:cards>", "there's <bound> <any:cards>")
def there_are(bound: dict[str, int], cards: Cards) -> Condition | None:
    return Compare(amount=Count(count=cards), **bound)


@CONDITION.reads("you control <bound> <permanents>")
def you_control(bound: dict[str, int], permanents: Cards) -> Condition | None:
    return there_are(bound, changed(permanents, side="horde"))


@CONDITION.reads("you control another <permanents>")
def you_control_another(permanents: Cards) -> Condition | None:
    return you_control({}, others(permanents))


@CONDITION.reads("an opponent controls a|an <permanents>")
def they_control(permanents: Cards) -> Condition | None:
    return there_are({}, changed(permanents, side="survivors"))


@CONDITION.reads("<bound> <kind> is|are on the battlefield")
def on_the_battlefield(bound: dict[str, int], kind: str) -> Condition | None:
    return there_are(bound, Cards(match=kind, side="all"))


@CONDITION.reads("<bound> [<kind>] card|cards is|are in your graveyard")
def in_the_graveyard(bound: dict[str, int], kind: str = "card") -> Condition | None:
    return there_are(bound, Cards(match=kind, zone="graveyard"))


@CONDITION.reads("~ has <bound> <counter> counter|counters on it")
def has_counters(bound: dict[str, int], counter: str) -> Condition:
    return Compare(amount=Count(count=SELF, counters=counter), **bound)


@CONDITION.reads("you have <bound> card|cards in [your] hand")
def in_hand(bound: dict[str, int]) -> Condition | None:
    return there_are(bound, Cards(zone="hand"))
