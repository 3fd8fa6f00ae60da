"""One task, run on many chunks in worker processes."""

import multiprocessing
import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from ozet.errors import OzetError
from ozet.plumbing.processes import start_worker, threads_each

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61  # More cannot be waited for at once.

_task: list[Callable[[Any], Any]] = []


class WorkerDiedError(OzetError):
    """A worker process ended before its work did."""


@contextmanager
def process_pool(
    task: Callable[[Chunk], Result], count: int
) -> Iterator[Callable[[Chunk], Callable[[], Result]]]:
    """Yields a function that submits a chunk, and returns one that waits for its result."""
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    with TemporaryDirectory(prefix="ozet-") as folder:
        # Sent through a pipe, a large task would block for ever on a worker that died starting.
        path = Path(folder, "task")
        path.write_bytes(pickle.dumps(task))
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(count, context, _start, (path, threads_each(count)))
        try:
            yield lambda chunk: pool.submit(_run, chunk).result
        except (BrokenProcessPool, BrokenPipeError):
            raise WorkerDiedError(
                "a worker died; if memory was short, try fewer `workers=`"
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


def _start(path: Path, threads: int) -> None:
    start_worker(threads)
    _task.append(pickle.loads(path.read_bytes()))


def _run(chunk: Any) -> Any:
    return _task[0](chunk)
