"""The rule sets: each is only a set of values for the same options."""

from types import MappingProxyType
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from tablekit import BadInput, did_you_mean

Life: TypeAlias = Annotated[int, Field(ge=1, le=10**9)]
LibraryPercent: TypeAlias = Annotated[int, Field(ge=1, le=300)]
Percent: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Waves: TypeAlias = Annotated[int, Field(ge=0, le=1000)]


class Rules(BaseModel):
    """The options of the format. The defaults are the `standard` rules."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    life: Life | Annotated[tuple[Life, ...], Field(min_length=1)] = Field(
        default=20, description="the Survivors' starting life, or a list for 1, 2, ... players"
    )
    life_per_player: bool = Field(default=True, description="whether that is for each player")
    library: tuple[LibraryPercent, ...] = Field(
        default=(100,),
        min_length=1,
        description="percent of the deck played by 1, 2, ... players; the last holds for more",
    )
    setup_turns: int = Field(
        default=3, ge=1, le=100, description="the Survivors' turns before the Horde's first"
    )
    time_per_turn: int = Field(default=1, ge=0, le=1000, description="Time gained a turn")
    time_per_player: bool = Field(default=False, description="whether that is for each player")
    burn: bool = Field(default=True, description="whether the Survivors may Burn the Bodies")
    tokens_stay: bool = Field(
        default=True, description="whether the deck's tokens stay in graveyard and hand"
    )
    sacrifice: Literal["random", "tokens"] = Field(
        default="random",
        description="what the Horde sacrifices: at random, or made tokens, deck tokens, others",
    )
    may: Literal["coin", "always"] = Field(
        default="coin", description='what the Horde does with a "may"'
    )
    activate: Literal["never", "once"] = Field(
        default="never", description="whether it uses each activated ability once a turn"
    )
    poison_limit: int = Field(
        default=10, ge=1, le=10**9, description="the poison that loses the game"
    )
    wave_end: Literal["nontoken", "uncommon"] = Field(
        default="nontoken",
        description="what ends a wave: any non-token, or an uncommon or rarer one",
    )
    waves: tuple[Waves, ...] = Field(
        default=(), description="waves on each of the Horde's turns, repeated; Intensity adds to it"
    )
    wave_size: int = Field(
        default=0,
        ge=0,
        le=1000,
        description="if not 0, a wave is this many cards, whatever they are",
    )
    token_copies: int = Field(
        default=1, ge=1, le=1000, description="each token revealed brings this many in all"
    )
    safe_start: Percent = Field(
        default=0, description="percent of the library, from the top, with no strong card"
    )
    bosses_at: tuple[Percent, ...] = Field(
        default=(), description="percent of the library gone when each of the deck's bosses comes"
    )
    hand: bool = Field(
        default=True, description="whether the Horde has a hand; if not, cards go on its library"
    )
    defenders_block: bool = Field(
        default=False, description="whether its untapped creatures with defender block"
    )
    milled_legends: bool = Field(
        default=False, description="whether a legend that damage would mill enters instead"
    )
    each_opponent: Literal["each", "once"] = Field(
        default="each", description='how often the team loses the life that "each opponent" loses'
    )
    banned: tuple[Annotated[str, Field(min_length=1, max_length=200)], ...] = Field(
        default=(), description="the Survivors' cards that draw a warning"
    )


_HORDEMAGIC: dict[str, Any] = {
    "life": (100, 85, 70, 55),
    "life_per_player": False,
    "time_per_turn": 0,
    "burn": False,
    "tokens_stay": False,
    "wave_end": "uncommon",
    "hand": False,
    "defenders_block": True,
    "each_opponent": "once",
}

# Built without validation, so that a game by a named set builds no schema for it.
RULE_SETS = MappingProxyType(
    {
        "standard": Rules.model_construct(),
        "classic": Rules.model_construct(
            library=(45, 60, 75, 100), time_per_turn=0, burn=False, tokens_stay=False
        ),
        "overwhelming": Rules.model_construct(
            life=60, life_per_player=False, time_per_player=True, sacrifice="tokens"
        ),
        "hordemagic": Rules.model_construct(**_HORDEMAGIC),
        "hordemagic-advanced": Rules.model_construct(
            **_HORDEMAGIC, waves=(1, 2, 3, 2), milled_legends=True, activate="once"
        ),
        "theros": Rules.model_construct(time_per_turn=0, burn=False, wave_size=2),
    }
)


def rule_set(name: str) -> Rules:
    """One of `RULE_SETS`, by its name in any letter case."""
    if rules := RULE_SETS.get(name.casefold()):
        return rules
    raise BadInput(
        f"There is no rule set `{name}`.{did_you_mean(name, RULE_SETS)} "
        f"The sets are {', '.join(RULE_SETS)}."
    )
