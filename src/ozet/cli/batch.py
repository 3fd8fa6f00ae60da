"""`ozet batch`"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from ozet.batch.output import Existing
from ozet.batch.run import run_batch
from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import tell
from ozet.cli.corpus_options import Corpus, QueryColumn, Reader, refuse_overwriting
from ozet.cli.groups import with_groups
from ozet.errors import InputError, OptionError
from ozet.plumbing.appending import STANDARD_OUTPUT
from ozet.plumbing.processes import usable_cores
from ozet.summarizer import Summarizer

_OUTPUT_HELP = ".jsonl, .jsonl.gz, .csv, .tsv or .xlsx; - for standard output."


@with_groups
def batch(
    *,
    corpus: Corpus,
    output: Annotated[Path, Option("-o", "--output", metavar="FILE", help=_OUTPUT_HELP)],
    request: options.Asked,
    query: options.Query = None,
    query_column: QueryColumn = None,
    keywords: options.Keywords = 0,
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
    reader: Reader,
) -> None:
    """Summarize every record of a corpus, one line or row each, in order."""
    refuse_overwriting(corpus, output)
    if resume and overwrite:
        raise OptionError("give --resume or --overwrite, not both")
    if workers and scheduler:
        raise OptionError("give --workers or --scheduler, not both")
    if query is not None and query_column is not None:
        raise OptionError("give --query or --query-column, not both")
    request = replace(request, query=query, keywords=keywords)
    existing: Existing = "resume" if resume else "overwrite" if overwrite else "refuse"
    with Bars() as track:
        tally = run_batch(
            corpus,
            output,
            Summarizer.load(model, device=device),
            request,
            scheduler or workers or usable_cores(),
            existing=existing,
            reader=replace(reader, query_column=query_column),
            track=track,
        )
    written = "standard output" if output == STANDARD_OUTPUT else output
    if failure := tally.first_failure:
        raise InputError(
            f"{corpus}, {failure.place}: {failure.problem}; {tally.failed} of "
            f'{tally.records} records failed, and have an "error" in {written}'
        )
    tell(f"wrote {tally.records} summaries to {written}")
