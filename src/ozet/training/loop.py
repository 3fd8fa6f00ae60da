"""One stage of training: steps, validation after each epoch, checkpoints."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import torch

from ozet.arrays import Integers
from ozet.errors import ModelError
from ozet.progress import Track
from ozet.scoring.inputs import LONGEST_TARGET
from ozet.training.batches import batch_loss, make_batch
from ozet.training.checkpoint import StageState, Weights
from ozet.training.examples import Example
from ozet.training.network import Network
from ozet.training.settings import Settings
from ozet.training.validation import Validator

logger = logging.getLogger(__name__)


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


@dataclass(frozen=True, kw_only=True)
class Loop:
    """Every random choice follows from the seed and the step, so a resumed run is the same run."""

    stage: Stage
    settings: Settings
    network: Network
    training: Sequence[Example]
    validation: Sequence[Example]
    validator: Validator
    track: Track

    def run(self, state: StageState, save: Callable[[], None]) -> None:
        """Carry `state` on to the end of the stage, and leave the best weights in the network."""
        stage, optimizer = self.stage, self._optimizer()
        self._restore(state, optimizer)
        saved_at = time.monotonic()
        for step in self.track(
            range(state.step, stage.steps), f"Training {stage.name}", state.step
        ):
            self._step(step, optimizer)
            state.step = step + 1
            epoch, into_epoch = divmod(state.step, stage.epoch_steps)
            if not into_epoch:
                self._validate(state, epoch)
            if not into_epoch or time.monotonic() - saved_at >= self.settings.checkpoint_seconds:
                state.latest, state.optimizer = self._weights(), _moments(optimizer)
                save()
                saved_at = time.monotonic()
        self.network.load_state_dict(state.best, strict=False)

    def _step(self, step: int, optimizer: torch.optim.Optimizer) -> None:
        stage, settings, network = self.stage, self.settings, self.network
        random = np.random.default_rng([settings.seed, step])
        torch.manual_seed(int(random.integers(2**63)))
        network.train()
        warmup = max(1.0, settings.warmup * stage.steps)
        share = min((step + 1) / warmup, (stage.steps - step) / max(1.0, stage.steps - warmup), 1)
        for group in optimizer.param_groups:
            group["lr"] = share * group["peak"]

        for start in range(0, stage.step_articles, stage.batch_size):
            first = step * stage.step_articles + start
            examples = [self._example(place) for place in range(first, first + stage.batch_size)]
            # A user's length is only roughly an editor's, so the target is blurred by one.
            targets = [example.article.target + random.integers(-1, 2) for example in examples]
            blurred = np.clip(targets, 1, LONGEST_TARGET).tolist()
            batch = make_batch(examples, blurred, self.validator.tokenisation, network.device)
            loss = batch_loss(batch, network(batch.inputs), settings.word_loss_weight)
            torch.autograd.backward(loss / stage.step_articles)
        if not torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite():
            raise ModelError(f"training diverged at step {step + 1}; try a lower learning rate")
        optimizer.step()
        optimizer.zero_grad()

    def _example(self, place: int) -> Example:
        """The example at `place` in an endless series of shuffles."""
        round_number, index = divmod(place, len(self.training))
        order = _shuffle(len(self.training), self.settings.seed, round_number)
        return self.training[int(order[index])]

    def _validate(self, state: StageState, epoch: int) -> None:
        result = self.validator(self.network, self.track(self.validation, "Validating"), epoch)
        logger.info("%s, epoch %d of %d: %s", self.stage.name, epoch, self.stage.epochs, result)
        if all(result.loss < earlier.loss for earlier in state.history):
            state.best = self._weights()
        state.history.append(result)

    def _optimizer(self) -> torch.optim.Optimizer:
        groups: dict[tuple[float, float], list[torch.Tensor]] = {}
        for name, parameter in self.network.named_parameters():
            if parameter.requires_grad:
                pretrained = name.startswith("reader.encoder.")
                peak = (
                    self.settings.encoder_learning_rate if pretrained else self.stage.learning_rate
                )
                decay = self.settings.weight_decay if parameter.ndim > 1 else 0.0
                groups.setdefault((peak, decay), []).append(parameter)
        return torch.optim.AdamW(
            [
                {"params": parameters, "peak": peak, "weight_decay": decay}
                for (peak, decay), parameters in groups.items()
            ],
        )

    def _weights(self) -> Weights:
        parameters = self.network.named_parameters()
        return {name: p.detach().cpu().clone() for name, p in parameters if p.requires_grad}

    def _restore(self, state: StageState, optimizer: torch.optim.Optimizer) -> None:
        self.network.load_state_dict(state.latest, strict=False)
        saved = optimizer.state_dict()
        for key, tensor in state.optimizer.items():
            index, name = key.split("/")
            saved["state"].setdefault(int(index), {})[name] = tensor
        optimizer.load_state_dict(saved)


def _moments(optimizer: torch.optim.Optimizer) -> Weights:
    entries = optimizer.state_dict()["state"].items()
    return {f"{index}/{name}": tensor for index, entry in entries for name, tensor in entry.items()}


@lru_cache(maxsize=2)
def _shuffle(size: int, seed: int, round_number: int) -> Integers:
    return np.random.default_rng([seed, size, round_number]).permutation(size)
