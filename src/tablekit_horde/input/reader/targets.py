"""Whose card an effect is aimed at, and what else follows from the word "target"."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from tablekit_horde.input.reader.scene import FOR_SURVIVORS, THEIRS, YOURS, Effects, Scene
from tablekit_horde.input.reader.speech import Pick
from tablekit_horde.input.reader.wording import find
from tablekit_horde.rules.cards import (
    Cards,
    Choose,
    Counters,
    Destroy,
    Effect,
    HasTarget,
    If,
    May,
    Move,
    OnCards,
    Pump,
    Sacrifice,
    Seize,
)
from tablekit_horde.rules.cards.abilities import Token
from tablekit_horde.rules.cards.amounts import mentions
from tablekit_horde.rules.cards.base import Word, walk
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.cards.effects import Remind

_MOST_TARGETS = 6
_PLAYERS = ("opponent", "player", "opponent's", "player's")
_OF_A_CARD = ("controller", "mana", "power", "toughness")


def changed(cards: Cards, **fields: Any) -> Cards:
    """`cards` with other values for `fields`."""
    return cards.model_copy(update=fields)


def others(cards: Cards) -> Cards:
    """`cards` without the card itself."""
    return cards if cards.terms.other else changed(cards, match=f"other {cards.match}")


def aimed(pick: Pick, effect: Effect, helps: bool | None) -> Effects | None:
    """`effect` on `pick`. A target that could be anyone's is one's own if the effect `helps`.

    If it neither plainly helps nor plainly harms, such a target is left to the table.
    """
    cards = pick.cards
    if FOR_SURVIVORS.get():
        return _chosen(pick, effect, helps)
    # The Horde chooses its own type, and so would only harm itself.
    if "chosen" in cards.match.split() and not helps and cards.zone == "battlefield":
        return None
    # What is on a creature may be a Survivor's, which the program does not see.
    if cards.attached and isinstance(effect, Destroy):
        return None
    if cards.side == "all" and (pick.count is not None or pick.optional or cards.whose):
        if helps is None:
            return None
        cards = changed(cards, side=YOURS, whose=None) if helps else changed(cards, side=THEIRS)
    if cards.zone != "battlefield" and not isinstance(effect, Move | Seize):
        return None
    effect = effect.model_copy(update={"cards": cards, "count": pick.count})
    if not pick.optional:
        return (effect.model_copy(update={"up_to": True}) if pick.at_least_one else effect,)
    # "Any number" and "up to X" are all or none.
    if pick.count == 1 or not isinstance(pick.count, int) or pick.count > _MOST_TARGETS:
        return (May(then=(effect,)),)
    # How many is a decision, so each number is as likely as none.
    some = [(effect.model_copy(update={"count": n + 1}),) for n in range(pick.count)]
    return (Choose(modes=((), *some)),)


def _chosen(pick: Pick, effect: Effect, helps: bool | None) -> Effects | None:
    """A Survivor says which, and how many."""
    cards = pick.cards
    if "chosen" in cards.match or (
        cards.zone != "battlefield" and effect.do not in ("move", "counter")
    ):
        return None
    if cards.side == "all" and (pick.count is not None or cards.whose):
        turned_back = effect.do == "untap" and "attacking" in cards.match
        cards = changed(cards, side=YOURS if helps and not turned_back else THEIRS)
    fields = {"cards": changed(cards, whose=None), "count": pick.count, "up_to": pick.optional}
    return (effect.model_copy(update=fields),)


def targets_of(clause: Sequence[str], effects: Effects) -> tuple[OnCards, ...]:
    """Those of a clause's effects that cannot do without a card to target."""
    needy = (
        effect
        for effect in effects
        if isinstance(effect, OnCards)
        and effect.count is not None
        and not isinstance(effect, Sacrifice)
        and not getattr(effect, "who", None)
        and effect.target
    )
    return tuple(needy) if targets_a_card(clause) else ()


def targets_a_card(words: Sequence[str]) -> bool:
    """Whether the word "target" is there, for more than a player."""
    return _first_target(words) is not None


def looks_at_its_target(clause: Sequence[str]) -> bool:
    """Whether "its" may mean a card that the same clause targets, which no scene knows yet."""
    at = None if clause[0] == "double" else _first_target(clause)
    # A Survivor's target is the Horde's, and their own creature's power is asked for.
    told = FOR_SURVIVORS.get() and "deals" in clause
    looks = ("mana", "toughness", *["power"] * (clause[0] == "~")) if told else _OF_A_CARD
    return at is not None and any(
        word in ("its", "creature's") and following in looks
        for word, following in pairwise(clause[at:])
    )


def other_is_plain(words: Sequence[str], scene: Scene) -> bool:
    """Whether each "other" is other than the card itself, and not than a card named earlier."""
    if "other" not in words and "another" not in words:
        return True
    if FOR_SURVIVORS.get() and ({"same", "name"} <= set(words) or not {"each", "all"} & set(words)):
        return True  # They choose the other target themselves, or all of its name are meant.
    if find(list(words), "any other target") is not None and words.count("target") == 1:
        words = [word for word, following in pairwise([*words, ""]) if following != "target"]
    # These count, or put on a counter, and so pick no card.
    counting = ("cast", *["control"] * (scene.it is None or scene.it.terms.pointer == "self"))
    words = [
        word
        for before, word, following in zip(["", *words], words, [*words[1:], ""], strict=False)
        if word != "another" or not (before in counting or following == "+1/+1")
    ]
    alone = not scene.is_spell and (scene.it is None or scene.it.terms.pointer in ("self", None))
    return not any(
        word in ("other", "another")
        and following
        not in ("player", "than", "types", "colors", "cards", "revealed", "into", "on", "opponent")
        for word, following in pairwise(words[_first_target(words, len(words)) if alone else 0 :])
    )


def has_no_own_other(effects: Effects) -> bool:
    """Whether each "other" is a Survivor's, and so is none of the Horde's cards named before."""
    words = list(walk(effects))
    others = [word for word in words if isinstance(word, Cards) and word.terms.other]
    if not others:
        return any(getattr(word, "sparing", None) for word in words)
    theirs = [word for word in words if isinstance(word, OnCards) and word.cards.side != YOURS]
    unread = any(isinstance(word, Remind) for word in words)
    only_one = len([one for one in theirs if not one.cards.terms.pointer]) == 1
    return only_one and not unread and all(one.side == THEIRS for one in others)


def sparing_the_first(effects: Effects) -> Effects:
    """On a spell, the "other" creatures of its second effect are other than those of its first."""
    match effects:
        case (Pump() | Counters() as first, Pump(count=None) | Counters(count=None) as second):
            if (
                first.cards.side == YOURS
                and second.cards.terms.other
                and not first.cards.terms.other
            ):
                cards = changed(second.cards, match=second.cards.match.removeprefix("other "))
                return first, second.model_copy(
                    update={"cards": cards, "sparing": Cards(match="those")}
                )
    return effects


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """A value, with what `change` makes of each word and list in it. Tokens stay as they are."""
    if isinstance(value, tuple):
        return change(tuple(rewritten(item, change) for item in value))
    if not isinstance(value, Word) or isinstance(value, Token):
        return value
    if isinstance(value, Cards):
        return change(value)
    fields = {name: rewritten(one, change) for name, one in vars(value).items()}
    return change(value.model_copy(update=fields))


def _first_target(words: Sequence[str], default: int | None = None) -> int | None:
    """Where a card is first targeted."""
    if "target" not in words:
        return default
    found = (
        at
        for at, (word, noun) in enumerate(pairwise(words))
        if word == "target" and noun not in _PLAYERS and words[at - 1] != "any"
    )
    return next(found, default)


def needing(targets: Sequence[OnCards], effects: Effects) -> Effects | None:
    """An ability that lacks a target does nothing at all."""
    if FOR_SURVIVORS.get():
        return effects  # They are refused, or asked.
    if not all(isinstance(target.count, int) for target in targets):
        # Whoever gives X sees how many of the Survivors' cards there are.
        theirs = all(target.cards.side == THEIRS and target.count == "x" for target in targets)
        # If there are fewer of the Horde's, nothing else must take X for how many there were.
        alone = len(targets) == 1 and [w for w in walk(effects) if mentions(w, "x")] == [*targets]
        return effects if theirs or alone or len(effects) == len(targets) == 1 else None
    # The table can see for itself that an instruction has nothing to fall on.
    plain = len(targets) == 1 and (targets[0].count == 1 or targets[0].up_to) if targets else True
    if (plain or all(target.cards.side == THEIRS for target in targets)) and all(
        _only_on(effect, targets) for effect in plain_effects(effects)
    ):
        return effects
    # A number that bounds a target is worked out before the target is looked for.
    bounded = any(mentions(target.cards, "noted") for target in targets)
    if bounded and effects[0].do != "note":
        return None
    first, effects = effects[:bounded], effects[bounded:]
    for condition in dict.fromkeys(map(_is_there, reversed(targets))):
        effects = (If(condition=condition, then=effects),)
    return first + effects


def _only_on(effect: Effect, targets: Sequence[OnCards]) -> bool:
    if is_idle([effect]):
        return True
    return isinstance(effect, OnCards) and (
        effect.cards.terms.pointer == "those"
        or any((effect.cards, effect.count) == (one.cards, one.count) for one in targets)
    )


def _is_there(target: OnCards) -> HasTarget:
    least = target.count if isinstance(target.count, int) and not target.up_to else 1
    return HasTarget(target=target.cards, least=least)


def plain_effects(effects: Effects) -> Iterator[Effect]:
    """All that may be done, down every branch."""
    for effect in effects:
        if isinstance(effect, If | May):
            yield from plain_effects(effect.then + effect.otherwise)
        elif isinstance(effect, Choose):
            for mode in effect.modes:
                yield from plain_effects(mode)
        else:
            yield effect
