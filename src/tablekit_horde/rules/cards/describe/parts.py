"""The parts that the sentences about effects and abilities share."""

from collections.abc import Sequence

from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards.amounts import Amount, Count, Sum
from tablekit_horde.rules.cards.base import walk
from tablekit_horde.rules.cards.keywords import SAID_WHOLE
from tablekit_horde.rules.cards.phrases import (
    NUMBER_WORDS,
    amount_phrase,
    cards_phrase,
    kind_phrase,
    listed,
    one_phrase,
    where_phrase,
)

PLAYERS = {
    "horde": "the Horde",
    "survivor": "one Survivor",
    "defender": "the defending Survivor",
    "that survivor": "that Survivor",
    "each survivor": "each Survivor",
    "its player": "its player",
    "each player": "each player (the Horde too)",
}
STEPS = {
    "upkeep": "in the Horde's upkeep",
    "main phase": "before the wave",
    "second main phase": "after combat",
    "survivors hit": "as the Survivors deal combat damage",
    "survivors turn": "as the Survivors' turn begins",
    "combat": "before the Horde attacks",
    "day or night": "when day and night change",
    "tempted": "when the Ring tempts the Horde",
    "crowned": "when that side becomes the monarch",
    "crime": "when the Horde targets a Survivor or a card of theirs",
    "expends": "when the Horde spends a mana on a spell",
    "deed": "when the Horde does anything that a card may wait for",
    "proliferated": "when its player proliferates",
    "end of combat": "after the Horde's attack",
    "end step": "in the Horde's end step",
    "survivors upkeep": "in the Survivors' upkeep",
    "survivors end step": "in the Survivors' end step",
    "survivors combat": "before the Survivors attack",
}
RECASTS = {
    "flashback": "with flashback",
    "unearth": "with unearth",
    "cast": "again",
    "escape": "with escape",
    "disturb": "transformed",
}


def so_many(amount: Amount, one: str, many: str) -> str:
    """As in `1 card`, or `X cards (X is ...)`."""
    if isinstance(amount, int):
        # Two numbers side by side, as in "2 2/2 Zombies", are hard to read.
        spelt = one[0] in "+-0123456789" and 0 <= amount < len(NUMBER_WORDS)
        number = NUMBER_WORDS[amount] if spelt else amount
        return f"{number} {one if amount == 1 else many}"
    return f"X {many}{_what_x_is(amount)}"


def _what_x_is(amount: Amount) -> str:
    return " (the table gives X)" if amount == "x" else f" (X is {amount_phrase(amount)})"


def picked(effect: plain.OnCards | plain.Grant) -> str:
    """The cards that an effect takes, and who picks them."""
    cards = effect.cards
    if effect.count is None:
        spared = getattr(effect, "sparing", None)
        return cards_phrase(cards) + (f" but {cards_phrase(spared)}" if spared else "")
    if cards.terms.pointer:
        return f"{amount_phrase(effect.count)} of {cards_phrase(cards)}"
    one, many = (f"{kind_phrase(cards, plural)} {where_phrase(cards)}" for plural in (False, True))
    some = one_phrase(one) if effect.count == 1 else so_many(effect.count, one, many)
    if getattr(effect, "picker", "horde") == "horde":
        return f"{'1 to ' * getattr(effect, 'up_to', False)}{some} (at random)"
    any_number = isinstance(effect.count, int) and effect.count > 99
    return f"any {many}" if any_number else "up to " * getattr(effect, "up_to", False) + some


def own(effect: plain.OnCards) -> str:
    """Cards that a player picks among their own."""
    cards = effect.cards
    if cards.terms.pointer:
        return cards_phrase(cards)
    zone = "" if cards.zone == "battlefield" else f" from their {cards.zone}"
    if effect.count is None:
        return f"all their {kind_phrase(cards)}{zone}"
    return so_many(effect.count, kind_phrase(cards, plural=False) + zone, kind_phrase(cards) + zone)


def bonus(power: Amount, toughness: Amount, gifts: Sequence[str]) -> str:
    """As in `+1/+0 and flying`. Empty if it gives nothing."""
    parts = [_multiple(power), _multiple(toughness)]
    unknowns = list(dict.fromkeys(of for _, of in parts if of is not None))
    if len(unknowns) > 1:
        size = f"+X{_what_x_is(power)}/+X{_what_x_is(toughness)}"
    else:
        signed = [f"{n:+}" if of is None else _times_x(n) for n, of in parts]
        size = "/".join(signed) + "".join(map(_what_x_is, unknowns))
    words = [f'"{gift}"' if gift.startswith(SAID_WHOLE) else gift for gift in gifts]
    return listed([size, *words] if power or toughness else words)


def _times_x(times: int) -> str:
    return {1: "+X", -1: "-X"}.get(times, f"{times:+}X")


def _multiple(amount: Amount) -> tuple[int, Amount | None]:
    """`amount` as a number of times something, or as a number alone."""
    if isinstance(amount, int):
        return amount, None
    match amount:
        case Sum(sum=(part,), divide=1, per=1, most=None):
            return amount.times, part
    return 1, amount


def only_the_hordes(*amounts: Amount) -> str:
    """A warning, if a size would also count the Survivors' cards."""
    shared = any(isinstance(word, Count) and word.count.side != "horde" for word in walk(amounts))
    return " (only the Horde's cards are counted)" if shared else ""
