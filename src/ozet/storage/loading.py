"""From a model's name to the model."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from tokenizers import Tokenizer

from ozet.errors import ModelError, first_line
from ozet.features.statistics import WordStatistics
from ozet.languages.known import Language
from ozet.scoring.baselines import Lead, LexRank
from ozet.scoring.runtime import check_device, onnx_runner
from ozet.scoring.windows import Tokenisation
from ozet.selection.policy import Policy
from ozet.storage import folder as files
from ozet.storage.folder import ModelConfig
from ozet.storage.model import Model, trained_model

BUNDLED = Path(__file__).parent.parent / "models"
NAMES = ("default", "fast", "lead", "lexrank")
BASELINES = {
    "lead": Model("lead", Lead(), Policy("in-order")),
    "lexrank": Model("lexrank", LexRank(), Policy("top-k")),
}

ByLanguage = Callable[[Language], Model]

_first_use = threading.Lock()


def find_model(model: str | os.PathLike[str]) -> str | Path:
    """One of NAMES, or a folder."""
    if isinstance(model, str) and model in NAMES:
        return model
    if isinstance(model, str) and model.startswith("hf:"):
        return _download(model)
    folder = Path(model).expanduser()
    if not folder.is_dir():
        raise ModelError(
            f"{os.fspath(model)}: no such model folder; a model is {', '.join(NAMES)}, "
            "a folder that `ozet train` wrote, or hf:OWNER/NAME"
        )
    return folder


def load_model(model: str | os.PathLike[str], device: str = "cpu") -> ByLanguage:
    """A bundled model is loaded when an article in its language first comes."""
    check_device(device)
    found = find_model(model)
    own = load_folder(found, device=device) if isinstance(found, Path) else BASELINES.get(found)

    def by_language(language: Language) -> Model:
        with _first_use:
            return own or _load_bundled(language, found == "fast", device)

    return by_language


def load_folder(folder: Path, *, fast: bool = False, device: str = "cpu") -> Model:
    """With `fast`, the network as it was before any encoder was added."""
    config = files.read_config(folder)
    names = list(map(files.network_file, range(config.checkpoints)))
    if fast:
        names = [files.FAST_NETWORK] if config.windows else names
        config = replace(config, name=f"{config.name}-fast", windows=None)
    networks = [files.checked_file(folder, name, config) for name in names]
    statistics, tokenisation = load_statistics(folder, config), load_tokenisation(folder, config)
    shortlists = config.windows is not None and config.windows.shortlist
    first = files.checked_file(folder, files.FAST_NETWORK, config) if shortlists else None
    with _loading(folder):
        runners = tuple(onnx_runner(path, device) for path in networks)
        shortlister = onnx_runner(first, device) if first else None
        return trained_model(config, statistics, tokenisation, runners, shortlister)


def load_statistics(folder: Path, config: ModelConfig) -> WordStatistics | None:
    if not config.features:
        return None
    path = files.checked_file(folder, files.STATISTICS, config)
    with _loading(folder):
        return WordStatistics.load(path)


def load_tokenisation(folder: Path, config: ModelConfig) -> Tokenisation | None:
    if config.windows is None:
        return None
    path = files.checked_file(folder, files.TOKENIZER, config)
    with _loading(folder):
        return Tokenisation(Tokenizer.from_str(path.read_text("utf-8")), config.windows)


@contextmanager
def _loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The libraries raise direct subclasses of Exception.
        raise ModelError(f"{folder}: cannot be loaded ({first_line(error)})") from None


@cache
def _load_bundled(language: Language, fast: bool, device: str) -> Model:
    return load_folder(BUNDLED / language, fast=fast, device=device)


def _download(model: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        wanted = [files.CONFIG, *files.INFERENCE_PATTERNS]
        return Path(snapshot_download(model.removeprefix("hf:"), allow_patterns=wanted))
    except Exception as error:  # Its HTTP library, and so its errors, differ between versions.
        raise ModelError(f"{model}: cannot be downloaded ({first_line(error)})") from None
