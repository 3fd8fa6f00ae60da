"""The state of a run, in one file that is replaced atomically. Nothing is pickled."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from ozet.errors import ModelError, first_line
from ozet.plumbing.atomic import replacing
from ozet.plumbing.versions import NEWEST, Kind, check_version
from ozet.training.history import Validation

Weights = dict[str, Tensor]


@dataclass
class StageState:
    step: int = 0
    history: list[Validation] = field(default_factory=list)
    seconds: float = 0.0
    """Spent in steps."""
    epoch_loss: float = 0.0
    """What the steps so far add to this epoch's mean training loss."""
    scaler: dict[str, Any] = field(default_factory=dict)
    latest: Weights = field(default_factory=dict)
    best: list[Weights] = field(default_factory=list)
    """The weights at the lowest validation losses, in order. No set holds frozen ones."""
    optimizer: Weights = field(default_factory=dict)


@dataclass
class Checkpoint:
    settings: dict[str, Any]
    corpus: str
    """A digest of the training and validation records."""
    origin: str = ""
    """A digest of the weights that the run started from, if any."""
    stages: dict[str, StageState] = field(default_factory=dict)


_PLAIN_FIELDS = ("step", "seconds", "epoch_loss", "scaler")


def write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    tensors: Weights = {}
    stages = {}
    for name, stage in checkpoint.stages.items():
        groups = {"latest": stage.latest, "optimizer": stage.optimizer}
        groups |= {_best_group(rank): weights for rank, weights in enumerate(stage.best)}
        for group, weights in groups.items():
            tensors |= {f"{name}/{group}/{key}": tensor for key, tensor in weights.items()}
        stages[name] = {key: getattr(stage, key) for key in _PLAIN_FIELDS}
        stages[name]["history"] = [asdict(entry) for entry in stage.history]
    with replacing(path) as partial:
        write_tensors(tensors, vars(checkpoint) | {"stages": stages}, partial, "checkpoint")


def read_checkpoint(path: Path) -> Checkpoint:
    tensors, state = read_tensors(path, "checkpoint")
    try:
        groups: dict[tuple[str, str], Weights] = {}
        for full_key, tensor in tensors.items():
            name, group, key = full_key.split("/", 2)
            groups.setdefault((name, group), {})[key] = tensor
        stages = {}
        for name, fields in state.pop("stages").items():
            history = [Validation(**entry) for entry in fields.pop("history")]
            ranked = [(name, _best_group(rank)) for rank in range(len(history))]
            stages[name] = StageState(
                **fields,
                history=history,
                latest=groups[name, "latest"],
                best=[groups[key] for key in ranked if key in groups],
                optimizer=groups.get((name, "optimizer"), {}),
            )
        return Checkpoint(**state, stages=stages)
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise ModelError(f"{path}: damaged checkpoint ({first_line(error)})") from None


def write_tensors(
    tensors: Mapping[str, Tensor], state: Mapping[str, Any], path: Path, kind: Kind = "weights"
) -> None:
    """A safetensors file with our format version and `state` as JSON in its header."""
    metadata = {"format_version": str(NEWEST[kind]), "state": json.dumps(state)}
    on_cpu = {key: tensor.detach().cpu().contiguous() for key, tensor in tensors.items()}
    path.write_bytes(save(on_cpu, metadata))


def read_tensors(path: Path, kind: Kind) -> tuple[Weights, dict[str, Any]]:
    """What `write_tensors` wrote."""
    try:
        with safe_open(path, framework="pt") as file:
            metadata = file.metadata()
            check_version(metadata["format_version"], kind, path, ModelError)
            tensors = {key: file.get_tensor(key).clone() for key in list(file.keys())}
            return tensors, json.loads(metadata["state"])
    except (SafetensorError, OSError, ValueError, TypeError, KeyError) as error:
        raise ModelError(f"{path}: damaged {kind} ({first_line(error)})") from None


def _best_group(rank: int) -> str:
    return f"best-{rank + 1}" if rank else "best"
