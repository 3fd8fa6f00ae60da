"""What the worker processes of a batch, a sweep and the service have in common."""

import os
import signal
import threading
from contextvars import ContextVar

THREADS = ContextVar("threads", default=0)
"""For each network that is loaded from here on; 0 for the usual number."""


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def threads_each(workers: int) -> int:
    return max(1, usable_cores() // workers)


def start_worker(threads: int = 0) -> None:
    """Leave Ctrl-C to the parent, and end if it dies: an orphan would go on working unseen."""
    THREADS.set(threads)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
