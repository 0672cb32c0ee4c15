"""What the words of a line refer to, and what a line comes to."""

from typing import NamedTuple

from tablekit_horde.rules.cards import (
    SELF,
    Amount,
    Cards,
    Effect,
    OnCards,
    Reminder,
    Static,
    Trigger,
    Who,
)

Effects = tuple[Effect, ...]


class Scene(NamedTuple):
    """What a word such as "it" means at this point. Where that is None, the word is not read."""

    traits: frozenset[str] = frozenset()
    """The card's own types, subtypes and colours."""
    itself: Cards | None = SELF
    """The card, in the zone where it now is."""
    it: Cards | None = None
    controller: Who | None = None
    """Its controller."""
    player: Who | None = None
    """That player."""
    subject: Who | None = None
    """Who did the last thing, for a verb with no subject of its own."""
    x: Amount | None = None
    that_much: Amount | None = None
    last: Effect | None = None
    """The effect that "this way" looks back to."""
    entering: bool = False
    """The card is not on the battlefield yet, so it does not count itself."""
    hordes_turn: bool = False
    """It happens in the Horde's turn, so whatever attacks is the Horde's."""
    targets: tuple[OnCards, ...] = ()
    """The effects so far that need a card to target."""

    @property
    def is_spell(self) -> bool:
        """Whether the card is an instant or a sorcery."""
        return not self.traits.isdisjoint({"instant", "sorcery"})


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

    def joined(self, other: "Abilities") -> "Abilities":
        """These and then the `other`."""
        return Abilities(
            self.keywords + other.keywords,
            self.triggers + other.triggers,
            self.statics + other.statics,
            self.spell + other.spell,
            self.reminders + other.reminders,
            self.unused + other.unused,
            self.power if other.power is None else other.power,
            self.toughness if other.toughness is None else other.toughness,
        )
