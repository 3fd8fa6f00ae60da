"""`ozet train`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import show, tell
from ozet.cli.corpus_options import CORPUS_HELP, SkippingReader
from ozet.cli.groups import with_groups
from ozet.training.launch import launch
from ozet.training.presets import PRESETS, parse_overrides


@with_groups
def train(
    *,
    corpora: Annotated[list[Path], Argument(metavar="CORPUS...", help=CORPUS_HELP)],
    validation: Annotated[
        list[Path] | None,
        Option(metavar="CORPUS", help="Held-out articles; else a fifth. May be repeated."),
    ] = None,
    output: Annotated[
        Path, Option("-o", "--output", metavar="FOLDER", help="Where the model goes.")
    ],
    preset: Annotated[
        str | None, Option(metavar="NAME", help=f"{', '.join(PRESETS)}; the first by default.")
    ] = None,
    start: Annotated[
        str | None,
        Option("--from", metavar="MODEL", help="Adapt fast, default, a folder or hf:OWNER/NAME."),
    ] = None,
    encoder: Annotated[
        str | None, Option(metavar="NAME", help="A Hugging Face name or a folder.")
    ] = None,
    epochs: Annotated[
        int | None, Option(metavar="N", help="Passes with the encoder; 0 for a model without one.")
    ] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="Settings in TOML.")] = None,
    overrides: options.Overrides = None,
    resume: Annotated[bool, Option("--resume", help="Go on from FOLDER's checkpoint.")] = False,
    reader: SkippingReader,
) -> None:
    """Train a model on your own articles and their summaries."""
    flags = {"encoder": encoder, "epochs": epochs}
    given = [f"{key}={value}" for key, value in flags.items() if value is not None]
    with Bars() as track:
        training = launch(
            corpora,
            validation or [],
            output,
            preset=preset,
            start=start,
            config=config,
            overrides=parse_overrides([*(overrides or []), *given]),
            resume=resume,
            reader=reader,
            track=track,
        )
    if training is not None:
        if training.over_start is not None:
            show(str(training))
        tell(f"wrote {output}; use it with: ozet summarize --model {output} FILE")
