"""What can happen in a turn, each with its sentence."""

from typing import NamedTuple

from tablekit_discord.rules.maze import PICKUPS
from tablekit_discord.rules.ponies import NAMES, Pony


def counted(count: int, noun: str) -> str:
    """`1 step`, `2 steps`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(words: list[str], link: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = words
    return f"{', '.join(others)} {link} {last}" if others else last


def calmed(ponies: tuple[Pony, ...]) -> str:
    """Whom some calms are for: `Rarity and Applejack twice`."""
    return listed(
        [
            NAMES[pony] + (" twice" if ponies.count(pony) > 1 else "")
            for pony in dict.fromkeys(ponies)
        ]
    )


class Thrown(NamedTuple):
    die: int

    @property
    def text(self) -> str:
        return f"The die shows {self.die}."


class Calmed(NamedTuple):
    pony: Pony
    fear: int

    @property
    def text(self) -> str:
        return f"{NAMES[self.pony]} is calmed to Fear {self.fear}."


class Moved(NamedTuple):
    pony: Pony
    steps: int
    turn: int

    @property
    def text(self) -> str:
        return f"Turn {self.turn}: {NAMES[self.pony]} moves {counted(self.steps, 'step')}."


class TrapSprung(NamedTuple):
    pony: Pony
    others: int

    @property
    def text(self) -> str:
        linked = f" It activates {counted(self.others, 'linked trap')}." if self.others else ""
        return f"A trap stops {NAMES[self.pony]}: +1 Fear.{linked}"


class Trapped(NamedTuple):
    pony: Pony

    @property
    def text(self) -> str:
        return f"{NAMES[self.pony]} lands on an activated trap: +2 Fear."


class Found(NamedTuple):
    pony: Pony
    cell: str
    amount: int

    @property
    def effect(self) -> str:
        what, _ = PICKUPS[self.cell]
        return f"{self.amount:+} {what}"

    @property
    def text(self) -> str:
        return f"{NAMES[self.pony]} lands on {self.effect}."


class Arrived(NamedTuple):
    pony: Pony

    @property
    def text(self) -> str:
        return f"{NAMES[self.pony]} has arrived."


class LabyrinthStirred(NamedTuple):
    @property
    def text(self) -> str:
        return "The labyrinth closes in: everypony gains 1 Fear."


class Drained(NamedTuple):
    pony: Pony
    willpower: int

    @property
    def text(self) -> str:
        return f"Discord wears {NAMES[self.pony]} down to Willpower {self.willpower}."


class Discorded(NamedTuple):
    pony: Pony

    @property
    def text(self) -> str:
        return f"{NAMES[self.pony]} is discorded, and loses her ability."


class Emboldened(NamedTuple):
    amount: int

    @property
    def text(self) -> str:
        return f"Fluttershy stands up to Discord: +{self.amount} Willpower."


class Sang(NamedTuple):
    @property
    def text(self) -> str:
        return "Pinkie Pie sings: everypony loses 1 Fear."


class Frightened(NamedTuple):
    @property
    def text(self) -> str:
        return "Fluttershy has stood still too long: +1 Fear."


class Earned(NamedTuple):
    gems: int

    @property
    def text(self) -> str:
        return f"Rarity earns {counted(self.gems, 'gem')}."


class Panicked(NamedTuple):
    """`cause` is what took her Fear to 3."""

    pony: Pony
    cause: str

    @property
    def text(self) -> str:
        return f"{NAMES[self.pony]} panics because of {self.cause}."
