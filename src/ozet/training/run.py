"""A training run, from corpora to a model folder.

The first stage trains the network on word features alone, which is cheap enough for any corpus.
The second adds the pretrained encoder, as a correction, and fine-tunes the whole.
"""

import logging
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch

from ozet.errors import OptionError
from ozet.progress import Track, untracked
from ozet.scoring import folder as files
from ozet.scoring.folder import ModelConfig
from ozet.scoring.terms import normalise
from ozet.training.checkpoint import Checkpoint, StageState, read_checkpoint, write_checkpoint
from ozet.training.dataset import Corpora, prepare
from ozet.training.encoder import load_encoder
from ozet.training.loop import Loop, Stage
from ozet.training.network import Network
from ozet.training.saving import Trained, check_output, write_model
from ozet.training.settings import DEFAULT_ENCODERS, Settings
from ozet.training.validation import Validator

logger = logging.getLogger(__name__)

_FREE_ON_RESUME = (
    "name",
    "epochs",
    "device",
    "checkpoint_seconds",
    "summary_sentences",
    "selection",
    "lead_bonus",
)


def train(
    training: Sequence[Path],
    validation: Sequence[Path],
    folder: Path,
    settings: Settings,
    *,
    resume: bool = False,
    track: Track = untracked,
) -> Trained:
    check_output(folder, resume=resume)
    device = _find_device(settings.device)
    corpora = Corpora.read(training, validation)
    language = corpora.language() if settings.language == "auto" else settings.language
    settings = replace(
        settings,
        name=settings.name or folder.resolve().name,
        language=language,
        encoder=settings.encoder or DEFAULT_ENCODERS[language],
    )
    checkpoint = _open_checkpoint(folder / files.CHECKPOINT, settings, corpora)
    encoder = tokenisation = None
    if settings.epochs:
        torch.manual_seed(settings.seed)
        articles = (record.article for record in corpora.training)
        texts = (normalise(a if isinstance(a, str) else " ".join(a)) for a in articles)
        encoder, tokenisation = load_encoder(settings, texts)
    dataset = prepare(corpora, language, settings, track)
    logger.info("training on %d articles (%s), on %s", len(dataset.training), language, device)
    config = ModelConfig(
        name=settings.name,
        language=language,
        selection=settings.selection,
        summary_sentences=settings.summary_sentences or dataset.usual_target,
        lead_bonus=settings.lead_bonus,
        longest_target=dataset.longest_target,
        words_per_match=round(dataset.words_per_match, 4),
        windows=tokenisation.spec if tokenisation else None,
    )

    networks: list[Network] = []
    for stage in _stages(settings, len(dataset.training)):
        reads = stage.name == "encoder"
        torch.manual_seed(settings.seed)
        network = Network(settings, encoder if reads else None).to(device)
        if networks:
            network.load_state_dict(networks[-1].state_dict(), strict=False)
        validator = Validator(
            config, dataset.statistics, tokenisation if reads else None, settings.word_loss_weight
        )
        Loop(
            stage=stage,
            settings=settings,
            network=network,
            training=dataset.training,
            validation=dataset.validation,
            validator=validator,
            track=track,
        ).run(
            checkpoint.stages.setdefault(stage.name, StageState()),
            save=lambda: write_checkpoint(checkpoint, folder / files.CHECKPOINT),
        )
        networks.append(network)

    history = {name: state.history for name, state in checkpoint.stages.items()}
    trained = Trained(
        config, settings, corpora.sizes, history, networks, dataset.statistics, tokenisation
    )
    logger.info("exporting to ONNX")
    write_model(trained, folder)
    return trained


def _stages(settings: Settings, articles: int) -> list[Stage]:
    features = Stage(
        name="features",
        epochs=settings.feature_epochs,
        epoch_articles=articles,
        batch_size=settings.feature_batch_size,
        accumulation=1,
        learning_rate=settings.feature_learning_rate,
    )
    encoder = Stage(
        name="encoder",
        epochs=settings.epochs,
        epoch_articles=settings.epoch_articles or articles,
        batch_size=settings.batch_size,
        accumulation=settings.accumulation,
        learning_rate=settings.learning_rate,
    )
    return [stage for stage in (features, encoder) if stage.epochs]


def _open_checkpoint(path: Path, settings: Settings, corpora: Corpora) -> Checkpoint:
    current = asdict(settings)
    if not path.exists():
        return Checkpoint(current, corpora.digest())
    checkpoint = read_checkpoint(path)
    for key, value in checkpoint.settings.items():
        if key not in _FREE_ON_RESUME and current.get(key) != value:
            raise OptionError(
                f"{path}: cannot resume: {key} was {value!r}, and is now {current.get(key)!r}"
            )
    if checkpoint.corpus != corpora.digest():
        raise OptionError(f"{path}: cannot resume: the corpora are not the ones it was trained on")
    finished = len(checkpoint.stages.get("encoder", StageState()).history)
    if settings.epochs < finished:
        raise OptionError(
            f"{path}: cannot resume with fewer epochs than the {finished} it has done"
        )
    steps = ", ".join(f"{name} step {state.step}" for name, state in checkpoint.stages.items())
    logger.info("resuming after %s", steps)
    checkpoint.settings = current
    return checkpoint


def _find_device(name: str) -> torch.device:
    present = {
        "cuda": torch.cuda.is_available(),
        "mps": torch.backends.mps.is_available(),
        "cpu": True,
    }
    if name == "auto":
        name = next(device for device, found in present.items() if found)
    if not present[name]:
        raise OptionError(f"device is {name}, but torch finds no such device here")
    return torch.device(name)
