"""A batch's output, and the note of the job that it belongs to."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from zipfile import is_zipfile

from ozet.batch.forms import Lines
from ozet.corpus.records import BadRecord, Record
from ozet.errors import OptionError, OzetError, first_line
from ozet.plumbing.appending import STANDARD_OUTPUT, Appender
from ozet.plumbing.atomic import write_whole
from ozet.plumbing.extras import require
from ozet.plumbing.versions import check_version, stamp

logger = logging.getLogger(__name__)

Existing = Literal["refuse", "overwrite", "resume"]
"""What to do about an output that has something in it."""

_FORMATS = ("gz", "csv", "tsv", "xlsx")
_UNWRITTEN = (".xls", ".xlsm", ".xlsb", ".ods", ".parquet", ".csv.gz", ".tsv.gz", ".xlsx.gz")


@dataclass(frozen=True)
class Output:
    path: Path
    existing: Existing
    format: str | None
    """None for JSON Lines."""

    @classmethod
    def of(cls, path: Path, existing: Existing) -> "Output":
        """Its format follows its extension. Raises if it cannot be written."""
        extension = path.suffix.lower().removeprefix(".")
        output = cls(path, existing, extension if extension in _FORMATS else None)
        is_unwritten = path.name.lower().endswith(_UNWRITTEN)
        if path == STANDARD_OUTPUT and existing == "resume":
            raise OptionError("`resume=True` needs a file, not standard output")
        if (output.format or is_unwritten) and existing == "resume" and _is_plain(path):
            logger.warning("%s: an older ozet began it as JSON Lines, so it goes on as that", path)
            return cls(path, existing, None)
        if is_unwritten:
            raise OptionError(f"{path}: the output can be .jsonl, .jsonl.gz, .csv, .tsv or .xlsx")
        if output.format == "xlsx":
            require("documents", f"{path}: a workbook")
        output.check_free()
        return output

    @property
    def is_table(self) -> bool:
        return self.format in ("csv", "tsv", "xlsx")

    @property
    def growing(self) -> Path:
        """A workbook cannot be added to, so its results wait in JSON Lines until the last."""
        return self.path.with_name(f"{self.path.name}.part") if self.format == "xlsx" else self.path

    def check_free(self) -> None:
        if self.path != STANDARD_OUTPUT and self.path.is_dir():
            raise OzetError(f"{self.path}: cannot write: it is a folder")
        taken = next(filter(_has_content, (self.path, self.growing)), None)
        if taken and self.existing == "refuse":
            raise OptionError(
                f"{taken}: exists; add `resume=True` to go on with it, or `overwrite=True`"
            )

    def start(
        self,
        appender: Appender,
        form: Lines,
        job: Mapping[str, Any],
        records: Iterator[Record | BadRecord],
    ) -> int:
        """Take from `records` those that are written already, and count them."""
        self.check_free()
        if self.existing == "resume" and any(map(_has_content, (self.path, self.growing))):
            _check_job(self.path, job)
            if self.growing.exists() or is_zipfile(self.path):
                is_growing = self.growing.exists()
                done = (
                    _skip_written(appender, form, records)
                    if is_growing
                    else sum(1 for _ in records)
                )
                logger.info("resuming after %d records", done)
                return done
        if not appender.is_stream:
            appender.keep(0)
            note = json.dumps({**stamp("batch"), **job}, indent=2)
            write_whole(_note(self.path), f"{note}\n".encode())
        appender.add(form.head())
        return 0


def _skip_written(output: Appender, form: Lines, records: Iterator[Record | BadRecord]) -> int:
    """A torn last block is dropped."""
    done, head = 0, form.head()
    with output.path.open("rb") as file:
        if not head.startswith(found := file.read(len(head))):
            raise OzetError(f"{output.path}: cannot resume: its header was changed")
        size = len(found)
        for block_size, entries in form.read(file):
            size += block_size
            for entry in entries:
                done += 1
                if not _belongs(form, entry, next(records, None)):
                    place = f"row {done + 1}" if head else f"line {done}"
                    raise OzetError(
                        f"{output.path}: cannot resume: {place} is not that of record {done}"
                    )
    output.keep(size)
    output.add(head[len(found) :])
    return done


def _check_job(output: Path, job: Mapping[str, Any]) -> None:
    path = _note(output)
    try:
        stored = json.loads(path.read_bytes())
        check_version(stored["format_version"], "batch", path, OptionError)
    except (OSError, json.JSONDecodeError, UnicodeError, TypeError, KeyError) as error:
        raise OptionError(f"{path}: cannot resume without it ({first_line(error)})") from None
    if job["corpus"] is None or stored.get("corpus") is None:
        raise OptionError(f"{output}: cannot resume: a corpus from a pipe cannot be checked")
    stored.setdefault("set of titles", job["set of titles"])  # Release 0.1 read none.
    if changed := [key for key, value in job.items() if stored.get(key) != value]:
        raise OptionError(
            f"{output}: cannot resume: it was begun with another {' and '.join(changed)}"
        )


def _is_plain(path: Path) -> bool:
    """Release 0.1 wrote JSON Lines under any name, and its note has no format."""
    with suppress(OSError, ValueError, AttributeError):
        return _has_content(path) and json.loads(_note(path).read_bytes()).get("format") is None
    return False


def _has_content(path: Path) -> bool:
    return path != STANDARD_OUTPUT and path.is_file() and path.stat().st_size > 0


def _belongs(form: Lines, entry: bytes, record: Record | BadRecord | None) -> bool:
    try:
        return record is not None and form.belongs(entry, record)
    except (ValueError, TypeError, KeyError):
        return False


def _note(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.job")
