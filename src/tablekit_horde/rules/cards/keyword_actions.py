"""The effects that Magic has one word for: proliferate, transform, manifest and the like."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from tablekit_horde.rules.cards.amounts import Amount
from tablekit_horde.rules.cards.effects import OnCards
from tablekit_horde.rules.cards.selectors import Cards, Who
from tablekit_horde.rules.cards.uses import ANYTHING, Clause, Use

_ALL = Cards.model_construct(side="all")


class Proliferate(Clause):
    """One more counter of each kind, on each permanent and player where that helps `who`."""

    do: Literal["proliferate"] = "proliferate"
    who: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield Use("takes", "counters", _ALL)
        yield Use("writes", "size", _ALL)
        yield from (Use("writes", "life"), Use("writes", "player counters"))
        yield from (Use("sets off", moment, _ALL) for moment in ("grows", "chapter"))
        yield Use("sets off", "proliferated", _ALL)


class Transform(OnCards):
    """Turns each to its other face, if it has a `back`; or turns each face up."""

    do: Literal["transform", "turn face up"] = "transform"

    def uses(self) -> Iterator[Use]:
        if self.cards.match != "self":
            yield ANYTHING
        # Its other face may be any card at all.
        yield from (Use("writes", what, _ALL) for what in ("battlefield", "size", "keywords"))
        yield from (Use("sets off", moment, _ALL) for moment in ("transforms", "turned face up"))


class Manifest(Clause):
    """`who` puts the top `count` cards of their library onto the battlefield, face down.

    With `cloak` they have ward. With `dread`, each is one of the top two, and the other is milled.
    """

    do: Literal["manifest"] = "manifest"
    who: Who = "horde"
    count: Amount = 1
    cloak: bool = False
    dread: bool = False


class Crown(Clause):
    """`who` becomes the monarch."""

    do: Literal["crown"] = "crown"
    who: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield Use("writes", "monarch")
        yield Use("sets off", "crowned", _ALL)


class Daylight(Clause):
    """It becomes day or night."""

    do: Literal["day", "night"]


class Tempt(Clause):
    """The Ring tempts the Horde, which picks a Ring-bearer at random."""

    do: Literal["tempt"] = "tempt"


class Venture(Clause):
    """The Horde goes a room further in its dungeon. With `initiative`, it takes that first."""

    do: Literal["venture"] = "venture"
    initiative: bool = False


KeywordAction: TypeAlias = Proliferate | Transform | Manifest | Crown | Daylight | Tempt | Venture
