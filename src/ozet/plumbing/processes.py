"""What the worker processes of a batch, a sweep and the service have in common."""

import math
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

THREADS = ContextVar("threads", default=0)
"""For each network that is loaded from here on; 0 for the usual number."""

_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


def usable_cores() -> int:
    """Within this process's affinity, and its container's quota."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min([len(affinity(0)) if affinity else os.cpu_count() or 1, *_quotas()])


def _quotas() -> Iterator[int]:
    """In cores, of its control group and each above it, in versions 2 and 1."""
    with suppress(OSError, ValueError):
        for line in _OWN_GROUPS.read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            if controllers and "cpu" not in controllers.split(","):
                continue
            group = Path(name.lstrip("/"))
            files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
            for folder in (_GROUPS / controllers / one for one in (group, *group.parents)):
                with suppress(OSError, ValueError):  # No such file, or "max".
                    quota, period = " ".join((folder / file).read_text() for file in files).split()
                    if int(quota) > 0:
                        yield math.ceil(int(quota) / int(period))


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
