"""What never changes in a game: the deck, the players and the rules."""

from collections import Counter

from tablekit import BadInput, Rng
from tablekit_horde.rules.board.index import CardIndex
from tablekit_horde.rules.cards import Deck
from tablekit_horde.rules.model.options import Rules

MOST_PLAYERS = 100
MOST_CARDS = 100_000


class Setup:
    """A deck with its cards indexed, and who plays against it by which rules."""

    def __init__(self, deck: Deck, players: int, rules: Rules) -> None:
        if not isinstance(deck, Deck):
            raise BadInput("The deck must be a `Deck`, such as `load_deck` gives.")
        if not isinstance(rules, Rules):
            raise BadInput("The rules must be a `Rules`, or the name of a rule set.")
        if type(players) is not int or not 1 <= players <= MOST_PLAYERS:
            raise BadInput(f"The number of players must be from 1 to {MOST_PLAYERS}.")
        if not 1 <= deck.size <= MOST_CARDS:
            raise BadInput(f"A deck must have from 1 to {MOST_CARDS:,} cards.")
        self.deck, self.players, self.rules = deck, players, rules
        self.starting_life = rules.life * (players if rules.life_per_player else 1)
        self.time_per_turn = rules.time_per_turn * (players if rules.time_per_player else 1)
        self.cards = CardIndex()
        tribes: Counter[str] = Counter()
        for entry in deck.entries:
            tribes.update(
                dict.fromkeys(entry.card.subtypes * ("creature" in entry.card.types), entry.count)
            )
        self.cards.tribe.update(tribe for tribe, _ in tribes.most_common(1))
        self._cards: list[str] = []
        for entry in deck.entries:
            key = self.cards.key_of(entry.card, token=entry.token)
            if key is None:
                key = self.cards.free_key(entry.card.name)
                self.cards.add(key, entry.card.model_copy(update={"token": entry.token}))
            self._cards += [key] * entry.count
        self.copies = Counter(self._cards)

    def library(self, shuffle: Rng | None) -> tuple[str, ...]:
        """The cards that the game begins with, top first."""
        cards = self._cards.copy()
        if shuffle:
            shuffle.shuffle(cards)
        percent = self.rules.library[: self.players][-1]
        return tuple(cards[: len(cards) * percent // 100])
