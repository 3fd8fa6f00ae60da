"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.errors import OptionError
from ozet.readers.decoding import check_encoding

MODEL_HELP = "default, fast, lead, lexrank, a model folder, or hf:OWNER/NAME."
CORPUS_HELP = "JSON Lines, JSON, CSV, TSV, Parquet, or a folder of .story files."


def _checked_encoding(name: str | None) -> str | None:
    return name and check_encoding(name)


Corpus = Annotated[Path, Argument(metavar="CORPUS", help=CORPUS_HELP)]
Encoding = Annotated[
    str | None,
    Option(
        "--encoding",
        metavar="NAME",
        callback=_checked_encoding,
        help="Of the input, such as cp1254; detected by default.",
    ),
]
TextColumn = Annotated[
    str | None, Option("--text-column", metavar="NAME", help="The column with the articles.")
]
SummaryColumn = Annotated[
    str | None, Option("--summary-column", metavar="NAME", help="The column with the summaries.")
]
SkipBad = Annotated[
    bool, Option("--skip-bad", help="Warn of each bad record, and go on without it.")
]
Model = Annotated[str, Option("--model", metavar="MODEL", help=MODEL_HELP)]
Device = Annotated[
    str, Option("--device", metavar="NAME", help="cpu, or if installed cuda, coreml or directml.")
]
Lang = Annotated[str, Option("--lang", metavar="auto|tr|en", help="The articles' language.")]
Sentences = Annotated[
    int | None,
    Option(
        "-n", "--sentences", metavar="N", help="Exactly N sentences, or all if there are fewer."
    ),
]
Ratio = Annotated[
    float | None, Option("--ratio", metavar="R", help="At most this share of the sentences.")
]
Overrides = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="One setting. May be repeated.")
]
Words = Annotated[int | None, Option("--words", metavar="W", help="At most W words.")]


def refuse_overwriting(corpus: Path, output: Path) -> None:
    if output.is_file() and corpus.is_file() and output.samefile(corpus):
        raise OptionError(f"{output}: this is the corpus; write to another file")
