"""Run a network with ONNX Runtime."""

import os
import threading
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from ozet.errors import OptionError
from ozet.plumbing.arrays import Floats
from ozet.plumbing.processes import THREADS, usable_cores
from ozet.scoring.inputs import Inputs

_PROVIDERS = {
    "cpu": "CPUExecutionProvider",
    "cuda": "CUDAExecutionProvider",
    "coreml": "CoreMLExecutionProvider",
    "directml": "DmlExecutionProvider",
}


class Outputs(NamedTuple):
    sentence_logits: Floats
    word_logits: Floats | None = None
    """None from a network without a word head."""


Runner = Callable[[Inputs], Outputs]
"""ONNX Runtime in use; torch while training."""


def check_device(device: str) -> None:
    if device not in _PROVIDERS:
        raise OptionError(f"unknown device {device!r}: choose {', '.join(_PROVIDERS)}")
    if device != "cpu":
        import onnxruntime

        if _PROVIDERS[device] not in onnxruntime.get_available_providers():
            raise OptionError(
                f"device {device} needs ONNX Runtime's {_PROVIDERS[device]}, which is not installed"
            )


def _usual_threads() -> int:
    """Spark, Ray, Dask and joblib give their workers a share of the cores in this variable."""
    given, cores = os.environ.get("OMP_NUM_THREADS", ""), usable_cores()
    # Left to choose, ONNX Runtime would pin a thread to each of the machine's cores, ours or not.
    return min(int(given) or cores, cores) if given.isdecimal() else cores


def onnx_runner(path: Path, device: str) -> Runner:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = THREADS.get() or _usual_threads()
    # Spinning threads would take the cores from the feature code between two passes.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # DirectML allows no memory pattern, and one run at a time.
    is_serial = device == "directml"
    options.enable_mem_pattern = not is_serial
    turn = threading.Lock() if is_serial else nullcontext()
    providers = list(dict.fromkeys([_PROVIDERS[device], _PROVIDERS["cpu"]]))
    session = onnxruntime.InferenceSession(str(path), options, providers=providers)
    if providers[0] not in session.get_providers():
        raise OptionError(f"ONNX Runtime could not start its {providers[0]}")
    names = [entry.name for entry in session.get_inputs()]

    def run(inputs: Inputs) -> Outputs:
        with turn:
            return Outputs(
                *session.run(None, {name: one for name, one in inputs.items() if name in names})
            )

    return run
