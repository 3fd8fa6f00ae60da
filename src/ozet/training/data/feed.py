"""The articles of each training step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ozet.plumbing.arrays import Integers
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.scoring.windows import Tokenisation
from ozet.training.data.batches import Arrays, collate
from ozet.training.data.examples import Example
from ozet.training.schedule import Stage
from ozet.training.team import Team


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
    team: Team

    def __call__(self, step: int) -> Step:
        """This process's share of the step."""
        team, count, size = self.team, self.stage.step_articles, self.stage.batch_size
        random = np.random.default_rng([self.seed, step])
        seed = int(random.integers(2**63)) + team.rank
        examples = [self._example(step * count + place) for place in range(count)]
        # A user's length is only roughly an editor's, so the target is blurred by one.
        blurred = [example.article.target + random.integers(-1, 2) for example in examples]
        targets = np.clip(blurred, 1, LONGEST_TARGET).tolist()
        stride = size * team.size
        parts = [slice(at, at + stride, team.size) for at in range(team.rank, count, stride)]
        batches = [collate(examples[part], targets[part], self.tokenisation) for part in parts]
        return Step(step, seed, batches)

    def _example(self, place: int) -> Example:
        """The example at `place` in an endless series of shuffles."""
        round_number, index = divmod(place, len(self.examples))
        return self.examples[int(_shuffle(len(self.examples), self.seed, round_number)[index])]


@lru_cache(maxsize=2)
def _shuffle(size: int, seed: int, round_number: int) -> Integers:
    return np.random.default_rng([seed, size, round_number]).permutation(size)
