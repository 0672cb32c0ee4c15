"""The cards of a game, and which of them matter to each rule."""

import re
from typing import TypeAlias

from tablekit import BadInput
from tablekit_horde.rules.board.info import CardInfo, Stats, identity
from tablekit_horde.rules.cards import Card, Cards, Token
from tablekit_horde.rules.cards.chairs import ACROSS
from tablekit_horde.rules.cards.selectors import terms_of
from tablekit_horde.rules.model.piles import Counts

# The keys that `Draft.key_for` gives. A token must not be taken for such a card.
_IN_NO_DECK = re.compile(r" \([a-z]+( [0-9]+)?\)$")
_MOST_EXTENSIONS = 64

SteadyStats: TypeAlias = dict[tuple[object, ...], Stats]
Added: TypeAlias = tuple[tuple[str, Card], ...]


class CardIndex(dict[str, CardInfo]):
    """The cards of a game by key, which is the card's name unless another card has that.

    The sets of keys let the rules pass over most of a board without looking at it twice.
    """

    def __init__(self) -> None:
        self.moments: set[str] = set()
        self.lent: set[str] = set()
        """The moments of the triggers that one card can give to another."""
        self.watching: dict[str, frozenset[str]] = {}
        self.heard_in_graveyard: list[CardInfo] = []
        self.laws: set[str] = set()
        self.remembered: set[str] = set()
        self.tribe: set[str] = set()
        """The creature type that the Horde chooses, if it has one."""
        self.limits: set[str] = set()
        self.replaced: set[str] = set()
        """What some card of the game can change: tokens, counters or damage."""
        self.duties: set[str] = set()
        self.lords: set[str] = set()
        self.buried_lords: set[str] = set()
        self.weakening: set[str] = set()
        self.frail: set[str] = set()
        self.steady_stats: dict[Counts, SteadyStats] = {}
        """By the lords that are in play."""
        self._hearing: dict[str, frozenset[str]] = {}
        self._matching: dict[str, frozenset[str]] = {}
        self._keys: dict[tuple[object, ...], str] = {}
        self._extensions: dict[tuple[int, str], tuple[Added, CardIndex]] = {}

    def __missing__(self, key: str) -> CardInfo:
        # Only a save that was edited, and given new checksums, can come to this.
        raise BadInput(f"The save is damaged: it has a card, {key!r}, that is not in its deck.")

    def matching(self, cards: Cards) -> frozenset[str]:
        """The keys of the cards with the traits that a selector with no status asks for."""
        keys = self._matching.get(cards.match)
        if keys is None:
            keys = frozenset(key for key, info in self.items() if info.fits(cards.terms))
            self._matching[cards.match] = keys
        return keys

    def hearing(self, moment: str) -> frozenset[str]:
        """The keys of the cards with a trigger of their own for a moment, on either side."""
        if moment not in self._hearing:
            moments = {moment, ACROSS.get(moment)}
            keys = (key for key, info in self.items() if not moments.isdisjoint(info.listeners))
            self._hearing[moment] = frozenset(keys)
        return self._hearing[moment]

    def key_of(self, card: Token, *, token: bool) -> str | None:
        """The key of a card that is already here."""
        return self._keys.get(identity(card, token))

    def free_key(self, name: str) -> str:
        """A key for a card that is not."""
        key, number = name, 1
        while key in self:
            number += 1
            key = f"{name} ({number})"
        return key

    def add(self, key: str, card: Card) -> None:
        """Add a card, or say better what the card with that key is."""
        info = self[key] = CardInfo(key, self[key].index if key in self else len(self) + 1, card)
        if "chosen type" in info.keywords:
            info.traits |= self.tribe
        if "changeling" in info.keywords or not self.tribe.isdisjoint(info.traits):
            info.traits |= {"chosen"}
        if info.listeners:
            self._hearing.clear()
        for match, keys in self._matching.items():
            self._matching[match] = keys | {key} if info.fits(terms_of(match)) else keys - {key}
        self.moments |= info.moments | info.lends | info.looks_back
        self.remembered |= info.looks_back
        if not _IN_NO_DECK.search(key):
            self._keys.setdefault(info.identity, info.key)
        self.lent |= info.lends
        self.laws.update(static.law for static in info.laws)
        self.limits.update(static.limit for static in info.limits)
        self.limits.update(static.static for static in info.shapes)
        self.limits |= info.binding
        self.replaced.update(static.what for static in info.replaces)
        self.duties |= info.duties
        for moment in info.watches:
            self.watching[moment] = self.watching.get(moment, frozenset()) | {info.key}
        if any(trigger.zone == "graveyard" for trigger in info.card.triggers):
            self.heard_in_graveyard.append(info)
        for group, holds in (
            (self.lords, info.bonuses),
            (self.buried_lords, any(bonus.buried for bonus in info.bonuses)),
            (self.weakening, info.weakens),
            (self.frail, info.frail),
        ):
            if holds:
                group.add(key)

    def extended(self, added: Added) -> "CardIndex":
        """These cards and those that play has added. Games of one deck mostly add the same."""
        if not added:
            return self
        extensions, place = self._extensions, (len(added), added[-1][0])
        known, index = extensions.pop(place, ((), self))
        if known is not added and known != added:
            # Mostly the step before had all but the last, and only that is to be worked out.
            before = extensions.get((len(added) - 1, added[-2][0])) if added[1:] else None
            known, index = before if before and before[0] == added[:-1] else ((), self)
            index = index._copy()
            for key, card in added[len(known) :]:
                index.add(key, card)
        if len(extensions) >= _MOST_EXTENSIONS:
            del extensions[next(iter(extensions))]
        # With this game's own values, which its next step will find the same at a glance.
        extensions[place] = added, index
        return index

    def _copy(self) -> "CardIndex":
        twin = CardIndex()
        twin.update(self)
        for name, value in vars(self).items():
            if name not in ("steady_stats", "_extensions"):
                setattr(twin, name, value.copy())
        return twin
