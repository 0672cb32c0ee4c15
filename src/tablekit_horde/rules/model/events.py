"""What happened, each with its sentence. `cause` is the card that did it, if a card did."""

from typing import NamedTuple

from tablekit_horde.rules.model.piles import Counts
from tablekit_horde.rules.model.questions import Question
from tablekit_horde.rules.model.sentences import PLACES, caused, listed
from tablekit_horde.rules.numbers import counted, show


def _size(cards: Counts) -> int:
    return sum(copies for _, copies in cards)


def _of_cards(cause: str | None, cards: Counts, sentence: str) -> str:
    """A card that does something to itself is named once."""
    return sentence if len(cards) == 1 and cards[0][0] == cause else caused(cause, sentence)


def _they(cards: Counts, one: str, many: str) -> str:
    return f"{listed(cards)} {one if _size(cards) == 1 else many}"


class TurnBegan(NamedTuple):
    side: str
    turn: int

    @property
    def text(self) -> str:
        whose = "Horde's" if self.side == "horde" else "Survivors'"
        return f"The {whose} turn {self.turn} begins."


class Revealed(NamedTuple):
    """The wave, in casting order, with only neighbours merged."""

    cards: Counts

    @property
    def size(self) -> int:
        return _size(self.cards)

    @property
    def text(self) -> str:
        return f"The Horde reveals {listed(self.cards)}."


class Recast(NamedTuple):
    cards: Counts
    zone: str

    @property
    def text(self) -> str:
        return f"From its {self.zone} the Horde casts {listed(self.cards)}."


class Resolved(NamedTuple):
    name: str

    @property
    def text(self) -> str:
        return f"{self.name} resolves."


class Played(NamedTuple):
    """A Survivor casts a card, plays a land or uses an ability."""

    verb: str
    name: str

    @property
    def text(self) -> str:
        return f"A Survivor {self.verb}s {self.name}."


class Entered(NamedTuple):
    cards: Counts
    tapped: bool
    origin: str
    cause: str | None

    @property
    def text(self) -> str:
        origin = "" if self.origin == "stack" else f" from {PLACES[self.origin]}"
        enters = _they(self.cards, "enters", "enter")
        return _of_cards(self.cause, self.cards, f"{enters}{' tapped' * self.tapped}{origin}.")


class Created(NamedTuple):
    name: str
    copies: int
    tapped: bool
    cause: str | None

    @property
    def text(self) -> str:
        tokens = counted(self.copies, f"{'tapped ' * self.tapped}{self.name} token")
        return caused(self.cause, f"The Horde gets {tokens}.")


class Died(NamedTuple):
    cards: Counts
    cause: str | None

    @property
    def text(self) -> str:
        return _of_cards(self.cause, self.cards, f"{_they(self.cards, 'dies', 'die')}.")


class Moved(NamedTuple):
    """Cards changed zones. A move within the library names none: see `Changed`."""

    cards: Counts
    origin: str
    to: str
    cause: str | None

    @property
    def text(self) -> str:
        goes = _they(self.cards, "goes", "go")
        return _of_cards(
            self.cause, self.cards, f"{goes} from {PLACES[self.origin]} to {PLACES[self.to]}."
        )


class Affected(NamedTuple):
    """Something was done to cards that stay where they are. `how` is for one, and for several."""

    cards: Counts
    how: tuple[str, str]
    cause: str | None

    @property
    def text(self) -> str:
        if not self.cards:
            return caused(self.cause, "Nothing of the Horde's is affected.")
        return _of_cards(self.cause, self.cards, f"{_they(self.cards, *self.how)}.")


class Damaged(NamedTuple):
    """The Horde took damage: `way` is `confront`, `burn` or `direct`."""

    amount: int
    way: str
    cause: str | None

    @property
    def text(self) -> str:
        how = {
            "confront": "The Survivors confront the Horde for {}.",
            "burn": "The Survivors burn the bodies for {}.",
            "direct": "The Horde takes {} damage.",
        }
        return caused(self.cause, how[self.way].format(show(self.amount)))


class LifeLost(NamedTuple):
    """`source` is a card's name, `combat`, or None for the table's own command."""

    amount: int
    source: str | None
    life: int

    @property
    def text(self) -> str:
        loss = f"The Survivors lose {show(self.amount)} life"
        if self.source == "combat":
            return f"{loss} in combat, and have {show(self.life)}."
        return caused(self.source, f"{loss}, and have {show(self.life)}.")


class Attacked(NamedTuple):
    """The attack once its triggers are done: each name, how many, and their damage."""

    attackers: tuple[tuple[str, int, int], ...]
    damage: int
    poison: int

    @property
    def text(self) -> str:
        if not self.attackers:
            return "Nothing attacks."
        attack = _they(tuple(row[:2] for row in self.attackers), "attacks", "attack")
        poison = f" and {show(self.poison)} poison" if self.poison else ""
        return f"{attack}: {show(self.damage)} damage{poison} coming."


class Asked(NamedTuple):
    question: Question

    @property
    def text(self) -> str:
        return f"{self.question.text} [{show(self.question.default)}]"


class Answered(NamedTuple):
    answer: int | str

    @property
    def text(self) -> str:
        return f"The answer is {show(self.answer)}."


class Changed(NamedTuple):
    """Any other change: to a total, an effect, a planeswalker or the order of the library."""

    sentence: str
    cause: str | None = None

    @property
    def text(self) -> str:
        return caused(self.cause, self.sentence)


class Chose(NamedTuple):
    choice: str
    cause: str | None = None

    @property
    def text(self) -> str:
        return caused(self.cause, f"The Horde chooses {self.choice}.")


class GameOver(NamedTuple):
    winner: str
    reason: str

    @property
    def text(self) -> str:
        return (
            f"{'The Horde wins' if self.winner == 'horde' else 'The Survivors win'}. {self.reason}"
        )
