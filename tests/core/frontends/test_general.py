"""Flags and `simulate` for a plugin that has no command code."""

from enum import Enum
from typing import Annotated, Literal

import pytest
import typer
from pydantic import BaseModel, Field, model_validator
from typer.testing import CliRunner

from tablekit import BadInput, Plugin
from tablekit.analysis import RandomBot, simulate
from tablekit.frontends import starts_game
from tablekit.frontends.reports.results import results_report
from tests.core.pig import Hold, Pig, Roll
from tests.support import ROOT, replies, tablekit


class Goal(BaseModel):
    goal: int = Field(30, ge=1, description="The score [to] reach.")


class Timid(RandomBot):
    def choose(self, game, state, rng):
        return Hold() if state.pot else Roll()


class Reckless(RandomBot):
    def choose(self, game, state, rng):
        return Roll()


BOTS = {"timid": Timid(), "reckless": Reckless()}
PLUGIN = Plugin(
    "pig", "[dice]", "tests.core.pig:Pig", options=f"{__name__}:Goal", bots=f"{__name__}:BOTS"
)


@pytest.fixture
def pig(install):
    install(ROOT, pig="tests.core.frontends.test_general:PLUGIN")


class Colour(Enum):
    RED = "red"
    BLUE = "blue"


class Everything(BaseModel, strict=True):
    name: str
    size: Literal[9, 13] = 9
    colour: Colour = Colour.RED
    own_dice: bool = True
    odds: float | None = Field(None, lt=1)
    extras: tuple[int, ...] = (7,)
    inner: Goal = Goal()

    @model_validator(mode="after")
    def _fits(self):
        if self.size == 13 and self.odds:
            raise ValueError("A large board takes no odds.")
        return self


def read(flags):
    app, found = typer.Typer(), []

    @app.command()
    @starts_game
    def play(options: Everything):
        found.append(options)
        raise typer.Exit

    result = CliRunner().invoke(app, ["--name", "n", *flags.split()])
    return found[0] if found else result.exception


def test_each_kind_of_field_is_a_flag():
    assert read("") == Everything(name="n")
    flags = '--size 13 --colour blue --no-own-dice --extras 1 --extras 2 --inner {"goal":3}'
    assert read(flags) == Everything(
        name="n", size=13, colour=Colour.BLUE, own_dice=False, extras=(1, 2), inner=Goal(goal=3)
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--odds 1", "--odds: Input should be less than 1"),
        ("--size 10", "--size: Input should be 9 or 13"),
        ("--extras x", "--extras: Input should be a valid integer"),
        ("--size 13 --odds 0.5", "A large board takes no odds."),
    ],
)
def test_a_bad_value_names_its_flag(flags, message):
    error = read(flags)
    assert isinstance(error, BadInput)
    assert str(error).startswith(message)


def test_an_option_cannot_take_a_name_of_the_cores():
    class Seeded(BaseModel):
        seed: int = 0

    def play(options: Seeded): ...

    with pytest.raises(BadInput, match="`seed`"):
        starts_game(play)


def test_a_command_keeps_a_bot_flag_of_its_own():
    app, found = typer.Typer(), []

    @app.command()
    @starts_game
    def play(rival: Annotated[str, typer.Option("--bot")] = ""):
        found.append(rival)
        return Pig()

    assert CliRunner().invoke(app, ["--bot", "mine", "--json", "--no-save"]).exit_code == 0
    assert found == ["mine"]


def test_options_reach_the_game_and_its_help(pig):
    assert replies("pig", "--goal", 5)[0]["events"][0]["text"].startswith("Reach 5")
    shown = tablekit("pig", "--help", env={"COLUMNS": "200"}).stdout
    assert "The score [to] reach. (at least 1, 30 unless given)" in shown
    assert "tablekit pig simulate" in shown
    assert "--bot" not in shown


def test_a_solo_game_is_simulated_by_its_own_bots(pig):
    [report] = replies("pig", "simulate", "--goal", 1, "--games", 20, "--seed", 4, "--workers", 2)
    [winner] = report["winners"]
    assert (report["bot"], winner["winner"], winner["wins"]) == ("timid", "player", 20)
    assert 2 <= report["steps_mean"] < 3
    done = tablekit("pig", "simulate", "--bot", "reckless", "--games", 1)
    assert "Unfinished after 10,000 steps  100.0%" in done.stdout


def test_a_game_with_seats_is_simulated_seat_by_seat(crazy_eights, tictactoe):
    [report] = replies("crazy_eights", "simulate", "--players", 3, "--games", 30, "--workers", 1)
    assert [row["winner"] for row in report["winners"]] == ["north", "south", "east"]
    assert sum(row["wins"] for row in report["winners"]) == 30
    options = ["--bot", "O=search", "--games", 5, "--seed", 1, "--workers", 1]
    rows = [
        line.split() for line in tablekit("tictactoe", "simulate", *options).stdout.splitlines()
    ]
    assert rows[2][:5] == ["Won", "by", "X", "(random)", "0.0%"]
    assert "no bot 'deep'" in tablekit("tictactoe", "simulate", "--bot", "deep").stderr


def partners(seed):
    yield "winner", "north and south" if seed % 4 else "east and west"


def test_where_partners_win_together_the_report_has_no_row_for_a_seat():
    seats = dict.fromkeys(["north", "east", "south", "west"], "random")
    report = results_report("whist", seats, simulate(partners, 8, workers=1), 0)
    assert [(label, rate[:5]) for label, rate in report.rows] == [
        ("Won by east and west", "25.0%"),
        ("Won by north and south", "75.0%"),
    ]


def test_help_keeps_the_brackets_in_a_summary(pig):
    assert "[dice]" in tablekit("pig", "--help").stdout
