"""The effects that hold other effects, tokens or abilities, and the union of all effects."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator
from typing_extensions import TypeAliasType

from tablekit_horde.rules.cards import answers, casting, keeping
from tablekit_horde.rules.cards import effects as plain
from tablekit_horde.rules.cards.amounts import Amount, Condition
from tablekit_horde.rules.cards.base import Some, Word
from tablekit_horde.rules.cards.keyword_actions import KeywordAction
from tablekit_horde.rules.cards.keywords import Keyword
from tablekit_horde.rules.cards.moments import Step
from tablekit_horde.rules.cards.selectors import SELF, THEIRS, Cards, Color, Who
from tablekit_horde.rules.cards.uses import ANYTHING, CHANCE, Clause, Use, arriving


class Changes(Word):
    """How a copy differs: what it has in place of the original's, and what it has `also`.

    `also` holds types, subtypes and colours. A `costless` one has no mana cost.
    """

    power: int | None = None
    toughness: int | None = None
    subtypes: Some[str] | None = None
    colors: Some[Color] | None = None
    also: Some[str] = ()
    keywords: Some[Keyword] = ()
    triggers: "Some[abilities.Trigger]" = ()
    legendary: bool = True
    costless: bool = False


class Become(plain.OnCards):
    """As it enters, the card becomes a copy of one of `copy_of`, `but` for some changes."""

    do: Literal["become"] = "become"
    copy_of: Cards
    but: Changes | None = None


class Create(Clause):
    """`who` gets `count` of `token`; or the Horde gets that many token copies of one of `copy_of`.

    Tokens that are `attacking` join an attack that is under way, and set off no `attacks` trigger.
    A `power` or `toughness` here is worked out once, and takes the place of the token's.
    `but` is how a copy differs.
    """

    do: Literal["create"] = "create"
    token: "abilities.Token | None" = None
    copy_of: Cards | None = None
    count: Amount = 1
    who: Who = "horde"
    tapped: bool = False
    attacking: bool = False
    power: Amount | None = None
    toughness: Amount | None = None
    but: Changes | None = None

    @model_validator(mode="after")
    def _one_model(self) -> Self:
        if (self.token is None) == (self.copy_of is None):
            raise ValueError("`create` needs either `token` or `copy_of`")
        return self

    def uses(self) -> Iterator[Use]:
        if self.copy_of and not self.copy_of.terms.pointer:
            yield from (*self.copy_of.tests(), Use("reads", self.copy_of.zone, self.copy_of))
        if self.who != "horde":
            yield Use("writes", "battlefield", THEIRS)
        if self.who in ("horde", "each player"):
            yield from arriving("battlefield", self)


class Later(plain.OnCards):
    """At the next step `when`, each of these permanents does `then`, in which it is `self`.

    That holds whatever abilities it has by then, but ends if it leaves the battlefield.
    With `anyones`, the step is that of either side, whichever comes first.
    """

    do: Literal["later"] = "later"
    when: Step = "end step"
    then: "Some[Effect]" = Field(min_length=1)
    anyones: bool = False

    def uses(self) -> Iterator[Use]:
        yield from self._changing("delayed")

    def inside(self) -> tuple[object, ...]:
        return self.cards, self.count


class Delay(Clause):
    """Does `then` at the next step `when`. Its pointers mean cards that are not in play."""

    do: Literal["delay"] = "delay"
    when: Step = "end step"
    then: "Some[Effect]" = Field(min_length=1)
    anyones: bool = False

    def uses(self) -> Iterator[Use]:
        yield from ()

    def inside(self) -> tuple[object, ...]:
        return ()


class If(Clause):
    """Does `then` if `condition` holds, else `otherwise`. Also "unless a Survivor ..."."""

    do: Literal["if"] = "if"
    condition: Condition
    then: "Some[Effect]" = ()
    otherwise: "Some[Effect]" = ()

    def uses(self) -> Iterator[Use]:
        yield from ()


class May(Clause):
    """The Horde's "may": one coin toss for a pile decides between `then` and `otherwise`.

    If it is another's choice, the table is asked. With no `then`, that is whether they pay mana.
    """

    do: Literal["may"] = "may"
    then: "Some[Effect]"
    otherwise: "Some[Effect]" = ()
    who: Who = "horde"

    def uses(self) -> Iterator[Use]:
        yield from ()


class Choose(Clause):
    """The Horde picks `count` of the `modes` at random, and does them in their order.

    It may be from `count` to `most` of them, and with `repeat` one more than once.
    With `fresh`, it passes over those that this card has chosen this `turn`, or `ever`.
    """

    do: Literal["choose"] = "choose"
    modes: "tuple[Some[Effect], ...]" = Field(min_length=1)
    count: int = Field(default=1, ge=1)
    most: int | None = Field(default=None, ge=1)
    repeat: bool = False
    picker: Who = "horde"
    fresh: Literal["turn", "ever"] | None = None

    def uses(self) -> Iterator[Use]:
        yield ANYTHING if self.fresh else CHANCE

    def inside(self) -> tuple[object, ...]:
        return self.modes, *[SELF] * bool(self.fresh)


class Repeat(Clause):
    """Does `then` so many `times`."""

    do: Literal["repeat"] = "repeat"
    times: Amount
    then: "Some[Effect]"


class ForEachSurvivor(Clause):
    """Does `then` for each Survivor in turn, who is `that survivor` in it and is asked apart."""

    do: Literal["for each survivor"] = "for each survivor"
    then: "Some[Effect]" = Field(min_length=1)


class ForEach(plain.OnCards):
    """Does `then` once for each of these permanents, which is `that` in it."""

    do: Literal["for each"] = "for each"
    then: "Some[Effect]" = Field(min_length=1)


class Lasts(plain.OnCards):
    """`statics` and `triggers` hold with no permanent, `until` the turn ends or a step comes.

    In them, `host` is the permanents that `cards` picks now, and `held` such cards in exile. With
    `used` it lasts until one of its triggers has fired, and with `ever` for the game.
    With `leaves` it lasts while its side has a permanent of this card's name.
    A `size` is worked out once, and is the base power and toughness that its shapes give.
    """

    do: Literal["lasts"] = "lasts"
    statics: "Some[abilities.Static]" = ()
    triggers: "Some[abilities.Trigger]" = ()
    until: Literal["end of turn", "upkeep", "survivors upkeep", "used", "ever", "leaves"] = (
        "end of turn"
    )
    size: Amount | None = None

    def inside(self) -> tuple[object, ...]:
        return self.cards, self.count, self.size


PlainEffect: TypeAlias = (
    plain.Life
    | plain.HalveLife
    | plain.DrawDiscardMill
    | plain.DiscardHand
    | plain.Sacrifice
    | plain.Destroy
    | plain.Move
    | plain.Hit
    | plain.Pump
    | plain.Counters
    | plain.Tap
    | plain.Grant
    | plain.ExtraTurn
    | plain.CounterSelf
    | plain.Win
    | plain.PassCounters
    | plain.Remind
    | Create
    | Later
    | Delay
    | keeping.Reveal
    | keeping.PlayerCounters
    | keeping.ChooseType
    | Repeat
    | ForEach
    | ForEachSurvivor
    | Become
    | casting.Kick
    | casting.CastFree
    | casting.CopySpell
    | Lasts
    | answers.CounterSpell
    | answers.Fog
    | answers.Steal
    | answers.Seize
    | answers.Attach
    | answers.Idle
    | KeywordAction
)
"""The effects that do something, rather than choose among other effects."""

_Effect: TypeAlias = Annotated[
    PlainEffect | keeping.NoteAmount | keeping.Roll | keeping.SingleOut | If | May | Choose,
    Field(discriminator="do"),
]
Effect = TypeAliasType("Effect", _Effect)


def is_idle(effects: Iterable[Effect]) -> bool:
    """Whether `effects` do nothing for the Horde, which gains no life."""
    return all(
        is_idle((*effect.then, *effect.otherwise))
        if isinstance(effect, If | May)
        else effect.do == "note"
        or (effect.do, getattr(effect, "who", "")) == ("gain life", "horde")
        for effect in effects
    )


# Effects and abilities hold each other. Last, so that either module can be imported first.
from tablekit_horde.rules.cards import abilities  # noqa: E402
