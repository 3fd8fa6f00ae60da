"""A batch's output: a file that grows by whole lines, and a note of the job that it belongs to."""

import io
import json
import logging
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ozet.atomic import write_whole
from ozet.corpus.records import BadRecord, Record
from ozet.errors import OptionError, OzetError, first_line

logger = logging.getLogger(__name__)

FORMAT_VERSION = 1

Existing = Literal["refuse", "overwrite", "resume"]
"""What to do about an output that has something in it."""


@dataclass(frozen=True)
class Output:
    path: Path
    file: io.FileIO

    def start(
        self, job: Mapping[str, Any], records: Iterator[Record | BadRecord], *, resume: bool
    ) -> int:
        """Take from `records` those that are written already, and count them."""
        if resume and _has_content(self.path):
            self._check_job(job)
            return self._skip_written(records)
        if self.path.is_file():
            self.file.truncate(0)
            note = {"format_version": FORMAT_VERSION, **job}
            write_whole(_note(self.path), json.dumps(note, indent=2).encode() + b"\n")
        return 0

    def _skip_written(self, records: Iterator[Record | BadRecord]) -> int:
        """A torn last line is dropped."""
        done = size = 0
        with self.path.open("rb") as lines:
            for line in lines:
                if not line.endswith(b"\n"):
                    break
                done, size = done + 1, size + len(line)
                if not _belongs(line, next(records, None)):
                    raise OzetError(
                        f"{self.path}: cannot resume: line {done} is not that of record {done}"
                    )
        self.file.truncate(size)
        logger.info("resuming after %d records", done)
        return done

    def add(self, line: bytes) -> None:
        """If the disk fills, the file still ends with a whole line."""
        written = 0
        try:
            while written < len(line):
                written += self.file.write(line[written:])
        except OSError as error:
            with suppress(OSError):
                self.file.truncate(self.file.tell() - written)
            raise _unwritable(self.path, error) from None

    def _check_job(self, job: Mapping[str, Any]) -> None:
        path = _note(self.path)
        try:
            stored = json.loads(path.read_bytes())
            version = stored["format_version"]
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise OptionError(f"{path}: cannot resume without it ({first_line(error)})") from None
        if version != FORMAT_VERSION:
            raise OptionError(f"{path}: this ozet reads version {FORMAT_VERSION}; upgrade ozet")
        if job["corpus"] is None or stored.get("corpus") is None:
            raise OptionError(f"{self.path}: cannot resume: a corpus from a pipe cannot be checked")
        if changed := [key for key, value in job.items() if stored.get(key) != value]:
            raise OptionError(
                f"{self.path}: cannot resume: it was begun with another {' and '.join(changed)}"
            )


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def check_free(path: Path, existing: Existing) -> None:
    if path.is_dir():
        raise OzetError(f"{path}: cannot write: it is a folder")
    if existing == "refuse" and _has_content(path):
        raise OptionError(f"{path}: exists; add --resume to go on with it, or --overwrite")


@contextmanager
def open_output(path: Path) -> Iterator[Output]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = io.FileIO(path, "a")
    except OSError as error:
        raise _unwritable(path, error) from None
    with file:
        if path.is_file():
            _lock(path, file)
        yield Output(path, file)
        if path.is_file():
            os.fsync(file.fileno())


def _lock(path: Path, file: io.FileIO) -> None:
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):  # Not every file system has locks.
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise OzetError(f"{path}: another batch is writing it") from None


def _belongs(line: bytes, record: Record | BadRecord | None) -> bool:
    try:
        return record is not None and json.loads(line)["id"] == record.id
    except (ValueError, TypeError, KeyError):
        return False


def _note(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.job")


def _unwritable(path: Path, error: OSError) -> OzetError:
    return OzetError(f"{path}: cannot write: {first_line(error)}")
