"""`ozet evaluate`"""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import show, warn
from ozet.cli.corpus_options import Corpus, QueryColumn, SkippingReader
from ozet.cli.groups import with_groups
from ozet.errors import OptionError
from ozet.evaluation.rouge import Combine, Rouge
from ozet.evaluation.run import evaluate_corpus
from ozet.evaluation.systems import LABELS, ORACLES
from ozet.evaluation.tables import as_markdown, as_text


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


@with_groups
def evaluate(
    *,
    corpus: Corpus,
    models: Annotated[
        list[str] | None,
        Option(
            "--model",
            metavar="MODEL",
            help=f"{', '.join(ORACLES)}, {LABELS}, {options.MODEL_HELP} May be repeated.",
        ),
    ] = None,
    systems: Annotated[
        list[str] | None,
        Option(
            "--system",
            metavar="[NAME=]FILE",
            help="Another system's summaries: one a line, or a table with summary and id. "
            "May be repeated.",
        ),
    ] = None,
    baseline: Annotated[
        str | None, Option(metavar="NAME", help="Measure gains against this, not LEAD.")
    ] = None,
    request: options.Asked,
    query_column: QueryColumn = None,
    combine: Annotated[
        Combine, Option(help="Of an article's several references: the best, or their mean.")
    ] = "best",
    stem_turkish: Annotated[
        bool, Option("--stem-turkish", help="Stem Turkish words. English is always stemmed.")
    ] = False,
    checkpoints: Annotated[
        bool,
        Option("--checkpoints", help="Also score each averaged checkpoint, and their mean ROUGE."),
    ] = False,
    seed: Annotated[int, Option(min=0, metavar="N", help="For the intervals and the test.")] = 0,
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
    reader: SkippingReader,
) -> None:
    """Measure models against a corpus's summaries with ROUGE, beside LEAD."""
    with Bars() as track:
        report = evaluate_corpus(
            corpus,
            {name: name for name in models or ["default"]},
            request,
            given=_by_name(systems or []),
            baseline=baseline,
            score=Rouge(combine, stem_turkish),
            checkpoints=checkpoints,
            seed=seed,
            reader=replace(reader, query_column=query_column),
            track=track,
        )
    for warning in report.warnings:
        warn(f"{corpus}: {warning}")
    if output_format == Format.JSON:
        show(json.dumps(report.to_dict(), ensure_ascii=False, indent=2))
    else:
        show(as_markdown(report) if output_format == Format.MARKDOWN else as_text(report))


def _by_name(systems: list[str]) -> dict[str, str]:
    """One that is given no name has its file's."""
    named: dict[str, str] = {}
    for system in systems:
        name, _, path = system.partition("=")
        if not (name and path) or Path(system).exists():
            name = path = system
        if named.setdefault(name, path) != path:
            raise OptionError(f"two systems are named {name}; give one another name")
    return named
