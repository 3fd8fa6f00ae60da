"""Where a batch's chunks are summarized: here, in worker processes, or on a Dask cluster."""

import logging
import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from ozet.batch.lines import Chunk, Task
from ozet.errors import OzetError, first_line
from ozet.plumbing.extras import require
from ozet.plumbing.processes import THREADS, start_worker, threads_each

logger = logging.getLogger(__name__)

Pending = Callable[[], list[bytes]]
"""Waits for a chunk's lines."""

_MOST_ON_WINDOWS = 61  # More cannot be waited for at once.

_task: list[Task] = []


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Chunk], Pending]
    count: Callable[[], int]
    """How many there are now."""


@contextmanager
def this_process(task: Task) -> Iterator[Workers]:
    yield Workers(lambda chunk: partial(task, chunk), lambda: 0)


@contextmanager
def processes(task: Task, count: int) -> Iterator[Workers]:
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, context, _start_process, (task, threads_each(count)))
    try:
        yield Workers(lambda chunk: pool.submit(_in_process, chunk).result, lambda: count)
    except (BrokenProcessPool, BrokenPipeError):
        raise OzetError("a worker died; if memory was short, try fewer `workers=`") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_process(task: Task, threads: int) -> None:
    start_worker(threads)
    _task.append(task)


def _in_process(chunk: Chunk) -> list[bytes]:
    return _task[0](chunk)


@contextmanager
def cluster(task: Task, address: str) -> Iterator[Workers]:
    """The scheduler hands a dead worker's chunks to the others."""
    require("cluster", "`scheduler=`")
    from distributed import Client, KilledWorker

    for name in ("distributed", "distributed.client"):  # Dask gives each a level of its own.
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OzetError(f"{address}: no Dask scheduler answers ({first_line(error)})") from None

    def threads() -> int:
        return max(1, client.scheduler_info()["total_threads"])

    with client:
        if not client.nthreads():
            logger.warning("%s: waiting for a worker to join", address)
        # As a task's result, the model reaches each worker once, and outlives any of them.
        sent = client.submit(_arrived, task, pure=False)

        def submit(chunk: Chunk) -> Pending:
            future = client.submit(_on_cluster, sent, _Opaque(chunk), pure=False)
            return partial(_collect, future.result, address)

        try:
            yield Workers(submit, threads)
        except (KilledWorker, CancelledError) as error:
            raise OzetError(f"{address}: the cluster failed ({first_line(error)})") from None


@dataclass
class _Opaque:
    """Dask would search a plain list for tasks."""

    chunk: Chunk


def _arrived(task: Task) -> Task:
    return task


def _on_cluster(task: Task, given: _Opaque) -> list[bytes]:
    THREADS.set(1)
    return task(given.chunk)


def _collect(result: Pending, address: str) -> list[bytes]:
    try:
        return result()
    except OSError as error:
        raise OzetError(f"{address}: the cluster failed ({first_line(error)})") from None
