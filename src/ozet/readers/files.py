"""Articles from files and folders."""

from collections.abc import Iterator
from pathlib import Path

from ozet.errors import InputError, first_line
from ozet.limits import MOST_FILE_BYTES, check_file_size

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
# Where browsers put a saved page's pictures and scripts.
_PAGE_FOLDERS = ("_files", "_dosyalar")


def read_file(path: Path) -> bytes:
    try:
        check_file_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(first_line(error)) from None
    check_file_size(len(data))  # A pipe has no size until it is read.
    return data


def list_files(folder: Path) -> Iterator[Path]:
    """All below `folder`, by name, but for what the system, Word or a browser put there.

    A folder that cannot be listed comes as itself, so that reading it names the cause.
    """
    try:
        names = sorted(path.name for path in folder.iterdir())
    except OSError:
        yield folder
        return
    pages = {Path(name).stem for name in names if name.lower().endswith((".html", ".htm"))}
    assets = {page + suffix for page in pages for suffix in _PAGE_FOLDERS}
    for name in names:
        path = folder / name
        if name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES or name in assets:
            continue
        if path.is_dir() and not path.is_symlink():
            yield from list_files(path)
        else:
            yield path
