"""A file that grows by whole lines, from one writer at a time."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ozet.errors import OzetError
from ozet.plumbing.atomic import writing

STANDARD_OUTPUT = Path("-")


@contextmanager
def locked(lock: Path, refusal: str) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(lock, timeout=0))
        except Timeout:
            raise OzetError(refusal) from None
        except NotImplementedError:  # Not every file system has locks.
            pass
        yield


class Appender:
    """The file is made by the first change to it. It may be a pipe, a device or `-`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_stream = path == STANDARD_OUTPUT or (path.exists() and not path.is_file())
        self._file: io.FileIO | None = None

    def keep(self, size: int) -> None:
        """Drop all after the first `size` bytes."""
        with writing(self.path):
            self._open().truncate(size)

    def add(self, line: bytes) -> None:
        """If the disk fills, the file still ends with a whole line."""
        with writing(self.path):
            if self.path == STANDARD_OUTPUT:
                _print(line)
                return
            file, written = self._open(), 0
            try:
                while written < len(line):
                    written += file.write(line[written:])
            except OSError:
                with suppress(OSError):
                    file.truncate(file.tell() - written)
                raise

    def sync(self) -> None:
        if self._file and not self.is_stream:
            with writing(self.path):
                os.fsync(self._file.fileno())

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _open(self) -> io.FileIO:
        self._file = self._file or io.FileIO(self.path, "a")
        return self._file


def _print(line: bytes) -> None:
    try:
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        raise


@contextmanager
def appending(path: Path, writer: str) -> Iterator[Appender]:
    """`writer` names the kind of run, for the refusal that a second one gets."""
    appender, final = Appender(path), path.resolve()
    with ExitStack() as stack:
        if not appender.is_stream:
            with writing(path):
                final.parent.mkdir(parents=True, exist_ok=True)
                lock = final.with_name(f".{final.name}.lock")
                stack.enter_context(locked(lock, f"{path}: another {writer} is writing it"))
        stack.callback(appender.close)
        yield appender
        appender.sync()
