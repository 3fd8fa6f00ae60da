"""`ozet train`"""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ozet.cli import options
from ozet.cli.bars import Bars
from ozet.cli.console import tell
from ozet.corpus.reading import CorpusReader
from ozet.errors import OptionError
from ozet.plumbing.extras import require
from ozet.plumbing.progress import untracked
from ozet.training.presets import PRESETS, find_preset, load_settings


def train(
    corpora: Annotated[list[Path], Argument(metavar="CORPUS...", help=options.CORPUS_HELP)],
    validation: Annotated[
        list[Path], Option(metavar="CORPUS", help="Held-out articles. May be repeated.")
    ],
    output: Annotated[
        Path, Option("-o", "--output", metavar="FOLDER", help="Where the model goes.")
    ],
    preset: Annotated[
        str | None, Option(metavar="NAME", help=f"{', '.join(PRESETS)}; the first by default.")
    ] = None,
    start: Annotated[
        Path | None, Option("--from", metavar="FOLDER", help="Fine-tune this trained model.")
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
    text_column: options.TextColumn = None,
    summary_column: options.SummaryColumn = None,
    encoding: options.Encoding = None,
    skip_bad: options.SkipBad = False,
) -> None:
    """Train a model on your own articles and their summaries."""
    flags = {"encoder": encoder, "epochs": epochs}
    given = [f"{key}={value}" for key, value in flags.items() if value is not None]
    if preset and start:
        raise OptionError("give --preset or --from, not both: a trained model has its own settings")
    origin, base = None, find_preset(preset or "compact")
    if start is not None:
        require("train", "training")
        from ozet.training.origin import Origin

        origin = Origin.open(start)
        base = origin.settings()
    settings = load_settings(base, config, [*(overrides or []), *given])
    require("train", "training")
    from ozet.training import run
    from ozet.training.team import join_team

    reader = CorpusReader(text_column, summary_column, encoding, skip_bad)
    with join_team() as team, Bars() as track:
        if not team.leads:
            logging.getLogger("ozet").setLevel(logging.ERROR)
        run.train(
            corpora,
            validation,
            output,
            settings,
            origin=origin,
            resume=resume,
            reader=reader,
            track=track if team.leads else untracked,
            team=team,
        )
    if team.leads:
        tell(f"wrote {output}; use it with: ozet summarize --model {output} FILE")
