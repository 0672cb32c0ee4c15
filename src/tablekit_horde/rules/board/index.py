"""What the rules need to know of each card, worked out once a game and not once a turn."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, TypeAlias

from tablekit import BadInput
from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.listeners import STEPS, Listener, listeners
from tablekit_horde.rules.cards import Boost, Card, Cards, Law, Recast, Token
from tablekit_horde.rules.cards.activation import is_equip
from tablekit_horde.rules.cards.amounts import CASTING, may_be_negative, mentions, uses_of
from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.chairs import ACROSS, turned
from tablekit_horde.rules.cards.selectors import COLOR_LETTERS, Terms, terms_of
from tablekit_horde.rules.model.piles import Counts, Pile
from tablekit_horde.rules.model.view import PileView

# A changeling has every subtype but these, which are not a creature's.
_OTHER_SUBTYPES = frozenset(
    {"Aura", "Blood", "Clue", "Curse", "Equipment", "Food", "Saga", "Treasure", "Vehicle"}
    | {"Forest", "Island", "Mountain", "Plains", "Swamp"}
)
# The keys that `Draft.key_for` gives. A token must not be taken for such a card.
_IN_NO_DECK = re.compile(r" \([a-z]+( [0-9]+)?\)$")
_BINDING = frozenset({"shuffles back", "doesn't untap", "can't attack alone", "exiled if it dies"})
_MOST_EXTENSIONS = 64


class Bonus(NamedTuple):
    """A `Boost`, with the triggers that it grants ready to fire.

    It is `steady` if what it gives depends on nothing but the printed card that gets it. It is
    `reflective` if its condition or its amounts read sizes or keywords. It is `buried` if it holds
    while its card is in the graveyard, and not in play.
    """

    boost: Boost
    listeners: Mapping[str, list[Listener]]
    steady: bool
    reflective: bool
    buried: bool


def _reflects(*values: object) -> bool:
    return any(use.what in ("size", "keywords") for use in uses_of(values))


def _bonus(boost: Boost) -> Bonus:
    terms = boost.cards.terms
    fixed = isinstance(boost.power, int) and isinstance(boost.toughness, int)
    steady = fixed and not (
        boost.condition or boost.loses or terms.pointer or any(boost.cards.tests())
    )
    reflective = _reflects(boost.condition, boost.power, boost.toughness)
    buried = any(
        isinstance(word, Cards) and (word.match, word.zone) == ("self", "graveyard")
        for word in vocab.walk(boost.condition)
    )
    return Bonus(boost, listeners(boost.triggers, boost.keywords), steady, reflective, buried)


class Stats(NamedTuple):
    """A permanent as it is on one board. Keywords and granted triggers come with how many times."""

    power: int
    toughness: int
    keywords: dict[str, int]
    granted: tuple[tuple[Bonus, int], ...] = ()

    @property
    def blow(self) -> int:
        """The combat damage that it deals."""
        return self.toughness if "damage by toughness" in self.keywords else self.power

    def number(self, *stems: str) -> int:
        """The total of a keyword's numbers, as 3 for `toxic 1` and `toxic 2`."""
        number = 0
        for keyword, times in self.keywords.items():
            if keyword.startswith(stems):
                number += vocab.split_keyword(keyword)[1] * times
        return number


SteadyStats: TypeAlias = dict[tuple[object, ...], Stats]


class Boosts(NamedTuple):
    """The boosts on a board, by their sources; and what the steady ones have come to.

    The `late` ones depend on sizes or keywords, and so are applied after the others.
    """

    steady: list[tuple[Pile, Bonus]]
    fickle: list[tuple[Pile, Bonus]]
    late: list[tuple[Pile, Bonus]]
    known: SteadyStats


class CardInfo:
    """One card of a game. The state names it by `key`; `index` names it at the prompt."""

    def __init__(self, key: str, index: int, card: Card) -> None:
        self.key, self.index, self.card = key, index, card
        self.name, self.token = card.name, card.token
        self.identity = _identity(card, card.token)
        self.creature = "creature" in card.types
        self.permanent = not {"instant", "sorcery"} & set(card.types)
        self.keywords = dict.fromkeys(card.keywords, 1)
        self.traits = frozenset(self._traits())
        power, toughness = card.power or 0, card.toughness or 0
        self.counts = not (isinstance(power, int) and isinstance(toughness, int))
        self.reflective = _reflects(power, toughness)
        self.square = power == toughness
        self.printed = Stats(
            power if isinstance(power, int) else 0,
            toughness if isinstance(toughness, int) else 0,
            self.keywords,
        )

        words = list(vocab.walk(card))
        self.listeners = listeners(card.triggers, card.keywords)
        self.bonuses = [_bonus(static) for static in card.statics if isinstance(static, Boost)]
        self.moments = _moments(words, vocab.Token)
        self.lends = _moments(words, (Boost, vocab.Pump))
        self.looks_back = _looked_back_at(words)
        self.watches = {
            moment
            for moment, waiting in self.listeners.items()
            if moment in STEPS or not all(listener.own for listener in waiting)
        }
        self.laws = [static for static in card.statics if isinstance(static, Law)]
        self.limits = [static for static in card.statics if isinstance(static, vocab.Limit)]
        self.binding = _BINDING.intersection(
            keyword for word in words for keyword in getattr(word, "keywords", ())
        )
        self.replaces = [static for static in card.statics if isinstance(static, vocab.Replace)]
        self.shapes = [static for static in card.statics if isinstance(static, vocab.Shape)]
        recasts = [static for static in card.statics if isinstance(static, Recast)]
        self.recasts_top = [way for way in recasts if way.cards.zone == "library"]
        recasts = [way for way in recasts if way not in self.recasts_top]
        self.recasts_others = [way for way in recasts if way.cards.terms.pointer != "self"]
        self.recasts_self = [way for way in recasts if way.cards.terms.pointer == "self"] + [
            Recast.model_construct(how=how)
            for how in ("flashback", "unearth")
            if how in self.keywords
        ]
        self.grants = bool(self.recasts_others) or any(
            bonus.boost.keywords or bonus.boost.triggers for bonus in self.bonuses
        )
        self.views: dict[tuple[str, int], PileView] = {}
        """How so many of it look in graveyard, hand or exile."""
        self.counts_itself = self._counts_itself(toughness)
        self.frail = self.creature and (self.counts or self.printed.toughness < 1)
        self.duties = frozenset(_duties(card, words))
        self.weakens = any(may_be_negative(bonus.boost.toughness) for bonus in self.bonuses)

    @cached_property
    def casting(self) -> frozenset[str]:
        """What its abilities ask of how it was cast."""
        words = list(vocab.walk(self.card))
        return frozenset(how for how in CASTING if any(mentions(word, how) for word in words))

    @cached_property
    def symbols(self) -> list[set[str]]:
        """The colours of each coloured symbol in its mana cost."""
        card = self.card
        if card.mana_cost is None:
            return [{color} for color in card.colors if card.mana_value]
        return [
            {COLOR_LETTERS[c] for c in part if c in COLOR_LETTERS}
            for part in card.mana_cost.split("}")
        ]

    @cached_property
    def across(self) -> "CardInfo":
        """The card as it works for the side that does not own it."""
        return CardInfo(self.key, self.index, turned(self.card))

    def _counts_itself(self, amount: object) -> bool:
        """Whether an amount is at least 1 while this card is the Horde's, on the battlefield."""
        if isinstance(amount, vocab.Sum):
            adds_up = amount.times > 0 and amount.divide == 1 and not may_be_negative(amount)
            return adds_up and any(map(self._counts_itself, amount.sum))
        plain = isinstance(amount, vocab.Count) and amount.plain and amount.count
        return bool(plain and plain.zone == "battlefield" and self.fits(plain.terms))

    def _traits(self) -> Iterator[str]:
        card = self.card
        yield from ("card", *card.types, *card.subtypes, *card.colors)
        for trait, holds in (
            ("token", card.token),
            ("permanent", self.permanent),
            ("face-down", "face down" in card.keywords),
            ("flier", self.creature and "flying" in card.keywords),
            ("odd", card.mana_value % 2),
            ("x-cost", "{X}" in (card.mana_cost or "")),
            ("aimed", any(map(_targets_a_creature, vocab.walk(card.spell)))),
            ("colorless", not card.colors),
            ("multicolored", len(card.colors) > 1),
        ):
            if holds:
                yield trait

    def is_kin(self, other: "CardInfo") -> bool:
        """Whether they share a creature type."""
        mine, theirs = (set(info.card.subtypes) - _OTHER_SUBTYPES for info in (self, other))
        changeling = "changeling" in self.keywords or "changeling" in other.keywords
        return bool(mine and theirs) if changeling else not mine.isdisjoint(theirs)

    def fits(self, terms: Terms, statuses: Iterable[str] = ()) -> bool:
        """Whether it has the traits that a selector asks for, while it is tapped or the like."""
        traits = self.traits.union(statuses)
        if "changeling" in self.keywords:
            asked = terms.bars.union(*terms.needs) - _OTHER_SUBTYPES
            traits |= {trait for trait in asked if trait[0].isupper()}
        return not traits & terms.bars and all(traits & either for either in terms.needs)


def _moments(words: list[Word], holders: type | tuple[type, ...]) -> set[str]:
    """When the triggers and keywords fire that some sorts of word on a card hold."""
    return {
        moment
        for word in words
        if isinstance(word, holders)
        for moment in listeners(getattr(word, "triggers", ()), getattr(word, "keywords", ()))
    }


def _targets_a_creature(word: object) -> bool:
    if not isinstance(word, vocab.OnCards) or word.cards.zone != "battlefield":
        return False
    return word.is_targeted and any("creature" in either for either in word.cards.terms.needs)


def _duties(card: Card, words: list[Word]) -> Iterator[str]:
    """What a game with this card must see to, and one without it need not."""
    if card.loyalty is not None:
        yield from ("loyalty", "before combat")
    for word in words:
        if isinstance(word, vocab.Activated):
            yield from ["tap"] * word.tap + ["before combat"] * bool(word.crew or is_equip(word))
        elif isinstance(word, Boost) and word.activated:
            yield "lent"
        elif isinstance(word, Recast) and word.cards.zone == "library":
            yield "top of library"
        elif isinstance(word, Cards):
            yield from {"new", "attacked"} & set(word.match.replace("non-", "").split())
        elif isinstance(word, vocab.Counters) and word.name in ("-1/-1", "stun"):
            yield "harmful counters"
        if not {"infect", "wither"}.isdisjoint(getattr(word, "keywords", ())):
            yield "harmful counters"
    if any(keyword.startswith("dredge") for keyword in card.keywords):
        yield "dredge"
    if any(trigger.chapter for trigger in card.triggers):
        yield "chapters"


def _looked_back_at(words: list[Word]) -> set[str]:
    """What must be remembered of each turn for a card's sake."""
    found: set[str] = set()
    for word in words:
        by_day = isinstance(word, vocab.Daylight) or "daybound" in getattr(word, "keywords", ())
        if by_day or mentions(word, "spells last turn"):
            found.add("cast")
        if isinstance(word, vocab.Happened):
            found.add(word.happened)
        elif isinstance(word, vocab.Sum) and "spells before" in word.sum:
            found.add("cast")
        elif isinstance(word, vocab.Trigger) and word.nth:
            found.update(("cast",) if "expends" in word.when else word.when)
        elif any(
            mentions(word, what) for what in ("life lost", "own life lost", "damage dealt", "speed")
        ):
            found.add("life lost")
    return found


def _identity(card: Token, token: bool) -> tuple[object, ...]:
    """What makes two cards one. A Zombie from the deck and one made in play differ in art alone."""
    kind = (frozenset(card.types), frozenset(card.subtypes), frozenset(card.colors))
    abilities = (frozenset(card.keywords), card.triggers, card.statics, card.activated)
    return card.name, token, *kind, card.power, card.toughness, *abilities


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
        return self._keys.get(_identity(card, token))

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
