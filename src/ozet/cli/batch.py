"""`ozet batch`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from ozet.batch.run import Task, run_batch
from ozet.cli import options
from ozet.cli.console import Bars, tell
from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError
from ozet.processes import usable_cores
from ozet.selection.length import Length
from ozet.text.language import parse_language


def batch(
    corpus: options.Corpus,
    output: Annotated[Path, Option("-o", "--output", help="The JSON Lines file to write.")],
    sentences: options.Sentences = None,
    ratio: options.Ratio = None,
    words: options.Words = None,
    lang: options.Lang = "auto",
    model: options.Model = "default",
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes; one a core by default.")
    ] = None,
    text_column: options.TextColumn = None,
    summary_column: options.SummaryColumn = None,
    encoding: options.Encoding = None,
) -> None:
    """Summarize every record of a corpus, one line each, in order."""
    length, language = Length(sentences, ratio, words), parse_language(lang)
    options.refuse_overwriting(corpus, output)
    reader = CorpusReader(text_column, summary_column, encoding)
    with Bars() as track:
        records = track(reader.records(corpus), "Summarizing")
        outcome = run_batch(
            records, output, Task(model, length, language), workers or usable_cores()
        )
    if failure := outcome.first_failure:
        raise InputError(
            f"{corpus}, {failure.place}: {failure.problem}; {outcome.failed} of "
            f'{outcome.records} records failed, and have an "error" in {output}'
        )
    tell(f"wrote {outcome.records} summaries to {output}")
