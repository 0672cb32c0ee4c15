"""One model Survivor's paper board."""

from dataclasses import dataclass

from tablekit import Rng
from tablekit_horde.analysis.team.cards import LAND, ModelCard, ModelDeck

_HAND = 7
_MOST_MULLIGANS = 3


@dataclass(eq=False, slots=True)
class Creature:
    """One on the battlefield. `wounds` and `shrunk` last until the turn ends."""

    card: ModelCard
    owner: "Survivor"
    power: int
    toughness: int
    keywords: frozenset[str]
    tapped: bool = False
    fresh: bool = True
    frozen: bool = False
    wounds: int = 0
    shrunk: tuple[int, int] = (0, 0)

    @property
    def worth(self) -> int:
        return self.power + self.toughness + len(self.keywords)

    @property
    def as_it_is(self) -> ModelCard:
        """Its card, at the size that it has now."""
        return self.card._replace(power=self.power, toughness=max(1, self.toughness))

    def resize(self, power: int, toughness: int) -> None:
        self.power += power
        self.toughness += toughness


class Survivor:
    """Their library is drawn from at random, which is as good as a shuffle, and quicker."""

    def __init__(self, deck: ModelDeck, rng: Rng) -> None:
        self.deck, self._rng = deck, rng
        self.lands = self.rocks = self.mana = self.commander_casts = 0
        self.commander_out = self.played_land = False
        self.creatures: list[Creature] = []
        self.graveyard: list[ModelCard] = []
        for mulligans in range(_MOST_MULLIGANS + 1):
            self.library, self.hand = list(deck.cards), list[ModelCard]()
            self.draw(_HAND)
            if 2 <= self.hand.count(LAND) <= 5 or mulligans == _MOST_MULLIGANS:
                self.discard(max(0, mulligans - 1))  # The first is free, as in Commander.
                break

    def draw(self, count: int) -> list[ModelCard]:
        self.hand += (drawn := self.take(count))
        return drawn

    def take(self, count: int) -> list[ModelCard]:
        library = self.library
        return [library.pop(self._rng.below(len(library))) for _ in range(min(count, len(library)))]

    def discard(self, count: int, *, at_random: bool = False) -> list[ModelCard]:
        discarded = []
        for _ in range(min(count, len(self.hand))):
            card = self._rng.choice(self.hand) if at_random else min(self.hand, key=self._use_of)
            self.hand.remove(card)
            discarded.append(card)
        self.graveyard += discarded
        return discarded

    def _use_of(self, card: ModelCard) -> int:
        if card.is_land:
            return 6 if self.lands + self.hand.count(LAND) <= 5 else 0
        out_of_reach = max(0, card.mana_value - self.lands - self.rocks - 1)
        return (9 if card.does == "sweeper" else 2 + 2 * bool(card.toughness)) - out_of_reach

    def begin_turn(self) -> None:
        for creature in self.creatures:
            creature.tapped, creature.frozen, creature.fresh = creature.frozen, False, False
        self.draw(1)
        self.mana, self.played_land = self.lands + self.rocks, False
        self.play_land()

    def play_land(self) -> None:
        if LAND in self.hand and not self.played_land:
            self.hand.remove(LAND)
            self.lands, self.mana, self.played_land = self.lands + 1, self.mana + 1, True

    def castable(self) -> list[ModelCard]:
        """What their mana can pay for: from their hand, and their commander with its tax."""
        cards = [card for card in self.hand if card.mana_value <= self.mana and not card.is_land]
        if not self.commander_out and self.cost(self.deck.commander) <= self.mana:
            cards.append(self.deck.commander)
        return cards

    def cost(self, card: ModelCard) -> int:
        return card.mana_value + 2 * self.commander_casts * (card is self.deck.commander)

    def holding(self, does: str) -> ModelCard | None:
        """A spell of that kind that they can pay for now."""
        return next((c for c in self.hand if c.does == does and c.mana_value <= self.mana), None)

    def pay_for(self, card: ModelCard) -> None:
        self.mana -= self.cost(card)
        if card is self.deck.commander:
            self.commander_out = True
            self.commander_casts += 1
        else:
            self.hand.remove(card)
            self.graveyard += [card] * (not card.toughness)

    def lose(self, creature: Creature, to: str = "graveyard") -> None:
        self.creatures.remove(creature)
        if creature.card is self.deck.commander:
            self.commander_out = False
        elif to in ("graveyard", "hand") and not creature.card.token:
            (self.hand if to == "hand" else self.graveyard).append(creature.card)
