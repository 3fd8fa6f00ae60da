"""Summarize every record of a corpus into a JSON Lines file."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ozet.atomic import replacing
from ozet.corpus.records import BadRecord, Record
from ozet.scoring.scores import Scorer
from ozet.selection.length import Length
from ozet.summarizer import summarize_document
from ozet.text.document import make_document
from ozet.text.language import Language

FORMAT_VERSION = 1

_FIELDS = ("language", "model", "summary", "selected", "warnings")


@dataclass
class Outcome:
    records: int = 0
    failed: int = 0
    first_failure: BadRecord | None = None


def run_batch(
    records: Iterable[Record | BadRecord],
    output: Path,
    *,
    scorer: Scorer,
    length: Length,
    language: Language | None,
) -> Outcome:
    """One line for each record, in order. A bad record gets an `error` and stops nothing."""
    outcome = Outcome()
    # A lone surrogate, which JSON input can hold, goes back out as its JSON escape.
    with (
        replacing(output) as partial,
        partial.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file,
    ):
        for record in records:
            outcome.records += 1
            line: dict[str, Any] = {"id": record.id}
            if isinstance(record, BadRecord):
                outcome.failed += 1
                outcome.first_failure = outcome.first_failure or record
                line["error"] = f"{record.place}: {record.problem}"
            else:
                summary = summarize_document(
                    make_document(record.article, language), scorer, length
                )
                line |= {name: getattr(summary, name) for name in _FIELDS}
            print(
                json.dumps(line | {"format_version": FORMAT_VERSION}, ensure_ascii=False), file=file
            )
    return outcome
