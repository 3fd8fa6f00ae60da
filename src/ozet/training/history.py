"""What validation found after each epoch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ozet.training.settings import Settings


@dataclass(frozen=True)
class Validation:
    """Both systems take as many sentences as each reference has. ROUGE is F, from 0 to 100."""

    epoch: int
    loss: float
    rouge1: float
    rouge2: float
    lead_rouge1: float
    lead_rouge2: float
    training_loss: float | None = None
    lead_share: float | None = None
    """Of articles in which the picks were LEAD's."""
    picked: list[float] = field(default_factory=list)
    """For each of the first positions, the share of articles in which it was picked."""

    def __str__(self) -> str:
        return (
            f"validation loss {self.loss:.4f}, ROUGE-1/2 {self.rouge1:.2f} / {self.rouge2:.2f} "
            f"(LEAD {self.lead_rouge1:.2f} / {self.lead_rouge2:.2f})"
        )


History = Mapping[str, Sequence[Validation]]
"""By stage, in order."""


def kept_epochs(history: History, settings: Settings) -> list[Validation]:
    """The last stage's epochs that make the model, the lowest loss first."""
    *_, rows = history.values()
    if settings.keep_last_epoch:
        return [rows[-1]]
    return sorted(rows, key=lambda row: row.loss)[: settings.checkpoints]
