"""Selectors, amounts and conditions in plain words."""

from collections.abc import Sequence

from tablekit_horde.rules.cards.amounts import Amount, Ask, Condition, Confirm, Count, Sum
from tablekit_horde.rules.cards.selectors import Cards

_NOUNS = frozenset(
    {"artifact", "battle", "card", "creature", "enchantment", "instant", "land", "permanent"}
    | {"planeswalker", "sorcery", "token"}
)
_POINTERS = {"self": "this card", "that": "that card", "those": "those cards"}
_OWNERS = {"horde": "the Horde's", "survivors": "the Survivors'", "all": "everyone's"}
_AMOUNTS = {
    "x": "X (the table is asked)",
    "survivors": "the number of Survivors",
    "life": "the Survivors' life",
    "that much": "the damage dealt",
    "this way": "the number of the Horde's cards just affected",
}


def listed(items: Sequence[str], joint: str = "and") -> str:
    """As in `a, b and c`."""
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def kind_phrase(cards: Cards, plural: bool = True) -> str:
    """What sort of card, whoever has it and wherever: `other Zombie creatures with flying`."""
    words = [word.split("|") for word in cards.match.split() if word != "namesake"]
    if cards.zone != "battlefield" and words[-1:] != [["card"]]:
        words.append(["card"])
    elif not words or not _NOUNS.issuperset(words[-1]):
        words.append(["card"])
    if plural:
        words[-1] = ["sorceries" if noun == "sorcery" else f"{noun}s" for noun in words[-1]]
    limits = ["of this name"] if cards.terms.namesake else []
    limits += [f"with {keyword}" for keyword in cards.having]
    limits += [f"without {keyword}" for keyword in cards.lacking]
    for measure in ("power", "toughness", "mana_value"):
        for end, way in (("min", "more"), ("max", "less")):
            if (bound := getattr(cards, f"{end}_{measure}")) is not None:
                limits.append(f"of {measure.replace('_', ' ')} {bound} or {way}")
    return " ".join([*(listed(choices, "or") for choices in words), *limits])


def cards_phrase(cards: Cards) -> str:
    """All that `cards` selects: `the Horde's other Zombie creatures`."""
    if pointer := cards.terms.pointer:
        return _POINTERS[pointer] + ("" if cards.zone == "battlefield" else f" in the {cards.zone}")
    if cards.zone == "battlefield":
        return f"{_OWNERS[cards.side]} {kind_phrase(cards)}"
    return f"the {kind_phrase(cards)} in {_OWNERS[cards.side]} {cards.zone}"


def amount_phrase(amount: Amount) -> str:
    """As in `3`, or `the number of the Horde's Zombie cards, divided by 2 and rounded down`."""
    match amount:
        case Count(count=cards, counters=str(name)):
            return f"the number of {name} counters on {cards_phrase(cards)}"
        case Count(count=cards, measure="cards"):
            return f"the number of {cards_phrase(cards).replace('the ', '', cards.zone != 'battlefield')}"
        case Count(count=cards, measure=measure):
            which = "" if cards.terms.pointer else "greatest " if amount.greatest else "total "
            return f"the {which}{measure} of {cards_phrase(cards)}"
        case Ask():
            return f'the answer to "{amount.ask}"'
        case Sum():
            total = " plus ".join(map(amount_phrase, amount.sum)) or "0"
            if amount.times != 1:
                total += f", times {amount.times}"
            if amount.divide != 1:
                total += f", divided by {amount.divide} and rounded {amount.round}"
            return total
        case int():
            return str(amount)
    return _AMOUNTS[amount]


def condition_phrase(condition: Condition) -> str:
    """What follows `if` or `while`."""
    if isinstance(condition, Confirm):
        return f'the table says yes to "{condition.ask}"'
    bounds = []
    if condition.at_least is not None or condition.at_most is None:
        bounds.append(f"at least {1 if condition.at_least is None else condition.at_least}")
    if condition.at_most is not None:
        bounds.append(f"at most {condition.at_most}" if condition.at_most else "0")
    return f"{amount_phrase(condition.amount)} is {listed(bounds)}"
