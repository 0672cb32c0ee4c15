"""What the model Survivors' decks hold: a built-in team, or a TOML file of the same form."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tablekit import BadInput, did_you_mean
from tablekit.input import explain, read_toml

TEAMS = ("precon", "tuned")

SpellKind: TypeAlias = Literal[
    "ramp", "draw", "tokens", "removal", "life", "sweeper", "counterspell", "graveyard_hate", "fog"
]
Keyword: TypeAlias = Literal["flying", "reach", "vigilance", "deathtouch", "lifelink"]
_Figure: TypeAlias = Annotated[float, Field(ge=0, le=100, allow_inf_nan=False)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Creatures(_Part):
    """For mana values from 1 up: the cards in 100 and their mean size. Keywords are in percent."""

    cards: tuple[_Figure, ...] = Field(min_length=1, max_length=20)
    power: tuple[_Figure, ...]
    toughness: tuple[_Figure, ...]
    keywords: dict[Keyword, _Figure] = {}

    @model_validator(mode="after")
    def _one_for_each(self) -> Self:
        if not len(self.cards) == len(self.power) == len(self.toughness):
            raise ValueError("`cards`, `power` and `toughness` need a number for each mana value")
        return self


class Spells(_Part):
    cards: _Figure
    mana_value: _Figure


class Team(_Part):
    """Each Survivor's deck, in cards in 100. Each creature card is `allowance` larger each way."""

    name: str = Field(min_length=1, max_length=60)
    lands: _Figure
    allowance: _Figure = 0
    creatures: Creatures
    spells: dict[SpellKind, Spells] = {}

    @model_validator(mode="after")
    def _fits_a_deck(self) -> Self:
        if self.lands + sum(self.creatures.cards) > 100:
            raise ValueError("its lands and creatures are more than 100 cards")
        return self


def load_team(source: str | PathLike[str] = "precon") -> Team:
    """A team by its name, or from a file. Raises `BadInput`."""
    path = Path(source)
    if isinstance(source, str) and source.casefold() in TEAMS:
        path = Path(__file__).with_name(f"{source.casefold()}.toml")
    elif not path.suffix and not path.exists():
        raise BadInput(
            f"There is no team `{source}`.{did_you_mean(str(source), TEAMS)} "
            f"The teams are {' and '.join(TEAMS)}, or a TOML file."
        )
    try:
        return Team.model_validate({"name": path.stem[:60], **read_toml(path)})
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None
