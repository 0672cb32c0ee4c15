"""The options that say who plays and by what rules."""

from typing import Annotated, Literal

import typer

PlayersOption = Annotated[
    int, typer.Option("--players", metavar="N", help="How many Survivors play.")
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME|FILE",
        help="A set that `rules` lists, or a TOML file. By default the deck's own.",
    ),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one rule. May be repeated."),
]


DifficultyOption = Annotated[
    Literal["easy", "normal", "hard", "brutal"] | None,
    typer.Option(
        "--difficulty",
        case_sensitive=False,
        help="Change the rules so that a model team wins 85, 60, 35 or 15% of games.",
    ),
]
