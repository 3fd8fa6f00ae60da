"""A stage of training: its steps, and the learning rate at each."""

import math
from dataclasses import dataclass

from ozet.training.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    epochs: int
    epoch_articles: int
    batch_size: int
    accumulation: int
    learning_rate: float

    @property
    def step_articles(self) -> int:
        return self.batch_size * self.accumulation

    @property
    def epoch_steps(self) -> int:
        return math.ceil(self.epoch_articles / self.step_articles)

    @property
    def steps(self) -> int:
        return self.epochs * self.epoch_steps


def plan_stages(settings: Settings, articles: int) -> list[Stage]:
    features = Stage(
        name="features",
        epochs=settings.feature_epochs if settings.features else 0,
        epoch_articles=articles,
        batch_size=settings.feature_batch_size,
        accumulation=1,
        learning_rate=settings.feature_learning_rate,
    )
    encoder = Stage(
        name="encoder",
        epochs=settings.epochs,
        epoch_articles=settings.epoch_articles or articles,
        batch_size=settings.batch_size,
        accumulation=settings.accumulation,
        learning_rate=settings.learning_rate,
    )
    return [stage for stage in (features, encoder) if stage.epochs]


def rate_share(step: int, steps: int, settings: Settings) -> float:
    """The share of the peak learning rate at `step`, counted from 0."""
    warmup = max(1.0, settings.warmup * steps)
    if settings.schedule == "linear":
        falling = (steps - step) / max(1.0, steps - warmup)
    else:
        falling = math.sqrt(warmup / (step + 1))
    return min((step + 1) / warmup, falling, 1)
