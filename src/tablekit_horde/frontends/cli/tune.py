"""`tablekit horde tune`."""

from typing import Annotated

import typer

from tablekit import BadInput
from tablekit.frontends import print_json, progress_bar, say, warn
from tablekit_horde.frontends.cli.deck_options import (
    CardsOption,
    DecksOption,
    OfflineOption,
    TokenOption,
)
from tablekit_horde.frontends.cli.rule_options import PlayersOption, RulesOption, SetOption
from tablekit_horde.frontends.cli.setup import Setup

EXAMPLES = """
Examples:

  tablekit horde tune --deck deck.txt --players 3 --win 0.6
  tablekit horde tune --deck deck.txt --win 35% --toml > house.toml
"""


def tune(
    win: Annotated[str, typer.Option(metavar="RATE", help="The win rate wanted: 0.6, or 60%.")],
    deck: DecksOption = None,
    players: PlayersOption = 1,
    rules: RulesOption = None,
    changes: SetOption = None,
    token: TokenOption = None,
    cards: CardsOption = None,
    offline: OfflineOption = False,
    team: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="precon, tuned, or a TOML file.")
    ] = "precon",
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Processes; else one a core.")
    ] = None,
    toml: Annotated[bool, typer.Option("--toml", help="Print a whole rule file.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find the smallest change of rules that gives a model team a win rate."""
    from tablekit_horde.analysis.difficulty import processes
    from tablekit_horde.analysis.fairness import MODELLED
    from tablekit_horde.analysis.settings import with_settings
    from tablekit_horde.analysis.tuning import Tuner
    from tablekit_horde.frontends.cli.report import with_interval
    from tablekit_horde.frontends.cli.rules import print_file
    from tablekit_horde.input.teams import load_team

    target, survivors = _rate(win), load_team(team)
    game = Setup.model_construct(
        deck=deck,
        players=players,
        rules=rules,
        changes=changes,
        token=token,
        cards=cards,
        offline=offline,
    ).game()
    with processes(workers) as executor, progress_bar() as progress:
        tuner = Tuner(game, survivors, seed, executor, workers, progress)
        settings, rate, found = tuner.tune(target)
    result = f"the {survivors.name} team wins {rate} of {rate.total} fresh games"
    verdict = (
        f"{'With these settings' if settings else 'With no change'}, {result}."
        if found
        else f"No settings were found that give {target:.0%}. With the nearest, {result}."
    )
    if as_json:
        figures = {**with_interval("win_rate", rate), "games": rate.total}
        print_json({"set": settings, "found": found, **figures, "assumed": MODELLED})
    elif toml:
        print_file(with_settings(game, settings).rules)
        warn(f"{verdict} {MODELLED}")
    else:
        flags = " ".join(f"--set {option}={value}" for option, value in settings.items())
        say(*[flags] * bool(flags), verdict, MODELLED)


def _rate(text: str) -> float:
    try:
        rate = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        rate = 0
    rate /= 100 if "%" in text or rate > 1 else 1
    if not 0 < rate < 1:
        raise BadInput("--win takes a rate between 0 and 1, as in `--win 0.6` or `--win 60%`.")
    return rate
