"""Which of a card's abilities the Horde uses, under each value of the option `activate`."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from tablekit_horde.rules.cards.abilities import Activated, Token, Trigger
from tablekit_horde.rules.cards.base import Word, walk
from tablekit_horde.rules.cards.compound import is_idle
from tablekit_horde.rules.cards.keyword_actions import Transform

Activate: TypeAlias = Literal["never", "once"]


def is_equip(ability: Activated | Trigger) -> bool:
    """Whether all that it does is to attach the card."""
    return [effect.do for effect in ability.effects] == ["attach"]


def is_used(ability: Activated, activate: Activate) -> bool:
    """Loyalty and equip always are. One that gives only mana or life never is."""
    if ability.zone != "battlefield":
        return False
    always = ability.loyalty is not None or is_equip(ability)
    return always or (activate == "once" and not is_idle(ability.effects))


def words_in_use(value: object, activate: Activate) -> Iterator[Word]:
    """As `walk`, but without what these rules never come to: an ability, or a whole face."""
    if isinstance(value, tuple):
        for item in value:
            if isinstance(item, Word | tuple) and item:
                yield from words_in_use(item, activate)
    elif isinstance(value, Token):
        front = tuple(part for field, part in vars(value).items() if field != "back")
        words = [value, *words_in_use(front, activate)]
        yield from words
        if value.back and any(map(_turns_it, words)):
            yield from words_in_use(value.back, activate)
    elif isinstance(value, Word) and not _is_idle_under(value, activate):
        yield value
        yield from words_in_use(tuple(vars(value).values()), activate)


def _is_idle_under(word: Word, activate: Activate) -> bool:
    if isinstance(word, Trigger):
        by_activating = word.when == ("turned face up",) or word.name == "monstrous"
        return by_activating and activate == "never"
    return isinstance(word, Activated) and not is_used(word, activate)


def turns_itself(card: Token) -> bool:
    """Whether an ability of its own brings its other face up."""
    words = list(walk((card.triggers, card.activated, card.statics)))
    of_tokens = {id(word) for one in words if isinstance(one, Token) for word in walk(one)}
    return any(_turns_it(word) for word in words if id(word) not in of_tokens)


def _turns_it(word: Word) -> bool:
    return (
        (isinstance(word, Transform) and word.do == "transform" and word.cards.match == "self")
        or getattr(word, "transformed", False)
        or getattr(word, "how", "") == "disturb"
        or "daybound" in getattr(word, "keywords", ())
    )


def does_nothing(token: Token, activate: Activate = "once") -> bool:
    """Whether it is a thing such as a Treasure, from which the Horde gets nothing."""
    used = any(is_used(ability, activate) for ability in token.activated)
    return not ("creature" in token.types or token.triggers or token.statics or used)
