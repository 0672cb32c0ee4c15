"""The team's boards: they obey the Horde's instructions, and answer its questions."""

from collections.abc import Iterable, Sequence
from typing import Any

from tablekit import Rng
from tablekit_horde.analysis.team.cards import LAND, TOKEN, ModelCard
from tablekit_horde.analysis.team.survivor import Creature, Survivor
from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.reading import counter_size
from tablekit_horde.rules.cards import Cards, Count, ThisWay
from tablekit_horde.rules.model.instructions import Instruction

_ROCK = ModelCard(2, "ramp")
_MOST_TOKENS = 200


class Boards:
    def __init__(self, survivors: list[Survivor], rng: Rng) -> None:
        self.survivors, self._rng = survivors, rng
        self.deaths = 0
        """How many creatures have died since the program was last told."""
        self._just_named: list[Creature] = []
        self._this_way: list[ModelCard] = []
        """The cards that the last instruction fell on."""
        self._standing: list[Instruction] = []

    @property
    def creatures(self) -> list[Creature]:
        return [creature for survivor in self.survivors for creature in survivor.creatures]

    def enter(self, owner: Survivor, card: ModelCard) -> None:
        creature = Creature(card, owner, card.power, card.toughness, card.keywords)
        owner.creatures.append(creature)
        for standing in self._standing:
            _apply(standing, [creature], 1)
        if creature.toughness < 1:
            self.kill([creature])

    def kill(self, creatures: Iterable[Creature], to: str = "graveyard") -> None:
        for creature in list(creatures):
            creature.owner.lose(creature, to)
            self.deaths += to == "graveyard"

    def end_turn(self) -> None:
        for creature in self.creatures:
            creature.resize(-creature.shrunk[0], -creature.shrunk[1])
            creature.wounds, creature.shrunk = 0, (0, 0)

    def forget(self, in_play: set[str]) -> None:
        """End what the Horde's permanents did, for those that are no longer there."""
        for standing in [one for one in self._standing if one.cause not in in_play]:
            self._standing.remove(standing)
            _apply(standing, self.creatures, -1)

    def obey(self, instruction: Instruction) -> None:
        """What the model has no cards for, such as an enchantment to destroy, does nothing."""
        order: Any = instruction.order
        self._this_way = []
        if isinstance(order, vocab.Boost | vocab.Law):
            self._standing.append(instruction)
            _apply(instruction, self.creatures, 1)
        elif getattr(order, "who", None):
            for survivor in self._meant(order.who, instruction.survivor):
                self._obey_alone(survivor, order)
        elif isinstance(order, vocab.OnCards) and order.cards.zone == "battlefield":
            self._suffer(order, instruction.survivor)
        self.kill(one for one in self.creatures if one.toughness <= one.wounds)

    def _meant(self, who: str, picked: int | None) -> list[Survivor]:
        if who.startswith("each"):
            return self.survivors
        return [self.survivors[picked - 1] if picked else self._rng.choice(self.survivors)]

    def _obey_alone(self, survivor: Survivor, order: Any) -> None:
        match order:
            case vocab.DrawDiscardMill(do="draw", count=int(count)):
                self._this_way += survivor.draw(count)
            case vocab.DrawDiscardMill(do="discard", count=int(count)):
                self._this_way += survivor.discard(count, at_random=order.random)
            case vocab.DrawDiscardMill(count=int(count)):
                self._this_way += (taken := survivor.take(count))
                survivor.graveyard += taken * (order.do == "mill")
            case vocab.DiscardHand():
                self._this_way += survivor.discard(len(survivor.hand))
            case vocab.Create(token=vocab.Token(power=int(power), toughness=int(toughness))):
                for _ in range(min(_whole(order.count), _MOST_TOKENS)):
                    self.enter(survivor, TOKEN._replace(power=power, toughness=toughness))
            case vocab.Sacrifice() | vocab.Move() if order.cards.zone == "battlefield":
                self._give_up(survivor, order)

    def _give_up(self, survivor: Survivor, order: Any) -> None:
        """They choose: tokens and spare lands first, then the least of their creatures."""
        cards, left = order.cards, 10**9 if order.count is None else _whole(order.count)
        creatures = sorted(_among(cards, survivor.creatures), key=lambda one: one.worth)
        lands = survivor.lands * _fits(cards, LAND)
        spare = min(left, max(0, lands - 5))
        lost = creatures[: left - spare]
        self.kill(lost, getattr(order, "to", "graveyard"))
        rocks = min(left - spare - len(lost), survivor.rocks * _fits(cards, _ROCK))
        survivor.rocks -= rocks
        survivor.lands -= (lands := min(left - len(lost) - rocks, lands))
        self._this_way += [one.as_it_is for one in lost] + [_ROCK] * rocks + [LAND] * lands

    def _suffer(self, order: vocab.OnCards, picked: int | None) -> None:
        cards = order.cards
        owners = self._meant(cards.whose, picked) if cards.whose else self.survivors
        hit = _among(cards, [creature for owner in owners for creature in owner.creatures])
        if cards.terms.pointer:
            hit = [creature for creature in hit if creature in self._just_named]
        if order.count is not None:
            hit = self._rng.sample(hit, min(_whole(order.count), len(hit)))
        self._just_named, self._this_way = hit, [one.as_it_is for one in hit]
        match order:
            case vocab.Destroy() | vocab.Move():
                self.kill(hit, getattr(order, "to", "graveyard"))
                self._lose_mana(
                    order.cards, None if order.count is None else _whole(order.count) - len(hit)
                )
            case vocab.Hit(amount=int(amount)):
                for creature in hit:
                    creature.wounds += amount
            case vocab.Pump(power=int(power), toughness=int(toughness)):
                for creature in hit:
                    creature.resize(power, toughness)
                    creature.shrunk = creature.shrunk[0] + power, creature.shrunk[1] + toughness
            case vocab.Counters(amount=int(amount)) if size := counter_size(order.name):
                for creature in hit:
                    creature.resize(size[0] * amount, size[1] * amount)
            case vocab.Tap():
                for creature in hit:
                    creature.tapped = order.do == "tap" or (creature.tapped and order.do != "untap")
                    creature.frozen |= order.do == "freeze" and creature.tapped

    def _lose_mana(self, cards: Cards, count: int | None) -> None:
        if cards.terms.pointer:
            return
        lands, rocks = _fits(cards, LAND), _fits(cards, _ROCK)
        if count is None:
            for survivor in self.survivors:
                survivor.lands *= not lands
                survivor.rocks *= not rocks
            return
        for _ in range(min(count, _MOST_TOKENS) * (lands or rocks)):
            survivor = self._rng.choice(self.survivors)
            if rocks and survivor.rocks:
                survivor.rocks -= 1
            elif lands and survivor.lands:
                survivor.lands -= 1

    def count(self, count: Count) -> int:
        """Their share of an amount."""
        values = _measures(self.having(count.count), count.measure) * (count.counters is None)
        return max(0, max(values, default=0) if count.greatest else sum(values))

    def this_way(self, amount: ThisWay) -> int:
        """Their share of what the last instruction did."""
        cards = [card for card in self._this_way if _fits(amount.cards, card)]
        return sum(_measures(cards, amount.measure))

    def having(self, cards: Cards) -> list[ModelCard]:
        """Those of theirs that fit. Where one Survivor is meant, it is the first."""
        found = []
        for survivor in self.survivors[: 1 if cards.whose else None]:
            if cards.zone == "battlefield":
                found += [one.as_it_is for one in _among(cards, survivor.creatures)]
                others = [LAND] * survivor.lands + [_ROCK] * survivor.rocks
            else:
                others = getattr(survivor, cards.zone, [])
            found += [card for card in others if _fits(cards, card)]
        return found


def _measures(cards: list[ModelCard], measure: str) -> list[int]:
    return [getattr(card, measure.replace(" ", "_"), 1) for card in cards]


def _apply(standing: Instruction, creatures: Sequence[Creature], sign: int) -> None:
    match standing.order:
        case vocab.Boost(power=int(power), toughness=int(toughness), cards=cards):
            for creature in creatures:
                if _fits(cards, creature.card):
                    creature.resize(sign * power, sign * toughness)
        case vocab.Law(law="survivors enter tapped") if sign > 0 and len(creatures) == 1:
            creatures[0].tapped |= creatures[0].fresh


def _whole(amount: object) -> int:
    return amount if isinstance(amount, int) else 0


def _among(cards: Cards, creatures: list[Creature]) -> list[Creature]:
    return [one for one in creatures if _fits(cards, one.as_it_is, one.tapped)]


def _fits(cards: Cards, card: ModelCard, tapped: bool = False) -> bool:
    """A model card has a type, a colour, a size and keywords, and no subtype."""
    kind = (
        "creature"
        if card.toughness
        else {"land": "land", "ramp": "artifact"}.get(card.does or "", "sorcery")
    )
    traits = {"card", kind, card.color, *["token"] * card.token, *["tapped"] * tapped}
    traits |= {"permanent"} if kind != "sorcery" else set()
    terms = cards.terms
    if terms.namesake or traits & terms.bars or not all(traits & either for either in terms.needs):
        return False
    bounds = [
        (getattr(cards, f"min_{part}"), getattr(card, part), getattr(cards, f"max_{part}"))
        for part in ("power", "toughness", "mana_value")
    ]
    return (
        card.keywords.issuperset(cards.having)
        and card.keywords.isdisjoint(cards.lacking)
        and not any(isinstance(least, int) and value < least for least, value, _ in bounds)
        and not any(isinstance(most, int) and value > most for _, value, most in bounds)
    )
