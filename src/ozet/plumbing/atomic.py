"""Write a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ozet.errors import OzetError, first_line


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(data)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OzetError(f"{path}: cannot write: {first_line(error)}") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which becomes `path` if the block ends without an error."""
    with writing(path):
        if path.is_dir():
            raise OzetError(f"{path}: cannot write: it is a folder")
        if path.exists() and not path.is_file():
            yield path  # A pipe or a device cannot be replaced.
            return
        final = path.resolve()
        final.parent.mkdir(parents=True, exist_ok=True)
        partial = final.with_name(f".{final.name}.{os.getpid()}.partial")
        try:
            yield partial
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(final)
        finally:
            partial.unlink(missing_ok=True)
