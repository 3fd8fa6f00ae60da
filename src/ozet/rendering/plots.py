"""Plots as PNG bytes. Needs the `plot` extra."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STYLE: Any = {
    "text.parse_math": False,  # A "$" in a name is a dollar sign.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.alpha": 0.25,
    "legend.frameon": False,
    "figure.constrained_layout.use": True,
    "savefig.dpi": 130,
}


class Canvas:
    """After the `with` block, `png` holds the picture."""

    def __init__(self, figure: "Figure") -> None:
        self.figure = figure
        self.png = b""


@contextmanager
def drawing(width: float = 7, height: float = 3.6) -> Iterator[Canvas]:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        canvas, buffer = Canvas(Figure((width, height))), io.BytesIO()
        yield canvas
        canvas.figure.savefig(buffer, format="png")
        canvas.png = buffer.getvalue()


def share_bars(series: Mapping[str, Sequence[float]], title: str, across: str, first: int) -> bytes:
    """Shares of articles, side by side, at the whole numbers from `first`."""
    with drawing() as canvas:
        axes, width = canvas.figure.subplots(), 0.8 / len(series)
        for number, (name, shares) in enumerate(series.items()):
            shift = first + (number + 0.5) * width - 0.4
            places = [index + shift for index in range(len(shares))]
            axes.bar(places, [100 * share for share in shares], width, label=name)
        axes.set(title=title, xlabel=across, ylabel="% of articles")
        axes.locator_params(axis="x", integer=True)
        if len(series) > 1:
            axes.legend()
    return canvas.png
