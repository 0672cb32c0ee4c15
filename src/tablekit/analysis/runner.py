"""Playing many seeded games on many workers."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack, closing, contextmanager
from time import perf_counter
from typing import TypeAlias

from tablekit.analysis.tally import Tally

Measure: TypeAlias = Callable[[int], Iterable[tuple[str, Hashable]]]

# A batch should outweigh the cost of sending it, and still end soon after a Ctrl-C.
_BATCH_SECONDS = 0.25


def simulate(
    measure: Measure,
    games: int,
    seed: int = 0,
    *,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tally:
    """Tally `measure(seed)`, `measure(seed + 1)` and so on, for `games` games.

    `measure` plays one game and yields `(figure, value)` pairs. It runs in `workers` processes,
    by default one a core, or on `executor`, so it must be picklable. The result is the same
    wherever it runs. `progress` is told the number of games done so far.
    """
    if games < 1 or (workers is not None and workers < 1):
        raise ValueError("A simulation needs at least one game and one worker.")
    workers = min(workers or _cores(), games)
    tally = Tally()
    with ExitStack() as stack:
        heed_ctrl_c = stack.enter_context(_ctrl_c_held(bool(executor) or workers > 1))
        if executor is None and workers > 1:
            from concurrent.futures import ProcessPoolExecutor

            executor = stack.enter_context(ProcessPoolExecutor(workers, initializer=_ignore_ctrl_c))
        batches = _batches(measure, range(seed, seed + games), executor, workers, heed_ctrl_c)
        for batch in stack.enter_context(closing(batches)):
            tally._extend(batch)
            if progress:
                progress(tally.games)
    return tally


def _batches(
    measure: Measure,
    seeds: range,
    executor: Executor | None,
    workers: int,
    heed_ctrl_c: Callable[[], None],
) -> Generator[Tally, None, None]:
    """The tallies in the order of their seeds, with only a few batches under way at a time."""
    under_way: deque[Future[tuple[Tally, float]]] = deque()
    size = 1
    try:
        while seeds or under_way:
            if executor is None:
                batch, seconds = _play(measure, seeds[:size])
                seeds = seeds[size:]
            else:
                while seeds and len(under_way) < 2 * workers:
                    under_way.append(executor.submit(_play, measure, seeds[:size]))
                    seeds = seeds[size:]
                heed_ctrl_c()
                while wait([under_way[0]], _BATCH_SECONDS).not_done:
                    heed_ctrl_c()
                batch, seconds = under_way.popleft().result()
            fitting = int(_BATCH_SECONDS * batch.games / max(seconds, 1e-6))
            size = max(1, min(fitting, 4 * batch.games, len(seeds[:1_000_000]) // workers))
            yield batch
    finally:
        for future in under_way:
            future.cancel()


def _play(measure: Measure, seeds: range) -> tuple[Tally, float]:
    started = perf_counter()
    tally = Tally()
    for seed in seeds:
        tally._add(seed, measure(seed))
    return tally, perf_counter() - started


@contextmanager
def _ctrl_c_held(pooled: bool) -> Iterator[Callable[[], None]]:
    """Keep a first Ctrl-C back until the function that this gives is called. A second acts at once.

    Raised just anywhere, it can leave one of a pool's locks held, and then the pool never stops.
    """
    usual = signal.default_int_handler
    on_main = threading.current_thread() is threading.main_thread()
    if not (pooled and on_main and signal.getsignal(signal.SIGINT) is usual):
        yield lambda: None
        return

    def heed() -> None:
        if signal.getsignal(signal.SIGINT) is usual:
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, usual))
    try:
        yield heed
        heed()
    finally:
        signal.signal(signal.SIGINT, usual)


def _ignore_ctrl_c() -> None:
    """Ctrl-C reaches every process of the terminal. Only the first should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # A container may be given fewer than the machine has.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
