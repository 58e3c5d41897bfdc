"""Where the arena's tasks run: in this process, in a pool of its own, or on any executor."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import TypeVar

Result = TypeVar("Result")

# Tasks handed out at once: enough to fill a large cluster, and no burden in a run of millions.
_AHEAD = 2048
_MOST_ON_WINDOWS = 61


def every_core() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    cores = os.cpu_count() or 1
    return min(cores, _MOST_ON_WINDOWS) if os.name == "nt" else cores


def on_executor(
    task: Callable[[int], Result], numbers: range, executor: Executor
) -> Generator[Result, None, None]:
    """Yield the results in order. Closing cancels what has not begun, and leaves the executor."""
    pending: deque[Future[Result]] = deque()
    try:
        yield from _in_order(task, numbers, executor, pending)
    finally:
        for future in reversed(pending):
            future.cancel()


def on_cores(
    task: Callable[[int], Result], numbers: range, workers: int
) -> Generator[Result, None, None]:
    """Yield the results in order. Closing ends the workers at once. One worker is this process."""
    if workers == 1:
        yield from map(task, numbers)
        return
    try:
        pickle.dumps(task)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        advice = "define its factory at the top of a module, or pass workers=1"
        raise ValueError(
            f"a player cannot be sent to other processes ({error}): {advice}"
        ) from None
    with _pool(min(workers, len(numbers))) as pool:
        yield from _in_order(task, numbers, pool, deque())


def _in_order(
    task: Callable[[int], Result],
    numbers: range,
    executor: Executor,
    pending: deque[Future[Result]],
) -> Iterator[Result]:
    for number in numbers:
        pending.append(executor.submit(task, number))
        while pending and (len(pending) >= _AHEAD or pending[0].done()):
            yield pending[0].result()
            pending.popleft()
    while pending:
        yield pending[0].result()
        pending.popleft()


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    listener, alarm = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(listener,))
    with listener, alarm, pool:
        try:
            yield pool
        except BaseException:
            alarm.send_bytes(b"stop")  # else the pool would wait for a player that never answers
            raise


def _start_worker(listener: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    sys.stdout = sys.stderr  # what a player prints is no part of the report
    threading.Thread(target=_end_with_parent, args=(listener,), daemon=True).start()


def _end_with_parent(listener: Connection) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([listener, parent.sentinel])
    os._exit(1)
