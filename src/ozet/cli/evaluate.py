"""`ozet evaluate`"""

import json
from enum import StrEnum
from typing import Annotated

from typer import Option

from ozet.cli import options
from ozet.cli.console import Bars, show, warn
from ozet.corpus.records import read_summarized
from ozet.evaluation import systems
from ozet.evaluation.report import make_report
from ozet.evaluation.tables import as_markdown, as_text
from ozet.selection.length import Length
from ozet.text.language import parse_language


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


def evaluate(
    corpus: options.Corpus,
    models: Annotated[
        list[str] | None,
        Option("--model", metavar="MODEL", help=f"oracle, {options.MODEL_HELP} May be repeated."),
    ] = None,
    sentences: options.Sentences = None,
    ratio: options.Ratio = None,
    words: options.Words = None,
    lang: options.Lang = "auto",
    stem_turkish: Annotated[
        bool, Option("--stem-turkish", help="Stem Turkish words. English is always stemmed.")
    ] = False,
    seed: Annotated[int, Option(min=0, metavar="N", help="For the intervals and the test.")] = 0,
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
) -> None:
    """Measure models against a corpus's summaries with ROUGE, beside LEAD."""
    length, language = Length(sentences, ratio, words), parse_language(lang)
    loaded = systems.load_systems(models or ["default"], length, stem_turkish=stem_turkish)
    records = read_summarized(corpus)
    with Bars() as track:
        evaluation = systems.evaluate(
            track(records, "Evaluating"), loaded, language=language, stem_turkish=stem_turkish
        )
    report = make_report(evaluation, length=length, stem_turkish=stem_turkish, seed=seed)
    for warning in report.warnings:
        warn(f"{corpus}: {warning}")
    if output_format == Format.JSON:
        show(json.dumps(report.to_dict(), ensure_ascii=False, indent=2))
    else:
        show(as_markdown(report) if output_format == Format.MARKDOWN else as_text(report))
