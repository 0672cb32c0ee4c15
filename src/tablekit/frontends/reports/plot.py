"""A report as a picture."""

import warnings
from pathlib import Path
from textwrap import fill
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tablekit.engine.errors import BadInput
from tablekit.frontends.reports.report import Chart, Report, needs_log_scale
from tablekit.input.text import printable

_COLOUR = "#5b4b9e"
_STYLE: Any = {
    "text.parse_math": False,  # A name with dollar signs in it is not a formula.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "font.size": 9,
}


def plot_report(report: Report, path: Path) -> None:
    """Draw the charts, one above the other. The file's ending gives the format."""
    charts = [chart for chart in report.charts if chart.labels]
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(8, 0.6 + 2.8 * len(charts)), layout="constrained")
        figure.suptitle(fill(printable(report.title), 70), fontweight="bold", fontsize=12)
        for number, chart in enumerate(charts, start=1):
            _draw(figure.add_subplot(len(charts), 1, number), chart)
        try:
            figure.savefig(path, dpi=130)
        except OSError as error:
            raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def _draw(axes: Axes, chart: Chart) -> None:
    labels = [printable(label) for label in chart.labels]
    places, values = range(len(labels)), [float(value) for value in chart.values]
    axes.set_title(printable(chart.title))
    if chart.low and chart.high:
        low, high = [float(n) for n in chart.low], [float(n) for n in chart.high]
        axes.vlines(places, low, high, color=_COLOUR, alpha=0.3, linewidth=8)
        axes.plot(places, values, "o", color=_COLOUR)
        axes.set_xticks(places, labels)
        if needs_log_scale(chart):
            axes.set_yscale("symlog")
            axes.yaxis.set_major_formatter("{x:,.6g}")
        axes.set_ylim(bottom=0)
    elif sum(map(len, labels)) > 90:  # Too long to stand side by side.
        axes.barh(places, values, color=_COLOUR, tick_label=labels)
        axes.invert_yaxis()
    else:
        axes.bar(places, values, color=_COLOUR, tick_label=labels)
