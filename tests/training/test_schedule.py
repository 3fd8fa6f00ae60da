import pytest

from ozet.training.presets import PRESETS
from ozet.training.schedule import rate_share
from ozet.training.settings import Settings


def test_linear_warm_up_then_decay():
    shares = [rate_share(step, 6, Settings(warmup=1 / 3)) for step in range(6)]
    assert shares == pytest.approx([0.5, 1, 1, 0.75, 0.5, 0.25])


@pytest.mark.parametrize("step", [1, 4000, 10_000, 25_000, 50_000])
def test_the_bertsum_preset_has_the_published_rate(step):
    settings = PRESETS["bertsum"]
    rate = settings.learning_rate * rate_share(step - 1, 50_000, settings)
    assert rate == pytest.approx(2e-3 * min(step**-0.5, step * 10_000**-1.5))
