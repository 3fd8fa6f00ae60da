"""The articles of each training step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ozet.arrays import Integers
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.scoring.windows import Tokenisation
from ozet.training.batches import Arrays, collate
from ozet.training.examples import Example
from ozet.training.schedule import Stage


@dataclass(frozen=True)
class Step:
    number: int
    seed: int
    """For dropout."""
    batches: list[Arrays]


@dataclass(frozen=True)
class Feed:
    """Every random choice follows from the seed and the step, so a resumed run is the same run."""

    examples: Sequence[Example]
    stage: Stage
    seed: int
    tokenisation: Tokenisation | None

    def __call__(self, step: int) -> Step:
        random = np.random.default_rng([self.seed, step])
        seed, count, size = (
            int(random.integers(2**63)),
            self.stage.step_articles,
            self.stage.batch_size,
        )
        examples = [self._example(step * count + place) for place in range(count)]
        # A user's length is only roughly an editor's, so the target is blurred by one.
        blurred = [example.article.target + random.integers(-1, 2) for example in examples]
        targets = np.clip(blurred, 1, LONGEST_TARGET).tolist()
        parts = [slice(start, start + size) for start in range(0, len(examples), size)]
        batches = [collate(examples[part], targets[part], self.tokenisation) for part in parts]
        return Step(step, seed, batches)

    def _example(self, place: int) -> Example:
        """The example at `place` in an endless series of shuffles."""
        round_number, index = divmod(place, len(self.examples))
        return self.examples[int(_shuffle(len(self.examples), self.seed, round_number)[index])]


@lru_cache(maxsize=2)
def _shuffle(size: int, seed: int, round_number: int) -> Integers:
    return np.random.default_rng([seed, size, round_number]).permutation(size)
