"""What the worker processes of a batch, a sweep and the service have in common."""

import multiprocessing
import os
import signal
import threading


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def threads_each(workers: int) -> int:
    return max(1, usable_cores() // workers)


def follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end if it dies: an orphan would go on working unseen."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
