"""From a model's name to the model."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from ozet.errors import ModelError, OptionError, first_line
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
ENCODER = "encoder"
NAMES = ("default", "fast", ENCODER, "lead", "lexrank")
BASELINES = {
    "lead": Model("lead", Lead(), Policy("in-order")),
    "lexrank": Model("lexrank", LexRank(), Policy("top-k")),
}

ByLanguage = Callable[[Language], Model]

_first_use = threading.Lock()


def find_model(model: str | os.PathLike[str]) -> str | Path:
    """One of NAMES, a folder, or a folder's FAST_NETWORK."""
    if not isinstance(model, str | os.PathLike):
        raise OptionError(f"a model must be a name or a folder, not {type(model).__name__}")
    # Release 0.1 had no model of that name, so its users may have a folder of it.
    is_own = model == ENCODER and Path(ENCODER, files.NETWORK).is_file()
    if isinstance(model, str) and model in NAMES and not is_own:
        return model
    is_on_hub = isinstance(model, str) and model.startswith("hf:")
    path = _download(os.fspath(model)) if is_on_hub else Path(model).expanduser()
    folder, is_fast = files.locate(path)
    if not folder.is_dir():
        raise ModelError(
            f"{os.fspath(model)}: no such model folder; a model is {', '.join(NAMES)}, "
            "a folder that `ozet train` wrote, or hf:OWNER/NAME"
        )
    if is_fast and files.read_config(folder).windows is None:
        raise ModelError(f"{os.fspath(model)}: this model has no encoder, so name its folder")
    return path


def load_model(model: str | os.PathLike[str], device: str = "cpu") -> ByLanguage:
    return load_found(find_model(model), device)


def load_found(found: str | Path, device: str) -> ByLanguage:
    """A bundled model is loaded when an article in its language first comes."""
    check_device(device)
    if isinstance(found, Path):
        folder, is_fast = files.locate(found)
        own: Model | None = load_folder(folder, fast=is_fast, device=device)
    else:
        own = BASELINES.get(found)

    def by_language(language: Language) -> Model:
        with _first_use:
            return own or _load_bundled(str(found), language, device)

    return by_language


def bundled_folder(name: str, language: Language) -> Path:
    return BUNDLED / language / ENCODER if name == ENCODER else BUNDLED / language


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
    from tokenizers import Tokenizer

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
def _load_bundled(name: str, language: Language, device: str) -> Model:
    if name == "fast":
        model = _load_bundled("default", language, device)
        return replace(model, name=f"{model.name}-fast")
    return load_folder(bundled_folder(name, language), device=device)


def _download(model: str) -> Path:
    from huggingface_hub import snapshot_download

    name = model.removesuffix(f"/{files.FAST_NETWORK}")
    try:
        wanted = [files.CONFIG, *files.INFERENCE_PATTERNS]
        folder = Path(snapshot_download(name.removeprefix("hf:"), allow_patterns=wanted))
        return folder if name == model else folder / files.FAST_NETWORK
    except Exception as error:  # Its HTTP library, and so its errors, differ between versions.
        raise ModelError(f"{model}: cannot be downloaded ({first_line(error)})") from None
