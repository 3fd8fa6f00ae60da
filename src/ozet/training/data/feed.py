"""The articles of each training step."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ozet.plumbing.arrays import Integers
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.scoring.windows import Tokenisation
from ozet.training.data.batches import Arrays, collate
from ozet.training.data.examples import Example
from ozet.training.schedule import Stage
from ozet.training.settings import Settings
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
    settings: Settings
    tokenisation: Tokenisation | None
    team: Team
    _rounds: dict[int, Integers] = field(default_factory=dict)

    def __call__(self, step: int) -> Step:
        """This process's share of the step."""
        team, count, size = self.team, self.stage.step_articles, self.stage.batch_size
        random = np.random.default_rng([self.settings.seed, step])
        seed = int(random.integers(2**63)) + team.rank
        examples = [self._example(step * count + place) for place in range(count)]
        # A user's length is only roughly an editor's, so the target is blurred by one.
        blurred = [example.article.target + random.integers(-1, 2) for example in examples]
        targets = np.clip(blurred, 1, LONGEST_TARGET).tolist()
        if (feature_set := self.settings.feature_set).reads_title:
            examples = [
                one.untitled(feature_set) if random.random() < self.settings.title_dropout else one
                for one in examples
            ]
        stride = size * team.size
        parts = [slice(at, at + stride, team.size) for at in range(team.rank, count, stride)]
        batches = [collate(examples[part], targets[part], self.tokenisation) for part in parts]
        return Step(step, seed, batches)

    def _example(self, place: int) -> Example:
        """The example at `place` in an endless series of shuffles."""
        round_number, index = divmod(place, len(self.examples))
        if round_number not in self._rounds:
            self._rounds.clear()
            self._rounds[round_number] = self._shuffle(round_number)
        return self.examples[int(self._rounds[round_number][index])]

    def _shuffle(self, round_number: int) -> Integers:
        """Each example comes as often as its weight says, give or take one."""
        size = len(self.examples)
        random = np.random.default_rng([self.settings.seed, size, round_number])
        order = random.permutation(size)
        if not self.settings.balance:
            return order
        ends = np.array([example.weight for example in self.examples])[order].cumsum()
        draws = (np.arange(size) + random.random()) * ends[-1] / size
        return random.permutation(order[np.minimum(ends.searchsorted(draws), size - 1)])
