"""Selectors, amounts and conditions in plain words."""

from collections.abc import Sequence

from tablekit_horde.rules.cards.amounts import (
    AllOf,
    Amount,
    AnyOf,
    Ask,
    Condition,
    Confirm,
    Count,
    Happened,
    HasTarget,
    Held,
    Sum,
    ThisWay,
)
from tablekit_horde.rules.cards.selectors import Cards

_NOUNS = frozenset(
    {"artifact", "battle", "card", "creature", "enchantment", "instant", "land", "permanent"}
    | {"planeswalker", "sorcery", "token", "flier"}
)
_SPELT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
)
NUMBER_WORDS = _SPELT.split()
MOVES = {
    "battlefield": ("put", " onto the battlefield"),
    "graveyard": ("put", " into the graveyard"),
    "hand": ("return", " to hand"),
    "exile": ("exile", ""),
    "top": ("put", " on top of the library"),
    "bottom": ("put", " on the bottom of the library"),
    "library": ("shuffle", " into the library"),
}
"""The words before and after the cards that go to each place."""
_POINTERS = {"self": "this card", "that": "that card", "those": "those cards"}
_POINTERS |= {"host": "the card that it is on", "held": "the cards that it took"}
OWNERS = {"horde": "the Horde's", "survivors": "the Survivors'", "all": "all"}
_HAVE = {"horde": "the Horde has", "survivors": "the Survivors have"}
_ZONES = {"graveyard": "graveyards", "hand": "hands", "library": "libraries"}
_OPPOSITES = {"non-tapped": "untapped", "non-colorless": "colored"}
_AFTER_THE_NOUN = {
    "namesake": "of this name",
    "blocker": "blocking it",
    "chosen": "of the chosen type",
    "new": "that entered this turn",
    "non-new": "that did not enter this turn",
    "attacked": "that attacked this turn",
    "non-attacked": "that did not attack this turn",
    "odd": "of odd mana value",
    "non-odd": "of even mana value",
    "x-cost": "with X in the mana cost",
    "aimed": "that can target a creature",
    "non-chosen": "not of the chosen type",
}
_ONE_SURVIVOR = {
    "defender": "the defending Survivor",
    "that survivor": "that Survivor",
    "each survivor": "each Survivor",
    "any": "the Survivor with the most",
}
_HAPPENED = {
    "cast": "were cast",
    "enters": "entered",
    "attacks": "attacked",
    "dies": "died",
    "leaves": "left play",
    "put into graveyard": "reached the graveyard",
    "leaves graveyard": "left the graveyard",
    "grows": "got +1/+1 counters",
    "gets counters": "got counters",
    "combat damage": "dealt combat damage to a player",
}
_FACTS = {
    "day": "it is day",
    "night": "it is night",
    "monarch": "its player is the monarch",
    "opposing monarch": "the other side has the monarch",
    "any monarch": "there is a monarch",
}
_AMOUNTS = {
    "x": "the table's X",
    "survivors": "the number of Survivors",
    "team": "the number of players on its side",
    "life": "the Survivors' life",
    "noted": "that number",
    "poison counters": "the Survivors' poison",
    "life lost": "the life that the Survivors lost this turn",
    "damage dealt": "the damage dealt to the Survivors this turn",
    "life gained": "the life that the Horde gained this turn (it gains none)",
    "your turn": "1 in the Horde's turn",
    "spells last turn": "the most spells that a player cast last turn",
    **{word: f"1 if {fact}" for word, fact in _FACTS.items()},
    "was cast": "1 if it was cast",
    "cast from hand": "1 if it was cast from the hand",
    "cast from graveyard": "1 if it was cast from the graveyard",
    "cast from exile": "1 if it was cast from exile",
    "escaped": "1 if it escaped",
    "spells before": "the number of spells cast before it this turn",
    "rolled": "the result",
    "own life lost": "the damage that its player has taken this turn",
    "extra combats": "the number of extra combats so far this turn",
    "that much": "the amount that set it off",
    "kicked": "the number of kickers paid",
    "overloaded": "the number of overload costs paid",
    "extra blockers": "the number of its blockers beyond the first",
    "this way": "the number of the Horde's cards just affected",
}
_WAS = {
    "kicked": "kicked",
    "was cast": "cast",
    "cast from hand": "cast from the hand",
    "cast from graveyard": "cast from the graveyard",
    "cast from exile": "cast from exile",
    "escaped": "cast with escape",
}
_ODD_PLURALS = {
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Hero": "Heroes",
    "Homunculus": "Homunculi",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Pegasus": "Pegasi",
}
_OWN_PLURALS = (
    "Aetherborn Astartes Aurochs Dauthi Djinn Efreet Eldrazi Elk Equipment Fish Graveborn Jellyfish"
    " Kavu Kithkin Kor Merfolk Moonfolk Myr Naga Nephilim Plains Samurai Sheep Soltari Spawn"
    " Starfish Thalakos Townsfolk Treefolk Vedalken Viashino Zubera"
)


def plural_of(noun: str) -> str:
    """The plural of a card type or a subtype."""
    if noun in _OWN_PLURALS.split():
        return noun
    if noun.endswith(("lf", "rf")) and noun != "Serf":
        return noun[:-1] + "ves"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return _ODD_PLURALS.get(noun, noun + ("es" if noun.endswith(("s", "x", "ch")) else "s"))


def listed(items: Sequence[str], joint: str = "and") -> str:
    """As in `a, b and c`."""
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def kind_phrase(cards: Cards, plural: bool = True, *, other: bool = True) -> str:
    """What sort of card, whoever has it and wherever: `other Zombie creatures with flying`.

    Without `other`, that word is left out: a Survivor's card is never the Horde's own source.
    """
    unsaid = (*_AFTER_THE_NOUN, *_POINTERS, *["other"] * (not other))
    # "Zombie non-Skeleton" is said the other way round.
    terms = sorted(
        cards.match.split(), key=lambda word: (word != "other", word[:3] != "non" or "|" in word)
    )
    words = [list(map(_choice_phrase, term.split("|"))) for term in terms if term not in unsaid]
    last = words[-1][-1].split()[-1] if words else ""
    if cards.zone == "stack":
        words[len(words) - (last == "card") :] = [["spell"]]
    elif last != "card" and (
        cards.zone != "battlefield" or not (last in _NOUNS or last[:1].isupper())
    ):
        words.append(["card"])
    if plural:
        words[-1] = [plural_of(noun) for noun in words[-1]]
    limits = [words for term, words in _AFTER_THE_NOUN.items() if term in terms]
    limits += [f"named {cards.named}"] * bool(cards.named)
    limits += ["attached to it"] * cards.attached
    limits += ["that share a creature type with it"] * cards.kin
    limits += ["of that card's name"] * cards.twins
    limits += ["that died this turn"] * cards.fallen
    limits += ["with more toughness than power"] * cards.stout
    if cards.counters:
        limits.append(
            "with counters" if cards.counters == "any" else f"with {cards.counters} counters"
        )
    limits += [
        f"with the {end} {by}" for end in ("greatest", "least") if (by := getattr(cards, end))
    ]
    limits += [f"without {counters_phrase(cards.without)}"] if cards.without else []
    limits += [f"with {keyword}" for keyword in cards.having]
    limits += [f"without {keyword}" for keyword in cards.lacking]
    for measure in ("power", "toughness", "mana_value"):
        exact = getattr(cards, f"min_{measure}") == getattr(cards, f"max_{measure}")
        for end, way in (("min", ""),) if exact else (("min", " or more"), ("max", " or less")):
            if (bound := getattr(cards, f"{end}_{measure}")) is not None:
                number = {"x": "X", "noted": "that number"}.get(bound, bound)
                joint = "or" if cards.either and measure == "toughness" else "of"
                limits.append(f"{joint} {measure.replace('_', ' ')} {number}{way}")
    return " ".join([*(listed(choices, "or") for choices in words), *limits])


def _choice_phrase(choice: str) -> str:
    return " ".join(_OPPOSITES.get(trait, trait) for trait in choice.split("+"))


def cards_phrase(cards: Cards) -> str:
    """All that `cards` selects: `the Horde's other Zombie creatures`."""
    if cards.terms.pointer not in (None, "held") and cards.side == "survivors":
        return "that card of the Survivors'"
    if cards.whose and cards.side == "survivors":
        return f"the {kind_phrase(cards)} {where_phrase(cards)}"
    if pointer := cards.terms.pointer:
        narrowed = cards.match != pointer or cards.bounded
        return (
            f"any {kind_phrase(cards)} among " * narrowed
            + _POINTERS[pointer]
            + ("" if cards.zone == "battlefield" else f" in the {cards.zone}")
        )
    if cards.zone == "battlefield":
        return f"{OWNERS[cards.side]} {kind_phrase(cards)}"
    return f"all {kind_phrase(cards)} {where_phrase(cards)}"


def where_phrase(cards: Cards) -> str:
    """Whose they are, or where: `that the Horde controls`, `in all graveyards`."""
    if cards.whose and cards.side == "survivors":
        if cards.whose == "any" and cards.zone != "battlefield":
            return f"in the {cards.zone} of the Survivor with the most"
        who = _ONE_SURVIVOR.get(cards.whose, "the targeted Survivor")
        return f"that {who} controls" if cards.zone == "battlefield" else f"in {who}'s {cards.zone}"
    if cards.on_top:
        return "on top of the Horde's library"
    if cards.zone == "revealed":
        return "among those turned up"
    if cards.zone == "battlefield":
        return {
            "horde": "that the Horde controls",
            "survivors": "that the Survivors control",
            "all": "on the battlefield",
        }[cards.side]
    if cards.zone == "stack":
        return "in the wave"
    zone = cards.zone if cards.side == "horde" else _ZONES.get(cards.zone, cards.zone)
    return f"in {OWNERS[cards.side]} {zone}"


def one_phrase(kind: str) -> str:
    """As in `an Elf`, or `another Elf`."""
    if kind.startswith("other "):
        return f"an{kind}"
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {kind}"


def but_one_of_each(types: Sequence[str]) -> str:
    """As in ` but an artifact and a land`."""
    return f" but {listed([one_phrase(kind) for kind in types])}" if types else ""


def amount_phrase(amount: Amount) -> str:
    """As in `3`, or `the number of the Horde's Zombies, divided by 2 and rounded down`."""
    match amount:
        case Count(count=cards, counters=str(name)):
            return f"the number of {counters_phrase(name)} on {cards_phrase(cards)}"
        case Count(count=cards, devotion=colors) if colors:
            return f"{OWNERS[cards.side]} devotion to {listed(colors)}"
        case ThisWay(cards=cards):
            what = "number" if amount.measure == "cards" else f"total {amount.measure}"
            whose = "their own" if amount.who else OWNERS[cards.side]
            return f"the {what} of {whose} {kind_phrase(cards)} just {amount.this_way}"
        case Count(count=cards, distinct=str(what)):
            sorts = "party roles" if what == "party" else f"different {what}"
            return f"the number of {sorts} among {cards_phrase(cards)}"
        case Happened(measure=measure) if measure != "cards":
            which = "greatest" if amount.greatest else "total"
            return f"the {which} {measure} of {happened_phrase(amount)}"
        case Happened():
            return f"the number of {happened_phrase(amount)}"
        case Held():
            return f"the Horde's {amount.held}"
        case Count(count=cards, measure="cards"):
            if cards.terms.pointer or (cards.zone == "battlefield" and cards.side != "all"):
                return f"the number of {cards_phrase(cards)}"
            return f"the number of {kind_phrase(cards)} {where_phrase(cards)}"
        case Count(count=cards, measure=measure):
            which = "" if cards.terms.pointer else "greatest " if amount.greatest else "total "
            return f"the {which}{measure} of {cards_phrase(cards)}"
        case Ask():
            return f'the answer to "{amount.ask}"'
        case Sum():
            first, *more = amount.sum or (0,)
            total = _term(first) + "".join(map(_added, more))
            if amount.times != 1:
                total += f", times {amount.times}"
            if amount.per != 1:
                total += f", times {_term(amount.per)}"
            if amount.divide != 1:
                total += f", divided by {amount.divide} and rounded {amount.round}"
            if amount.most is not None:
                total += f", at most {amount_phrase(amount.most)}"
            return total
        case int():
            return str(amount)
    return _AMOUNTS[amount]


def _term(amount: Amount) -> str:
    return f"({amount_phrase(amount)})" if isinstance(amount, Sum) else amount_phrase(amount)


def _added(amount: Amount) -> str:
    match amount:
        case int() if amount < 0:
            return f" minus {-amount}"
        case Sum(sum=(part,), times=-1, divide=1, per=1, most=None):
            return f" minus {_term(part)}"
    return f" plus {_term(amount)}" if amount != 0 else ""


def counters_phrase(name: str) -> str:
    """As in `charge counters`."""
    return "counters" if name == "any" else f"{name} counters"


def happened_phrase(amount: Happened) -> str:
    """As in `the Horde's creatures that died this turn`."""
    did = _HAPPENED.get(amount.happened, f"were {amount.happened}")
    return f"{cards_phrase(amount.cards)} that {did} this turn"


def condition_phrase(condition: Condition) -> str:
    """What follows `if` or `while`."""
    if isinstance(condition, Confirm):
        return f'the table says yes to "{condition.ask}"'
    if isinstance(condition, AllOf):
        return " and ".join(map(condition_phrase, condition.all))
    if isinstance(condition, AnyOf):
        return " or ".join(map(condition_phrase, condition.any))
    if isinstance(condition, HasTarget):
        some = (
            "there is a target" if condition.least == 1 else f"there are {condition.least} targets"
        )
        return f"{some} among {cards_phrase(condition.target)}"
    amount, most = condition.amount, condition.at_most
    if isinstance(amount, str) and amount in _FACTS:
        return _FACTS[amount] if most != 0 else f"it is not so that {_FACTS[amount]}"
    if amount == "your turn":
        return "it is the Survivors' turn" if most == 0 else "it is the Horde's turn"
    least = 1 if condition.at_least is most is None else condition.at_least
    if amount in ("kicked", "overloaded") and (least, most) == (1, None):
        return f"it was {amount}"
    if amount == "this way" and (least, most) in ((1, None), (None, 0)):
        return "that was done" if least else "that could not be done"
    if isinstance(amount, str) and amount in _WAS and (least, most) in ((1, None), (None, 0)):
        return f"it was {'not ' * (not least)}{_WAS[amount]}"
    if least == most and amount == "rolled":
        return f"the result is {least}"
    bounds = [f"at least {least}"] * (least is not None) + [f"at most {most}"] * (most is not None)
    if (
        not isinstance(amount, Count)
        or amount.measure != "cards"
        or amount.greatest
        or amount.distinct
        or amount.devotion
    ):
        return f"{amount_phrase(amount)} is {listed(bounds)}"
    cards = amount.count
    one = (least if most is None else most) == 1
    how_many = "no" if most == 0 else listed(bounds)
    if amount.counters is not None:
        counters = f"{how_many} {counters_phrase(amount.counters)}".removesuffix("s" * one)
        return f"there {'is' if one else 'are'} {counters} on {cards_phrase(cards)}"
    if (pointer := cards.terms.pointer) and least in (1, None) and most in (0, None):
        what = one_phrase(kind_phrase(cards, plural=False))
        where = "" if cards.zone == "battlefield" else f" {where_phrase(cards)}"
        subject = "that card" if pointer == "those" else _POINTERS[pointer]
        return f"{subject} is {'not ' * (most == 0)}{what}{where}"
    kind = kind_phrase(cards, plural=not one)
    some = one_phrase(kind) if one and most is None else f"{how_many} {kind}"
    if cards.zone == "battlefield" and cards.side != "all" and not cards.whose:
        return f"{_HAVE[cards.side]} {some}"
    return f"there {'is' if one else 'are'} {some} {where_phrase(cards)}"
