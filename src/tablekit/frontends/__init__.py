"""What a game needs for commands, a screen and a page of its own."""

from tablekit.frontends.cli.playing import starts_game
from tablekit.frontends.cli.simulating import Run, runs_games
from tablekit.frontends.reports.report import Chart, Report
from tablekit.frontends.terminal.console import print_json, say, warn
from tablekit.frontends.terminal.progress import progress_bar
from tablekit.frontends.terminal.screen import Room, Screen
from tablekit.frontends.web.page import Choice, Number, Page, Paste

__all__ = [
    "Chart",
    "Choice",
    "Number",
    "Page",
    "Paste",
    "Report",
    "Room",
    "Run",
    "Screen",
    "print_json",
    "progress_bar",
    "runs_games",
    "say",
    "starts_game",
    "warn",
]
