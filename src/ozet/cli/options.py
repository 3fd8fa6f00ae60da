"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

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
Words = Annotated[int | None, Option("--words", metavar="W", help="At most W words.")]
