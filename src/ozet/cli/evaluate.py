"""`ozet evaluate`"""

import json
from enum import StrEnum
from typing import Annotated

from typer import Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import show, warn
from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError, OptionError
from ozet.evaluation import measure
from ozet.evaluation.report import make_report
from ozet.evaluation.systems import LABELS, ORACLES, load_systems
from ozet.evaluation.tables import as_markdown, as_text
from ozet.languages.known import parse_language
from ozet.selection.length import Length


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


def evaluate(
    corpus: options.Corpus,
    models: Annotated[
        list[str] | None,
        Option(
            "--model",
            metavar="MODEL",
            help=f"{', '.join(ORACLES)}, {LABELS}, {options.MODEL_HELP} May be repeated.",
        ),
    ] = None,
    sentences: options.Sentences = None,
    ratio: options.Ratio = None,
    words: options.Words = None,
    lang: options.Lang = "auto",
    stem_turkish: Annotated[
        bool, Option("--stem-turkish", help="Stem Turkish words. English is always stemmed.")
    ] = False,
    checkpoints: Annotated[
        bool,
        Option("--checkpoints", help="Also score each averaged checkpoint, and their mean ROUGE."),
    ] = False,
    seed: Annotated[int, Option(min=0, metavar="N", help="For the intervals and the test.")] = 0,
    output_format: Annotated[Format, Option("--format", help="How to print.")] = Format.TEXT,
    text_column: options.TextColumn = None,
    summary_column: options.SummaryColumn = None,
    encoding: options.Encoding = None,
    skip_bad: options.SkipBad = False,
) -> None:
    """Measure models against a corpus's summaries with ROUGE, beside LEAD."""
    length, language = Length(sentences, ratio, words), parse_language(lang)
    loaded = load_systems(
        models or ["default"], length, stem_turkish=stem_turkish, checkpoints=checkpoints
    )
    if checkpoints and not loaded.means:
        raise OptionError("--checkpoints needs a model that was trained with checkpoints above 1")
    records = CorpusReader(text_column, summary_column, encoding, skip_bad).summarized(corpus)
    if LABELS in loaded.pickers and (places := [r.place for r in records if r.labels is None]):
        raise InputError(f'{corpus}, {places[0]}: --model labels needs "labels" in each record')
    with Bars() as track:
        evaluation = measure.evaluate(
            track(records, "Evaluating"), loaded, language=language, stem_turkish=stem_turkish
        )
    report = make_report(evaluation, length=length, stem_turkish=stem_turkish, seed=seed)
    for warning in report.warnings:
        warn(f"{corpus}: {warning}")
    if output_format == Format.JSON:
        show(json.dumps(report.to_dict(), ensure_ascii=False, indent=2))
    else:
        show(as_markdown(report) if output_format == Format.MARKDOWN else as_text(report))
