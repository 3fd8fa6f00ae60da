"""Summarize every record of a corpus into a JSON Lines file."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from ozet import __version__
from ozet.batch.lines import Chunk, Task, summary_lines
from ozet.batch.output import Existing, check_free, start_output
from ozet.batch.workers import Pending, Workers, cluster, processes, this_process
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import BadRecord, Record
from ozet.errors import OzetError, with_flags
from ozet.plumbing.appending import appending
from ozet.plumbing.progress import Counted, Track, untracked
from ozet.request import Request
from ozet.summarizer import Summarizer

_CHUNK_RECORDS = 8
_CHUNKS_AHEAD = 4

Records = Iterable[Record | BadRecord]


@dataclass
class Tally:
    records: int = 0
    failed: int = 0
    first_failure: BadRecord | None = None

    def counting(self, records: Records) -> Iterator[Record | BadRecord]:
        for record in records:
            self.records += 1
            if isinstance(record, BadRecord):
                self.failed += 1
                self.first_failure = self.first_failure or record
            yield record


def run_batch(
    corpus: Path,
    path: Path,
    summarizer: Summarizer,
    request: Request,
    where: int | str,
    *,
    existing: Existing = "refuse",
    reader: CorpusReader | None = None,
    track: Track = untracked,
) -> Tally:
    """One line for each record, in order. A bad record gets an `error` and stops nothing.

    `where` is a number of processes, or the address of a Dask scheduler.
    """
    check_free(path, existing)
    reader, tally = reader or CorpusReader(), Tally()
    is_pipe = corpus.exists() and not (corpus.is_file() or corpus.is_dir())
    size, digests = (
        (None, {"corpus": None}) if is_pipe else _survey(track(reader.records(corpus), "Reading"))
    )
    job = {
        **digests,
        **summarizer.identity(),
        **request.identity(),
        "version of ozet": __version__,
    }
    records = tally.counting(reader.records(corpus))
    task, is_begun = partial(summary_lines, summarizer, request), False
    try:
        with _workers(task, where, size) as workers, appending(path, "batch") as output:
            done = start_output(output, job, records, existing)
            is_begun = True
            lines: Iterable[bytes] = _lines(records, workers)
            for line in track(Counted(lines, size - done) if size else lines, "Summarizing", done):
                output.add(line)
    except OzetError as error:
        raise (
            OzetError(f"{error}; `resume=True` goes on") if is_begun and size else error
        ) from None
    return tally


def _survey(records: Records) -> tuple[int, dict[str, str | None]]:
    """How many there are, and digests of all that decides their lines."""
    size, digest, titles = 0, hashlib.sha256(), hashlib.sha256()
    for record in records:
        content = record.article if isinstance(record, Record) else _failure(record)
        digest.update(repr((record.id, content)).encode())
        titles.update(repr(isinstance(record, Record) and record.title).encode())
        size += 1
    return size, {"corpus": digest.hexdigest(), "set of titles": titles.hexdigest()}


def _failure(record: BadRecord) -> tuple[str, str]:
    return record.place, with_flags(record.problem)


def _workers(task: Task, where: int | str, size: int | None) -> AbstractContextManager[Workers]:
    if isinstance(where, str):
        return cluster(task, where)
    # A process must have enough to do to repay starting it.
    count = min(where, size // (2 * _CHUNK_RECORDS)) if size else where
    return processes(task, count) if count > 1 else this_process(task)


def _lines(records: Iterator[Record | BadRecord], workers: Workers) -> Iterator[bytes]:
    """In order, and only a little ahead of what is written, so that memory stays flat."""
    pending: deque[Pending] = deque()
    while chunk := _next_chunk(records):
        pending.append(workers.submit(chunk))
        while len(pending) > workers.count() * _CHUNKS_AHEAD:
            yield from pending.popleft()()
    for wait in pending:
        yield from wait()


def _next_chunk(records: Iterator[Record | BadRecord]) -> Chunk:
    taken = islice(records, _CHUNK_RECORDS)
    return [replace(one, fields={}) if isinstance(one, Record) else one for one in taken]
