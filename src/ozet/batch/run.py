"""Summarize every record of a corpus into a JSON Lines file."""

import multiprocessing
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from ozet.atomic import replacing
from ozet.corpus.records import BadRecord, Record
from ozet.corpus.writing import json_line
from ozet.errors import OzetError
from ozet.processes import follow_parent, usable_cores
from ozet.scoring.loading import THREADS, load_scorer
from ozet.scoring.scores import Scorer
from ozet.selection.length import Length
from ozet.summarizer import summarize_document
from ozet.text.document import make_document
from ozet.text.language import Language

FORMAT_VERSION = 1

_FIELDS = ("language", "model", "summary", "selected", "warnings")
_CHUNK_RECORDS = 8
_CHUNKS_AHEAD = 4

Chunk = list[Record | BadRecord]


@dataclass
class Outcome:
    records: int = 0
    failed: int = 0
    first_failure: BadRecord | None = None

    def count(self, record: Record | BadRecord) -> None:
        self.records += 1
        if isinstance(record, BadRecord):
            self.failed += 1
            self.first_failure = self.first_failure or record


@dataclass(frozen=True)
class Task:
    model: str
    length: Length
    language: Language | None

    def lines(self, chunk: Chunk, scorer: Scorer | None = None) -> bytes:
        """A worker has no `scorer` to give, and loads its own once."""
        scorer = scorer or _load_once(self.model)
        return b"".join(
            json_line({"id": one.id, **self._fields(one, scorer), "format_version": FORMAT_VERSION})
            for one in chunk
        )

    def _fields(self, record: Record | BadRecord, scorer: Scorer) -> dict[str, Any]:
        if isinstance(record, BadRecord):
            return {"error": f"{record.place}: {record.problem}"}
        document = make_document(record.article, self.language)
        summary = summarize_document(document, scorer, self.length)
        return {name: getattr(summary, name) for name in _FIELDS}


def run_batch(
    records: Iterable[Record | BadRecord], output: Path, task: Task, workers: int
) -> Outcome:
    """One line for each record, in order. A bad record gets an `error` and stops nothing."""
    outcome, scorer = Outcome(), load_scorer(task.model)
    with replacing(output) as partial, partial.open("wb") as file:
        chunks = _chunks(records, outcome)
        first = list(islice(chunks, max(workers, _CHUNKS_AHEAD)))
        if workers == 1 or len(first) < _CHUNKS_AHEAD:  # Too few to repay starting processes.
            file.writelines(task.lines(chunk, scorer) for chunk in chain(first, chunks))
        else:
            file.writelines(_in_workers(task, chain(first, chunks), min(workers, len(first))))
    return outcome


def _chunks(records: Iterable[Record | BadRecord], outcome: Outcome) -> Iterator[Chunk]:
    remaining = iter(records)
    while chunk := list(islice(remaining, _CHUNK_RECORDS)):
        for record in chunk:
            outcome.count(record)
        yield [replace(one, fields={}) if isinstance(one, Record) else one for one in chunk]


def _in_workers(task: Task, chunks: Iterable[Chunk], workers: int) -> Iterator[bytes]:
    """In order, and only a little ahead of what is written, so that memory stays flat."""
    context, threads = multiprocessing.get_context("spawn"), max(1, usable_cores() // workers)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (threads,))
    pending: deque[Future[bytes]] = deque()
    try:
        for chunk in chunks:
            pending.append(pool.submit(task.lines, chunk))
            if len(pending) >= workers * _CHUNKS_AHEAD:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    except BrokenProcessPool:
        raise OzetError("a worker died; if memory was short, try fewer --workers") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(threads: int) -> None:
    follow_parent()
    THREADS.set(threads)


@cache
def _load_once(model: str) -> Scorer:
    return load_scorer(model)
