"""From the encoder's tokens to one vector for each sentence."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ozet.training.network.layers import span_means
from ozet.training.settings import Pooling

LAST_LAYERS = 4


def pooled_width(pooling: Pooling, width: int) -> int:
    return width * {"concat": 2, "concat-difference": 3}.get(pooling, 1)


def pool(pooling: Pooling, layers: Sequence[Tensor], spans: Tensor) -> Tensor:
    """`layers` are [tokens, width], the last layer last. Each of `spans` starts with its CLS."""
    starts = spans[:, 0]
    if pooling == "last-four":
        return torch.stack([one.index_select(0, starts) for one in layers[-LAST_LAYERS:]]).sum(0)
    cls = layers[-1].index_select(0, starts)
    if pooling == "cls":
        return cls
    mean = span_means(layers[-1], spans)
    match pooling:
        case "mean":
            return mean
        case "cls+mean":
            return cls + mean
        case "concat":
            return torch.cat([cls, mean], dim=1)
        case "concat-difference":
            return torch.cat([cls, mean, (cls - mean).abs()], dim=1)
