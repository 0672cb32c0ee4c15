"""Showing how far long work has come."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from tablekit.frontends.terminal.console import console

if TYPE_CHECKING:
    from rich.progress import Progress


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives `show(task, done, total)`, with a `total` of 0 if it is unknown.

    The bar is on standard error, only at a terminal, and only once there is progress to show.
    """
    bar: Progress | None = None
    drawn = 0.0

    def show(task: str, done: int, total: int) -> None:
        nonlocal bar, drawn
        if bar is None:
            bar = stack.enter_context(_new_bar())
            bar.add_task(task)
        bar.update(bar.task_ids[0], description=task, completed=done, total=total or None)
        if monotonic() - drawn > 0.1:
            drawn = monotonic()
            bar.refresh()

    with ExitStack() as stack:
        yield show


def _new_bar() -> "Progress":
    from rich.progress import Progress

    out = console(stderr=True)
    # Without a thread of its own to refresh it, since a simulation's workers may be forked.
    return Progress(console=out, transient=True, auto_refresh=False, disable=not out.is_terminal)
