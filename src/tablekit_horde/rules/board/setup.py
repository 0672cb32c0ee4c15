"""What never changes in a game: the decks, the players and the rules."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablekit import BadInput, Rng
from tablekit_horde.rules.board.index import CardIndex
from tablekit_horde.rules.cards import Card, Deck, Entry
from tablekit_horde.rules.model.options import Rules
from tablekit_horde.rules.model.piles import Counts, plus

MOST_PLAYERS = 100
MOST_CARDS = 100_000
MOST_LEVELS = 20


class Level(NamedTuple):
    """One deck, as keys: the `cards` of its library, its `bosses` and its `starting` permanents."""

    deck: Deck
    cards: list[str]
    bosses: list[str]
    starting: Counts


class Setup:
    """The decks with their cards indexed, and who plays against them by which rules."""

    def __init__(self, decks: Sequence[Deck], players: int, rules: Rules, shuffle: bool) -> None:
        if not isinstance(rules, Rules):
            raise BadInput("The rules must be a `Rules`, or the name of a rule set.")
        if type(players) is not int or not 1 <= players <= MOST_PLAYERS:
            raise BadInput(f"The number of players must be from 1 to {MOST_PLAYERS}.")
        if len(decks) > MOST_LEVELS:
            raise BadInput(f"A game may have at most {MOST_LEVELS} decks.")
        if not all(1 <= deck.size <= MOST_CARDS for deck in decks):
            raise BadInput(f"A deck must have from 1 to {MOST_CARDS:,} cards.")
        self.players, self.rules, self.shuffle = players, rules, shuffle
        life = rules.life if isinstance(rules.life, int) else rules.life[:players][-1]
        self.starting_life = life * (players if rules.life_per_player else 1)
        self.time_per_turn = rules.time_per_turn * (players if rules.time_per_player else 1)
        self.percent = rules.library[:players][-1]
        self.cards = CardIndex()
        self.cards.tribe.update(_tribe(decks))
        self.wave_enders: set[str] = set()
        self._keys: dict[tuple[str, bool], str] = {}
        self.copies: Counter[str] = Counter()
        """The most that the game can have of each card."""
        self.levels = [self._level(deck) for deck in decks]

    def _level(self, deck: Deck) -> Level:
        cards: list[str] = []
        bosses: list[str] = []
        starting: Counts = ()
        for entry in (*deck.entries, *(deck.reserve if self.rules.bosses_at else ())):
            key = self._key(entry)
            self.copies[key] += entry.count * -(-self.percent // 100)
            if entry.role == "boss" and self.rules.bosses_at:
                bosses += [key] * entry.count
            elif entry.role == "starting" and self.cards[key].permanent:
                starting = plus(starting, [(key, entry.count)])
            else:
                cards += [key] * entry.count
        return Level(deck, cards, bosses, starting)

    def _key(self, entry: Entry) -> str:
        card = entry.card
        ends = not entry.token and (self.rules.wave_end == "nontoken" or not _is_common(card))
        key = self.cards.key_of(card, token=entry.token)
        if key and (key in self.wave_enders) != ends:
            key = self._keys.get((card.name, ends))  # A printing of another rarity.
        if key is None:
            key = self._keys[card.name, ends] = self.cards.free_key(card.name)
            self.cards.add(key, card.model_copy(update={"token": entry.token}))
            self.wave_enders.update([key] * ends)
        return key

    def library(self, level: Level, rng: Rng) -> tuple[str, ...]:
        """The cards that a level begins with, top first."""
        size, cards = len(level.cards) * self.percent // 100, self._shuffled(level.cards, rng)
        if self.percent > 100:
            whole, part = divmod(size, len(cards) or 1)
            cards = self._shuffled(level.cards * whole + cards[:part], rng)
        cards = cards[:size]
        if self.rules.safe_start:
            cards = self._with_safe_start(cards, level.deck, rng)
        return tuple(cards)

    def _with_safe_start(self, cards: list[str], deck: Deck, rng: Rng) -> list[str]:
        from tablekit_horde.rules.cards.strength import is_strong

        strong = {
            key
            for key, info in self.cards.items()
            if (
                info.name in deck.strong if deck.strong else not info.token and is_strong(info.card)
            )
        }
        room = len(cards) * self.rules.safe_start // 100
        top: list[str] = []
        rest: list[str] = []
        for key in cards:
            (top if len(top) < room and key not in strong else rest).append(key)
        # Or those that were passed over would all come at once.
        return top + self._shuffled(rest, rng)

    def _shuffled(self, cards: list[str], rng: Rng) -> list[str]:
        cards = cards.copy()
        if self.shuffle:
            rng.shuffle(cards)
        return cards


def _is_common(card: Card) -> bool:
    return card.rarity == "common" or {"basic", "land"} <= set(card.types)


def _tribe(decks: Sequence[Deck]) -> list[str]:
    """The commonest creature type, which is the one that the Horde names when it must."""
    tribes: Counter[str] = Counter()
    for entry in (entry for deck in decks for entry in deck.entries):
        if "creature" in entry.card.types:
            tribes.update(dict.fromkeys(entry.card.subtypes, entry.count))
    return [tribe for tribe, _ in tribes.most_common(1)]
