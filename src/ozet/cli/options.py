"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.errors import OptionError

MODEL_HELP = "default, fast, lead, lexrank, a model folder, or hf:OWNER/NAME."

Corpus = Annotated[Path, Argument(metavar="CORPUS", help="JSON Lines, plain or gzipped.")]
Model = Annotated[str, Option("--model", metavar="MODEL", help=MODEL_HELP)]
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
