"""Runs one job on each input: on every core where that pays, and with a progress bar."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from whistfmt.cli.inputs import STDIN, Input, Progress

Done = TypeVar("Done")
_WORTH_SHARING = 200_000  # bytes; for less, starting the workers takes longer than the work
_WORTH_A_BAR = 1_000_000


@contextmanager
def progress_bar(label: str, long: bool) -> Iterator[Progress | None]:
    if not (long and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    console = Console(stderr=True)
    # Refreshed by hand, since a thread must not be running when workers are forked.
    with Bar(console=console, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=1)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def is_long(inputs: list[Input]) -> bool:
    return sum(each.size for each in inputs) > _WORTH_A_BAR


def run_each(
    job: Callable[[Input, Progress | None], Done], inputs: list[Input], label: str
) -> list[Done]:
    """The job's results, in the order of the inputs."""
    sizes = [each.size for each in inputs]
    total = sum(sizes) or 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    shared = min(cores, len(inputs)) > 1 and total > _WORTH_SHARING
    results: list[Done] = []
    with progress_bar(label, total > _WORTH_A_BAR) as bar:
        done = shown = 0.0

        def within(part: float) -> None:
            nonlocal shown
            now = (done + part * sizes[len(results)]) / total
            if bar and now - shown > 0.005:
                bar(shown := now)

        if shared and all(each.path != STDIN for each in inputs):
            finished = _in_parallel(job, inputs, min(cores, len(inputs)))
        else:
            finished = (job(each, within if bar else None) for each in inputs)
        for size, result in zip(sizes, finished, strict=True):
            within(1)
            results.append(result)
            done += size
    return results


def _in_parallel(
    job: Callable[[Input, Progress | None], Done], inputs: list[Input], workers: int
) -> Iterator[Done]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    from whistfmt.notation.parser import parser

    parser()  # built once here, so that forked workers inherit it
    with ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent) as pool:
        try:
            chunk = max(len(inputs) // (workers * 16), 1)
            yield from pool.map(job, inputs, [None] * len(inputs), chunksize=chunk)
        except BaseException:
            for worker in active_children():
                worker.terminate()
            raise


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
