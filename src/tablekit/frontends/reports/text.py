"""A report in a terminal."""

from math import log1p

from rich.table import Table
from rich.text import Text

from tablekit.frontends.reports.report import Chart, Report, needs_log_scale, top
from tablekit.frontends.terminal.console import console, say

_BAR_WIDTH = 32


def print_report(report: Report) -> None:
    rows = Table.grid(padding=(0, 2))
    rows.add_column(style="cyan")
    rows.add_column(overflow="fold")
    for label, text in report.rows:
        rows.add_row(Text(label), Text(text))
    say(Text(report.title, "bold"), "", rows)
    for chart in report.charts:
        if chart.labels:
            scale = " (log scale)" if needs_log_scale(chart) else ""
            say("", Text(chart.title + scale, "bold"), _bars(chart))
    if report.notes:
        say("", *report.notes)


def _bars(chart: Chart) -> Table:
    solid, shade = "#-" if console().options.ascii_only else "█░"
    scale = log1p if needs_log_scale(chart) else float
    cells = _BAR_WIDTH / (scale(top(chart)) or 1)
    bars = Table.grid(padding=(0, 1))
    for justify in ("right", "left", "right", "left"):
        bars.add_column(justify=justify)
    for at, (label, value) in enumerate(zip(chart.labels, chart.values, strict=True)):
        bar, band = solid * round(scale(value) * cells), ""
        if chart.low and chart.high:
            bar = bar.ljust(round(scale(chart.high[at]) * cells), shade)
            band = f"({_number(chart.low[at])} to {_number(chart.high[at])})"
        bars.add_row(Text(label), Text(bar, "cyan"), _number(value), band)
    return bars


def _number(value: float) -> str:
    if value >= 1e9:
        return f"{value:.1e}"
    return f"{value:,.0f}" if value == int(value) or value >= 100 else f"{value:.3g}"
