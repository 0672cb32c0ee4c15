"""How many times a trigger may resolve at once, multiplied, without changing the result.

To multiply is to reorder: each effect is done for all the times before the next is done at all, and
what they set off waits until the end. That is safe if nothing that one part writes is read by
another. Whatever does not say what it uses is unsafe.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from math import inf
from typing import Any, NamedTuple, TypeAlias, get_args

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import CardInfo
from tablekit_horde.rules.board.listeners import Listener, listeners
from tablekit_horde.rules.board.stats import stats
from tablekit_horde.rules.cards import Cards, Effect
from tablekit_horde.rules.cards.amounts import uses_of
from tablekit_horde.rules.cards.base import by_identity
from tablekit_horde.rules.cards.copying import copied
from tablekit_horde.rules.cards.selectors import STATUSES, terms_of
from tablekit_horde.rules.cards.uses import ANYTHING, CHANCE, Use
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.tasks import Ability

# These happen once to each card, so it is all one whether the cards come together or in turn.
_ONCE_A_CARD = frozenset({"as enters", "enters", "dies", "leaves", "put into graveyard"})
_ZONES = frozenset(get_args(Zone))
_MOST_BY_CHANCE = 100  # More picks than this are spread evenly, as they might have fallen.
_MIND_EACH_HIT = ("absorb", "phantom", "regeneration")
_BRANCHING = (vocab.If, vocab.May, vocab.Choose)
_NEW_CARDS = (vocab.Create, vocab.Move, vocab.DrawDiscardMill)
_UNKNOWN = CardInfo("", 0, vocab.Card.model_construct(name="the Survivors' own cards"))

Group: TypeAlias = frozenset[CardInfo]


class _Touch(NamedTuple):
    """A use in this game: by which effect of which ability (0 is the one in question), on what."""

    ability: object
    effect: int
    way: str
    what: str
    cards: Group | None
    pointer: str | None = None


def together(draft: Draft, ability: Ability) -> int:
    """How many of an ability's times can be resolved as one."""
    if ability.times <= _always_in_turn(ability.effects):
        return 1
    moments = _moments_that_matter(ability.effects)
    if moments is not None and moments.isdisjoint(draft.cards.moments) and not draft.cards.replaced:
        return ability.times
    touches = _Survey(draft, ability).touches()
    if touches is None:
        return 1
    clashes = {
        _clash(one, other)
        for other in touches
        if other.way != "writes"
        for one in touches
        if one.way != "reads" and other.what in (one.what, "anything")
    }
    clashes.discard(None)
    if not clashes:
        return ability.times
    # If it only reads what it writes on one card, each card of that pile can have a turn at once.
    turns = {"self": (ability.source, "that"), "that": (ability.that or ability.source, "self")}
    pile, second = turns.get(str(clashes.pop()), (None, ""))
    if clashes or not pile or second in acted_on(ability.effects):
        return 1
    return min(pile.copies, ability.times)


@by_identity
def _always_in_turn(effects: tuple[Effect, ...]) -> float:
    """Up to how many times the effects are done one by one, whatever the board."""
    uses = [use for _, use in footprint(effects)]
    if any(use is ANYTHING for use in uses):
        return inf
    return _MOST_BY_CHANCE if any(use is CHANCE for use in uses) else 0


@by_identity
def footprint(effects: tuple[Effect, ...]) -> list[tuple[int, Use]]:
    """What some effects use, each use with the place of its effect."""
    found: list[tuple[int, Use]] = []
    those = None
    for place, effect in enumerate(_flat(effects)):
        for use in _own_uses(effect):
            if isinstance(use.cards, Cards) and use.cards.terms.pointer == "those":
                # Cards that are new each time are that time's own. Any others are shared.
                if those is None:
                    use = ANYTHING
                elif use.way == "reads" and use.what in _ZONES:
                    continue
                else:
                    use = use._replace(cards=those)
            found.append((place, use))
        if not isinstance(effect, _BRANCHING):
            stays = isinstance(effect, vocab.OnCards) and effect.cards.terms.pointer == "those"
            arrivals = (use.cards for use in effect.uses() if use.way == "writes")
            fresh = next(arrivals, None) if isinstance(effect, _NEW_CARDS) else None
            those = those if stays else fresh
    return found


def _own_uses(effect: Effect) -> Iterator[Use]:
    if not isinstance(effect, _BRANCHING):
        return uses_of(effect)
    return chain(effect.uses(), uses_of(getattr(effect, "condition", None)))


def _flat(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects of every branch in a row. Each is followed by those inside it."""
    for effect in effects:
        yield effect
        if isinstance(effect, vocab.If | vocab.May):
            yield from _flat((*effect.then, *effect.otherwise))
        elif isinstance(effect, vocab.Choose):
            yield from _flat(inner for mode in effect.modes for inner in mode)


@by_identity
def acted_on(effects: tuple[Effect, ...]) -> set[str]:
    """Which of `self` and `that` must be single cards, if the effects are to be done once."""
    acted = set()
    for effect in _flat(effects):
        if isinstance(effect, vocab.OnCards):
            terms = effect.cards.terms
            acted.add("self" if terms.other else terms.pointer or "")
        elif isinstance(effect, vocab.CounterSelf) or getattr(effect, "fresh", None) == "ever":
            acted.add("self")
        elif isinstance(effect, vocab.Repeat | vocab.ForEachSurvivor):
            acted |= acted_on(effect.then)
    return acted


@by_identity
def _moments_that_matter(effects: tuple[Effect, ...]) -> set[str] | None:
    """Where no card waits for any of these, the effects are safe on any board. None if not."""
    uses = [use for _, use in footprint(effects)]
    written = {use.what for use in uses if use.way == "writes"}
    read = {use.what for use in uses if use.way == "reads"}
    derived = written and read & {"anything", "size", "keywords"}
    if derived or written & read or any(use.way == "takes" for use in uses):
        return None
    return {use.what for use in uses if use.way == "sets off"}


def _clash(one: _Touch, other: _Touch) -> str | None:
    """If `other` reads what `one` writes: the pointer that both are on, or else `board`."""
    if one is other:
        return None
    if one.cards is None or other.cards is None:
        if one.cards is not other.cards:
            return None
    elif one.cards.isdisjoint(other.cards):
        return None
    if one.ability != other.ability:
        return "board"
    # What is set off is judged when it resolves, and what an effect takes adds up.
    if one.ability or (one.effect == other.effect and other.way == "takes"):
        return None
    return one.pointer if one.pointer and one.pointer == other.pointer else "board"


class _Unsafe(Exception):
    pass


class _Survey:
    """All that an ability touches on this board, with all that it may set off in turn."""

    def __init__(self, draft: Draft, ability: Ability) -> None:
        self.draft, self.ability, index = draft, ability, draft.cards
        self.source = frozenset({draft.info(ability.source)})
        self.that = frozenset({draft.info(ability.that)}) if ability.that else self.source
        self._zones: dict[str, set[CardInfo]] = {}
        self._arrivals: defaultdict[str, set[CardInfo]] = defaultdict(set)
        self._groups: dict[tuple[str, str, str], Group] = {}
        self.in_play = self._zone("battlefield")
        self.in_play.update(index[one.source.card] for one in draft.lasting if one.source)
        self.in_play.update(index[card] for card in index.buried_lords)
        self.found: set[_Touch] = set()
        self._seen: set[object] = set()

    def touches(self) -> set[_Touch] | None:
        """None if something that it sets off could tell the difference."""
        self._grown = True
        try:
            while self._grown:
                self._grown = False
                self._seen.clear()
                self._add(0, self.ability.effects, self.source, self.that)
        except _Unsafe:
            return None
        return self.found

    def _add(self, owner: object, effects: tuple[Effect, ...], source: Group, that: Group) -> None:
        if (owner, source, that) in self._seen:
            return
        self._seen.add((owner, source, that))
        for place, use in footprint(effects):
            if use is ANYTHING:
                raise _Unsafe
            self._use(owner, place, use, source, that)

    def _use(self, owner: object, place: int, use: Use, source: Group, that: Group) -> None:
        if self.draft.cards.replaced and use.way in ("writes", "takes"):
            self._replacements(owner, use, source, that)
        cards = self._group(use.cards, source, that)
        if use[:2] == ("takes", "library") and cards and self._library_may_surprise():
            raise _Unsafe
        if use.way == "sets off":
            self._set_off(use.what, cards or frozenset())
            return
        pointer = use.cards.terms.pointer if isinstance(use.cards, Cards) else None
        self.found.add(_Touch(owner, place, use.way, use.what, cards, pointer))
        if not cards:
            return
        if use.way == "writes" and use.what in _ZONES:
            self._arrive(use.what, cards - {_UNKNOWN})
        elif use.what == "battlefield" and use.way == "takes":
            if any(bonus.boost.toughness for info in cards for bonus in info.bonuses):
                self._set_off("dies", frozenset(self.in_play))  # They may have needed that lord.
        elif use.what in ("size", "keywords") and use.way != "writes":
            self._statics(owner, place, use, cards)

    def _arrive(self, zone: str, cards: Group) -> None:
        self._arrivals[zone] |= cards
        if zone in self._zones and not cards <= self._zones[zone]:
            self._zones[zone] |= cards
            self._groups.clear()
            self._grown = True

    def _replacements(self, owner: object, use: Use, source: Group, that: Group) -> None:
        """What is made, put on or dealt depends on the cards that may replace it."""
        for info in [info for info in self.in_play if info.replaces]:
            self.found.add(_Touch(owner, -1, "reads", "battlefield", frozenset({info})))
            for static in info.replaces:
                for read in (*uses_of(static.condition), *static.cards.tests()):
                    if read is ANYTHING:
                        raise _Unsafe
                    self._use(owner, -1, read, frozenset({info}), that)
                if static.token and isinstance(use.cards, vocab.Create):
                    more = frozenset({self._token(static.token)})
                    self.found.add(_Touch(owner, -1, "writes", "battlefield", more))
                    self._set_off("enters", more)

    def _group(self, cards: object, source: Group, that: Group) -> Group | None:
        """The cards that a selector may mean, or the tokens that an effect may create."""
        if isinstance(cards, vocab.Create):
            models = self._group(cards.copy_of, source, that) or ()
            tokens = (
                [cards.token] if cards.token else [copied(info.card, cards.but) for info in models]
            )
            return frozenset(map(self._token, tokens))
        if not isinstance(cards, Cards):
            return None
        if pointer := cards.terms.pointer:
            if pointer in ("host", "held"):
                return frozenset(self._zone(cards.zone))
            return source if pointer == "self" else that
        match, zone, side = key = cards.match, cards.zone, cards.side
        if key not in self._groups:
            there = () if side == "survivors" else self._zone(zone)
            own = [info for info in there if _may_fit(info, match)]
            self._groups[key] = frozenset(own if side == "horde" else [*own, _UNKNOWN])
        return self._groups[key]

    def _library_may_surprise(self) -> bool:
        """Whether the rules may send the library's cards elsewhere, or bring a new one."""
        draft = self.draft
        last_level = draft.level + 1 == len(draft.setup.levels)
        return draft.rules.milled_legends or not (draft.rules.hand and last_level)

    def _zone(self, zone: Any) -> set[CardInfo]:
        """The cards that are in a zone, or may come there meanwhile."""
        if zone not in self._zones:
            self._zones[zone] = {self.draft.info(pile) for pile in self.draft.piles(zone)}
            self._zones[zone] |= self._arrivals[zone]
        return self._zones[zone]

    def _token(self, token: vocab.Token) -> CardInfo:
        key = self.draft.cards.key_of(token, token=True)
        return self.draft.cards[key] if key else _unmade(token)

    def _statics(self, owner: object, place: int, use: Use, cards: Group) -> None:
        """To read a size or a keyword is to read all that it is worked out from."""
        if (owner, place, use.what, cards) in self._seen:
            return
        self._seen.add((owner, place, use.what, cards))
        reads = [(info.card.power, info.card.toughness) for info in cards if info.counts]
        depends = list(uses_of(tuple(reads))) if use.what == "size" else []
        for lord in [info for info in self.in_play if info.bonuses]:
            for boost in (bonus.boost for bonus in lord.bonuses):
                gives = boost.keywords if use.what == "keywords" else boost.power or boost.toughness
                reach = self._group(boost.cards, frozenset({lord}), cards)
                if gives and reach and reach & cards:
                    self.found.add(_Touch(owner, -1, "reads", "battlefield", frozenset({lord})))
                    depends += boost.cards.tests()
                    depends += uses_of((boost.condition, boost.power, boost.toughness))
        for other in depends:
            if other is ANYTHING:
                raise _Unsafe
            self._use(owner, -1, other, cards, cards)

    def _set_off(self, moment: str, subjects: Group) -> None:
        if moment == "damaged" and any(
            keyword.startswith(_MIND_EACH_HIT)
            for pile in self.draft.battlefield.values()
            if self.draft.cards[pile.card] in subjects
            for keyword in stats(self.draft, pile).keywords
        ):
            raise _Unsafe
        if not subjects or moment not in self.draft.cards.moments:
            return
        for holder, listener, havers in list(self._listeners(moment, subjects)):
            of = listener.trigger.of
            meant = frozenset(
                i for i in subjects if (i in havers if listener.own else _may_fit(i, of.match))
            )
            if not meant:
                continue
            if listener.trigger.once or moment not in _ONCE_A_CARD:
                raise _Unsafe
            owner, source = id(listener), meant if listener.own else havers
            for needed in (holder, None if listener.own else havers):
                if needed:
                    self.found.add(_Touch(owner, -1, "reads", listener.trigger.zone, needed))
            for use in of.tests():
                self._use(owner, -1, use, source, meant)
            self._add(owner, listener.effects, source, meant)

    def _listeners(
        self, moment: str, subjects: Group
    ) -> Iterator[tuple[Group | None, Listener, Group]]:
        """Each trigger for a moment: the lord that grants it if one does, and who has it."""
        index = self.draft.cards
        cards = {*self.in_play, *subjects, *index.heard_in_graveyard}
        for info in [one for one in cards if moment in one.listeners or moment in one.lends]:
            alone = frozenset({info})
            yield from ((None, listener, alone) for listener in info.listeners.get(moment, ()))
            for bonus in info.bonuses if info in self.in_play else ():
                for listener in bonus.listeners.get(moment, ()):
                    havers = self._group(bonus.boost.cards, alone, alone)
                    yield alone, listener, havers or frozenset()
        for pile in [pile for pile in self.draft.battlefield.values() if pile.gained]:
            for listener in listeners((), pile.gained).get(moment, ()):
                yield None, listener, frozenset({index[pile.card]})


@lru_cache(maxsize=65536)
def _may_fit(info: CardInfo, match: str) -> bool:
    """By its printed traits: it may yet be tapped or attack, or not."""
    terms = terms_of(match)
    return info.fits(terms._replace(bars=terms.bars - STATUSES), STATUSES)


@lru_cache(maxsize=256)
def _unmade(token: vocab.Token) -> CardInfo:
    card = token if isinstance(token, vocab.Card) else vocab.token_card(token)
    return CardInfo(token.name, 0, card.model_copy(update={"token": True}))
