"""`ozet evaluate`"""

import json
from enum import StrEnum
from typing import Annotated

from typer import Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import show, warn
from ozet.cli.corpus_options import Corpus, SkippingReader
from ozet.cli.groups import with_groups
from ozet.evaluation.run import evaluate as evaluate_corpus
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
    request: options.Asked,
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
            models or ["default"],
            request,
            stem_turkish=stem_turkish,
            checkpoints=checkpoints,
            seed=seed,
            reader=reader,
            track=track,
        )
    for warning in report.warnings:
        warn(f"{corpus}: {warning}")
    if output_format == Format.JSON:
        show(json.dumps(report.to_dict(), ensure_ascii=False, indent=2))
    else:
        show(as_markdown(report) if output_format == Format.MARKDOWN else as_text(report))
