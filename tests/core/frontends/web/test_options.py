"""Any pydantic model as a form."""

from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field, model_validator

from tablekit import BadInput
from tablekit.frontends import Choice, Options
from tablekit.frontends.web.form import describe, read_answers

Percent = Annotated[int, Field(ge=1, le=100)]


class Colour(Enum):
    RED = "red"
    BLUE = "blue"


class Board(BaseModel):
    side: int = 3


class House(BaseModel, frozen=True):
    rounds: int = Field(3, gt=0, le=9, description="how many")
    wild: bool = False
    order: Literal["up", "down"] = "up"
    decks: Literal[1, 2] = 1
    colour: Colour | None = None
    life: Percent | tuple[Percent, ...] = 20
    steps: tuple[Percent, ...] = Field((100,), min_length=1)
    waves: tuple[int, ...] | None = None
    banned: list[str] = Field(default_factory=list)
    limit: int | None = None
    odds: float = 0.5
    called: str = Field("x", alias="title")
    board: Board = Board()

    @model_validator(mode="after")
    def sensible(self):
        if self.wild and self.rounds == 1:
            raise ValueError("wild cards need two rounds")
        return self


SETS = {"plain": House(), "long": House(rounds=9, life=(30, 25), banned=["A, B"], colour="red")}
FORM = [
    Options("house", "House rules", House, base=("set", SETS)),
    Choice("set", "Set", [(name, name, "") for name in SETS]),
]


def read(base="plain", **changes):
    return read_answers(FORM, {"set": base, "house": changes})["house"]


def test_each_type_gets_a_fitting_control():
    fields = {field["name"]: field for field in describe(FORM[0])["fields"]}
    assert [field["kind"] for field in fields.values()] == [
        *("number", "flag", "choice", "choice", "choice", "list", "list", "list", "lines"),
        *("text", "text", "text", "text"),
    ]
    assert [fields["rounds"][fact] for fact in ("low", "high", "about")] == [1, 9, "how many"]
    assert fields["colour"]["choices"] == ["none", "red", "blue"]


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("base", SETS)
def test_what_is_shown_reads_back_as_itself_over_any_base(name, base):
    assert read(base, **describe(FORM[0])["values"][name]) == SETS[name]


def test_changes_are_laid_over_the_base_as_typed_or_as_json():
    typed = read("long", decks="2", life=" 40 ", steps="45%; 60", banned="A, B\r\n\n C ", limit="7")
    given = read("long", decks=2, life=40, steps=[45, 60], banned=["A, B", "C"], limit=7)
    assert typed == given
    assert (typed.rounds, typed.life, typed.steps) == (9, 40, (45, 60))


def test_without_a_base_the_defaults_hold_and_a_field_with_none_must_be_given():
    class Needy(BaseModel):
        seats: int
        wild: bool = True

    form = [Options("options", "Options", Needy)]
    assert describe(form[0])["values"] == {"": {"seats": "", "wild": True}}
    assert read_answers(form, {"options": {"seats": "2"}})["options"] == Needy(seats=2)
    with pytest.raises(BadInput, match="Seats: Field required"):
        read_answers(form, {})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rounds": "10"}, "Rounds: should be less than or equal to 9."),
        ({"rounds": "1.000"}, "Rounds takes whole numbers, not '1.000'."),
        ({"life": "20, 101"}, "Life: should be less than or equal to 100."),
        ({"steps": ""}, "Steps: should have at least 1 item."),
        ({"order": "left"}, "Order: should be 'up' or 'down'."),
        ({"rounds": "1", "wild": True}, "House rules: wild cards need two rounds."),
        ({"other": "1"}, "There is no option 'other'."),
    ],
)
def test_a_bad_value_is_refused_by_its_label(changes, message):
    with pytest.raises(BadInput) as refusal:
        read(**changes)
    assert str(refusal.value) == message
