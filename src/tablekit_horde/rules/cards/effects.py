"""The plain effects. In TOML each is a table whose `do` names it.

An effect on cards takes all that `cards` selects, or with `count` that many at random. What falls
on the Survivors' cards is one instruction to the table; a pick from both sides' cards is from one
side, by a coin toss. An amount below 0 counts as 0, except in `pump` and `counters`.
"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from pydantic import Field

from tablekit_horde.rules.cards.amounts import Amount, Condition, may_be_negative
from tablekit_horde.rules.cards.base import Some
from tablekit_horde.rules.cards.keywords import Keyword, is_keyword
from tablekit_horde.rules.cards.selectors import HAND, LIBRARY, SELF, Cards, CardType, Who
from tablekit_horde.rules.cards.uses import ANYTHING, CHANCE, Clause, Use, moving

Destination: TypeAlias = Literal[
    "battlefield", "graveyard", "hand", "exile", "top", "bottom", "library"
]
"""`top` and `bottom` are the library's; `library` shuffles the cards in."""


class Life(Clause):
    """`who` loses life, is dealt damage, gains life or gets poison counters.

    Life that the Horde loses is direct damage to it. Its gains and its poison do nothing.
    Damage from a source with infect is poison.
    """

    do: Literal["lose life", "damage", "gain life", "poison"]
    who: Who
    amount: Amount

    def uses(self) -> Iterator[Use]:
        if self.who != "horde":
            yield Use("writes", "life")
            # A loss that is lethal before a gain is not after it.
            yield Use("writes" if self.do == "gain life" else "reads", "life gained")
        if self.do == "damage":
            yield Use("reads", "keywords", SELF)
        if self.do in ("lose life", "damage") and self.who in ("horde", "each player"):
            yield from moving("library", "graveyard", LIBRARY)


class HalveLife(Clause):
    """The Survivors lose half their shared life, once, with the loss rounded as `round` says."""

    do: Literal["halve life"] = "halve life"
    round: Literal["down", "up"] = "up"


class DrawDiscardMill(Clause):
    """`who` draws, discards, mills, or exiles from the top of their library, `count` cards.

    The Horde discards at random. The Survivors choose, unless `random`. With `until`, it is all
    from the top down to `count` such cards.
    """

    do: Literal["draw", "discard", "mill", "exile top"]
    who: Who = "horde"
    count: Amount = 1
    random: bool = False
    until: Cards | None = None

    def uses(self) -> Iterator[Use]:
        yield from [ANYTHING] * bool(self.until)
        cards = HAND if self.do == "discard" else LIBRARY
        to = {"draw": "hand", "exile top": "exile"}.get(self.do, "graveyard")
        yield from moving(cards.zone, to, cards.of(self.who))
        if moment := {"draw": "drawn", "discard": "discarded"}.get(self.do):
            yield Use("sets off", moment, cards.of(self.who))


class DiscardHand(Clause):
    """`who` discards every card in their hand."""

    do: Literal["discard hand"] = "discard hand"
    who: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield from moving("hand", "graveyard", HAND.of(self.who))
        yield Use("sets off", "discarded", HAND.of(self.who))


class OnCards(Clause):
    """An effect on all that `cards` selects, or on `count` of them at random.

    Such a pick among permanents targets them, unless `target` is false: it passes over those with
    shroud, or with protection from the card. The `picker` is the card's controller: a Survivor
    chooses, and with `up_to` may choose none; the Horde then picks from one to `count`. Of all that
    `cards` selects, it leaves alone those that it is `sparing`: a pointer.
    """

    cards: Cards = SELF
    count: Amount | None = None
    target: bool = True
    up_to: bool = False
    picker: Who = "horde"
    sparing: Cards | None = None

    @property
    def is_targeted(self) -> bool:
        """Whether its controller picks the cards, as targets."""
        chosen = self.count is not None and self.target and not self.cards.terms.pointer
        return chosen and not getattr(self, "who", None)

    def _picking(self) -> Iterator[Use]:
        by_chance = self.up_to and self.picker == "horde"
        yield from (ANYTHING,) if self.sparing or by_chance else self.cards.tests()
        if self.count is not None and self.target:
            yield Use("reads", "keywords", self.cards)

    def _changing(self, *aspects: str, harms: bool = False) -> Iterator[Use]:
        """For an effect on cards that stay, unless it `harms` them so much that they die."""
        yield from self._picking()
        if self.count is not None and self.cards.side != "survivors" and not harms:
            yield CHANCE
        yield from (Use("takes" if harms else "writes", what, self.cards) for what in aspects)
        if harms:
            yield from moving("battlefield", "graveyard", self.cards)
        else:
            yield Use("reads", "battlefield", self.cards)


class Sacrifice(OnCards):
    """`who` sacrifices their own `cards`, whose `side` is ignored. Survivors choose which.

    With `all_but`, `count` is how many they keep. Or they are `keeping` one of each of some types.
    What is `exploited` sets off the triggers that have that `name`.
    """

    do: Literal["sacrifice"] = "sacrifice"
    who: Who = "horde"
    all_but: bool = False
    keeping: Some[CardType] = ()
    exploited: bool = False

    def uses(self) -> Iterator[Use]:
        yield from (ANYTHING,) if self.all_but or self.keeping else self.cards.tests()
        yield from moving("battlefield", "graveyard", self.cards.of(self.who))
        yield Use("sets off", "sacrificed", self.cards.of(self.who))


class Destroy(OnCards):
    """Destroys all but the indestructible and, if `regenerate`, those with regeneration."""

    do: Literal["destroy"] = "destroy"
    regenerate: bool = True

    def uses(self) -> Iterator[Use]:
        yield from self._changing(harms=True)
        yield Use("reads", "keywords", self.cards)


class Move(OnCards):
    """Moves cards from the zone of `cards` to their owner's zone `to`: exile, bounce, reanimate.

    With `who`, each such player moves cards of their own choice, and `side` is ignored. A search
    of the Horde's library shuffles it. Only permanents can enter the battlefield. A spell that
    moves `self` goes there instead of to the graveyard. What enters does so under `controller`, if
    given. What is exiled with `hold` is this card's `held`. With `different`, no two cards
    have one name. What enters `transformed` shows its back, and a card with none stays put.
    What goes to the `top` has `depth` cards above it.
    What enters does so `also` with those types and colours, and that base `size`; or with
    `only` some types, and no subtypes; or `face_down`. With a `total_mana_value`, it takes cards
    at random while they stay within that; with a `least_mana_value`, until they reach that, or
    else none.
    """

    do: Literal["move"] = "move"
    to: Destination
    who: Who | None = None
    tapped: bool = False
    attacking: bool = False
    controller: Who | None = None
    hold: bool = False
    depth: int = 0
    different: bool = False
    transformed: bool = False
    also: Some[str] = ()
    only: Some[CardType] = ()
    face_down: bool = False
    total_mana_value: Amount | None = None
    least_mana_value: int = Field(default=0, ge=0)
    size: tuple[int, int] | None = None

    def uses(self) -> Iterator[Use]:
        by_cost = self.least_mana_value or self.total_mana_value is not None
        yield from (ANYTHING,) if self.hold or by_cost else self._picking()
        cards = self.cards.of(self.who) if self.who else self.cards
        yield from moving(cards.zone, self.to, cards)


class Hit(OnCards):
    """Deals `amount` damage to each creature, marked until the turn ends.

    With `or_player` a Survivor may choose the Horde itself. `divided` shares it among the targets.
    If `excess` holds, what a creature of the Horde's does not need to die is dealt to the Horde.
    """

    do: Literal["hit"] = "hit"
    amount: Amount
    or_player: bool = False
    divided: bool = False
    excess: Condition | bool = False

    def uses(self) -> Iterator[Use]:
        yield from self._changing("size", "counters", harms=True)
        yield Use("reads", "keywords", SELF)
        yield Use("sets off", "damaged", self.cards)
        yield Use("sets off", "spared", self.cards)
        yield Use("sets off", "kills", SELF)
        if self.or_player or self.excess:
            yield from moving("library", "graveyard", LIBRARY)


class Pump(OnCards):
    """Changes the size of those there now, and gives them `keywords`, until the turn ends."""

    do: Literal["pump"] = "pump"
    power: Amount = 0
    toughness: Amount = 0
    keywords: Some[Keyword] = ()

    def uses(self) -> Iterator[Use]:
        aspects = ["size", *["keywords"] * bool(self.keywords)]
        yield from self._changing(*aspects, harms=may_be_negative(self.toughness))


class Counters(OnCards):
    """Puts `amount` counters on each, or takes them off. A `name` like `+1/+0` changes size.

    A keyword's gives that keyword. A `stun` counter is taken off in place of an untap, and a
    permanent with a `finality` counter is exiled in place of dying. A `shield` counter is taken
    off in place of damage or destruction. Those put on `by_rule`, as a Saga's are, are no effect's.
    """

    do: Literal["counters"] = "counters"
    name: str = "+1/+1"
    amount: Amount = 1
    by_rule: bool = False

    def uses(self) -> Iterator[Use]:
        harms = may_be_negative(self.amount) or "/-" in self.name
        yield from self._changing("counters", *["size"] * ("/" in self.name), harms=harms)
        yield Use("sets off", "gets counters", self.cards)
        if self.name == "+1/+1":
            yield Use("sets off", "grows", self.cards)
        elif self.name == "lore":
            yield Use("sets off", "chapter", self.cards)
        elif is_keyword(self.name):
            yield Use("writes", "keywords", self.cards)


class PassCounters(OnCards):
    """Puts on each as many counters of each kind as `of` has, or last had."""

    do: Literal["pass counters"] = "pass counters"
    of: Cards = SELF


class Tap(OnCards):
    """Taps, untaps, or (`freeze`) makes them miss their next untap."""

    do: Literal["tap", "untap", "freeze"]

    def uses(self) -> Iterator[Use]:
        yield from self._changing("status")
        yield Use("sets off", f"{self.do}ped", self.cards)


class Grant(Clause):
    """The `cards` now in the Horde's graveyard can be cast from it this turn (see `Recast`).

    Cards in exile can be cast from there, in this turn and in so many more of the Horde's `turns`.
    """

    do: Literal["grant"] = "grant"
    cards: Cards
    count: Amount | None = None
    how: Literal["flashback", "unearth", "cast"] = "flashback"
    turns: int = 0


class ExtraTurn(Clause):
    """The Horde takes an extra turn after this one.

    With `combat` it only attacks once more, and each card does that for it once a turn at most.
    """

    do: Literal["extra turn"] = "extra turn"
    combat: bool = False

    def uses(self) -> Iterator[Use]:
        yield from ()


class Win(Clause):
    """The Horde wins, unless a card says that the Survivors cannot lose."""

    do: Literal["win"] = "win"


class CounterSelf(Clause):
    """In a `cast` trigger: the waiting spell is countered."""

    do: Literal["counter self"] = "counter self"


class Remind(Clause):
    """Shows `text` now, for the table to apply. It makes the card's level `reminds`."""

    do: Literal["remind"] = "remind"
    text: str

    def uses(self) -> Iterator[Use]:
        yield from ()
