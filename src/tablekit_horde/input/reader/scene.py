"""What the words of a line refer to, and what a line comes to."""

from contextvars import ContextVar
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from tablekit_horde.rules.cards import (
    SELF,
    Activated,
    Amount,
    Cards,
    Effect,
    OnCards,
    Reminder,
    Static,
    Trigger,
    Who,
)

Words: TypeAlias = list[str]
Effects: TypeAlias = tuple[Effect, ...]

# A card is read from its controller's chair, whoever casts it. The vocabulary names the chairs as
# they are for a card of the Horde's.
YOU: Final = "horde"
OPPONENT: Final = "survivor"
THAT_OPPONENT: Final = "that survivor"
EACH_OPPONENT: Final = "each survivor"
YOURS: Final = "horde"
THEIRS: Final = "survivors"

FOR_SURVIVORS = ContextVar("for_survivors", default=False)
"""Whether a Survivor will play the card. They choose their targets, and keep their own boards."""


class Scene(NamedTuple):
    """What a word such as "it" means at this point. Where that is None, the word is not read."""

    traits: frozenset[str] = frozenset()
    """The card's own types, subtypes and colours."""
    itself: Cards | None = SELF
    """The card, in the zone where it now is."""
    it: Cards | None = None
    host: Cards | None = None
    """What a card of the Horde's enchants or equips."""
    that: Cards | None = None
    """The card that set the trigger off, whatever "it" has come to mean."""
    controller: Who | None = None
    """Its controller."""
    player: Who | None = None
    """That player."""
    subject: Who | None = None
    """Who did the last thing, for a verb with no subject of its own."""
    x: Amount | None = None
    x_is: Words | None = None
    """What follows "where X is", to be read when a clause comes to its X."""
    x_again: bool = False
    """X is needed more than once, or in a selector, so it must be noted."""
    revealed: bool = False
    """Some of the library's top cards are turned up."""
    all_revealed: bool = False
    """Each player has shown the top card of theirs."""
    that_much: Amount | None = None
    last: Effect | None = None
    """The effect that "this way" looks back to."""
    before: "Said | None" = None
    """The sentence before this one."""
    replacing: Effects = ()
    """In a sentence with "instead": what it takes the place of."""
    spell: bool = False
    """A spell set the trigger off, and is "that spell"."""
    for_the_turn: bool = False
    """The sentence began "until end of turn"."""
    entering: bool = False
    """The card is not on the battlefield yet, so it does not count itself."""
    your_turn: bool = False
    """It happens in its controller's turn, so whatever attacks is theirs."""
    targets: tuple[OnCards, ...] = ()
    """The effects so far that need a card to target."""
    sorted_out: bool = False
    """Some of the cards that were turned up have left, so those can no longer be counted."""
    piecemeal: bool = False
    """The last deed was done by several effects, and "this way" sees only the last."""
    chooses_a_color: bool = False
    """The card does so as it enters."""
    chooses_a_player: bool = False
    """The card does so as it enters."""
    exploits: bool = False
    """The card has a line on what comes of its own exploiting."""
    standing: bool = False
    """The sentence is a static ability, in which "is" is what "becomes" is in an effect."""
    looked_back_at: frozenset[str] = frozenset()
    """The deeds that a later "this way" counts, though other effects come between."""
    counted_picks: bool = False
    """`noted` is how many of the cards that were turned up or milled an earlier sentence took."""
    tallied: bool = False
    """A counter on the card says how often this ability has resolved this turn."""
    rolled: int = 0
    """The sides of the die that was rolled, or 2 after a coin."""
    difference: Amount | None = None
    """By how much the sentence's condition holds."""
    ballot: tuple[str, ...] = ()
    """The two things that the players have voted for."""
    holds: Literal["horde", "survivors"] | None = None
    """Whose cards the permanent exiles, where its other lines speak of those."""
    exiles: bool = False
    """The ability itself exiles something, which "the exiled card" may then mean."""
    cost: str = ""
    """The card's mana cost."""
    for_survivors: bool = False
    """A Survivor plays the card, and makes its choices."""

    @property
    def is_spell(self) -> bool:
        """Whether the card is an instant or a sorcery."""
        return not self.traits.isdisjoint({"instant", "sorcery"})


class Said(NamedTuple):
    """What a sentence does, and the scene that it leaves."""

    effects: Effects
    scene: Scene
    inside: Scene | None = None
    """If it ends in something that may not happen, the scene for when that has."""
    amends: bool = False
    """Its effects take the place of those of the sentence before."""
    began: Scene | None = None
    """The scene that it was read in."""


class Abilities(NamedTuple):
    """What one or more lines add to a card. The fields are a `Card`'s."""

    keywords: tuple[str, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    statics: tuple[Static, ...] = ()
    spell: Effects = ()
    reminders: tuple[Reminder, ...] = ()
    unused: tuple[str, ...] = ()
    power: Amount | None = None
    toughness: Amount | None = None
    activated: tuple[Activated, ...] = ()

    def joined(self, other: "Abilities") -> "Abilities":
        """These and then the `other`."""
        return Abilities(*map(_both, self, other))

    def has_only(self, *fields: str) -> bool:
        """Whether it adds nothing but to `fields`."""
        return self == Abilities(**{field: getattr(self, field) for field in fields})


def _both(first: Any, second: Any) -> Any:
    return first + second if isinstance(first, tuple) else first if second is None else second
