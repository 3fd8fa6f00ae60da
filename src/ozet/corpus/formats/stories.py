"""CNN/DailyMail's `.story` files: an article, then `@highlight` before each summary line."""

import re
from collections.abc import Iterator
from pathlib import Path

from ozet.corpus.formats.rows import Row
from ozet.errors import InputError
from ozet.readers.decoding import decode
from ozet.readers.files import list_files, read_file

SUFFIX = ".story"

_HIGHLIGHT = re.compile(r"^@highlight[ \t\r]*$", re.MULTILINE)


def read_stories(path: Path, encoding: str | None) -> Iterator[Row]:
    """`path` is one story, or a folder with stories anywhere below it."""
    folder, files = (path, list_files(path)) if path.is_dir() else (path.parent, iter([path]))
    is_empty = True
    for story in (file for file in files if file.suffix.lower() == SUFFIX or file.is_dir()):
        is_empty, place = False, str(story.relative_to(folder))
        try:
            text, *highlights = _HIGHLIGHT.split(decode(read_file(story), encoding))
        except InputError as error:
            yield Row(place, {"id": story.stem}, str(error))
            continue
        summary = "\n".join(" ".join(highlight.split()) for highlight in highlights)
        yield Row(place, {"id": story.stem, "text": text.strip(), "summary": summary})
    if is_empty:
        raise InputError(f"this folder has no {SUFFIX} files; for articles, use `ozet summarize`")
