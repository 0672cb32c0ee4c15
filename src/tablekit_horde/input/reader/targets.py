"""What follows from the word "target", besides the picking."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tablekit_horde.input.reader.scene import Effects, Scene
from tablekit_horde.rules.cards import (
    Choose,
    Compare,
    Confirm,
    Count,
    Effect,
    If,
    May,
    OnCards,
    Sacrifice,
)
from tablekit_horde.rules.cards.phrases import cards_phrase

_PLAYERS = ("opponent", "player")
_OF_A_CARD = ("controller", "mana", "power", "toughness")


def targets_of(clause: Sequence[str], effects: Effects) -> tuple[OnCards, ...]:
    """Those of a clause's effects that cannot do without a card to target."""
    aimed = (
        effect
        for effect in effects
        if isinstance(effect, OnCards)
        and effect.count is not None
        and not isinstance(effect, Sacrifice)
        and not getattr(effect, "who", None)
    )
    return tuple(aimed) if _first_target(clause) is not None else ()


def looks_at_its_target(clause: Sequence[str]) -> bool:
    """Whether "its" may mean a card that the same clause targets, which no scene knows yet."""
    at = _first_target(clause)
    return at is not None and any(
        word in ("its", "creature's") and following in _OF_A_CARD
        for word, following in pairwise(clause[at:])
    )


def other_is_plain(words: Sequence[str], scene: Scene) -> bool:
    """Whether each "other" is other than the card itself, and not than a card named earlier."""
    alone = not scene.is_spell and (scene.it is None or scene.it.match == "self")
    return not any(
        word in ("other", "another") and following != "player"
        for word, following in pairwise(words[_first_target(words, len(words)) if alone else 0 :])
    )


def _first_target(words: Sequence[str], default: int | None = None) -> int | None:
    """Where a card is first targeted."""
    pairs = enumerate(pairwise(words))
    found = (at for at, (word, noun) in pairs if word == "target" and noun not in _PLAYERS)
    return next(found, default)


def needing(targets: Sequence[OnCards], effects: Effects) -> Effects | None:
    """An ability that lacks a target does nothing at all. One that needs several is not read."""
    if not targets:
        return effects
    if len(targets) > 1 or targets[0].count != 1:
        return None
    if all(
        effect in targets or (isinstance(effect, OnCards) and effect.cards.match == "those")
        for effect in plain_effects(effects)
    ):
        return effects
    cards = targets[0].cards
    if cards.side == "horde":
        return (If(condition=Compare(amount=Count(count=cards)), then=effects),)
    question = f"Is there a target among {cards_phrase(cards)}?"
    return (If(condition=Confirm(ask=question, default=True), then=effects),)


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
