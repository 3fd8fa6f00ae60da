"""The state of a run, in one file that is replaced atomically. Nothing is pickled."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from ozet.atomic import replacing
from ozet.errors import ModelError, first_line
from ozet.training.validation import Validation

FORMAT_VERSION = 1

Weights = dict[str, Tensor]


@dataclass
class StageState:
    step: int = 0
    history: list[Validation] = field(default_factory=list)
    latest: Weights = field(default_factory=dict)
    best: Weights = field(default_factory=dict)
    """The weights at the lowest validation loss. Neither set holds frozen ones."""
    optimizer: Weights = field(default_factory=dict)


@dataclass
class Checkpoint:
    settings: dict[str, Any]
    corpus: str
    """A digest of the training and validation records."""
    stages: dict[str, StageState] = field(default_factory=dict)


_TENSOR_GROUPS = ("latest", "best", "optimizer")


def write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    tensors = {
        f"{name}/{group}/{key}": tensor
        for name, stage in checkpoint.stages.items()
        for group in _TENSOR_GROUPS
        for key, tensor in getattr(stage, group).items()
    }
    state = {
        "settings": checkpoint.settings,
        "corpus": checkpoint.corpus,
        "stages": {
            name: {"step": stage.step, "history": [asdict(entry) for entry in stage.history]}
            for name, stage in checkpoint.stages.items()
        },
    }
    with replacing(path) as partial:
        write_tensors(tensors, state, partial)


def write_tensors(tensors: Mapping[str, Tensor], state: Mapping[str, Any], path: Path) -> None:
    """A safetensors file with our format version and `state` as JSON in its header."""
    metadata = {"format_version": str(FORMAT_VERSION), "state": json.dumps(state)}
    copies = {key: tensor.detach().cpu().contiguous().clone() for key, tensor in tensors.items()}
    path.write_bytes(save(copies, metadata))


def read_checkpoint(path: Path) -> Checkpoint:
    try:
        with safe_open(path, framework="pt") as file:
            metadata = file.metadata()
            if (version := metadata["format_version"]) != str(FORMAT_VERSION):
                raise ModelError(
                    f"{path}: this ozet reads checkpoint format version {FORMAT_VERSION}, "
                    f"not {version}; upgrade ozet"
                )
            state = json.loads(metadata["state"])
            stages = {
                name: StageState(stage["step"], [Validation(**entry) for entry in stage["history"]])
                for name, stage in state["stages"].items()
            }
            for full_key in list(file.keys()):
                name, group, key = full_key.split("/", 2)
                getattr(stages[name], group)[key] = file.get_tensor(full_key).clone()
            return Checkpoint(state["settings"], state["corpus"], stages)
    except (SafetensorError, OSError, ValueError, TypeError, KeyError) as error:
        raise ModelError(f"{path}: damaged checkpoint ({first_line(error)})") from None
