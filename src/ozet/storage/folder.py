"""The model folder: its files, its configuration and its checks."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from ozet.errors import ModelError, first_line
from ozet.languages.known import Language
from ozet.plumbing.checks import Amount, Positive, convert
from ozet.plumbing.versions import check_version
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.scoring.windows import WindowSpec
from ozet.selection.policy import Rule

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


def locate(model: Path) -> tuple[Path, bool]:
    """A model's folder, and whether `model` names its network without the encoder."""
    is_fast = model.name == FAST_NETWORK and not model.is_dir()
    return (model.parent if is_fast else model), is_fast


@dataclass(frozen=True, kw_only=True)
class ModelConfig:
    format_version: int
    name: str
    language: Language
    selection: Rule
    summary_sentences: Positive
    """The usual length; the model may take one more or one fewer."""
    lead_bonus: float
    """ROUGE points that a later sentence must be expected to gain to displace an opening one."""
    longest_target: Annotated[int, Meta(ge=1, le=LONGEST_TARGET)]
    """The longest target length that training saw enough of."""
    words_per_match: float
    """A reference's words, over those of them that the article has too."""
    windows: WindowSpec | None
    """None for a model without an encoder."""
    lead_bonus_from: int = 0
    """The fewest sentences in a summary that the bonus applies to."""
    pair_weight: Amount = 1.0
    readable: bool = False
    depth_cost: Amount = 0.0
    jump_cost: Amount = 0.0
    recall_weight: Amount = 1.0
    skip_headings: bool = False
    features: bool = True
    checkpoints: Positive = 1
    """How many networks there are. Their outputs are averaged."""
    checksums: dict[str, str] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)
    """The settings, the corpora and the validation history. Inference does not read it."""


def write_config(config: ModelConfig, path: Path) -> None:
    path.write_text(json.dumps(asdict(config), indent=2) + "\n", encoding="utf-8")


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
        check_version(fields["format_version"], "model", path, ModelError)
        return convert(fields, ModelConfig)
    except (OSError, ValueError, TypeError) as error:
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
