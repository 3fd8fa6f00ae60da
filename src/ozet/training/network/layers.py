"""The network's building blocks."""

import torch
from torch import Tensor, nn
from torch.nn import functional


def span_means(rows: Tensor, spans: Tensor) -> Tensor:
    """The mean of `rows` [n, width] over each of `spans` [m, 2], as [m, width]."""
    rows = rows.float()
    # CUDA sums quickly only along the last axis.
    running = rows.T.contiguous().cumsum(dim=1).T if rows.is_cuda else rows.cumsum(dim=0)
    sums = functional.pad(running, (0, 0, 1, 0))
    starts, ends = spans[:, 0], spans[:, 1]
    sizes = (ends - starts).clamp(min=1)[:, None]
    return (sums.index_select(0, ends) - sums.index_select(0, starts)) / sizes


class SinusoidalPositions(nn.Module):
    """The fixed sines and cosines of Vaswani et al. (2017)."""

    table: Tensor

    def __init__(self, rows: int, width: int) -> None:
        super().__init__()
        angles = torch.arange(rows)[:, None] / 10_000 ** (torch.arange(0, width, 2) / width)
        table = torch.stack([angles.sin(), angles.cos()], dim=2).flatten(1)[:, :width]
        self.register_buffer("table", table.contiguous(), persistent=False)

    def forward(self, positions: Tensor) -> Tensor:
        return self.table.index_select(0, positions)


class NeighbourLayer(nn.Module):
    """Lets each word see the words `distance` before and after it in its sentence."""

    def __init__(self, width: int, distance: int) -> None:
        super().__init__()
        self.distance = distance
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Linear(3 * width, width)

    def forward(self, words: Tensor, sentences: Tensor) -> Tensor:
        """`words` is [words, width]; `sentences` [words] says which sentence each is in."""
        step = self.distance
        normed = self.norm(words)
        padded = functional.pad(normed, (0, 0, step, step))
        owners = functional.pad(sentences, (step, step), value=-1)
        before = padded[: -2 * step] * (owners[: -2 * step] == sentences)[:, None]
        after = padded[2 * step :] * (owners[2 * step :] == sentences)[:, None]
        return words + functional.relu(self.mix(torch.cat([before, normed, after], dim=1)))


class SentenceLayer(nn.Module):
    """A pre-norm Transformer layer over sentences.

    Written out because torch's own takes a fused path in evaluation that does not export.
    """

    def __init__(self, *, width: int, heads: int, feed_forward: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.attention_norm = nn.LayerNorm(width)
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attention_output = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, feed_forward),
            nn.GELU(),
            nn.Linear(feed_forward, width),
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, sentences: Tensor, visible: Tensor) -> Tensor:
        """`sentences` is [sentences, width]; `visible` [sentences, sentences] is the mask."""
        projected = self.query_key_value(self.attention_norm(sentences))
        query, key, value = projected.unflatten(1, (3, 1, self.heads, -1)).permute(1, 2, 3, 0, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, visible)
        merged = torch.cat(attended[0].unbind(), dim=1)
        sentences = sentences + self.dropout(self.attention_output(merged))
        output: Tensor = sentences + self.dropout(self.feed_forward(sentences))
        return output
