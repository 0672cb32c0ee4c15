"""What only the table knows. A question is about a topic, and is matched to its answer by that.

Each topic ends in a field `topic`, by which a save and the view tell them apart.
"""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, TypeAlias, get_args

from pydantic import Discriminator, Tag

from tablekit_horde.rules.cards import Cards, Compare, Count, Effect, Happened, HasTarget, ThisWay
from tablekit_horde.rules.cards.amounts import UNNAMED_DEAD
from tablekit_horde.rules.cards.describe import effects_phrase
from tablekit_horde.rules.cards.phrases import (
    amount_phrase,
    cards_phrase,
    condition_phrase,
    counters_phrase,
    kind_phrase,
    one_phrase,
    where_phrase,
)
from tablekit_horde.rules.model.piles import Counts
from tablekit_horde.rules.model.sentences import listed
from tablekit_horde.rules.numbers import show


class ValueOfX(NamedTuple):
    topic: Literal["x"] = "x"

    @property
    def text(self) -> str:
        return "What is X?"


class DamageDealt(NamedTuple):
    """The damage that set a trigger off, where the program did not deal it."""

    topic: Literal["damage dealt"] = "damage dealt"

    @property
    def text(self) -> str:
        return "How much damage was dealt?"


class TheirShare(NamedTuple):
    """What the Survivors' own cards add to an amount."""

    amount: Count
    topic: Literal["their share"] = "their share"

    @property
    def text(self) -> str:
        count, cards = self.amount, self.amount.count
        theirs = cards.model_copy(update={"side": "survivors"})
        kind, where = kind_phrase(cards, other=False), where_phrase(theirs)
        if cards.terms.pointer and count.measure != "cards":
            return f"What is the {count.measure} of that card of the Survivors'?"
        if cards.terms.pointer == "those" and count == Count.model_construct(count=cards):
            words = [word for word in cards.match.split() if word not in ("those", "card")]
            any_such = cards.model_copy(update={"match": " ".join([*words, "card"])})
            return f"How many {kind_phrase(any_such, other=False)} was that?"
        if count.distinct and cards.side == "all":
            return f"How many more {count.distinct} are among {kind} {where} than the Horde's have?"
        if cards.terms.pointer or count.distinct or count.devotion or cards.whose:
            return f"What is {amount_phrase(count.model_copy(update={'count': theirs}))}?"
        if count.counters is not None:
            return f"How many {counters_phrase(count.counters)} are on {kind} {where}?"
        if count.measure != "cards":
            which = "greatest" if count.greatest else "total"
            return f"What is the {which} {count.measure} of {kind} {where}?"
        if cards.zone == "battlefield":
            return f"How many {kind} do the Survivors control?"
        return f"How many {kind} are {where}?"


class TheirTurnSoFar(NamedTuple):
    """What the Survivors' own cards add to what has happened this turn."""

    amount: Happened
    topic: Literal["their turn so far"] = "their turn so far"

    @property
    def text(self) -> str:
        theirs = self.amount.model_copy(update={"cards": self.amount.cards.of("each survivor")})
        return f"What is {amount_phrase(theirs)}?"


class TheirsThisWay(NamedTuple):
    """What the Survivors' own cards add to what an effect has just done."""

    amount: ThisWay
    topic: Literal["theirs this way"] = "theirs this way"

    @property
    def text(self) -> str:
        amount = self.amount
        theirs = f"the Survivors' {kind_phrase(amount.cards, other=False)}"
        if amount.measure == "cards":
            return f"How many of {theirs} were {amount.this_way}?"
        return f"What was the total {amount.measure} of {theirs} that were {amount.this_way}?"


class TheirCard(NamedTuple):
    """Whether something holds of the Survivors' own cards."""

    condition: HasTarget | Compare
    topic: Literal["their card"] = "their card"

    @property
    def text(self) -> str:
        condition = self.condition
        if isinstance(condition, Compare):
            return f"Is it so that {condition_phrase(condition)}?"
        some = (
            "Is there a target" if condition.least == 1 else f"Are there {condition.least} targets"
        )
        return f"{some} among {cards_phrase(condition.target)}?"


class Accepts(NamedTuple):
    """Whether a Survivor takes what a card offers, or of `several` how many do."""

    offer: tuple[Effect, ...]
    several: bool = False
    topic: Literal["accepts"] = "accepts"

    @property
    def text(self) -> str:
        who = "How many Survivors" if self.several else "Does the Survivor"
        return f"{who} choose this: {effects_phrase(self.offer)}?" if self.offer else f"{who} pay?"


class HowMany(NamedTuple):
    """A card's own question, for a number."""

    text: str
    topic: Literal["how many"] = "how many"


class Whether(NamedTuple):
    """A card's own question, for yes or no."""

    text: str
    topic: Literal["whether"] = "whether"


class WhatCard(NamedTuple):
    name: str
    topic: Literal["what card"] = "what card"

    @property
    def text(self) -> str:
        return (
            f"What is {self.name}: a creature (type its size, as in 3/3), a permanent or a spell?"
        )


class WhatIsTaken(NamedTuple):
    """What a creature is that the Horde takes from the Survivors: that `number`, `of` so many."""

    cards: Cards
    at_random: bool
    number: int
    of: int
    topic: Literal["what is taken"] = "what is taken"

    @property
    def text(self) -> str:
        cards = self.cards
        one = f"{one_phrase(kind_phrase(cards, plural=False, other=False))} {where_phrase(cards)}"
        which = "that card" if cards.terms.pointer else one + " (at random)" * self.at_random
        which += f", {self.number} of {self.of}" * (self.of > 1)
        return f"The Horde takes {which}. What is it (as in 3/3 green Elf flying)?"


class Struck(NamedTuple):
    """Whether blocked attackers that care were dealt damage."""

    cards: Counts
    topic: Literal["struck"] = "struck"

    @property
    def text(self) -> str:
        return f"Did the blockers deal damage to {listed(self.cards)}?"


class Tramples(NamedTuple):
    """How much of the `damage` of blocked tramplers gets past their blockers."""

    cards: Counts
    damage: int
    topic: Literal["tramples"] = "tramples"

    @property
    def text(self) -> str:
        return f"{listed(self.cards)}: how much of {show(self.damage)} damage tramples through?"


class GotThrough(NamedTuple):
    """How much of the Survivors' `damage` gets past the defenders, named with their sizes."""

    blockers: Counts
    damage: int
    topic: Literal["got through"] = "got through"

    @property
    def text(self) -> str:
        blocks = f"The Horde blocks with {listed(self.blockers)}; `kill` any that die."
        return f"{blocks} How much of {show(self.damage)} damage got through?"


class Which(NamedTuple):
    """A Survivor's choice of up to `most` among `options`: each an answer, and what it means.

    `place` tells apart the choices of one ability.
    """

    what: str
    most: int
    options: tuple[tuple[str, str], ...]
    place: int
    topic: Literal["which"] = "which"

    @property
    def text(self) -> str:
        if self.options[0][0].startswith("mode"):
            return f"{self.what}?"
        shown = "; ".join(f"{answer} {label}".strip() for answer, label in self.options[:12])
        return f"{self.what}? ({shown}{'; ...' * (len(self.options) > 12)})"


class Unnamed(NamedTuple):
    """How many of the Survivors' creatures died, beside those that the program knows."""

    topic: Literal["died"] = "died"

    @property
    def text(self) -> str:
        return UNNAMED_DEAD


Topic: TypeAlias = (
    GotThrough
    | TheirTurnSoFar
    | TheirCard
    | TheirsThisWay
    | Accepts
    | ValueOfX
    | DamageDealt
    | TheirShare
    | HowMany
    | Whether
    | WhatCard
    | WhatIsTaken
    | Struck
    | Tramples
    | Which
    | Unnamed
)
if not TYPE_CHECKING:
    # In a save each is a list, and several would fit one: it is read as the topic that it names.
    _tagged = (Annotated[one, Tag(one._field_defaults["topic"])] for one in get_args(Topic))
    Topic = Annotated[reduce(or_, _tagged), Discriminator(lambda fields: fields[-1])]

Answers: TypeAlias = tuple[tuple[Topic, int | str], ...]


class Question(NamedTuple):
    """What the first task on the agenda must know. A number may be at `most` so large.

    `cause` is the card that asks, if one does; its answer holds for so many `times`.
    """

    about: Topic
    kind: Literal["number", "yes/no", "card", "target", "mode"]
    default: int | str
    most: int | None = None
    cause: str | None = None
    times: int = 1

    @property
    def text(self) -> str:
        each = f" (each of {show(self.times)} times)" if self.times > 1 else ""
        return f"{self.cause}{each}: {self.about.text}" if self.cause else self.about.text

    @property
    def choices(self) -> list[int | str]:
        """The answers worth a button, the default first."""
        if isinstance(self.about, Which):
            return list(dict.fromkeys([self.default, *dict(self.about.options)]))
        others: dict[str, list[int | str]] = {
            "number": [0, 1, 2, 3] if self.most is None else [0, self.most],
            "yes/no": ["yes", "no"],
            "card": ["2/2", "3/3", "permanent", "spell"],
        }
        # A number too long to type can still be had with `next`, if it is the default.
        offered = dict.fromkeys([self.default, *others[self.kind]])
        return [answer for answer in offered if isinstance(answer, str) or answer < 10**40]
