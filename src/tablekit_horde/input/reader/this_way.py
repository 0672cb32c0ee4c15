"""What "that many" and "this way" count: the cards that the effect before has touched."""

from typing import Any

from tablekit_horde.input.reader.scene import EACH_OPPONENT, THEIRS, YOU, Scene
from tablekit_horde.rules.cards import (
    Amount,
    Cards,
    Choose,
    Counters,
    Create,
    Destroy,
    DiscardHand,
    DrawDiscardMill,
    Effect,
    Life,
    May,
    Move,
    PlayerCounters,
    Sacrifice,
    Sum,
    Tap,
    ThisWay,
    walk,
)
from tablekit_horde.rules.cards.amounts import mentions
from tablekit_horde.rules.cards.selectors import STATUSES

_DEALT = {"draw": "drawn", "discard": "discarded", "mill": "milled", "exile top": "exiled"}
_ANY_CARD = Cards.model_construct()
_NOT_A_KIND = {*STATUSES, "self", "that", "those", "host", "held", "other", "namesake"}


def touched_by(effect: Effect | None) -> ThisWay | None:
    """How many cards an effect touches, if it is one that can be counted."""
    verb: Any
    cards = getattr(effect, "cards", _ANY_CARD)
    match effect:
        case May(then=(inner,), otherwise=()) | Choose(modes=((), (inner,), *_)):
            some = touched_by(inner)
            return some and some.model_copy(update={"default": 0})
        case Destroy():
            verb = "destroyed"
        case Sacrifice():
            verb = "sacrificed"
        case DiscardHand():
            verb = "discarded"
        case DrawDiscardMill():
            verb = _DEALT[effect.do]
        case Move():
            discards = (cards.zone, effect.to) == ("hand", "graveyard")
            verb = "discarded" if discards else "exiled" if effect.to == "exile" else "moved"
        case Create():
            verb, cards = "created", Cards(match="token")
        case Tap(do="tap") if "non-tapped" in cards.match:
            verb = "tapped"
        case _:
            return None
    who, count = getattr(effect, "who", None), getattr(effect, "count", None)
    each = count if isinstance(count, int) else 0
    default: Amount = each
    if each and who in (EACH_OPPONENT, "each player"):
        default = Sum(sum=("survivors",), times=each) if each > 1 else "survivors"
    kind = [word for word in cards.match.split() if word.removeprefix("non-") not in _NOT_A_KIND]
    plain = Cards(match=" ".join(kind) or "card", side=(cards.of(who) if who else cards).side)
    return ThisWay(this_way=verb, cards=plain, default=default)


def is_piecemeal(last: Effect, before: Effect | None) -> bool:
    """Whether both did the same to cards, some of them the Horde's. The table totals its own."""
    other = touched_by(before)
    one = other and touched_by(last)
    if not (one and other) or one.this_way != other.this_way:
        return False
    return not one.cards.side == other.cards.side == THEIRS


def that_many(last: Effect, scene: Scene) -> Amount | None:
    """What those words mean after an effect: still the trigger's number, or else this one's."""
    who = getattr(last, "who", None)
    if isinstance(last, Life) and who == YOU:
        return scene.that_much
    match last:
        case (
            Counters(amount=Sum(sum=("noted",), times=-1))
            | PlayerCounters(amount=Sum(sum=("noted",), times=-1))
        ):
            return "noted"
    if any(mentions(word, "that much") for word in walk(last)):
        return "that much"
    if scene.that_much == "noted" and isinstance(last, Counters) and last.amount == "noted":
        return "noted"
    touched = touched_by(last)
    if touched is None or (scene.that_much and isinstance(getattr(last, "count", None), int)):
        return None
    return touched if who in (None, YOU) else touched.model_copy(update={"who": who})


def counts_for_each_player(effect: Effect) -> bool:
    """Whether it would need each player's own number, where the program takes only a total."""
    who = getattr(effect, "who", None)
    own = [word for word in walk(effect) if isinstance(word, ThisWay) and word.who == who]
    told = isinstance(effect, Create | DrawDiscardMill) and own == [effect.count]
    return who in (EACH_OPPONENT, "each player") and bool(own) and not told
