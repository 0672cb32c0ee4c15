"""What the program does for a card, in plain words made from its abilities."""

from tablekit_horde.rules.cards import abilities as held
from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards.abilities import Static
from tablekit_horde.rules.cards.activation import Activate, is_used
from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.describe.abilities import (
    ability_phrase,
    keyword_phrase,
    own_phrases,
)
from tablekit_horde.rules.cards.describe.effects import effects_phrase

__all__ = ["ability_phrase", "describe", "effects_phrase", "sentence"]


def describe(card: Card, activate: Activate | None = None) -> list[str]:
    """One sentence for each thing that the program does for `card`, but for its `reminders`.

    With `activate`, it is a card of the Horde's under those rules.
    """
    return list(map(sentence, _clauses(card, activate)))


def _clauses(card: Card, activate: Activate | None) -> list[str]:
    listed_apart = [(plain.Remind.model_construct(text=one.text),) for one in card.reminders]
    triggers = tuple(one for one in card.triggers if one.effects not in listed_apart)
    statics = tuple(filter(None, (_as_used(one, activate) for one in card.statics)))
    lines = list(map(keyword_phrase, card.keywords))
    lines += own_phrases(card.model_copy(update={"triggers": triggers, "statics": statics}))
    lines += [effects_phrase(card.spell)] if card.spell else []
    activate = activate or ("never" if card.unused else None)
    used = (one for one in card.activated if (is_used(one, activate) if activate else one.effects))
    lines += map(ability_phrase, used)
    if back := card.back:
        size = f", {back.power}/{back.toughness}" * isinstance(back.power, int)
        lines.append(f"its back is {back.name}{size}")
        lines += [f"{back.name}: {_capitalised(line)}" for line in _clauses(back, activate)]
    return lines


def _as_used(static: Static, activate: Activate | None) -> Static | None:
    """Without the abilities that it gives and the Horde never uses. None if that is all of it."""
    if not (activate and isinstance(static, held.Boost) and static.activated):
        return static
    used = tuple(one for one in static.activated if is_used(one, activate))
    gives = static.power or static.toughness or static.keywords or static.triggers or used
    return static.model_copy(update={"activated": used}) if gives else None


def sentence(words: str) -> str:
    """`words` with a capital and a full stop."""
    return _capitalised(words) + "." * (not words.endswith('."'))


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]
