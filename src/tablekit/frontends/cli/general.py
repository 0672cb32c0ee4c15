"""`play` and `simulate` for a game that has no such commands of its own."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

import typer
from rich.markup import escape
from typer.core import TyperGroup

from tablekit.analysis.roster import bots_for, find_bot, seat_bots
from tablekit.engine.errors import BadInput
from tablekit.engine.game import Game
from tablekit.engine.plugin import Plugin
from tablekit.engine.seats import SeatedGame, seats_of
from tablekit.frontends.cli.playing import starts_game
from tablekit.frontends.cli.simulating import Run, runs_games
from tablekit.frontends.reports.report import Report
from tablekit.input.plugins import load_part, options_of


class _PlayUnlessTold(TyperGroup):
    """`tablekit NAME` is `tablekit NAME play`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        told = args and args[0] in self.commands
        return super().parse_args(ctx, args if told else ["play", *args])


def general_commands(plugin: Plugin) -> typer.Typer:
    """Their flags are the fields of the plugin's `options`."""
    kind, model = load_part(plugin.name, plugin.game), options_of(plugin)

    def play(options: Any) -> Any:
        return kind(**dict(options))

    def simulate(run: Run, options: Any, bot: list[str] | None = None) -> Report:
        return _simulate(run, play(options), bot or ())

    play.__annotations__ = {"options": model, "return": kind}
    simulate.__annotations__ |= {"options": model, "bot": _bot_option(kind)}
    app = typer.Typer(cls=_PlayUnlessTold)
    also = f"To have bots play many games: tablekit {plugin.name} simulate"
    app.command(help=escape(plugin.summary), epilog=also)(starts_game(play))
    app.command(help="Have bots play many games, and see who wins.")(runs_games(simulate))
    return app


def _bot_option(kind: type[Game[Any, Any, Any]]) -> Any:
    names = ", ".join(bots_for(kind))
    if issubclass(kind, SeatedGame):
        metavar, told = (
            "[SEAT=]BOT",
            f"Who plays a seat, or the rest; else random. Bots: {names}.",
        )
    else:
        metavar, told = "BOT", f"Who plays; else the first of: {names}."
    return Annotated[list[str] | None, typer.Option(metavar=metavar, help=told)]


def _simulate(run: Run, game: Game[Any, Any, Any], wishes: Sequence[str]) -> Report:
    from tablekit.analysis.results import results
    from tablekit.frontends.reports.results import results_report

    seats = seats_of(game)
    known = {seat.casefold() for seat in seats}
    for_all = [wish for wish in wishes if "=" not in wish and wish.casefold() not in known]
    if len(for_all) > 1:
        raise BadInput(f"--bot names both {for_all[0]} and {for_all[1]}, with no seat for either.")
    name = for_all[0] if for_all else "random" if seats else next(iter(bots_for(type(game))))
    find_bot(type(game), name)
    named = seat_bots(game, [wish for wish in wishes if wish not in for_all])
    bots = dict.fromkeys(seats, name) | named or name
    return results_report(game.name, bots, run(partial(results, game, bots)), run.seed)
