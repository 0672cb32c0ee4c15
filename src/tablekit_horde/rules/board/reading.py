"""Reading selectors, amounts and conditions off the board."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.info import Stats
from tablekit_horde.rules.board.variety import distinct
from tablekit_horde.rules.cards import (
    AllOf,
    Amount,
    AnyOf,
    Ask,
    Cards,
    Condition,
    Confirm,
    Count,
    Happened,
    HasTarget,
    Held,
    Sum,
    ThisWay,
)
from tablekit_horde.rules.cards.amounts import CASTING
from tablekit_horde.rules.cards.keywords import is_marker
from tablekit_horde.rules.cards.selectors import Bound
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.questions import HowMany, TheirCard, Topic, Whether
from tablekit_horde.rules.names import name_key
from tablekit_horde.rules.numbers import MOST

# Any other count of `self` is of the card as it last was, wherever it is now.
_ITSELF_BURIED = Count.model_construct(count=Cards.model_construct(match="self", zone="graveyard"))
_SIZE_COUNTER = re.compile(r"([+-][0-9]{1,40})/([+-][0-9]{1,40})")


@lru_cache(maxsize=256)
def counter_size(name: str) -> tuple[int, int] | None:
    """What a counter such as `+1/+1` adds to a creature's size."""
    size = _SIZE_COUNTER.fullmatch(name)
    return (int(size[1]), int(size[2])) if size else None


class Reading:
    """The board as a static ability of `source` reads it.

    It sees printed sizes and keywords, and only the Horde's cards, since it cannot ask.
    `FullReading` sees sizes as they are, and `AbilityReading` can ask.
    """

    def __init__(self, draft: Draft, source: Pile) -> None:
        self.draft, self.source = draft, source

    def stats(self, pile: Pile) -> Stats:
        return self.draft.cards[pile.card].printed

    def meant(self, pointer: str) -> Pile:
        """`self` or `that`."""
        return self.source

    def matches(self, cards: Cards, pile: Pile, now: Stats | None = None) -> bool:
        """Whether a pile has the traits that `cards` asks for, wherever and whosever it is.

        `now` is the size and keywords to go by, if not those that this reading sees.
        """
        index, terms = self.draft.cards, cards.terms
        info = index[pile.card]
        if terms.has_status:
            fits = info.fits(terms, _statuses(self.draft, pile))
        else:
            fits = pile.card in index.matching(cards)
        if not fits or (terms.namesake and info.name != index[self.source.card].name):
            return False
        if terms.pointer == "host" and self.source.tag not in pile.wears:
            return False
        return not cards.bounded or self._within_bounds(cards, pile, now)

    def among(self, cards: Cards, piles: list[Pile]) -> list[Pile]:
        """Those of the piles that match."""
        if not cards.printed:
            return [pile for pile in piles if self.matches(cards, pile)]
        keys = self.draft.cards.matching(cards)
        return [pile for pile in piles if pile.card in keys]

    def _within_bounds(self, cards: Cards, pile: Pile, now: Stats | None) -> bool:
        info = self.draft.cards[pile.card]
        now = now or (self.stats(pile) if cards.by_stats else info.printed)
        return (
            all(word in now.keywords or now.number(f"{word} ") for word in cards.having)
            and not any(keyword in now.keywords for keyword in cards.lacking)
            and self._is_of_size(cards, now)
            and self._between(cards.min_mana_value, info.card.mana_value, cards.max_mana_value)
            and (not cards.named or name_key(cards.named) == name_key(info.name.split(" // ")[0]))
            and (not cards.stout or now.toughness > now.power)
            and (not cards.attached or pile.tag in self.one_of(self.source).wears)
            and (not cards.kin or info.is_kin(self.draft.cards[self.source.card]))
            and (not cards.twins or info.name == self.draft.cards[self.meant("that").card].name)
            and (not cards.counters or _counters_on(pile, cards.counters) > 0)
            and not (cards.without and _counters_on(pile, cards.without))
        )

    def _is_of_size(self, cards: Cards, now: Stats) -> bool:
        strong = self._between(cards.min_power, now.power, cards.max_power)
        tough = self._between(cards.min_toughness, now.toughness, cards.max_toughness)
        return (strong or tough) if cards.either else (strong and tough)

    def _between(self, least: Bound, value: int, most: Bound) -> bool:
        return (least is None or value >= self.bound(least)) and (
            most is None or value <= self.bound(most)
        )

    def bound(self, bound: Amount) -> int:
        return self.amount(bound)

    def select(self, cards: Cards) -> list[Pile]:
        """The Horde's cards that `cards` means. With `other`, one of the source's is left out."""
        if cards.terms.pointer:
            piles = self.pointed_at(cards.terms.pointer)
        elif cards.side == "survivors":
            return []
        elif cards.on_top:
            piles = [Pile(1, 0, 0, card) for card in self.draft.library[:1]]
        else:
            piles = (
                self.draft.own() if cards.zone == "battlefield" else self.draft.piles(cards.zone)
            )
        piles = self.among(cards, piles)
        if cards.fallen:
            fallen = dict(self.draft.happened("fallen"))
            piles = [pile.part(fallen[pile.card]) for pile in piles if fallen.get(pile.card)]
        piles = self.but_itself(cards, piles)
        if (measure := cards.greatest or cards.least) and piles:
            count = Count.model_construct(count=cards, measure=measure)
            sizes = [self._measure(count, pile) for pile in piles]
            end = max(sizes) if cards.greatest else min(sizes)
            piles = [pile for pile, size in zip(piles, sizes, strict=True) if size == end]
        return piles

    def but_itself(self, cards: Cards, piles: list[Pile]) -> list[Pile]:
        """The piles, less one card of the source's if `cards` says `other`."""
        if not cards.terms.other:
            return piles
        piles = [p.part(p.copies - 1) if self.is_source(p) else p for p in piles]
        return [pile for pile in piles if pile.copies]

    def is_source(self, pile: Pile) -> bool:
        # Off the battlefield cards have no number, and any copy may be the one.
        if pile.number:
            return pile.number == self.source.number
        source = self.source
        is_card = source.made < source.copies
        return is_card and pile.card == source.card and source.number not in self.draft.battlefield

    def pointed_at(self, pointer: str) -> list[Pile]:
        """One card for `self`, as it is or as it last was."""
        if pointer == "host":
            tag = self.source.tag
            return [pile for pile in self.draft.battlefield.values() if tag in pile.wears]
        if pointer == "held":
            return [Pile(copies, 0, 0, card) for card, copies in self.source.holds]
        return [self.one_of(self.source)] if pointer == "self" else []

    def one_of(self, pile: Pile) -> Pile:
        return self.draft.battlefield.get(pile.number, pile).part(1)

    def amount(self, amount: Amount) -> int:
        if isinstance(amount, int):
            return amount
        if isinstance(amount, Count):
            return min(self.count(amount), MOST)
        if isinstance(amount, Sum):
            whole = sum(map(self.amount, amount.sum)) * amount.times * self.amount(amount.per)
            whole += amount.divide - 1 if amount.round == "up" else 0
            most = MOST if amount.most is None else self.amount(amount.most)
            return max(-MOST, min(whole // amount.divide, most))
        if isinstance(amount, ThisWay):
            return self.this_way(amount)
        if isinstance(amount, Happened):
            return self.happened(amount)
        if isinstance(amount, Held):
            return dict(self.draft.held).get(amount.held, 0)
        if isinstance(amount, Ask):
            return self.ask(HowMany(amount.ask), self.amount(amount.default))
        return self.word(amount)

    def this_way(self, amount: ThisWay) -> int:
        """The Horde's share. The Survivors count their own, those that they have named too."""
        cards = amount.cards
        piles = [] if cards.side == "survivors" else self.among(cards, self.pointed_at("those"))
        count = Count.model_construct(count=cards, measure=amount.measure)
        return sum(self._measure(count, p) * p.copies for p in piles if p.owner == "horde")

    def happened(self, amount: Happened) -> int:
        cards = amount.cards
        piles = [Pile(n, 0, 0, card) for card, n in self.draft.happened(amount.happened)]
        piles = [] if cards.side == "survivors" else self.among(cards, piles)
        itself = cards.terms.other and any(pile.card == self.source.card for pile in piles)
        if amount.measure == "cards":
            return min(total(piles) - itself, MOST)
        costs = [(self.draft.cards[pile.card].card.mana_value, pile.copies) for pile in piles]
        if amount.greatest:
            return max((cost for cost, _ in costs), default=0)
        own = self.draft.cards[self.source.card].card.mana_value * itself
        return sum(cost * copies for cost, copies in costs) - own

    def count(self, count: Count) -> int:
        if count.plain:
            # The usual case, and read often: by every creature whose size is a count.
            cards, draft = count.count, self.draft
            keys = draft.cards.matching(cards)
            if cards.zone == "battlefield":
                board = draft.battlefield.values()
                return sum([p.copies for p in board if p.card in keys and p.controller == "horde"])
            if cards.zone not in ("library", "revealed"):
                return sum([n for card, n in draft.counts(cards.zone) if card in keys])
        if count.count.zone == "graveyard" and count == _ITSELF_BURIED:
            buried = self.draft.piles("graveyard") if not self.source.number else ()
            return int(any(map(self.is_source, buried)))
        piles = self.select(count.count)
        if count.distinct == "powers":
            return len({self.stats(pile).power for pile in piles})
        if count.distinct:
            return distinct(count.distinct, [(self.draft.cards[p.card], p.copies) for p in piles])
        if count.greatest:
            return max((self._measure(count, pile) for pile in piles), default=0)
        return sum(self._measure(count, pile) * pile.copies for pile in piles)

    def _measure(self, count: Count, pile: Pile) -> int:
        if count.counters is not None:
            return _counters_on(pile, count.counters)
        if count.devotion:
            symbols = self.draft.cards[pile.card].symbols
            return sum(not colors.isdisjoint(count.devotion) for colors in symbols)
        if count.measure == "cards":
            return 1
        if count.measure == "mana value":
            return self.draft.cards[pile.card].card.mana_value
        now = self.stats(pile)
        return now.power if count.measure == "power" else now.toughness

    def word(self, word: str) -> int:
        draft, side = self.draft, self.source.controller
        if word in ("day", "night"):
            return int(draft.daylight == word)
        if word == "own life lost":
            return dict(draft.happened("life lost")).get(side, 0)
        if word.endswith("monarch"):
            whose = "monarch" if draft.monarch == side else "opposing monarch"
            return int(draft.monarch is not None and word in (whose, "any monarch"))
        if side == "survivors":
            # From their chair the one opponent is the Horde.
            return {
                "survivors": 1,
                "team": draft.players,
                "was cast": 1,
                "cast from hand": 1,
                "life lost": dict(draft.happened("life lost")).get("horde", 0),
                "life gained": dict(draft.happened("life gained")).get("survivors", 0),
                "your turn": int(draft.phase == "survivors"),
            }.get(word, 0)
        if word == "extra combats":
            given, waiting_combats = (
                draft.happened("combats given"),
                draft.happened("combats to come"),
            )
            return sum(n for _, n in given) - sum(n for _, n in waiting_combats)
        if word in CASTING:
            # A spell is kicked after its other abilities have been set off.
            waiting = (pile for pile in draft.stack if pile.number == self.source.number)
            return dict(next(waiting, self.source).casting).get(word, 0)
        return {
            "survivors": draft.players,
            "team": 1,
            "life": draft.life,
            "poison counters": draft.poison,
            "life lost": dict(draft.happened("life lost")).get("survivors", 0),
            "damage dealt": dict(draft.happened("life lost")).get("damage", 0),
            "your turn": int(draft.phase != "survivors"),
        }.get(word, 0)

    def ask(self, about: Topic, default: int) -> int:
        return default

    def confirm(self, about: Topic, default: bool) -> bool:
        return default

    def holds(self, condition: Condition | None) -> bool:
        if condition is None:
            return True
        if isinstance(condition, Confirm):
            return self.confirm(Whether(condition.ask), condition.default)
        if isinstance(condition, AllOf):
            return all(map(self.holds, condition.all))
        if isinstance(condition, AnyOf):
            return any(map(self.holds, condition.any))
        if isinstance(condition, HasTarget):
            return self.has_target(condition)
        unbounded = condition.at_least is condition.at_most is None
        least = 1 if unbounded else condition.at_least
        return self._between(least, self.amount(condition.amount), condition.at_most)

    def has_target(self, condition: HasTarget) -> bool:
        cards = condition.target
        if total(self.select(cards)) >= condition.least:
            return True
        return self.could_be_theirs(cards) and self.confirm(TheirCard(condition), True)

    def could_be_theirs(self, cards: Cards) -> bool:
        """The Survivors' creatures attack only in their turn, and block only in an attack."""
        out = {"survivors": {"blocking", "blocker"}, "attack": {"attacking"}}.get(
            self.draft.phase, {"attacking", "blocking", "blocker"}
        )
        return cards.side != "horde" and not any(need <= out for need in cards.terms.needs)


def _counters_on(pile: Pile, name: str) -> int:
    if name == "any":
        return sum(many for counter, many in pile.counters if not is_marker(counter))
    return pile.counter(name)


def _statuses(draft: Draft, pile: Pile) -> list[str]:
    blocked = pile.attack and pile.attack.blocked
    holding = (
        ("tapped", pile.tapped),
        ("attacking", pile.attack),
        ("blocked", blocked),
        ("modified", pile.counters and _counters_on(pile, "any")),
        ("damaged", pile.damage),
        ("new", "new" in pile.marks),
        ("attacked", "attacked" in pile.marks),
    )
    return [*(status for status, holds in holding if holds), *_worn(draft, pile)]


def _worn(draft: Draft, pile: Pile) -> Iterator[str]:
    """What a permanent is by the things that are on it, or by the partner that it is on."""
    if pile.tag and "soulbond" in draft.cards[pile.card].keywords:
        yield from ["paired"] * any(pile.tag in one.wears for one in draft.battlefield.values())
    for other in draft.battlefield.values() if pile.wears else ():
        if other.tag in pile.wears and "soulbond" in draft.cards[other.card].keywords:
            yield "paired"
        elif other.tag in pile.wears:
            is_aura = "Aura" in draft.cards[other.card].traits
            yield "enchanted" if is_aura else "equipped"
            yield from ["modified"] * (not is_aura or other.controller == pile.controller)
    for effect in draft.lasting if pile.wears else ():
        if effect.until == "tempted" and effect.source and effect.source.tag in pile.wears:
            yield "ring-bearer"
