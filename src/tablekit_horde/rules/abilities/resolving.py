"""What an effect falls on: which cards, which players, and how many times."""

from typing import NamedTuple, TypeVar

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.abilities import choosing
from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.protection import can_target
from tablekit_horde.rules.board.replacing import damage_dealt
from tablekit_horde.rules.cards import Amount, Cards, OnCards, Who
from tablekit_horde.rules.cards.amounts import may_be_negative, settled
from tablekit_horde.rules.cards.selectors import BOUNDS
from tablekit_horde.rules.model.instructions import Instruction, Order
from tablekit_horde.rules.model.piles import Blocker, Pile, Side, total
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.tasks import Ability, TurnStep
from tablekit_horde.rules.numbers import MOST
from tablekit_horde.rules.play import inquiring, watching
from tablekit_horde.rules.play.asking import AbilityReading
from tablekit_horde.rules.play.dying import sacrifice
from tablekit_horde.rules.play.telling import instruct, remind
from tablekit_horde.rules.play.triggering import fire

Aimed = TypeVar("Aimed", bound=OnCards)


class Aim(NamedTuple):
    """What an effect falls on: the Horde's piles, by how many times it does, and the Survivors'.

    If it falls on `theirs`, then on `picks` of those, or on all. A Survivor may also aim
    it at the `horde` itself, so many times.
    """

    piles: dict[int, list[Pile]]
    theirs: bool = False
    picks: int | None = None
    horde: int = 0

    @property
    def all(self) -> list[Pile]:
        return [pile for piles in self.piles.values() for pile in piles]


class Resolving(AbilityReading):
    """One ability, as its first effect is about to be done."""

    def __init__(self, draft: Draft, ability: Ability) -> None:
        super().__init__(draft, ability)
        self.survivor, self.info = ability.survivor, draft.cards[ability.source.card]
        self.theirs = ability.source.controller == "survivors"
        self.missed = False
        """Whether a Survivor's effect needed a target, and had none that the program knows."""
        self.aimless = False
        """Whether it had no target at all, not even a card of their own."""

    # Amounts.

    def in_all(self, amount: Amount) -> int:
        """An amount, at least 0, for all the times that the ability resolves at once."""
        return min(max(0, self.amount(amount)) * self.times, MOST)

    def how_many(self, effect: OnCards) -> int | None:
        return None if effect.count is None else self.in_all(effect.count)

    def damage_to(self, victim: Pile | Side | None, amount: int) -> int:
        """What so much damage from this card comes to. None is a Survivor's unnamed permanent."""
        return damage_dealt(self.draft, self.one_of(self.source), victim, amount, combat=False)

    # Players.

    def instruct(self, order: Order, who: Who | None = None, **amounts: int | None) -> None:
        """Tell the table what falls on the Survivors' boards, if `who` takes any of them in."""
        if who == "horde":
            return
        if isinstance(order, OnCards):
            who = who or ("survivor" if order.cards.whose == "survivor" else None)
            order = self.with_numbers(order)
        if who == "survivor" and self.draft.players > 1:
            self.survivor = self.survivor or self.draft.rng["target"].roll(self.draft.players)
        picked = self.survivor if who == "survivor" else None
        order = settled(order, **amounts)
        instruct(self.draft, Instruction(self.asker, order, picked))
        if isinstance(order, OnCards) and "blocker" in order.cards.match.split():
            self._mind_blockers(order)
        if who and isinstance(order, vocab.DrawDiscardMill | vocab.DiscardHand | vocab.Sacrifice):
            inquiring.after_an_order(self.draft, order, self.draft.players if "each" in who else 1)
        if _may_kill(order):
            # What a Survivor gives up for a card of their own is mostly one that was never named.
            cost = isinstance(order, vocab.Sacrifice) and who == "its player" and not order.all_but
            watching.may_have_died(self.draft, (amounts.get("count") or 0) if cost else 0)

    def _mind_blockers(self, order: OnCards) -> None:
        """Blockers with sizes that an order surely removes deal no more damage."""
        pile = self.draft.battlefield.get(self.source.number)
        if not (pile and pile.attack and pile.blockers):
            return
        left = tuple(one for one in pile.blockers if not _removes(order, one))
        if left != pile.blockers:
            attack = pile.attack._replace(blockers=left)
            self.draft.alter(pile.part(self.source.copies), attack=attack)
        steps = [task.name for task in self.draft.agenda if isinstance(task, TurnStep)]
        if left and "end step" not in steps:  # The table will act before the damage.
            advice = f"If that changes them now, say so with `blockers #{self.source.number} with`."
            remind(self.draft, self.name, advice)

    def with_numbers(self, order: Aimed) -> Aimed:
        """The same, with numbers for the bounds of its cards."""
        cards = self._bounded(order.cards)
        return order if cards is order.cards else order.model_copy(update={"cards": cards})

    def has_target(self, condition: vocab.HasTarget) -> bool:
        cards = self._bounded(condition.target)
        return super().has_target(condition.model_copy(update={"target": cards}))

    def _bounded(self, cards: Cards) -> Cards:
        words = {end: x for end in BOUNDS if (x := getattr(cards, end)) in ("x", "noted")}
        return settled(cards, **{end: self.bound(word) for end, word in words.items()})

    # Cards.

    def zone(self, cards: Cards) -> Zone:
        """Where the cards are. A spell that points at itself is on the stack."""
        draft, number = self.draft, self.source.number
        if number in draft.battlefield or cards.terms.pointer != "self":
            return cards.zone
        return "stack" if any(pile.number == number for pile in draft.stack) else cards.zone

    def aim(self, effect: OnCards) -> Aim:
        """Work out what an effect falls on. This asks, then picks: call it after other amounts."""
        cards, count = effect.cards, self.how_many(effect)
        if cards.terms.pointer and cards.side == "survivors":
            return Aim({}, theirs=True)
        if cards.terms.pointer:
            piles, times = self.locate(cards)
            if count is not None:
                piles = pick(self.draft.rng["target"], piles, count)[0]
            return Aim({times: piles})
        if count is None:
            spared = self.locate(effect.sparing)[0] if effect.sparing else []
            each = {times: without(piles, spared) for times, piles in self._each(cards).items()}
            return Aim(each, theirs=self.could_be_theirs(cards))
        if not count:
            return Aim({})
        if effect.picker == "its player" and cards.side != "survivors":
            return self._chosen(effect, count)
        piles, rng = self._candidates(effect), self.draft.rng["target"]
        if effect.up_to and not self.theirs:
            count = rng.roll(count)
        if cards.side == "survivors" or (cards.side == "all" and (not piles or rng.below(2))):
            return Aim({}, theirs=self.could_be_theirs(cards), picks=count)
        if not piles:
            return Aim({})
        # One resolution picks different cards. Several are spread as evenly as they go.
        count = min(count, total(piles) * self.times)
        piles = self._with_fellows(cards, piles)
        rounds, extra = divmod(count, total(piles))
        luckier, others = pick(rng, piles, extra) if extra else ([], piles)
        return Aim({rounds + 1: luckier, rounds: others} if rounds else {1: luckier})

    def _chosen(self, effect: OnCards, most: int) -> Aim:
        """What a Survivor chooses. Several resolutions are shared evenly among the targets."""
        chosen = choosing.targets(self, effect, most)
        if effect.target and effect.cards.zone == "battlefield":
            chosen = [
                one._replace(part=part) if one.part else one
                for one in chosen
                if not one.part or (part := self._aimed_at(one.part))
            ]
        known = [one for one in chosen if one.zone != "mine"]
        self.missed, self.aimless = not (known or effect.up_to), not chosen
        parts = [one.part for one in known if one.part]
        size = total(parts) + len(known) - len(parts)
        if getattr(effect, "divided", False):
            each = [share * self.times for share in choosing.shares(self, effect, known)]
        else:
            rounds, extra = divmod(most, size) if size and most == self.times else (self.times, 0)
            each = [rounds] * len(known)
            if single := [n for n, one in enumerate(known) if not one.part or one.part.copies == 1]:
                each[single[0]] += extra
        piles: dict[int, list[Pile]] = {}
        for one, times in zip(known, each, strict=True):
            if one.part:
                piles.setdefault(times, []).append(one.part)
                self._mind_ward(effect, one.part)
        at_the_horde = sum(n for one, n in zip(known, each, strict=True) if not one.part)
        return Aim(piles, len(known) < len(chosen), 1, at_the_horde)

    def _aimed_at(self, part: Pile) -> Pile | None:
        """A permanent that a Survivor targets, unless it dies of that."""
        draft = self.draft
        if part.controller != "horde" or part.number not in draft.battlefield:
            return part
        if "aimed at" in draft.cards.moments:
            part = draft.alter(part)
            spell = not self.info.permanent or "Aura" in self.info.traits
            fire(draft, "aimed at", [part], name="spell" if spell else None)
        if "dies if targeted" not in self.stats(part).keywords:
            return part
        sacrifice(draft, [part], None)
        return None

    def _mind_ward(self, effect: OnCards, pile: Pile) -> None:
        guarded = (
            effect.target and pile.controller == "horde" and effect.cards.zone == "battlefield"
        )
        for word in self.stats(pile).keywords if guarded else ():
            if word.startswith("ward"):
                sentence = f"It has {word}. If you do not pay, `undo`."
                remind(self.draft, self.draft.cards[pile.card].name, sentence)

    def own(self, cards: Cards) -> list[Pile]:
        """The Horde's own such cards, whatever side the selector names."""
        if cards.terms.pointer == "those" and cards.zone != "battlefield":
            return [pile for pile in self.locate(cards)[0] if cards.side != "survivors"]
        if cards.terms.pointer:
            return [
                pile for pile in self.locate(cards)[0] if pile.controller == self.source.controller
            ]
        return self._with_fellows(cards, self.select(cards.of("horde")))

    def _candidates(self, effect: OnCards) -> list[Pile]:
        piles = self.select(effect.cards)
        if effect.target and effect.cards.zone == "battlefield":
            # The Horde does not aim at what would die of it.
            return [
                pile
                for pile in piles
                if can_target(self.info, now := self.stats(pile))
                if "dies if targeted" not in now.keywords
            ]
        return piles

    def _with_fellows(self, cards: Cards, others: list[Pile]) -> list[Pile]:
        """When a whole pile resolves at once, each of its cards is another to the rest."""
        if not (cards.terms.other and self.times > 1 and self.source.copies > 1):
            return others
        whole = [pile for pile in self.draft.piles(cards.zone) if self.is_source(pile)]
        return [whole[0] if self.is_source(pile) else pile for pile in others]

    def _each(self, cards: Cards) -> dict[int, list[Pile]]:
        piles = self.select(cards)
        if cards.side != "horde" and cards.zone == "battlefield":
            piles += self.but_itself(
                cards, self.among(cards, self.draft.controlled_by("survivors"))
            )
        fellows = self.draft.battlefield.get(self.source.number)
        if not (cards.terms.other and fellows and self.source.copies > 1):
            return {self.times: piles}
        # Each card of the source's pile is another to the rest, but not to itself.
        others = [pile for pile in piles if pile.number != fellows.number]
        times = self.times - self.times // self.source.copies
        return {self.times: others, times: [fellows] if len(others) < len(piles) else []}

    def locate(self, cards: Cards) -> tuple[list[Pile], int]:
        """`self`, `that` or `those`, as far as they are still in the zone; and the times each."""
        draft, pointer, zone = self.draft, cards.terms.pointer, self.zone(cards)
        meant, times = self.ability.those, 1
        if pointer == "host":
            meant, times = tuple(self.pointed_at(pointer)), self.times
        elif pointer == "held":
            holders = min(self.times, self.source.copies)
            meant = tuple(
                pile.resized(pile.copies * holders, 0) for pile in self.pointed_at("held")
            )
        elif pointer != "those":
            pile = self.meant(pointer)
            meant, times = (pile,), max(1, self.times // pile.copies)
        if zone in ("battlefield", "stack"):
            on_board = zone == "battlefield"
            there = dict(draft.battlefield) if on_board else {p.number: p for p in draft.stack}
            found = [
                there.pop(pile.number).part(pile.copies) for pile in meant if pile.number in there
            ]
        else:
            wanted: dict[str, int] = {}
            for pile in meant:
                wanted[pile.own_card] = wanted.get(pile.own_card, 0) + pile.copies - pile.made
            found = [p.part(wanted[p.card]) for p in draft.piles(zone) if wanted.get(p.card)]
        return [pile for pile in found if self.matches(cards, pile)], times


def without(piles: list[Pile], spared: list[Pile]) -> list[Pile]:
    """Permanents, less some parts of them."""
    if not spared:
        return piles
    left = ((p, p.copies - total(one for one in spared if one.number == p.number)) for p in piles)
    return [pile.part(copies) for pile, copies in left if copies > 0]


def _removes(order: OnCards, blocker: Blocker) -> bool:
    """A blocker that is a card in play leaves combat with that card."""
    words = {"blocker", "creature", *["damaged"] * bool(blocker.damage)}
    surely = order.cards == Cards(match=order.cards.match, side="survivors") and not order.count
    if blocker.name or not (surely and words.issuperset(order.cards.match.split())):
        return False
    destroyed = isinstance(order, vocab.Destroy) and not blocker.has("indestructible")
    return destroyed or isinstance(order, vocab.Move)


def _may_kill(order: Order) -> bool:
    if isinstance(order, vocab.Pump):
        return may_be_negative(order.toughness)
    if isinstance(order, vocab.Counters):
        return "/-" in order.name
    if not isinstance(order, vocab.Destroy | vocab.Sacrifice | vocab.Hit):
        return False
    terms = order.cards.terms
    others = {"artifact", "enchantment", "land", "planeswalker"}
    return "creature" not in terms.bars and not any(either <= others for either in terms.needs)
