"""Summarize every record of a corpus into JSON Lines or a spreadsheet."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from ozet import __version__
from ozet.batch.forms import Delimited, GzippedLines, Lines, Result
from ozet.batch.lines import Chunk, Task, summary_lines
from ozet.batch.output import Existing, Output
from ozet.batch.survey import Survey, survey
from ozet.batch.table import MOST_COLUMNS, MOST_ROWS, Table
from ozet.batch.workers import Pending, Workers, cluster, processes, this_process
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import BadRecord, Record
from ozet.errors import OptionError, OzetError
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
    """One line or row for each record, in order. A bad record gets an `error` and stops nothing.

    `where` is a number of processes, or the address of a Dask scheduler.
    """
    output, tally = Output.of(path, existing), Tally()
    read: Callable[[], Records] = partial((reader or CorpusReader()).records, corpus)
    is_pipe = corpus.exists() and not (corpus.is_file() or corpus.is_dir())
    if is_pipe and output.is_table:  # Its header must know every record's columns.
        read, is_pipe = list(read()).copy, False
    found = None if is_pipe else survey(track(read(), "Reading"), with_cells=output.is_table)
    job = {
        **(found.digests if found else {"corpus": None}),
        **summarizer.identity(),
        **request.identity(),
        "format": output.format,
        "version of ozet": __version__,
    }
    task, size = partial(summary_lines, summarizer, request), found.size if found else None
    table = _table(output, found, task) if found and output.is_table else None
    form, records, can_resume = _form(output, table), tally.counting(read()), False
    try:
        with _workers(task, where, size) as workers, appending(output.growing, "batch") as file:
            done = output.start(file, form, job, records)
            can_resume = bool(size) and not file.is_stream
            results: Iterable[Result] = _results(records, workers)
            results = track(Counted(results, size - done) if size else results, "Summarizing", done)
            for block in form.blocks(iter(results)):
                file.add(block)
            if table and output.format == "xlsx" and output.growing.exists():
                file.close()
                _finish_workbook(output, table, track(read(), "Writing"))
    except OzetError as error:
        raise (OzetError(f"{error}; `resume=True` goes on") if can_resume else error) from None
    return tally


def _table(output: Output, found: Survey, task: Task) -> Table:
    table = Table(found.columns, task([found.sample])[0], cuts=output.format == "xlsx")
    if output.format == "xlsx" and (found.size >= MOST_ROWS or len(table.header) > MOST_COLUMNS):
        raise OptionError(
            f"{output.path}: a sheet holds {MOST_ROWS - 1:,} records and {MOST_COLUMNS:,} columns; "
            "write .csv or .jsonl.gz"
        )
    return table


def _form(output: Output, table: Table | None) -> Lines:
    if table and output.format != "xlsx":
        return Delimited(table, ";" if output.format == "csv" else "\t")
    return GzippedLines() if output.format == "gz" else Lines()


def _finish_workbook(output: Output, table: Table, records: Records) -> None:
    from ozet.batch.workbook import write_workbook

    with output.growing.open("rb") as lines:
        write_workbook(output.path, table.header, map(table.row, records, lines))
    output.growing.unlink()


def _workers(task: Task, where: int | str, size: int | None) -> AbstractContextManager[Workers]:
    if isinstance(where, str):
        return cluster(task, where)
    # A process must have enough to do to repay starting it.
    count = min(where, size // (2 * _CHUNK_RECORDS)) if size else where
    return processes(task, count) if count > 1 else this_process(task)


def _results(records: Iterator[Record | BadRecord], workers: Workers) -> Iterator[Result]:
    """In order, and only a little ahead of what is written, so that memory stays flat."""
    pending: deque[tuple[Chunk, Pending]] = deque()
    while (chunk := list(islice(records, _CHUNK_RECORDS))) or pending:
        if chunk:
            pending.append((chunk, workers.submit(list(map(_lightened, chunk)))))
        while len(pending) > (workers.count() * _CHUNKS_AHEAD if chunk else 0):
            sent, wait = pending.popleft()
            yield from zip(sent, wait(), strict=True)


def _lightened(record: Record | BadRecord) -> Record | BadRecord:
    """Without what a worker has no use for."""
    record = replace(record, cells={})
    return replace(record, fields={}) if isinstance(record, Record) else record
