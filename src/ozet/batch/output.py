"""A batch's output, and the note of the job that it belongs to."""

import json
import logging
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from ozet.corpus.records import BadRecord, Record
from ozet.errors import OptionError, OzetError, first_line
from ozet.plumbing.appending import Appender
from ozet.plumbing.atomic import write_whole
from ozet.plumbing.versions import check_version, stamp

logger = logging.getLogger(__name__)

Existing = Literal["refuse", "overwrite", "resume"]
"""What to do about an output that has something in it."""


def check_free(path: Path, existing: Existing) -> None:
    if path.is_dir():
        raise OzetError(f"{path}: cannot write: it is a folder")
    if existing == "refuse" and _has_content(path):
        raise OptionError(
            f"{path}: exists; add `resume=True` to go on with it, or `overwrite=True`"
        )


def start_output(
    output: Appender,
    job: Mapping[str, Any],
    records: Iterator[Record | BadRecord],
    existing: Existing,
) -> int:
    """Take from `records` those that are written already, and count them."""
    check_free(output.path, existing)
    if existing == "resume" and _has_content(output.path):
        _check_job(output.path, job)
        return _skip_written(output, records)
    if not output.is_stream:
        output.keep(0)
        note = json.dumps({**stamp("batch"), **job}, indent=2)
        write_whole(_note(output.path), f"{note}\n".encode())
    return 0


def _skip_written(output: Appender, records: Iterator[Record | BadRecord]) -> int:
    """A torn last line is dropped."""
    done = size = 0
    with output.path.open("rb") as lines:
        for line in lines:
            if not line.endswith(b"\n"):
                break
            done, size = done + 1, size + len(line)
            if not _belongs(line, next(records, None)):
                raise OzetError(
                    f"{output.path}: cannot resume: line {done} is not that of record {done}"
                )
    output.keep(size)
    logger.info("resuming after %d records", done)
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


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _belongs(line: bytes, record: Record | BadRecord | None) -> bool:
    try:
        return record is not None and json.loads(line)["id"] == record.id
    except (ValueError, TypeError, KeyError):
        return False


def _note(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.job")
