import pytest
import torch

from ozet.training.network.layers import SinusoidalPositions
from ozet.training.network.pooling import pool, pooled_width

# Two sentences, of three tokens and of two, with a padding token between them.
LAST = torch.tensor([[1.0, 2], [3, 0], [5, 1], [99, 99], [0, 4], [2, 0]])
LAYERS = [1000 * LAST, 4 * LAST, 3 * LAST, 2 * LAST, LAST]
SPANS = torch.tensor([[0, 3], [4, 6]])


@pytest.mark.parametrize(
    ("pooling", "expected"),
    [
        ("cls", [[1, 2], [0, 4]]),
        ("mean", [[3, 1], [1, 2]]),
        ("cls+mean", [[4, 3], [1, 6]]),
        ("last-four", [[10, 20], [0, 40]]),
        ("concat", [[1, 2, 3, 1], [0, 4, 1, 2]]),
        ("concat-difference", [[1, 2, 3, 1, 2, 1], [0, 4, 1, 2, 1, 2]]),
    ],
)
def test_each_pooling_worked_by_hand(pooling, expected):
    assert pool(pooling, LAYERS, SPANS).tolist() == expected
    assert pooled_width(pooling, 2) == len(expected[0])


def test_sinusoidal_positions_worked_by_hand():
    rows = SinusoidalPositions(3, 4)(torch.tensor([0, 2]))
    expected = torch.tensor([[0, 1, 0, 1], [0.9093, -0.4161, 0.0200, 0.9998]])
    torch.testing.assert_close(rows, expected, atol=1e-4, rtol=0)
