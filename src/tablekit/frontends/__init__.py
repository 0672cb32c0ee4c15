"""What a game needs for commands, a screen and a page of its own.

Each name is imported when it is first used, so that a page loads nothing of the terminal's.
"""

from typing import TYPE_CHECKING

from tablekit.engine.plugin import lazy_names

if TYPE_CHECKING:
    from tablekit.frontends.cli.playing import starts_game
    from tablekit.frontends.cli.shelving import shelf_commands
    from tablekit.frontends.cli.simulating import Run, runs_games
    from tablekit.frontends.reports.report import Chart, Report
    from tablekit.frontends.terminal.console import print_json, say, warn
    from tablekit.frontends.terminal.progress import progress_bar
    from tablekit.frontends.terminal.screen import Room, Screen
    from tablekit.frontends.web.page import Choice, Number, Options, Page, Paste, Unprepared
else:
    __getattr__ = lazy_names(
        __name__,
        Chart="reports.report",
        Choice="web.page",
        Number="web.page",
        Options="web.page",
        Page="web.page",
        Paste="web.page",
        Report="reports.report",
        Room="terminal.screen",
        Run="cli.simulating",
        Screen="terminal.screen",
        Unprepared="web.page",
        print_json="terminal.console",
        progress_bar="terminal.progress",
        runs_games="cli.simulating",
        say="terminal.console",
        shelf_commands="cli.shelving",
        starts_game="cli.playing",
        warn="terminal.console",
    )

__all__ = [
    "Chart",
    "Choice",
    "Number",
    "Options",
    "Page",
    "Paste",
    "Report",
    "Room",
    "Run",
    "Screen",
    "Unprepared",
    "print_json",
    "progress_bar",
    "runs_games",
    "say",
    "shelf_commands",
    "starts_game",
    "warn",
]
