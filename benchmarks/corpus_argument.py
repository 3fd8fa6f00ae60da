"""The CORPUS[:N] argument that several benchmarks take."""

from pathlib import Path


def split_corpus(argument: str) -> tuple[Path, int | None]:
    """The file, and the number of sentences if one is given."""
    path, _, count = argument.rpartition(":")
    return (Path(path), int(count)) if count.isdigit() else (Path(argument), None)
