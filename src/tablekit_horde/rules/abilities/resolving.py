"""How an ability that resolves reads the game: it can point at cards, ask, and pick at random."""

from typing import NamedTuple

from tablekit_horde.rules.board.chance import pick
from tablekit_horde.rules.board.draft import Draft
from tablekit_horde.rules.board.stats import FullReading
from tablekit_horde.rules.cards import Amount, Cards, Count, OnCards, Who
from tablekit_horde.rules.cards.amounts import settled
from tablekit_horde.rules.model.instructions import Instruction, Order
from tablekit_horde.rules.model.piles import Pile, total
from tablekit_horde.rules.model.questions import DamageDealt, Question, TheirShare, Topic, ValueOfX
from tablekit_horde.rules.model.state import Zone
from tablekit_horde.rules.model.tasks import Ability
from tablekit_horde.rules.numbers import MOST
from tablekit_horde.rules.play.asking import ask
from tablekit_horde.rules.play.telling import instruct


class Aim(NamedTuple):
    """What an effect falls on: the Horde's piles, by how many times it does, and the Survivors'.

    If it falls on `theirs`, then on `picks` of those, or on all.
    """

    piles: dict[int, list[Pile]]
    theirs: bool = False
    picks: int | None = None

    @property
    def all(self) -> list[Pile]:
        return [pile for piles in self.piles.values() for pile in piles]


class Resolving(FullReading):
    """One ability, as its first effect is about to be done."""

    def __init__(self, draft: Draft, ability: Ability) -> None:
        super().__init__(draft, ability.source)
        self.ability, self.times = ability, ability.times
        self.survivor = ability.survivor
        self.name = draft.cards[ability.source.card].name

    # Amounts.

    def pointed_at(self, pointer: str) -> list[Pile]:
        if pointer == "those":
            return list(self.ability.those)
        pile = self.source if pointer == "self" else self.ability.that
        return [self.one_of(pile)] if pile else []

    def count(self, count: Count) -> int:
        own = super().count(count)
        if count.count.side == "horde" or count.count.terms.pointer:
            return own
        theirs = self.ask(TheirShare(count), 0)
        return max(own, theirs) if count.greatest else own + theirs

    def word(self, word: str) -> int:
        if word == "x":
            return self.ask(ValueOfX(), self.draft.survivor_turn)
        if word == "this way":
            return total(self.ability.those)
        if word == "that much":
            known = self.ability.that_much
            return self.ask(DamageDealt(), 1) if known is None else known
        return super().word(word)

    def ask(self, about: Topic, default: int) -> int:
        question = Question(about, "number", max(0, default), None, self.name, self.times)
        return int(ask(self.ability.answers, question))

    def confirm(self, about: Topic, default: bool) -> bool:
        question = Question(
            about, "yes/no", "yes" if default else "no", None, self.name, self.times
        )
        return ask(self.ability.answers, question) == "yes"

    def in_all(self, amount: Amount) -> int:
        """An amount, at least 0, for all the times that the ability resolves at once."""
        return min(max(0, self.amount(amount)) * self.times, MOST)

    def how_many(self, effect: OnCards) -> int | None:
        return None if effect.count is None else self.in_all(effect.count)

    # Players.

    def instruct(self, order: Order, who: Who | None = None, **amounts: int | None) -> None:
        """Tell the table what falls on the Survivors' boards, if `who` takes any of them in."""
        if who == "horde":
            return
        if who == "survivor" and self.draft.players > 1:
            self.survivor = self.survivor or self.draft.rng["target"].roll(self.draft.players)
        picked = self.survivor if who == "survivor" else None
        instruct(self.draft, Instruction(self.name, settled(order, **amounts), picked))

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
        if cards.terms.pointer:
            piles, times = self.locate(cards)
            if count is not None:
                piles = pick(self.draft.rng["target"], piles, count)[0]
            return Aim({times: piles})
        if count is None:
            return Aim(self._each(cards), theirs=cards.side != "horde")
        if not count:
            return Aim({})
        piles, rng = self.select(cards), self.draft.rng["target"]
        if cards.side == "survivors" or (cards.side == "all" and (not piles or rng.below(2))):
            return Aim({}, theirs=True, picks=count)
        if not piles:
            return Aim({})
        # One resolution picks different cards. Several are spread as evenly as they go.
        count = min(count, total(piles) * self.times)
        if cards.terms.other and self.source.copies > 1:
            # Each card of the source's pile is another to the rest.
            piles = [self.draft.battlefield[p.number] if self._is_fellow(p) else p for p in piles]
        rounds, extra = divmod(count, total(piles))
        luckier, others = pick(rng, piles, extra) if extra else ([], piles)
        return Aim({rounds + 1: luckier, rounds: others} if rounds else {1: luckier})

    def _is_fellow(self, pile: Pile) -> bool:
        return 0 < pile.number == self.source.number

    def _each(self, cards: Cards) -> dict[int, list[Pile]]:
        piles = self.select(cards)
        if cards.side != "horde" and cards.zone == "battlefield":
            piles += self.among(cards, self.draft.controlled_by("survivors"))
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
        if pointer != "those":
            one = self.source if pointer == "self" else self.ability.that
            meant, times = ((one,), max(1, self.times // one.copies)) if one else ((), 1)
        if zone in ("battlefield", "stack"):
            on_board = zone == "battlefield"
            there = dict(draft.battlefield) if on_board else {p.number: p for p in draft.stack}
            found = [
                there.pop(pile.number).part(pile.copies) for pile in meant if pile.number in there
            ]
        else:
            wanted: dict[str, int] = {}
            for pile in meant:
                wanted[pile.card] = wanted.get(pile.card, 0) + pile.copies - pile.made
            found = [p.part(wanted[p.card]) for p in draft.piles(zone) if wanted.get(p.card)]
        return [pile for pile in found if self.matches(cards, pile)], times
