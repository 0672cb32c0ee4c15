"""A report, apart from how it is shown."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Chart(NamedTuple):
    """A number, 0 or more, for each label. With `low` and `high`, each has a band around it."""

    title: str
    labels: Sequence[str]
    values: Sequence[float]
    low: Sequence[float] | None = None
    high: Sequence[float] | None = None


class Report(NamedTuple):
    """`data` is what `--json` prints. People get the `rows` of label and text, then the rest."""

    title: str
    data: Mapping[str, Any]
    rows: Sequence[tuple[str, str]] = ()
    charts: Sequence[Chart] = ()
    notes: Sequence[str] = ()


def top(chart: Chart) -> float:
    """The largest number of a chart."""
    return max([*chart.values, *(chart.high or ())], default=0)


def needs_log_scale(chart: Chart) -> bool:
    """Whether a band runs away so far that most values would not show beside it."""
    positive = sorted(value for value in chart.values if value > 0)
    return bool(chart.high and positive) and top(chart) > 30 * positive[len(positive) // 2]
