"""What a batch writes for each record, in whichever process."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ozet.corpus.records import BadRecord, Record
from ozet.corpus.writing import json_line
from ozet.errors import with_flags
from ozet.plumbing.versions import stamp
from ozet.request import Request
from ozet.summarizer import Summarizer

_FIELDS = ("language", "model", "summary", "selected", "warnings")

Chunk = list[Record | BadRecord]
Task = Callable[[Chunk], list[bytes]]


def summary_lines(summarizer: Summarizer, request: Request, chunk: Chunk) -> list[bytes]:
    def fields(record: Record | BadRecord) -> dict[str, Any]:
        if isinstance(record, BadRecord):
            return {"error": f"{record.place}: {with_flags(record.problem)}"}
        summary = summarizer.answer(record.article, replace(request, title=record.title))
        return {name: getattr(summary, name) for name in _FIELDS}

    return [json_line({"id": one.id, **fields(one), **stamp("batch")}) for one in chunk]
