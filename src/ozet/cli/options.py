"""Options that several commands share."""

from typing import Annotated

from typer import Option

from ozet.cli.groups import Group
from ozet.readers.decoding import check_encoding
from ozet.request import Request

MODEL_HELP = "default, fast, encoder, lead, lexrank, a model folder, or hf:OWNER/NAME."


def _checked_encoding(name: str | None) -> str | None:
    return name and check_encoding(name)


Encoding = Annotated[
    str | None,
    Option(
        metavar="NAME",
        callback=_checked_encoding,
        help="Of the input, such as cp1254; detected by default.",
    ),
]
Model = Annotated[str, Option("--model", metavar="MODEL", help=MODEL_HELP)]
Device = Annotated[
    str, Option("--device", metavar="NAME", help="cpu, or if installed cuda, coreml or directml.")
]
Lang = Annotated[str, Option("--lang", metavar="auto|tr|en", help="The articles' language.")]
Query = Annotated[
    str | None,
    Option(
        metavar="TEXT",
        help="A name or a topic for the summary to be about. Commas separate alternatives.",
    ),
]
Keywords = Annotated[int, Option(metavar="N", help="Also give up to N key names and phrases.")]
Markdown = Annotated[
    bool, Option("--markdown", help="Read an article's file as Markdown, whatever its name.")
]
Overrides = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="One setting. May be repeated.")
]


def _request(
    sentences: Annotated[
        int | None,
        Option(
            "-n", "--sentences", metavar="N", help="Exactly N sentences, or all if there are fewer."
        ),
    ] = None,
    ratio: Annotated[
        float | None, Option(metavar="R", help="At most this share of the sentences.")
    ] = None,
    words: Annotated[int | None, Option(metavar="W", help="At most W words.")] = None,
    characters: Annotated[
        int | None, Option(metavar="N", help="At most N characters, line breaks included.")
    ] = None,
    trim: Annotated[
        bool, Option("--trim", help="Let sentences lose parts that the summary can do without.")
    ] = False,
    language: Lang = "auto",
) -> Request:
    return Request.of(locals())


Asked = Annotated[Request, Group(_request)]
