"""From what a user gives to a training run."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ozet.corpus.reading import CorpusReader
from ozet.errors import OptionError
from ozet.plumbing.extras import require
from ozet.plumbing.progress import Track, untracked
from ozet.training.presets import find_preset, load_settings


def train(
    corpora: Sequence[Path],
    validation: Sequence[Path],
    output: Path,
    *,
    preset: str | None = None,
    start: Path | None = None,
    config: Path | None = None,
    overrides: Mapping[str, Any] | None = None,
    resume: bool = False,
    reader: CorpusReader | None = None,
    track: Track = untracked,
) -> bool:
    """Whether this process wrote the model: of several, only the first does."""
    if preset and start:
        raise OptionError(
            "give `preset=` or `start=`, not both: a trained model has its own settings"
        )
    origin, base = None, find_preset(preset or "compact")
    if start is not None:
        require("train", "training")
        from ozet.training.origin import Origin

        origin = Origin.open(start)
        base = origin.settings()
    settings = load_settings(base, config, overrides or {})
    require("train", "training")
    from ozet.training.run import run_training
    from ozet.training.team import join_team

    with join_team() as team:
        if not team.leads:
            logging.getLogger("ozet").setLevel(logging.ERROR)
            track = untracked
        run_training(
            corpora,
            validation,
            output,
            settings,
            origin=origin,
            resume=resume,
            reader=reader,
            track=track,
            team=team,
        )
    return team.leads
