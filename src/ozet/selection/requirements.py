"""Ask the search for at least one sentence of some kind."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ozet.selection.readability import FAULT, Costs

# More than a sentence can cost for all of its faults together.
_WHATEVER_IT_COSTS = 8 * FAULT


def requiring(costs: Costs, wanted: Sequence[bool], price: float = _WHATEVER_IT_COSTS) -> Costs:
    """A set with none of the `wanted` candidates pays `price` for each of its members."""
    if not any(wanted):
        return costs
    meets = np.array(wanted, float)
    return replace(
        costs,
        needs=np.vstack([*costs.needs, price * (1 - meets)]),
        meets=np.vstack([*costs.meets, meets]),
    )
