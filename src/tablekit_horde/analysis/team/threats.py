"""How a player weighs the Horde's cards, from the view and from what is printed on them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.cards import Card, walk
from tablekit_horde.rules.cards.strength import is_strong
from tablekit_horde.rules.model.view import PileView

_EVASION = ("can't be blocked", "shadow", "horsemanship")
_HALF_EVASION = ("fear", "intimidate", "skulk", "protection from", "can't be blocked ")
_LOYALTY = re.compile(r"(\d+) loyalty")
_EVERY_TURN = frozenset({"upkeep", "attacks", "combat", "end step", "combat damage"})


class Printed(NamedTuple):
    """What a card adds beyond its own power: for each creature, and each turn."""

    for_each: float = 0
    each_turn: float = 0
    strong: bool = False

    @property
    def is_worth_a_card(self) -> bool:
        return self.strong or self.for_each >= 1 or self.each_turn >= 2


def read_cards(cards: Iterable[Card]) -> dict[str, Printed]:
    return {card.name: _printed(card) for card in cards}


def _printed(card: Card) -> Printed:
    lords = [one for one in card.statics if isinstance(one, vocab.Boost)]
    for_each = sum(
        (boost.power if isinstance(boost.power, int) else 2)
        + (len(boost.keywords) + len(boost.triggers)) / 2
        for boost in lords
        if not boost.cards.terms.pointer and boost.cards.side != "survivors"
    )
    each_turn = sum(
        2 * (word.count if isinstance(word.count, int) else 4)
        if isinstance(word, vocab.Create)
        else 1
        for trigger in card.triggers
        if not (trigger.of.terms.pointer and _EVERY_TURN.isdisjoint(trigger.when))
        for word in walk(trigger.effects)
        if isinstance(word, vocab.Create | vocab.Life | vocab.OnCards)
    )
    each_turn += 2 * any(ability.loyalty is not None for ability in card.activated)
    return Printed(for_each, each_turn, is_strong(card))


class Attacker(NamedTuple):
    """One of a pile of the Horde's creatures. `harm` is in life, with poison at its worth."""

    pile: PileView
    power: int
    toughness: int
    keywords: frozenset[str]
    harm: float
    threat: float

    @property
    def loyalty(self) -> int:
        """0 for any but a planeswalker."""
        found = (_LOYALTY.fullmatch(counters) for counters in self.pile.counters)
        return next((int(one[1]) for one in found if one), 0)

    def times(self, count: int) -> "Attacker":
        return self._replace(pile=self.pile.model_copy(update={"count": count}))

    def can_be_blocked_by(self, keywords: frozenset[str], color: str) -> bool:
        own = self.keywords
        if "flying" in own and keywords.isdisjoint(("flying", "reach")):
            return False
        if "half evasion" in own and color not in ("black", "green"):
            return False
        return "evasion" not in own


def size_up(pile: PileView, printed: Printed, creatures: int, poison_worth: float) -> Attacker:
    """`threat` is what one of them adds to the damage of a turn, now and soon."""
    keywords = {word.partition(" x")[0] for word in pile.keywords}
    if keywords:
        if not keywords.isdisjoint(_EVASION):
            keywords.add("evasion")
        if any(word.startswith(_HALF_EVASION) or word.endswith("walk") for word in keywords):
            keywords.add("half evasion")
    power = min(max(0, pile.power or 0), 10**9) * (1 + ("double strike" in keywords))
    if pile.attacking:
        harm = min((pile.damage + pile.poison * int(poison_worth + 1)) // pile.count, 10**12)
    elif keywords.isdisjoint(("defender", "can't attack")) and "pacified" not in pile.status:
        poisons = sum(word.startswith(("toxic", "poisonous")) for word in keywords)
        harm = int(power * poison_worth if "infect" in keywords else power + poisons * poison_worth)
    else:
        harm = 0
    threat = harm + printed.for_each * min(creatures, 10**9) + 2 * printed.each_turn
    return Attacker(pile, power, pile.toughness or 0, frozenset(keywords), harm, threat)
