"""The network as an ONNX file, with the encoder's weights in 8 bits."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from ozet.training.checkpoint import Weights
from ozet.training.network.model import Network

# Each input's shape; a name stands for a size that varies.
_Shapes = dict[str, tuple[str | int, ...]]
_COMMON_INPUTS: _Shapes = {
    "word_sentences": ("words",),
    "sentence_positions": ("sentences",),
    "sentence_sections": ("sentences",),
}
_FEATURE_INPUTS: _Shapes = {
    "word_embeddings": ("words",),
    "sentence_words": ("sentences", 2),
    "sentence_targets": ("sentences",),
}
_ENCODER_INPUTS: _Shapes = {
    "token_ids": ("windows", "tokens"),
    "token_mask": ("windows", "tokens"),
    "token_segments": ("windows", "tokens"),
    "token_words": ("windows", "tokens"),
    "sentence_tokens": ("sentences", 2),
    "word_tokens": ("words",),
}
_SAMPLE_SIZES: dict[str | int, int] = {"words": 11, "sentences": 5, "windows": 3, "tokens": 7}


def export_network(network: Network, path: Path, weights: Weights | None = None) -> None:
    """`weights` take the place of the network's own."""
    network = deepcopy(network).cpu().eval()
    network.load_state_dict(weights or {}, strict=False)
    shapes = _COMMON_INPUTS | (_ENCODER_INPUTS if network.reader else {})
    if network.has_features:
        shapes |= _FEATURE_INPUTS
        shapes["word_features"] = ("words", network.feature_set.word_columns)
        shapes["sentence_features"] = ("sentences", network.feature_set.sentence_columns)
    sample = {
        name: torch.ones(
            [_SAMPLE_SIZES.get(axis) or int(axis) for axis in shape],
            dtype=torch.float32 if name.endswith("features") else torch.int64,
        )
        for name, shape in shapes.items()
    }
    varying = {
        name: {index: axis for index, axis in enumerate(shape) if isinstance(axis, str)}
        for name, shape in shapes.items()
    }
    if network.reader:
        network.reader.encoder.set_attn_implementation("eager")
    with _quiet():
        program = torch.onnx.export(
            network,
            (sample, {}),
            input_names=list(shapes),
            output_names=["sentence_logits", "word_logits"][: 1 + network.has_word_head],
            dynamic_shapes=(varying,),
            opset_version=20,  # The first with GELU as one operator.
            dynamo=True,
            verbose=False,
        )
        assert program is not None
        model = program.model_proto
        encoder_nodes = _encoder_nodes(model)
        _strip(model)
        if encoder_nodes:
            _quantise(model, encoder_nodes, path)
        else:
            onnx.save(model, path)


def read_weights(path: Path) -> Weights:
    """Of a network without an encoder. The exporter's own constants have no dot in their names."""
    return {
        tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor))
        for tensor in onnx.load(path, load_external_data=False).graph.initializer
        if "." in tensor.name
    }


def _quantise(model: onnx.ModelProto, nodes: list[str], path: Path) -> None:
    with TemporaryDirectory(dir=path.parent) as scratch:
        # In float, a large encoder is more than the 2 GB that one ONNX file holds.
        source = Path(scratch, "float.onnx")
        onnx.save(model, source, save_as_external_data=True, location="float.data")
        # Seven-bit weights: eight overflow the multiply-add of CPUs without VNNI.
        quantize_dynamic(
            source,
            path,
            op_types_to_quantize=["MatMul", "Gather"],
            nodes_to_quantize=nodes,
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


def _encoder_nodes(model: onnx.ModelProto) -> list[str]:
    """The encoder's nodes that read a weight matrix. The layers above stay in float."""
    matrices = {tensor.name for tensor in model.graph.initializer if np.prod(tensor.dims[1:]) > 1}
    return [
        node.name
        for node in model.graph.node
        if node.op_type in ("MatMul", "Gather")
        and matrices.intersection(node.input)
        and any("reader.encoder" in entry.value for entry in node.metadata_props)
    ]


def _strip(model: onnx.ModelProto) -> None:
    """Drop stack traces, which hold local paths, and shapes that quantisation would outdate."""
    graph = model.graph
    del graph.value_info[:]
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer]
    for part in parts:
        part.ClearField("metadata_props")


@contextmanager
def _quiet() -> Iterator[None]:
    """The exporter and the quantiser give advice that is meant for their callers, not ours."""
    root = logging.getLogger()
    disabled, handlers = root.manager.disable, root.handlers[:]
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(disabled)
        root.handlers[:] = handlers
