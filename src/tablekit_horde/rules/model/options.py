"""The rule sets: each is only a set of values for the same options."""

from types import MappingProxyType
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from tablekit import BadInput, did_you_mean

Percent: TypeAlias = Annotated[int, Field(ge=1, le=100)]


class Rules(BaseModel):
    """The options of the format. The defaults are the `standard` rules."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    life: int = Field(default=20, ge=1, le=10**9, description="the Survivors' starting life")
    life_per_player: bool = Field(default=True, description="whether that is for each player")
    library: tuple[Percent, ...] = Field(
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
