"""The encoder's attention for a CPU in half precision, from which torch's own gains nothing."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AttentionInterface, AttentionMaskInterface

BY_HEAD = "ozet-by-head"


def _attend_by_head(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    *,
    scaling: float,
    dropout: float = 0.0,
    **_: Any,
) -> tuple[Tensor, None]:
    """From [windows, heads, tokens, width]. One head's scores fit the cache; all heads' do not."""
    attended = []
    for queries, keys, values in zip(
        (query * scaling).unbind(1), key.unbind(1), value.unbind(1), strict=True
    ):
        scores = queries @ keys.mT
        weights = (scores if mask is None else scores + mask[:, 0]).softmax(dim=-1)
        attended.append(functional.dropout(weights, dropout, module.training) @ values)
    return torch.stack(attended, dim=2), None


AttentionInterface.register(BY_HEAD, _attend_by_head)
AttentionMaskInterface.register(BY_HEAD, AttentionMaskInterface()["eager"])  # type: ignore[no-untyped-call]
