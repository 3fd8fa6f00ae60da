"""`ozet batch`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from ozet.batch.output import Existing
from ozet.batch.run import run_batch
from ozet.batch.task import Task
from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import tell
from ozet.corpus.reading import CorpusReader
from ozet.errors import InputError, OptionError
from ozet.languages.known import parse_language
from ozet.plumbing.processes import usable_cores
from ozet.selection.length import Length
from ozet.storage.portable import Portable


def batch(
    corpus: options.Corpus,
    output: Annotated[Path, Option("-o", "--output", help="The JSON Lines file to write.")],
    sentences: options.Sentences = None,
    ratio: options.Ratio = None,
    words: options.Words = None,
    lang: options.Lang = "auto",
    model: options.Model = "default",
    device: options.Device = "cpu",
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes; one a core by default.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster instead.")
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Go on from where the output ends.")] = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the output.")] = False,
    text_column: options.TextColumn = None,
    summary_column: options.SummaryColumn = None,
    encoding: options.Encoding = None,
) -> None:
    """Summarize every record of a corpus, one line each, in order."""
    length, language = Length(sentences, ratio, words), parse_language(lang)
    options.refuse_overwriting(corpus, output)
    if resume and overwrite:
        raise OptionError("give --resume or --overwrite, not both")
    if workers and scheduler:
        raise OptionError("give --workers or --scheduler, not both")
    existing: Existing = "resume" if resume else "overwrite" if overwrite else "refuse"
    with Bars() as track:
        tally = run_batch(
            corpus,
            output,
            Task(Portable(model, device), length, language),
            scheduler or workers or usable_cores(),
            existing=existing,
            reader=CorpusReader(text_column, summary_column, encoding),
            track=track,
        )
    if failure := tally.first_failure:
        raise InputError(
            f"{corpus}, {failure.place}: {failure.problem}; {tally.failed} of "
            f'{tally.records} records failed, and have an "error" in {output}'
        )
    tell(f"wrote {tally.records} summaries to {output}")
