"""What the program does for a card, in plain words made from its abilities."""

from collections.abc import Sequence
from typing import assert_never

from tablekit_horde.rules.cards import abilities as held
from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards.abilities import LAWS, Effect, Static, Token, Trigger
from tablekit_horde.rules.cards.amounts import Amount, Count, Sum
from tablekit_horde.rules.cards.card import Card
from tablekit_horde.rules.cards.keywords import PLAYED, split_keyword
from tablekit_horde.rules.cards.phrases import (
    NUMBER_WORDS,
    amount_phrase,
    cards_phrase,
    condition_phrase,
    kind_phrase,
    listed,
)
from tablekit_horde.rules.cards.selectors import SELF

_PLAYERS = {
    "horde": "the Horde",
    "survivor": "one Survivor",
    "defender": "the defending Survivor",
    "each survivor": "each Survivor",
    "each player": "everyone, the Horde too,",
}
_HAPPENINGS = {
    "cast": "is cast",
    "as enters": "arrives",
    "enters": "enters",
    "attacks": "attacks",
    "blocked": "is blocked",
    "unblocked": "attacks unblocked",
    "combat damage": "hits the Survivors in combat",
    "damaged": "takes damage",
    "dies": "dies",
    "leaves": "leaves play",
    "put into graveyard": "reaches the graveyard",
}
_STEPS = {
    "upkeep": "the Horde's upkeep",
    "combat": "the start of the Horde's combat",
    "end of combat": "the end of the Horde's combat",
    "end step": "the Horde's end step",
    "survivors upkeep": "the Survivors' upkeep",
    "survivors end step": "the Survivors' end step",
}
_PLACES = {
    "top": "the top of the library",
    "bottom": "the bottom of the library",
    "library": "the library, shuffled in",
    "exile": "exile",
}
_RECASTS = {"flashback": "with flashback", "unearth": "with unearth", "cast": "again"}


def describe(card: Card) -> list[str]:
    """One sentence for each thing that the program does for `card`, so none for a reminder."""
    spell = [_effects(card.spell)] if _effects(card.spell) else []
    return [f"{line[0].upper()}{line[1:]}." for line in (*_abilities(card), *spell)]


def _abilities(card: Token) -> list[str]:
    lines = [_keyword(keyword) for keyword in card.keywords]
    if card.power == card.toughness:
        sizes = {"power and toughness are each": card.power}
    else:
        sizes = {"power is": card.power, "toughness is": card.toughness}
    for part, amount in sizes.items():
        if amount is not None and not isinstance(amount, int):
            lines.append(f"its {part} {amount_phrase(amount)}{_only_the_hordes(amount)}")
    lines += map(_static, card.statics)
    return lines + [_trigger(trigger) for trigger in card.triggers if _effects(trigger.effects)]


def _keyword(keyword: str) -> str:
    name, number = split_keyword(keyword)
    gloss = PLAYED.get(keyword) or PLAYED.get(f"{name} N", "").replace("N", str(number))
    return f"{keyword}: {gloss}" if gloss else keyword


def _only_the_hordes(*amounts: Amount) -> str:
    words = [
        word for amount in amounts if isinstance(amount, Count | Sum) for word in amount.walk()
    ]
    shared = any(isinstance(word, Count) and word.count.side != "horde" for word in words)
    return " (only the Horde's cards are counted)" if shared else ""


def _static(static: Static) -> str:
    match static:
        case held.Boost():
            gifts = [*static.keywords, *(f'"{_trigger(one)}"' for one in static.triggers)]
            bonus = _bonus(static.power, static.toughness, gifts)
            text = f"it gives {cards_phrase(static.cards)} {bonus}"
            if static.cards.match == "self":
                text = f"it has {bonus}"
            text += _only_the_hordes(static.power, static.toughness)
        case held.Recast():
            cards = "it" if static.cards.terms.pointer else kind_phrase(static.cards)
            text = f"the Horde casts {cards} from its graveyard {_RECASTS[static.how]}"
        case held.Law():
            text = LAWS[static.law]
    return f"{text}, while {condition_phrase(static.condition)}" if static.condition else text


def _trigger(trigger: Trigger) -> str:
    subject = cards_phrase(trigger.of)
    if not trigger.of.terms.pointer:
        subject = f"{'any' if trigger.once else 'one'} of {subject}"
    happenings = [_HAPPENINGS[when] for when in trigger.when if when in _HAPPENINGS]
    moments = [f"when {subject} {listed(happenings, 'or')}"] if happenings else []
    moments += [f"in {_STEPS[when]}" for when in trigger.when if when in _STEPS]
    opening = [listed(moments)]
    if trigger.once:
        opening.append("once for them all")
    if trigger.zone == "graveyard":
        opening.append("with this card in the graveyard")
    if trigger.condition:
        opening.append(f"if {condition_phrase(trigger.condition)}")
    return f"{', '.join(opening)}: {_effects(trigger.effects)}"


def _effects(effects: Sequence[Effect]) -> str:
    return "; then ".join(filter(None, map(_effect, effects)))


def _branch(effects: Sequence[Effect]) -> str:
    text = _effects(effects) or "nothing"
    return f"({text})" if len(effects) > 1 else text


def _effect(effect: Effect) -> str:
    match effect:
        case plain.Life(do=do, amount=amount):
            verb, noun = {
                "lose life": ("loses", "life"),
                "gain life": ("gains", "life"),
                "damage": ("takes", "damage"),
                "poison": ("gets", "poison"),
            }[do]
            return f"{_PLAYERS[effect.who]} {verb} {_so_many(amount, noun, noun)}"
        case plain.HalveLife():
            return f"the Survivors' life is halved, the loss rounded {effect.round}"
        case plain.Deal(do=do):
            verb = "exiles from the top of their library" if do == "exile top" else f"{do}s"
            cards = _so_many(effect.count, "card", "cards")
            return f"{_PLAYERS[effect.who]} {verb} {cards}{' at random' * effect.random}"
        case plain.DiscardHand():
            return f"{_PLAYERS[effect.who]} discards their whole hand"
        case plain.Grant():
            return f"this turn the Horde casts {_picked(effect)} {_RECASTS[effect.how]}"
        case plain.ExtraTurn():
            return "the Horde gets an extra turn"
        case plain.CounterSelf():
            return "this spell is countered"
        case plain.Remind():
            return ""
        case held.Create():
            return _create(effect)
        case held.If() | held.May():
            test = "the Horde wins a coin toss"
            if isinstance(effect, held.If):
                test = condition_phrase(effect.condition)
            otherwise = f", or else {_branch(effect.otherwise)}" if effect.otherwise else ""
            return f"if {test}, {_branch(effect.then)}{otherwise}"
        case held.Choose():
            modes = " / ".join(map(_branch, effect.modes))
            return f"{effect.count} of these at random: {modes}"
    return _on_cards(effect)


def _on_cards(
    effect: plain.Sacrifice
    | plain.Destroy
    | plain.Move
    | plain.Hit
    | plain.Pump
    | plain.Counters
    | plain.Tap,
) -> str:
    match effect:
        case plain.Sacrifice():
            return f"{_PLAYERS[effect.who]} sacrifices {_own(effect)}"
        case plain.Destroy():
            return (
                f"destroy {_picked(effect)}{'' if effect.regenerate else ', with no regeneration'}"
            )
        case plain.Move(to=to, who=who):
            place = _PLACES.get(to, f"the {to}") + ", tapped" * effect.tapped
            moves = f"{_PLAYERS[who]} moves {_own(effect)}" if who else f"move {_picked(effect)}"
            return f"{moves} to {place}"
        case plain.Hit():
            return f"deal {_picked(effect)} {_so_many(effect.amount, 'damage', 'damage')}"
        case plain.Pump():
            bonus = _bonus(effect.power, effect.toughness, effect.keywords)
            return f"for this turn give {_picked(effect)} {bonus}"
        case plain.Counters(name=name, amount=amount):
            fewer = isinstance(amount, int) and amount < 0
            size = abs(amount) if isinstance(amount, int) else amount
            counters = _so_many(size, f"{name} counter", f"{name} counters")
            return f"{'take from' if fewer else 'give'} {_picked(effect)} {counters}"
        case plain.Tap():
            return f"{effect.do} {_picked(effect)}"
    assert_never(effect)


def _create(effect: held.Create) -> str:
    state = "tapped " * effect.tapped + "attacking " * effect.attacking
    if token := effect.token:
        size = [f"{token.power}/{token.toughness}"] if isinstance(token.power, int) else []
        types = [word for word in token.types if word != "creature"]
        name = " ".join([*size, *token.colors, *types, token.name])
        has = [*token.keywords, *_abilities(token)[len(token.keywords) :]]
        one, many, tail = f"{name} token", f"{name} tokens", f" ({'; '.join(has)})" * bool(has)
    else:
        model = effect.copy_of or SELF
        one, many = "token copy", "token copies"
        tail = f" of {'' if model.terms.pointer else 'one of '}{cards_phrase(model)}"
    tokens = _so_many(effect.count, state + one + tail, state + many + tail)
    return f"{_PLAYERS[effect.who]} gets {tokens}"


def _so_many(amount: Amount, one: str, many: str) -> str:
    if isinstance(amount, int):
        # Two numbers side by side, as in "2 2/2 Zombies", are hard to read.
        spelt = one[0] in "+-0123456789" and 0 <= amount < len(NUMBER_WORDS)
        number = NUMBER_WORDS[amount] if spelt else amount
        return f"{number} {one if amount == 1 else many}"
    return f"{many} equal to {amount_phrase(amount)}"


def _picked(effect: plain.OnCards | plain.Grant) -> str:
    cards = cards_phrase(effect.cards)
    if effect.count is None:
        return cards
    return f"{amount_phrase(effect.count)} at random of {cards}"


def _own(effect: plain.OnCards) -> str:
    """Cards that a player picks among their own."""
    cards = effect.cards
    if cards.terms.pointer:
        return cards_phrase(cards)
    zone = "" if cards.zone == "battlefield" else f" from their {cards.zone}"
    if effect.count is None:
        return f"all their {kind_phrase(cards)}{zone}"
    return _so_many(
        effect.count, kind_phrase(cards, plural=False) + zone, kind_phrase(cards) + zone
    )


def _bonus(power: Amount, toughness: Amount, gifts: Sequence[str]) -> str:
    if isinstance(power, int) and isinstance(toughness, int):
        size = [f"{power:+}/{toughness:+}"] if power or toughness else []
    elif power == toughness:
        size = [f"extra power and toughness equal to {amount_phrase(power)}"]
    else:
        parts = {"power": power, "toughness": toughness}
        size = [f"extra {part} equal to {amount_phrase(n)}" for part, n in parts.items() if n != 0]
    return listed([*size, *gifts]) or "nothing"
