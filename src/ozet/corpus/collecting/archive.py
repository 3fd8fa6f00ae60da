"""The corpus that is being collected: what it has, and adding to it."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from ozet.corpus.duplicates import fingerprint
from ozet.corpus.writing import json_line
from ozet.errors import InputError, OptionError, OzetError, first_line

_TRACKING = re.compile(r"(?<=[?&])(?:utm_\w+|fbclid|gclid)=[^&]*&?")


def bare_url(url: str) -> str:
    """Without its fragment and its tracking parameters."""
    return _TRACKING.sub("", url.strip().partition("#")[0]).rstrip("?&")


class Archive:
    """Each record is on disk as soon as it is added, so an interrupted run loses nothing."""

    def __init__(self, path: Path) -> None:
        if path.suffix == ".gz":
            raise OptionError(f"{path}: a collected corpus grows, so it cannot be gzipped")
        self._path = path
        self.urls: set[str] = set()
        self._texts: set[bytes] = set()
        self._summaries: set[bytes] = set()
        self._size = 0
        """Of the whole records."""
        self._separator = b""
        if path.exists():
            with path.open("rb") as file:
                self._load(file)

    def has_text(self, text: str) -> bool:
        return fingerprint(text) in self._texts

    def has_summary(self, summary: str) -> bool:
        return fingerprint(summary) in self._summaries

    def add(self, fields: Mapping[str, Any]) -> None:
        line = self._separator + json_line(fields)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.truncate(self._size)
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                os.truncate(self._path, self._size)
            raise OzetError(f"{self._path}: cannot write: {first_line(error)}") from None
        self._size, self._separator = self._size + len(line), b""
        self._remember(fields)

    def _load(self, file: BinaryIO) -> None:
        for number, line in enumerate(file, start=1):
            try:
                if line.strip():
                    self._remember(json.loads(line))
            except (ValueError, TypeError, KeyError, AttributeError):
                if line.startswith(b'{"id": "http') and not line.endswith(b"\n"):
                    return  # A killed run's last record, which the next one replaces.
                raise InputError(
                    f"{self._path}, line {number}: not a collected record; write to another file"
                ) from None
            self._size += len(line)
            self._separator = b"" if line.endswith(b"\n") else b"\n"

    def _remember(self, fields: Mapping[str, Any]) -> None:
        self.urls |= {bare_url(fields["url"]), str(fields.get("id"))}
        self._texts.add(fingerprint(fields["text"]))
        self._summaries.add(fingerprint(fields.get("summary") or ""))
