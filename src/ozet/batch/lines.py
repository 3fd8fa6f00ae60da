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

_LEFT_OUT = ("text", "sentences", "title")

Chunk = list[Record | BadRecord]
Task = Callable[[Chunk], list[bytes]]


def summary_lines(summarizer: Summarizer, request: Request, chunk: Chunk) -> list[bytes]:
    def fields(record: Record | BadRecord) -> dict[str, Any]:
        if isinstance(record, BadRecord):
            return {"error": f"{record.place}: {with_flags(record.problem)}"}
        own = replace(request, title=record.title, query=record.query or request.query)
        summary = summarizer.answer(record.article, own)
        found = replace(summary, sentences=[]).to_dict()  # It would copy every sentence.
        return {name: value for name, value in found.items() if name not in _LEFT_OUT}

    return [json_line({"id": one.id, **fields(one), **stamp("batch")}) for one in chunk]
