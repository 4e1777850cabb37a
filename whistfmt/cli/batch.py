"""Runs one job on each of many items: on every core where that pays, and with a progress bar."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import compress
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress = Callable[[float], None]  # is told what fraction of the work is done
_MOST_WORKERS = 61  # Windows cannot wait on more
_SMALLEST_STEP = 0.005  # of the bar, since drawing it takes time


def no_progress(_: float) -> None:
    pass


@contextmanager
def progress_bar(label: str, is_wanted: bool, with_clock: bool = False) -> Iterator[Progress]:
    """Shows a bar on a terminal. A clock runs in a thread, so its work must not fork workers."""
    if not (is_wanted and sys.stderr.isatty()):
        yield no_progress
        return
    from rich.console import Console
    from rich.progress import Progress as Bar
    from rich.progress import TimeElapsedColumn

    def advance(done: float) -> None:
        if done - bar.tasks[task].completed > _SMALLEST_STEP:
            bar.update(task, completed=done, refresh=True)

    parts = (*Bar.get_default_columns()[:-1], TimeElapsedColumn()) if with_clock else ()
    console = Console(stderr=True)
    with Bar(
        *parts, console=console, transient=True, auto_refresh=with_clock, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=1)
        bar.refresh()
        yield advance


def worker_count(items: int) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, items, _MOST_WORKERS)


def run_each(
    job: Callable[..., Result],
    items: Sequence[Item],
    sizes: Sequence[int],
    for_workers: Sequence[bool],
    progress: Progress,
    largest_batch: int = 1000,
) -> list[Result]:
    """Returns `job(item, progress)` for each item, in order.

    `sizes` gives each item's share of the bar, and `for_workers` whether a worker may take it.
    """
    done, total = 0, sum(sizes) or 1

    def progress_in_item(fraction: float) -> None:
        progress((done + fraction * size) / total)

    results = []
    with ExitStack() as stack:
        from_workers = None
        if (workers := worker_count(sum(for_workers))) > 1:
            from whistfmt.cli.workers import in_parallel

            sent = list(compress(items, for_workers))
            work = in_parallel(partial(job, progress=no_progress), sent, workers, largest_batch)
            from_workers = stack.enter_context(closing(work))
        for item, size, is_sent in zip(items, sizes, for_workers, strict=True):
            if from_workers and is_sent:
                results.append(next(from_workers))
            else:
                results.append(job(item, progress_in_item))
            done += size
            progress(done / total)
    return results
