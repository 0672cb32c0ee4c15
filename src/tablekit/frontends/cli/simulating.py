"""Running many games from the command line, and showing the report."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablekit.engine.errors import BadInput
from tablekit.engine.rng import pick_seed
from tablekit.frontends.cli.options import with_options
from tablekit.frontends.extras import require_extra
from tablekit.frontends.reports.report import Report
from tablekit.frontends.terminal.console import print_json, warn
from tablekit.frontends.terminal.progress import progress_bar

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from tablekit.analysis.runner import Measure
    from tablekit.analysis.tally import Tally


@dataclass(frozen=True)
class Run:
    """`run(measure)` is `tablekit.analysis.simulate` as the options ask, with a progress bar."""

    games: int
    seed: int
    workers: int | None = None
    scheduler: str | None = None

    def __call__(self, measure: "Measure") -> "Tally":
        from tablekit.analysis.runner import simulate

        with ExitStack() as stack:
            executor, workers = None, self.workers
            if self.scheduler:
                executor, threads = stack.enter_context(_cluster(self.scheduler))
                workers = workers or threads
            show = stack.enter_context(progress_bar())
            return simulate(
                measure,
                self.games,
                self.seed,
                executor=executor,
                workers=workers,
                progress=lambda done: show(f"Game {done:,} of {self.games:,}", done, self.games),
            )


def runs_games(command: Callable[..., Report]) -> Callable[..., None]:
    """Make a Typer command of a function that takes a `Run`, as `run`, and returns a `Report`.

    It gains `--games`, `--seed`, `--workers`, `--scheduler`, `--json` and `--plot`. A parameter
    that is a pydantic model becomes a flag for each field.
    """
    return with_options(command, _report, supplied="run")


def _report(
    build: Callable[[Run], Report],
    *,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games.")] = 1000,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The first game's seed; the rest count up.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Processes; else one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw it, as a .png or .svg.")
    ] = None,
) -> None:
    if plot:
        _check_plot(plot)
    run = Run(games, pick_seed() if seed is None else seed, workers, scheduler)
    try:
        report = build(run)
    except KeyboardInterrupt:
        warn("Stopped before the last game, so there is no report.")
        raise
    if json:
        print_json({"games": run.games, "seed": run.seed, **report.data})
    else:
        from tablekit.frontends.reports.text import print_report

        print_report(report)
    if plot:
        from tablekit.frontends.reports.plot import plot_report

        plot_report(report, plot)


def _check_plot(path: Path) -> None:
    """Before the games are played, since they may take minutes."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise BadInput(f"--plot draws a PNG or an SVG: {path} ends in neither .png nor .svg.")
    if not path.parent.is_dir():
        raise BadInput(f"{path} cannot be written: there is no folder {path.parent}.")
    require_extra("plot", "--plot")


@contextmanager
def _cluster(address: str) -> Iterator[tuple["Executor", int]]:
    """A Dask cluster as an executor, and how many threads it has."""
    require_extra("dask", "--scheduler")
    from distributed import Client

    try:
        client = Client(address, timeout=5, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            warn(f"The cluster at {address} has no workers yet. Waiting for one.")
        yield client.get_executor(pure=False), max(threads, 1)
