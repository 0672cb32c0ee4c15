"""Whether the Horde can pay a cost other than mana."""

from collections.abc import Sequence

from tablekit_horde.rules import cards as vocab
from tablekit_horde.rules.board.reading import Reading
from tablekit_horde.rules.cards import Effect
from tablekit_horde.rules.cards.selectors import HAND
from tablekit_horde.rules.model.piles import total


def can_pay(reading: Reading, cost: Sequence[Effect], times: int = 1) -> bool:
    """Whether all of each part could be done. A card in the graveyard cannot pay with itself."""
    return all(_stock(reading, part) >= _needed(reading, part) * times for part in cost)


def _needed(reading: Reading, part: Effect) -> int:
    if isinstance(part, vocab.Counters | vocab.PlayerCounters):
        return -reading.amount(part.amount)
    if isinstance(part, vocab.Move) and part.least_mana_value:
        return part.least_mana_value
    if isinstance(part, vocab.OnCards | vocab.DrawDiscardMill) and part.do != "draw":
        return int(bool(getattr(part, "cards", HAND).terms.pointer)) or reading.amount(
            part.count or 0
        )
    return 0


def _stock(reading: Reading, part: Effect) -> int:
    match part:
        case vocab.PlayerCounters():
            return dict(reading.draft.held).get(part.name, 0)
        case vocab.Counters():
            return max((pile.counter(part.name) for pile in reading.select(part.cards)), default=0)
        case vocab.DrawDiscardMill():
            return (
                total(reading.select(HAND)) if part.do == "discard" else len(reading.draft.library)
            )
        case vocab.Move(cards=cards) if part.least_mana_value:
            return reading.count(vocab.Count.model_construct(count=cards, measure="mana value"))
        case vocab.OnCards(cards=cards):
            piles = reading.select(cards.of("horde"))
            counted = cards.zone == "graveyard" and not (cards.terms.other or cards.terms.pointer)
            return total(piles) - (counted and any(map(reading.is_source, piles)))
    return 0
