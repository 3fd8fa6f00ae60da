"""From what a user gives to a training run."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

from ozet.corpus.reading import CorpusReader, Source
from ozet.errors import OptionError
from ozet.plumbing.extras import require
from ozet.plumbing.progress import Track, shown, untracked
from ozet.readers.decoding import check_encoding
from ozet.training.comparison import Training, compare
from ozet.training.data.corpora import Corpora
from ozet.training.presets import find_preset, read_settings

logger = logging.getLogger(__name__)


def train(
    corpus: Source | Sequence[Source],
    *,
    output: str | PathLike[str],
    validation: Source | Sequence[Source] | None = None,
    start: str | PathLike[str] | None = None,
    preset: str | None = None,
    config: str | PathLike[str] | None = None,
    overrides: Mapping[str, Any] | None = None,
    resume: bool = False,
    text_column: str | None = None,
    summary_column: str | Sequence[str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    skip_bad: bool = False,
    progress: bool = False,
) -> Training:
    """Train a model on articles with summaries or labels. It needs `ozet[train]`.

    The arguments are the flags of `ozet train`.

    Args:
        corpus: A path, or rows: dicts, a pandas table or a Hugging Face dataset. Or a list of them.
        output: The model's folder, new or empty.
        validation: Held-out articles. Without them, a fifth of `corpus` is held out.
        start: A model to adapt: `fast`, `default`, a folder, or `hf:OWNER/NAME`.
        config: Settings in a TOML file.
        overrides: Settings, such as `{"epochs": 0}`.
    """
    if not isinstance(overrides, Mapping | None):
        raise OptionError('`overrides=` takes a dict, such as {"epochs": 0}')
    folder, encoding = Path(output).expanduser(), encoding and check_encoding(encoding)
    return launch(
        _several(corpus),
        [] if validation is None else _several(validation),
        folder,
        preset=preset,
        start=start,
        config=None if config is None else Path(config),
        overrides=overrides or {},
        resume=resume,
        reader=CorpusReader(text_column, summary_column, encoding, skip_bad, sheet),
        track=shown if progress else untracked,
    ) or Training(folder)


def launch(
    training: Sequence[Source],
    validation: Sequence[Source],
    output: Path,
    *,
    preset: str | None,
    start: str | PathLike[str] | None,
    config: Path | None,
    overrides: Mapping[str, Any],
    resume: bool,
    reader: CorpusReader,
    track: Track,
) -> Training | None:
    """None if this process did not write the model: of several, only the first does."""
    if preset and start:
        raise OptionError(
            "give `preset=` or `start=`, not both: a trained model has its own settings"
        )
    base, values = find_preset(preset or "compact"), read_settings(config, overrides)
    require("train", "training")
    from ozet.training.origin import Origin, find_start
    from ozet.training.run import check_run, train_on
    from ozet.training.team import join_team

    # Read as late as may be, so that a wrong option is told at once.
    read = cache(partial(Corpora.read, training, validation, reader))
    origin = None
    if start is not None:
        asked = values.get("language", "auto")
        origin = Origin.open(
            find_start(start, lambda: read().language() if asked == "auto" else asked)
        )
        base = origin.settings()
    settings = replace(base, **values)
    if origin and origin.is_bundled and settings.epochs:
        logger.warning(
            "`epochs=` adds an encoder, which is slow; for more passes, set feature_epochs"
        )
    with join_team() as team:
        if not team.leads:
            logging.getLogger("ozet").setLevel(logging.ERROR)
            track = untracked
        check_run(output, settings, origin, resume=resume, team=team)
        trained = train_on(read(), output, settings, origin=origin, track=track, team=team)
    if not team.leads:
        return None
    if origin is None:
        return Training(output)
    if unseen := read().unseen(settings.validation_articles):
        return compare(output, trained.config, origin.source, unseen, track)
    logger.warning("%s: not compared with its start, as no validation article is unseen", output)
    return Training(output)


def _several(given: Any) -> list[Source]:
    """A list of rows is one corpus."""
    is_several = isinstance(given, list | tuple) and given and not isinstance(given[0], Mapping)
    return list(given) if is_several else [given]
