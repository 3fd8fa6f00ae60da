"""What a batch does to each record, in whichever process."""

from dataclasses import dataclass
from typing import Any

from ozet.corpus.records import BadRecord, Record
from ozet.corpus.writing import json_line
from ozet.errors import with_flags
from ozet.languages.known import Language
from ozet.selection.length import Length
from ozet.storage.portable import Portable
from ozet.summarizer import summarize_document
from ozet.text.document import make_document

FORMAT_VERSION = 1

_FIELDS = ("language", "model", "summary", "selected", "warnings")

Chunk = list[Record | BadRecord]


@dataclass(frozen=True)
class Task:
    model: Portable
    length: Length
    language: Language | None

    def lines(self, chunk: Chunk) -> list[bytes]:
        return [
            json_line({"id": one.id, **self._fields(one), "format_version": FORMAT_VERSION})
            for one in chunk
        ]

    def _fields(self, record: Record | BadRecord) -> dict[str, Any]:
        if isinstance(record, BadRecord):
            return {"error": f"{record.place}: {with_flags(record.problem)}"}
        document = make_document(record.article, self.language)
        summary = summarize_document(document, self.model.scorer, self.length)
        return {name: getattr(summary, name) for name in _FIELDS}
