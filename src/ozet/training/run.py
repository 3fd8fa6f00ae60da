"""A training run, from corpora to a model folder."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from ozet.corpus.reading import CorpusReader
from ozet.errors import OptionError
from ozet.evaluation.positions import lead_warning, position_shares
from ozet.languages.known import LANGUAGES, Language
from ozet.plumbing.progress import Track, untracked
from ozet.scoring.windows import Tokenisation
from ozet.storage import folder as files
from ozet.storage.folder import ModelConfig
from ozet.training.checkpoint import (
    Checkpoint,
    StageState,
    read_checkpoint,
    write_checkpoint,
)
from ozet.training.data.corpora import Corpora
from ozet.training.data.dataset import Dataset, prepare
from ozet.training.export.saving import Trained, check_output, write_model
from ozet.training.history import kept_epochs
from ozet.training.network.device import find_device, warn_of_precision, within_memory
from ozet.training.network.encoder import encoder_config
from ozet.training.origin import Origin
from ozet.training.schedule import plan_stages
from ozet.training.settings import SelectionSettings, Settings, keys_of
from ozet.training.stages import Start, run_stages
from ozet.training.team import ALONE, Team

logger = logging.getLogger(__name__)

_FREE_ON_RESUME = [
    *"name epochs device precision workers checkpoint_seconds keep_last_epoch".split(),
    "skip_headings",
    *keys_of(SelectionSettings),
]


def run_training(
    training: Sequence[Path],
    validation: Sequence[Path],
    folder: Path,
    settings: Settings,
    *,
    origin: Origin | None = None,
    resume: bool = False,
    reader: CorpusReader | None = None,
    track: Track = untracked,
    team: Team = ALONE,
) -> Trained:
    check_run(folder, settings, origin, resume=resume, team=team)
    corpora = Corpora.read(training, validation, reader or CorpusReader())
    return train_on(corpora, folder, settings, origin=origin, track=track, team=team)


def check_run(
    folder: Path, settings: Settings, origin: Origin | None, *, resume: bool, team: Team
) -> None:
    """All that can be refused without reading a corpus."""
    check_output(folder, resume=resume)
    if not (folder / files.CHECKPOINT).exists():
        settings.check_honoured()
    find_device(settings, team.local_rank)
    for stage in plan_stages(settings, articles=1):
        if stage.step_articles < team.size:
            raise OptionError(
                f"a step of the {stage.name} stage has {stage.step_articles} articles, "
                f"too few for {team.size} processes; raise its batch size"
            )
    if origin is not None:
        origin.check(settings)
    elif settings.epochs and settings.encoder:
        encoder_config(settings)


def train_on(
    corpora: Corpora,
    folder: Path,
    settings: Settings,
    *,
    origin: Origin | None,
    track: Track,
    team: Team,
) -> Trained:
    """Go on from the folder's checkpoint, if it has one."""
    device = find_device(settings, team.local_rank)
    warn_of_precision(device, settings)
    if settings.language != "auto":
        language = settings.language
    else:
        language = origin.config.language if origin else corpora.language()
    if origin is not None:
        origin.check_language(corpora.detections(), language)
    settings = replace(
        settings,
        name=settings.name or folder.resolve().name,
        language=language,
        encoder=settings.encoder or LANGUAGES[language].encoder,
    )
    path = folder / files.CHECKPOINT
    stored = read_checkpoint(path) if path.exists() else None
    if stored and "model_format" not in stored.settings:  # Release 0.1 began it.
        settings = replace(settings, model_format=1)
    digest = corpora.digest(with_context=settings.feature_set.reads_title)
    fresh = Checkpoint(asdict(settings), digest, origin.digest if origin else "")
    checkpoint = _resumed(path, stored, fresh) if stored else fresh

    start = Start.load(settings, corpora, origin)
    dataset = prepare(corpora, language, settings, start.tokenisation, start.statistics, track)
    logger.info("training on %d articles (%s), on %s", len(dataset.training), language, device)
    config = _model_config(settings, language, dataset, start.tokenisation)
    with within_memory():
        networks = run_stages(
            settings,
            start,
            dataset,
            config,
            checkpoint,
            save=lambda: write_checkpoint(checkpoint, path),
            device=device,
            team=team,
            track=track,
        )

    *_, state = checkpoint.stages.values()
    trained = Trained(
        config=replace(config, checkpoints=len(state.best)),
        settings=settings,
        corpora=corpora.sizes,
        origin=origin.config.name if origin else None,
        history={name: stage.history for name, stage in checkpoint.stages.items()},
        seconds=sum(stage.seconds for stage in checkpoint.stages.values()),
        labelled=position_shares([example.article.picks for example in dataset.validation]),
        networks=networks,
        runners_up=state.best[1:],
        statistics=dataset.statistics,
        tokenisation=start.tokenisation,
    )
    if not team.leads:
        return trained
    logger.info("exporting to ONNX")
    write_model(trained, folder)
    kept = kept_epochs(trained.history, settings)[0]
    if kept.epoch == 0:
        logger.warning("%s: no epoch did better than the model that it started from", folder)
    if warning := lead_warning(kept.lead_share):
        logger.warning("%s: on validation, %s", folder, warning)
    return trained


def _model_config(
    settings: Settings, language: Language, dataset: Dataset, tokenisation: Tokenisation | None
) -> ModelConfig:
    return ModelConfig(
        format_version=settings.model_format,
        name=settings.name,
        language=language,
        selection=settings.selection,
        summary_sentences=settings.summary_sentences or dataset.usual_target,
        lead_bonus=settings.lead_bonus,
        lead_bonus_from=settings.lead_bonus_from,
        pair_weight=settings.pair_weight,
        readable=settings.readable,
        depth_cost=settings.depth_cost,
        jump_cost=settings.jump_cost,
        recall_weight=settings.recall_weight,
        skip_headings=settings.skip_headings,
        longest_target=dataset.longest_target,
        words_per_match=round(dataset.words_per_match, 4),
        windows=tokenisation.spec if tokenisation else None,
        features=settings.features,
    )


def _resumed(path: Path, checkpoint: Checkpoint, fresh: Checkpoint) -> Checkpoint:
    current = fresh.settings
    for key, value in (asdict(Settings()) | checkpoint.settings).items():
        if key not in _FREE_ON_RESUME and current.get(key) != value:
            raise OptionError(
                f"{path}: cannot resume: {key} was {value!r}, and is now {current.get(key)!r}"
            )
    if checkpoint.corpus != fresh.corpus:
        raise OptionError(f"{path}: cannot resume: the corpora are not the ones it was trained on")
    if checkpoint.origin != fresh.origin:
        raise OptionError(f"{path}: cannot resume: `start=` is not the model that it started from")
    history = checkpoint.stages.get("encoder", StageState()).history
    if history and current["epochs"] < history[-1].epoch:
        raise OptionError(
            f"{path}: cannot resume with fewer epochs than the {history[-1].epoch} it has done"
        )
    if "encoder" in checkpoint.stages and not current["epochs"]:
        raise OptionError(f"{path}: cannot resume with epochs=0: the encoder's stage has begun")
    steps = ", ".join(f"{name} step {state.step}" for name, state in checkpoint.stages.items())
    logger.info("resuming after %s", steps)
    checkpoint.settings = current
    return checkpoint
