"""From a model's name to a scorer."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tokenizers import Tokenizer

from ozet.errors import ModelError, first_line
from ozet.scoring import folder as files
from ozet.scoring.baselines import Lead, LexRank
from ozet.scoring.folder import ModelConfig
from ozet.scoring.inputs import Inputs
from ozet.scoring.neural import NeuralScorer, Outputs, Runner
from ozet.scoring.scores import Scorer, Scores
from ozet.scoring.statistics import WordStatistics
from ozet.scoring.windows import Tokenisation
from ozet.text.document import Document
from ozet.text.language import Language

# ONNX Runtime reports usage to Microsoft unless this is set before it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

THREADS = ContextVar("threads", default=0)
"""For each network that is loaded from here on; 0 for one a core."""

_BUNDLED = Path(__file__).parent.parent / "models"


@dataclass(frozen=True)
class Bundled:
    """The bundled model for each article's language, loaded when first needed."""

    fast: bool

    def score(self, document: Document, target: int | None) -> Scores:
        return _load_bundled(document.language, self.fast).score(document, target)


NAMED: dict[str, Scorer] = {
    "default": Bundled(fast=False),
    "fast": Bundled(fast=True),
    "lead": Lead(),
    "lexrank": LexRank(),
}


def load_scorer(model: str | os.PathLike[str]) -> Scorer:
    if isinstance(model, str) and model in NAMED:
        return NAMED[model]
    if isinstance(model, str) and model.startswith("hf:"):
        return load_folder(_download(model))
    folder = Path(model).expanduser()
    if not folder.is_dir():
        raise ModelError(
            f"{os.fspath(model)}: no such model folder; a model is {', '.join(NAMED)}, "
            "a folder that `ozet train` wrote, or hf:OWNER/NAME"
        )
    return load_folder(folder)


def load_folder(folder: Path, *, fast: bool = False) -> NeuralScorer:
    """With `fast`, the network as it was before the encoder was added."""
    config = files.read_config(folder)
    if fast:
        config = replace(config, name=f"{config.name}-fast", windows=None)
    names = [files.FAST_NETWORK] if fast else map(files.network_file, range(config.checkpoints))
    networks = [files.checked_file(folder, name, config) for name in names]
    statistics, tokenisation = load_statistics(folder, config), load_tokenisation(folder, config)
    shortlists = config.windows is not None and config.windows.shortlist
    first = files.checked_file(folder, files.FAST_NETWORK, config) if shortlists else None
    with _loading(folder):
        runners = tuple(map(_runner, networks))
        return NeuralScorer(config, statistics, tokenisation, runners, first and _runner(first))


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
def _load_bundled(language: Language, fast: bool) -> NeuralScorer:
    return load_folder(_BUNDLED / language, fast=fast)


def _runner(path: Path) -> Runner:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = THREADS.get()
    # Spinning threads would take the cores from the feature code between two passes.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    names = [entry.name for entry in session.get_inputs()]

    def run(inputs: Inputs) -> Outputs:
        return Outputs(*session.run(None, {name: inputs[name] for name in names}))

    return run


def _download(model: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        wanted = [files.CONFIG, *files.INFERENCE_PATTERNS]
        return Path(snapshot_download(model.removeprefix("hf:"), allow_patterns=wanted))
    except Exception as error:  # Its HTTP library, and so its errors, differ between versions.
        raise ModelError(f"{model}: cannot be downloaded ({first_line(error)})") from None
