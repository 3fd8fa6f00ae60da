"""Options of the commands that read a corpus."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.cli.groups import Group
from ozet.cli.options import Encoding
from ozet.corpus.reading import CorpusReader
from ozet.errors import OptionError

CORPUS_HELP = "JSON Lines, JSON, CSV, TSV, .xlsx, Parquet, or a folder of .story files."

Corpus = Annotated[Path, Argument(metavar="CORPUS", help=CORPUS_HELP)]
QueryColumn = Annotated[
    str | None, Option(metavar="NAME", help="The column with a query for each record.")
]


def _reader(
    text_column: Annotated[
        str | None, Option(metavar="NAME", help="The column with the articles.")
    ] = None,
    summary_column: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="The column with the summaries. Repeat for several each."),
    ] = None,
    sheet: Annotated[
        str | None, Option(metavar="NAME", help="A workbook's sheet, by its name or number.")
    ] = None,
    encoding: Encoding = None,
) -> CorpusReader:
    return CorpusReader(text_column, tuple(summary_column or ()), encoding, sheet=sheet)


Reader = Annotated[CorpusReader, Group(_reader)]


def _skipping_reader(
    reader: Reader,
    skip_bad: Annotated[
        bool, Option("--skip-bad", help="Warn of each bad record, and go on without it.")
    ] = False,
) -> CorpusReader:
    return replace(reader, skip_bad=skip_bad)


SkippingReader = Annotated[CorpusReader, Group(_skipping_reader)]


def refuse_overwriting(corpus: Path, output: Path) -> None:
    if output.is_file() and corpus.is_file() and output.samefile(corpus):
        raise OptionError(f"{output}: this is the corpus; write to another file")
