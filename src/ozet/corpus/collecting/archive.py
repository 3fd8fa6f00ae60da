"""The corpus that is being collected: what it has, and adding to it."""

import json
import re
from collections.abc import Mapping
from typing import Any, BinaryIO

from ozet.corpus.duplicates import fingerprint
from ozet.corpus.writing import json_line
from ozet.errors import InputError
from ozet.plumbing.appending import Appender

_TRACKING = re.compile(r"(?<=[?&])(?:utm_\w+|fbclid|gclid)=[^&]*&?")


def bare_url(url: str) -> str:
    """Without its fragment and its tracking parameters."""
    return _TRACKING.sub("", url.strip().partition("#")[0]).rstrip("?&")


class Archive:
    """Each record is on disk as soon as it is added, so an interrupted run loses nothing."""

    def __init__(self, output: Appender) -> None:
        self._output, self._path = output, output.path
        self.urls: set[str] = set()
        self._texts: set[bytes] = set()
        self._summaries: set[bytes] = set()
        self._separator = b""
        if self._path.exists():
            with self._path.open("rb") as file:
                self._load(file)

    def has_text(self, text: str) -> bool:
        return fingerprint(text) in self._texts

    def has_summary(self, summary: str) -> bool:
        return fingerprint(summary) in self._summaries

    def add(self, fields: Mapping[str, Any]) -> None:
        self._output.add(self._separator + json_line(fields))
        self._output.sync()
        self._separator = b""
        self._remember(fields)

    def _load(self, file: BinaryIO) -> None:
        for number, line in enumerate(file, start=1):
            try:
                if line.strip():
                    self._remember(json.loads(line))
            except (ValueError, TypeError, KeyError, AttributeError):
                if line.startswith(b'{"id": "http') and not line.endswith(b"\n"):
                    # A killed run's last record, which is collected again.
                    self._output.keep(file.tell() - len(line))
                    return
                raise InputError(
                    f"{self._path}, line {number}: not a collected record; write to another file"
                ) from None
            self._separator = b"" if line.endswith(b"\n") else b"\n"

    def _remember(self, fields: Mapping[str, Any]) -> None:
        self.urls |= {bare_url(fields["url"]), str(fields.get("id"))}
        self._texts.add(fingerprint(fields["text"]))
        self._summaries.add(fingerprint(fields.get("summary") or ""))
