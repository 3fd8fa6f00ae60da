"""The plots in a model folder."""

from collections.abc import Sequence

from ozet.rendering.plots import drawing, share_bars
from ozet.training.history import History, Validation


def learning_curves(history: History) -> bytes:
    """A row for each stage: the losses, and ROUGE beside LEAD's."""
    with drawing(10, 3.1 * len(history)) as canvas:
        grid = canvas.figure.subplots(len(history), 3, squeeze=False)
        for (loss, *rouges), (stage, rows) in zip(grid, history.items(), strict=True):
            epochs = [row.epoch for row in rows]
            loss.plot(epochs, [row.loss for row in rows], "o-", label="validation")
            loss.plot(epochs, [row.training_loss for row in rows], "s-", label="training")
            loss.set_title(f"Loss ({stage})")
            for order, axes in enumerate(rouges, start=1):
                ours = [getattr(row, f"rouge{order}") for row in rows]
                axes.plot(epochs, ours, "o-", label="model")
                lead = getattr(rows[-1], f"lead_rouge{order}")
                axes.axhline(lead, color="grey", linestyle="--", label="LEAD")
                axes.set_title(f"Validation ROUGE-{order} F")
            for axes in (loss, *rouges):
                axes.set_xlabel("epoch")
                axes.locator_params(axis="x", integer=True, min_n_ticks=1)
                axes.legend()
    return canvas.png


def picked_positions(kept: Validation, labelled: Sequence[float]) -> bytes:
    series = {"model": kept.picked, "oracle or supplied labels": labelled}
    return share_bars(series, "Sentences picked on validation", "position in the article", 1)
