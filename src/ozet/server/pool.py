"""Worker processes, so that no article holds up the server, and no crash takes it down."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from ozet.errors import ModelError
from ozet.plumbing.processes import threads_each
from ozet.server.jobs import load_models

logger = logging.getLogger(__name__)


class Pool:
    """Each worker has an executor of its own: one that dies then costs only its own request."""

    def __init__(self, models: Mapping[str, str], workers: int) -> None:
        self._arguments = (dict(models), threads_each(workers))
        self._idle: asyncio.Queue[ProcessPoolExecutor] = asyncio.Queue()
        self._all = [self._new_worker() for _ in range(workers)]
        try:
            for started in [worker.submit(os.getpid) for worker in self._all]:
                started.result()
        except BrokenProcessPool:
            self.close()
            raise ModelError("a worker died while loading the models; was memory short?") from None
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def run(self, job: Callable[[], bytes]) -> bytes:
        """Raises BrokenProcessPool if `job` kills two workers."""
        with suppress(BrokenProcessPool):  # The worker may have died while it was idle.
            return await self._run_once(job)
        return await self._run_once(job)

    def close(self) -> None:
        """No answer is awaited any more, so a worker that is still busy is not waited for."""
        for process in multiprocessing.active_children():
            process.kill()
        for worker in self._all:
            worker.shutdown(cancel_futures=True)

    async def _run_once(self, job: Callable[[], bytes]) -> bytes:
        """If it is cancelled, a job that waits is dropped, and one at work keeps its worker."""
        working = asyncio.create_task(self._work(await self._idle.get(), job))
        # Or asyncio would log an error that nobody waits for, and that may quote the article.
        working.add_done_callback(lambda _: working.cancelled() or working.exception())
        return await asyncio.shield(working)

    async def _work(self, worker: ProcessPoolExecutor, job: Callable[[], bytes]) -> bytes:
        try:
            return await asyncio.wrap_future(worker.submit(job))
        except BrokenProcessPool:
            logger.warning("a worker died; starting another")
            self._all.remove(worker)
            self._all.append(worker := self._new_worker())
            raise
        finally:
            self._idle.put_nowait(worker)

    def _new_worker(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, context, load_models, self._arguments)
