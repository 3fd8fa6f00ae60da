"""Write a trained network as a model folder."""

import os
import shutil
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ozet.errors import OptionError, OzetError, first_line
from ozet.features.statistics import WordStatistics
from ozet.scoring.windows import Tokenisation
from ozet.storage import folder as files
from ozet.storage.folder import ModelConfig
from ozet.training.checkpoint import Weights, write_tensors
from ozet.training.export.card import model_card
from ozet.training.export.curves import learning_curves, picked_positions
from ozet.training.export.onnx_file import export_network
from ozet.training.history import History, kept_epochs
from ozet.training.network.model import Network
from ozet.training.settings import Settings

_STAGING = ".export.partial"


@dataclass(frozen=True, kw_only=True)
class Trained:
    config: ModelConfig
    settings: Settings
    corpora: dict[str, list[tuple[str, int]]]
    origin: str | None
    """The name of the model that it was fine-tuned from."""
    history: History
    seconds: float
    """Spent in training steps."""
    labelled: list[float]
    """For each of the first positions, the share of validation articles that label it."""
    networks: list[Network]
    """The best of each stage."""
    runners_up: list[Weights]
    """The last stage's next best checkpoints, to be averaged with its best."""
    statistics: WordStatistics | None
    tokenisation: Tokenisation | None


def check_output(folder: Path, *, resume: bool) -> None:
    """Fail before any work if `folder` cannot be written, or holds what is not this run's."""
    if (folder / files.CHECKPOINT).exists():
        if not resume:
            raise OptionError(
                f"{folder}: holds an earlier run; add `resume=True`, or choose another folder"
            )
    elif folder.is_dir() and any(path.suffix != ".partial" for path in folder.iterdir()):
        reason = "has no checkpoint to resume" if resume else "is not empty"
        raise OptionError(f"{folder}: {reason}; choose another folder")
    nearest = next(path for path in (folder, *folder.resolve().parents) if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise OptionError(f"{folder}: cannot write: {nearest} is not a writable folder")


def write_model(trained: Trained, folder: Path) -> None:
    """The configuration goes in last: a folder that has one is a whole model."""
    staging = folder / _STAGING
    try:
        staging.mkdir(parents=True, exist_ok=True)
        _write_files(trained, staging)
        for abandoned in folder.glob(f".{files.CHECKPOINT}.*.partial"):
            abandoned.unlink()
        (folder / files.CONFIG).unlink(missing_ok=True)
        for path in sorted(staging.iterdir(), key=lambda path: path.name == files.CONFIG):
            path.replace(folder / path.name)
    except OSError as error:
        raise OzetError(f"{folder}: cannot write: {first_line(error)}") from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _write_files(trained: Trained, folder: Path) -> None:
    *earlier, network = trained.networks
    export_network(network, folder / files.NETWORK)
    for rank, weights in enumerate(trained.runners_up, start=1):
        export_network(network, folder / files.network_file(rank), weights)
    if earlier:
        export_network(earlier[0], folder / files.FAST_NETWORK)
    if trained.tokenisation is not None:
        trained.tokenisation.tokenizer.save(str(folder / files.TOKENIZER), pretty=False)
    if trained.statistics is not None:
        trained.statistics.save(folder / files.STATISTICS)
    (folder / files.CURVES).write_bytes(learning_curves(trained.history))
    kept = kept_epochs(trained.history, trained.settings)[0]
    (folder / files.POSITIONS).write_bytes(picked_positions(kept, trained.labelled))

    settings = trained.settings
    if Path(settings.encoder).is_absolute():  # A model that is shared should not name local paths.
        settings = replace(settings, encoder=Path(settings.encoder).name)
    encoder = network.reader.encoder.config.to_dict() if network.reader else {}
    encoder.pop("_name_or_path", None)
    write_tensors(network.state_dict(), {"encoder": encoder}, folder / files.WEIGHTS)
    if earlier:
        write_tensors(earlier[0].state_dict(), {}, folder / files.FAST_WEIGHTS)
    present = sorted(path for pattern in files.INFERENCE_PATTERNS for path in folder.glob(pattern))
    config = replace(
        trained.config,
        checksums={path.name: files.checksum(path) for path in present},
        training={
            "settings": asdict(settings),
            "corpora": trained.corpora,
            "origin": trained.origin,
            "history": {name: list(map(asdict, rows)) for name, rows in trained.history.items()},
        },
    )
    card = model_card(settings, trained.corpora, trained.history, trained.origin)
    (folder / files.CARD).write_text(card, encoding="utf-8")
    files.write_config(config, folder / files.CONFIG)
