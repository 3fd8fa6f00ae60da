"""The model folder: its files, its configuration and its checks."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, get_args

from ozet.errors import ModelError, first_line
from ozet.languages.known import LANGUAGES, Language
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.scoring.scores import Rule
from ozet.scoring.windows import WindowSpec

FORMAT_VERSION = 1

CONFIG = "config.json"
NETWORK = "model.onnx"
FAST_NETWORK = "fast.onnx"
TOKENIZER = "tokenizer.json"
STATISTICS = "statistics.npz"
CARD = "README.md"
WEIGHTS = "weights.safetensors"
FAST_WEIGHTS = "fast.safetensors"
CHECKPOINT = "checkpoint.safetensors"
CURVES = "curves.png"
POSITIONS = "positions.png"
INFERENCE_PATTERNS = ("*.onnx", TOKENIZER, STATISTICS)


def network_file(rank: int) -> str:
    """Of the checkpoint at `rank`, where 0 is the best."""
    return f"model-{rank + 1}.onnx" if rank else NETWORK


@dataclass(frozen=True, kw_only=True)
class ModelConfig:
    name: str
    language: Language
    selection: Rule
    summary_sentences: int
    """The usual length; the model may take one more or one fewer."""
    lead_bonus: float
    """ROUGE points that a later sentence must be expected to gain to displace an opening one."""
    longest_target: int
    """The longest target length that training saw enough of."""
    words_per_match: float
    """A reference's words, over those of them that the article has too."""
    windows: WindowSpec | None
    """None for a model without an encoder."""
    lead_bonus_from: int = 0
    """The fewest sentences in a summary that the bonus applies to."""
    pair_weight: float = 1.0
    readable: bool = False
    skip_headings: bool = False
    features: bool = True
    checkpoints: int = 1
    """How many networks there are. Their outputs are averaged."""
    checksums: dict[str, str] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)
    """The settings, the corpora and the validation history. Inference does not read it."""

    def __post_init__(self) -> None:
        valid = {
            "name": isinstance(self.name, str),
            "language": self.language in tuple(LANGUAGES),
            "selection": self.selection in get_args(Rule),
            "summary_sentences": type(self.summary_sentences) is int and self.summary_sentences > 0,
            "lead_bonus": isinstance(self.lead_bonus, int | float),
            "lead_bonus_from": type(self.lead_bonus_from) is int,
            "longest_target": self.longest_target in range(1, LONGEST_TARGET + 1),
            "words_per_match": isinstance(self.words_per_match, int | float),
            "windows": not self.windows
            or all(isinstance(v, int) for v in vars(self.windows).values()),
            "pair_weight": isinstance(self.pair_weight, int | float) and self.pair_weight >= 0,
            "readable": isinstance(self.readable, bool),
            "skip_headings": isinstance(self.skip_headings, bool),
            "features": isinstance(self.features, bool),
            "checkpoints": type(self.checkpoints) is int and self.checkpoints > 0,
            "checksums": isinstance(self.checksums, dict),
        }
        if wrong := [name for name, is_valid in valid.items() if not is_valid]:
            raise ValueError(f"bad {', '.join(wrong)}")


def write_config(config: ModelConfig, path: Path) -> None:
    fields = {"format_version": FORMAT_VERSION, **asdict(config)}
    path.write_text(json.dumps(fields, indent=2) + "\n", encoding="utf-8")


def read_config(folder: Path) -> ModelConfig:
    path = folder / CONFIG
    if not path.is_file():
        if (folder / CHECKPOINT).is_file():
            raise ModelError(
                f"{folder}: training has not finished; run it again with `resume=True`"
            )
        raise ModelError(f"{folder}: not a model folder: it has no {CONFIG}")
    try:
        fields = json.loads(path.read_bytes())
        if "format_version" not in fields:
            raise ModelError(f"{path}: not an ozet model: it has no format_version")
        if (version := fields.pop("format_version")) != FORMAT_VERSION:
            raise ModelError(
                f"{path}: this ozet reads model format version {FORMAT_VERSION}, not {version!r}; "
                "upgrade ozet"
            )
        windows = fields.pop("windows")
        return ModelConfig(windows=None if windows is None else WindowSpec(**windows), **fields)
    except (OSError, ValueError, TypeError, KeyError, AttributeError) as error:
        raise ModelError(f"{path}: damaged ({first_line(error)})") from None


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def checked_file(folder: Path, name: str, config: ModelConfig) -> Path:
    """A damaged network may load and score nonsense, so every file is checked first."""
    path = folder / name
    try:
        found = checksum(path)
    except OSError as error:
        raise ModelError(f"{path}: {first_line(error)}") from None
    if found != config.checksums.get(name):
        raise ModelError(f"{path}: damaged (it does not match its checksum in {CONFIG})")
    return path
