"""What the rules need to know of each card, worked out once a game and not once a turn."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.listeners import STEPS, Listener, listeners
from tablekit_horde.rules.cards import Boost, Card, Cards, Law, Recast, Token
from tablekit_horde.rules.cards.activation import is_equip
from tablekit_horde.rules.cards.amounts import CASTING, may_be_negative, mentions, uses_of
from tablekit_horde.rules.cards.base import Word
from tablekit_horde.rules.cards.chairs import turned
from tablekit_horde.rules.cards.selectors import COLOR_LETTERS, Terms, parts_of
from tablekit_horde.rules.model.view import PileView

# A changeling has every subtype but these, which are not a creature's.
_OTHER_SUBTYPES = frozenset(
    {"Aura", "Blood", "Clue", "Curse", "Equipment", "Food", "Saga", "Treasure", "Vehicle"}
    | {"Forest", "Island", "Mountain", "Plains", "Swamp"}
)
_BINDING = frozenset(
    {
        "shuffles back",
        "doesn't untap",
        "can't attack alone",
        "exiled if it dies",
        "exiled if it leaves",
    }
)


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


class CardInfo:
    """One card of a game. The state names it by `key`; `index` names it at the prompt."""

    def __init__(self, key: str, index: int, card: Card) -> None:
        self.key, self.index, self.card = key, index, card
        self.name, self.token = card.name, card.token
        self.identity = identity(card, card.token)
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
            traits |= {trait for trait in asked if trait[0].isupper() and "+" not in trait}
        if terms.joint:
            traits |= {one for one in terms.joint if self.fits(parts_of(one), traits)}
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
        elif isinstance(word, vocab.Cards):
            found.update(["dies"] * word.fallen)
        elif isinstance(word, vocab.Sum) and "spells before" in word.sum:
            found.add("cast")
        elif isinstance(word, vocab.Trigger) and word.nth:
            found.update(("cast",) if "expends" in word.when else word.when)
        elif any(
            mentions(word, what) for what in ("life lost", "own life lost", "damage dealt", "speed")
        ):
            found.add("life lost")
    return found


def identity(card: Token, token: bool) -> tuple[object, ...]:
    """What makes two cards one. A Zombie from the deck and one made in play differ in art alone."""
    kind = (frozenset(card.types), frozenset(card.subtypes), frozenset(card.colors))
    abilities = (frozenset(card.keywords), card.triggers, card.statics, card.activated)
    return card.name, token, *kind, card.power, card.toughness, *abilities
