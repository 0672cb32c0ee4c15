"""What the table is told to do or to remember."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias, assert_never

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.cards import LAWS, Amount, Cards, Token, Who
from tablekit_horde.rules.cards.changing import replace_phrase
from tablekit_horde.rules.cards.describe import describe
from tablekit_horde.rules.cards.phrases import (
    MOVES,
    but_one_of_each,
    kind_phrase,
    listed,
    where_phrase,
)
from tablekit_horde.rules.cards.standing_phrases import limit_phrase, shape_phrase
from tablekit_horde.rules.model.piles import Side
from tablekit_horde.rules.model.sentences import caused, gets
from tablekit_horde.rules.numbers import counted, show

Order: TypeAlias = (
    vocab.DrawDiscardMill
    | vocab.DiscardHand
    | vocab.Create
    | vocab.Sacrifice
    | vocab.Destroy
    | vocab.Move
    | vocab.Hit
    | vocab.Pump
    | vocab.Counters
    | vocab.Tap
    | vocab.Attach
    | vocab.PlayerCounters
    | vocab.Remind
    | vocab.Boost
    | vocab.Law
    | vocab.Replace
    | vocab.Shape
    | vocab.Limit
    | vocab.Lasts
)
"""The words of the vocabulary that can fall on the Survivors' own boards."""

_UNTIL = {
    "end of turn": "until the turn ends",
    "upkeep": "until the Horde's next turn",
    "survivors upkeep": "until your next turn",
    "used": "once",
    "ever": "for good",
    "leaves": "until this card leaves play",
}
_WHO_IS_WHO = {
    "horde": ' ("You" is the Horde, an "opponent" a Survivor.)',
    "survivors": ' (An "opponent" is the Horde.)',
}


class Instruction(NamedTuple):
    """What the Survivors must do on their own boards: an `order` whose amounts are now numbers.

    `survivor` is the one that the Horde picked at random, if it did.
    """

    cause: str
    order: Order
    survivor: int | None = None

    @property
    def text(self) -> str:
        picked = self.survivor and isinstance(self.order, vocab.OnCards) and self.order.cards.whose
        who = f" That is Survivor {self.survivor} (at random)." if picked else ""
        return caused(self.cause, self.sentence + who)

    @property
    def sentence(self) -> str:
        match order := self.order:
            case vocab.PlayerCounters():
                return (
                    f"{self._who(order.who)} gets {_some(order.amount, f'{order.name} counter')}."
                )
            case vocab.DrawDiscardMill(until=Cards() as until):
                verb, last = order.do.removesuffix(" top"), _so_many(until, order.count)
                return f"{self._who(order.who)} {verb}s from their library's top, down to {last}."
            case vocab.DrawDiscardMill(do="exile top"):
                cards = _some(order.count, "card")
                return f"{self._who(order.who)} exiles {cards} from the top of their library."
            case vocab.DrawDiscardMill():
                cards = _some(order.count, "card") + " at random" * order.random
                return f"{self._who(order.who)} {order.do}s {cards}."
            case vocab.DiscardHand():
                return f"{self._who(order.who)} discards their hand."
            case vocab.Create():
                assert order.token
                return f"{self._who(order.who)} creates {_tokens(order.token, order)}."
            case vocab.Sacrifice():
                cards = "all but " * order.all_but + _so_many(order.cards, order.count)
                return f"{self._who(order.who)} sacrifices {cards}{but_one_of_each(order.keeping)}."
            case vocab.Destroy():
                return (
                    f"Destroy {_theirs(order)}{', with no regeneration' * (not order.regenerate)}."
                )
            case vocab.Move():
                return self._move(order)
            case vocab.Hit(picker="its player") if order.cards.match == "those":
                return f"Your creature is dealt {show(_number(order.amount))} damage."
            case vocab.Hit():
                return f"It deals {show(_number(order.amount))} damage to {_theirs(order)}."
            case vocab.Pump():
                bonus = gets(_number(order.power), _number(order.toughness), order.keywords)
                return f"Give {bonus} to {_theirs(order)}, until the turn ends."
            case vocab.Counters():
                return _counters(order)
            case vocab.Tap(do="freeze"):
                return f"Skip the next untap of {_theirs(order)}."
            case vocab.Tap():
                return f"{order.do.capitalize()} {_theirs(order)}."
            case vocab.Attach():
                return f"Put it on {_theirs(order)}. When that leaves, `kill` this Aura."
            case vocab.Remind():
                return order.text
            case vocab.Boost():
                return _boost(order)
            case vocab.Lasts():
                return _lasting(order)
            case vocab.Limit():
                sentence = limit_phrase(
                    order.model_copy(update={"cards": order.cards.of("survivor")})
                )
                return f"{sentence[0].upper()}{sentence[1:]}."
            case vocab.Shape():
                return f"For your own too: {shape_phrase(order)}."
            case vocab.Replace():
                mine = "your own unnamed cards" if order.what == "damage" else "your own boards"
                return f"For {mine}, work this out yourselves: {replace_phrase(order)}."
            case vocab.Law():
                return f"{LAWS[order.law]}."
        assert_never(order)

    def _who(self, who: Who) -> str:
        if who == "its player":
            return "Its player"
        if who == "survivor":
            return f"Survivor {self.survivor} (at random)" if self.survivor else "The Survivor"
        if who == "that survivor":
            return "That Survivor"
        return "The defending Survivor" if who == "defender" else "Each Survivor"

    def _move(self, order: vocab.Move) -> str:
        verb, where = MOVES[order.to]
        where += f", under {order.depth} more" * bool(order.depth)
        where += " tapped" * order.tapped + ", until this card leaves play" * order.hold
        if order.who is None:
            where += ", and shuffle" * (order.cards.zone == "library")
            return f"{verb.capitalize()} {_theirs(order)}{where}."
        zone, cards = order.cards.zone, _so_many(order.cards, order.count)
        origin = "they control" if zone == "battlefield" else f"from their {zone}"
        if order.cards.terms.pointer:
            origin = f"of theirs that it has just put into {zone}"
        where += ", and shuffles" * (zone == "library")
        return f"{self._who(order.who)} {verb}s {cards} {origin}{where}."


class Reminder(NamedTuple):
    """Text that the program does not apply. Printed text speaks to its controller, who is `you`."""

    cause: str
    sentence: str
    you: Side | None = None

    @property
    def text(self) -> str:
        return caused(self.cause, self.sentence + (_WHO_IS_WHO[self.you] if self.you else ""))


def _number(amount: Amount) -> int:
    assert isinstance(amount, int)
    return amount


def _some(count: Amount, noun: str) -> str:
    if isinstance(count, vocab.ThisWay):
        kind = kind_phrase(count.cards, plural=False)
        return f"{_some(1, noun)} for each {kind} of theirs just {count.this_way}"
    if count != 1:
        return counted(_number(count), noun)
    return f"{'an' if noun[0].lower() in 'aeiou8' else 'a'} {noun}"


@lru_cache(maxsize=1024)
def _so_many(cards: Cards, count: Amount | None) -> str:
    """As in `a non-Zombie creature`, `2 lands`, or with no count `all creatures with flying`."""
    kind = kind_phrase(cards, plural=count != 1, other=False)
    if count is None:
        return f"all {kind}"
    return _some(1, kind) if count == 1 else f"{show(_number(count))} {kind}"


def _where(cards: Cards) -> str:
    return where_phrase(cards.model_copy(update={"side": "survivors"}))


def _theirs(order: vocab.OnCards) -> str:
    """The Survivors' share of some cards. A pick among them is the Horde's, so at random."""
    if order.cards.terms.pointer == "held":
        return "whatever it exiled"
    if order.cards.terms.pointer:
        if order.cards.match == "host":
            return "the card that it is on"
        return "that card" if order.cards.match == "those" else "those cards"
    at_random = "" if order.count is None or order.picker != "horde" else " (at random)"
    return f"{_so_many(order.cards, order.count)} {_where(order.cards)}{at_random}"


def _tokens(token: Token, order: vocab.Create) -> str:
    size = [f"{token.power}/{token.toughness}"] * isinstance(token.power, int)
    name = " ".join([*["tapped"] * order.tapped, *size, *token.colors, token.name, "token"])
    keywords = f" with {', '.join(token.keywords)}" if token.keywords else ""
    if not isinstance(order.count, int):
        return _some(order.count, name + keywords)
    return _some(order.count, name) + keywords


def _counters(order: vocab.Counters) -> str:
    amount = _number(order.amount)
    some = _some(abs(amount), f"{order.name} counter")
    cards = "each of " * (order.count not in (None, 1)) + _theirs(order)
    return f"Remove {some} from {cards}." if amount < 0 else f"Put {some} on {cards}."


def _lasting(order: vocab.Lasts) -> str:
    gifts = []
    for one in order.statics:
        if isinstance(one, vocab.Shape):
            gifts += ["no abilities"] * one.silent
            gifts += [f"base size {one.power}/{one.toughness}"] * (one.power is not None)
            kind = " ".join([*(one.colors or ()), *(one.subtypes or ()), *(one.types or ())])
            gifts += [f"it is {kind}"] * bool(kind)
            gifts += [f"also {' '.join(one.also)}"] * bool(one.also)
        elif isinstance(one, vocab.Boost):
            if one.power or one.toughness or one.keywords:
                gifts.append(gets(_number(one.power), _number(one.toughness), one.keywords))
            gifts += [f"no {keyword}" for keyword in one.loses]
    if all(isinstance(one, vocab.Boost) and not one.loses for one in order.statics):
        return f"Give {' and '.join(gifts)} to {_theirs(order)}, {_UNTIL[order.until]}."
    return f"Change {_theirs(order)}, {_UNTIL[order.until]}: {'; '.join(gifts)}."


def _boost(boost: vocab.Boost) -> str:
    if boost.cards.match == "host":
        return describe(vocab.Card.model_construct(name="", statics=(boost,)))[0]
    cards = f"All {kind_phrase(boost.cards, other=False)} {_where(boost.cards)}"
    if isinstance(boost.power, int) and isinstance(boost.toughness, int) and not boost.triggers:
        gives = boost.power or boost.toughness or boost.keywords or not boost.loses
        deeds = [f"get {gets(boost.power, boost.toughness, boost.keywords)}"] * bool(gives)
        deeds += [f"lose {listed(boost.loses)}"] * bool(boost.loses)
        return f"{cards} {', and '.join(deeds)}."
    return f"{cards} get its bonus too."
