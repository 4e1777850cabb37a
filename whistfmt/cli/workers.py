"""Worker processes that end cleanly with the command, however it ends."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

from whistfmt.cli.console import fail
from whistfmt.notation.parser import parser

Item = TypeVar("Item")
Result = TypeVar("Result")

# The state of a worker, for its signal handler.
_is_busy = False
_signals_received: set[int] = set()


def in_parallel(
    job: Callable[[Item], Result], items: Sequence[Item], workers: int, largest_batch: int
) -> Generator[Result, None, None]:
    """Yields the job's results in order. Closing it stops the workers."""
    parser()  # built once here, so that forked workers inherit it
    # Python would warn of the pool's semaphores as it removes them after a killed command.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    try:
        pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    except (NotImplementedError, OSError):  # this system has no semaphores
        yield from map(job, items)
        return
    size = min(max(len(items) // (workers * 16), 1), largest_batch)
    try:
        _block_ctrl_c(is_blocked=True)  # the workers inherit this, until they are ready for it
        # `pool.map` cancels its futures in a way that crashes Python 3.11's pool as a worker dies.
        starts = range(0, len(items), size)
        batches = [pool.submit(_run_batch, job, items[start : start + size]) for start in starts]
        _block_ctrl_c(is_blocked=False)
        for batch in batches:
            yield from batch.result()
    except (BrokenExecutor, MemoryError, OSError):
        fail("a worker process was lost, perhaps for lack of memory; try less at a time")
    finally:
        # Killing a worker as it sends a result would leave the pool waiting for the rest.
        for worker in multiprocessing.active_children():
            with suppress(OSError):
                os.kill(worker.pid, signal.SIGINT)  # type: ignore[arg-type]
        pool.shutdown(cancel_futures=True)


def _block_ctrl_c(is_blocked: bool) -> None:
    if sys.platform != "win32":
        how = signal.SIG_BLOCK if is_blocked else signal.SIG_UNBLOCK
        signal.pthread_sigmask(how, {signal.SIGINT})


def _start_worker() -> None:
    signal.signal(signal.SIGINT, _on_signal)
    signal.signal(signal.SIGTERM, _on_signal)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _block_ctrl_c(is_blocked=False)


def _run_batch(job: Callable[[Item], Result], batch: Sequence[Item]) -> list[Result]:
    global _is_busy
    try:
        _is_busy = True
        if _signals_received:
            raise KeyboardInterrupt
        return list(map(job, batch))
    finally:
        _is_busy = False
        if signal.SIGTERM in _signals_received:
            os._exit(1)


def _on_signal(number: int, _: object) -> None:
    """Stops the job by an exception, so that it removes its draft. SIGTERM then ends the worker."""
    is_first = not _signals_received  # a second must not cut the tidying short
    _signals_received.add(number)
    # If the exception lands in a finalizer, Python would print it. The batch then runs to its end.
    sys.unraisablehook = lambda _: None
    if _is_busy and is_first:
        raise KeyboardInterrupt
    if not _is_busy and number == signal.SIGTERM:
        os._exit(1)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
