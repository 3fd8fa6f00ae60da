"""One stage of training: steps, validation after each epoch, checkpoints."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import torch
from torch.amp.grad_scaler import GradScaler

from ozet.errors import DivergedError
from ozet.plumbing.progress import Track
from ozet.training.checkpoint import StageState, Weights
from ozet.training.data.batches import Arrays, batch_loss, on_device
from ozet.training.data.examples import Example
from ozet.training.data.feed import Feed, Step
from ozet.training.data.workers import Mapped
from ozet.training.network.device import mixed_precision
from ozet.training.network.model import Network
from ozet.training.schedule import Stage, rate_share
from ozet.training.settings import Settings
from ozet.training.team import ALONE, Team
from ozet.training.validation import Validator

logger = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Loop:
    stage: Stage
    settings: Settings
    network: Network
    training: Sequence[Example]
    validation: Sequence[Example]
    validator: Validator
    track: Track
    team: Team = ALONE
    already_trained: bool = False
    """If so, the network as it comes is epoch 0, and is kept unless an epoch beats it."""

    def run(self, state: StageState, save: Callable[[], None]) -> None:
        """Carry `state` on to the end of the stage, and leave the kept weights in the network."""
        stage, optimizer = self.stage, self._optimizer()
        scaler = GradScaler(self.network.device.type, enabled=self.settings.precision == "float16")
        self._restore(state, optimizer, scaler)
        if self.already_trained and not state.history:
            self._validate(state, 0)
        feed = Feed(self.training, stage, self.settings, self.validator.tokenisation, self.team)
        steps = Mapped(feed, range(state.step, stage.steps), self.settings.workers, chunk=1)
        saved_at = started = time.monotonic()
        for step in self.track(steps, f"Training {stage.name}", state.step):
            state.epoch_loss += self._step(step, optimizer, scaler) / stage.epoch_steps
            state.step, state.seconds = step.number + 1, state.seconds + time.monotonic() - started
            epoch, into_epoch = divmod(state.step, stage.epoch_steps)
            if not into_epoch:
                self._validate(state, epoch)
            is_due = time.monotonic() - saved_at >= self.settings.checkpoint_seconds
            if self.team.leads and (is_due or not into_epoch):
                state.latest, state.optimizer = self._weights(), _moments(optimizer)
                state.scaler = scaler.state_dict()
                save()
                saved_at = time.monotonic()
            started = time.monotonic()
        if not (self.settings.keep_last_epoch and stage.name == "encoder"):
            self.network.load_state_dict(state.best[0], strict=False)

    def _step(self, step: Step, optimizer: torch.optim.Optimizer, scaler: GradScaler) -> float:
        """Returns the mean loss of the step's articles."""
        stage, settings, network = self.stage, self.settings, self.network
        torch.manual_seed(step.seed)
        network.train()
        for group in optimizer.param_groups:
            group["lr"] = rate_share(step.number, stage.steps, settings) * group["peak"]

        total = torch.zeros((), device=network.device)
        for arrays in step.batches:
            loss = self._loss(arrays) / stage.step_articles
            torch.autograd.backward(scaler.scale(loss))
            total += loss.detach()
        for parameter in network.parameters():
            if parameter.grad is not None:
                parameter.grad = parameter.grad.to_dense()
        self.team.add_up([total, *(p.grad for p in network.parameters() if p.grad is not None)])
        scaler.unscale_(optimizer)
        norm = torch.nn.utils.clip_grad_norm_(
            network.parameters(), settings.gradient_clip or math.inf
        )
        # In float16 a gradient may overflow; the scaler then skips the step and scales down.
        if not total.isfinite() or not (norm.isfinite() or scaler.is_enabled()):
            raise _diverged(step.number + 1)
        scaler.step(optimizer)
        scaler.update()
        optimizer.zero_grad()
        return total.item()

    def _loss(self, arrays: Arrays) -> torch.Tensor:
        device = self.network.device
        batch = on_device(device, arrays)
        with mixed_precision(device, self.settings):
            outputs = self.network(batch.inputs)
        return batch_loss(batch, [output.float() for output in outputs], self.settings)

    def _validate(self, state: StageState, epoch: int) -> None:
        result = self.team.from_leader(
            lambda: self.validator(self.network, self.track(self.validation, "Validating"), epoch)
        )
        if not math.isfinite(result.loss):
            raise _diverged(state.step)
        result = replace(result, training_loss=round(state.epoch_loss, 5) if epoch else None)
        logger.info("%s, epoch %d of %d: %s", self.stage.name, epoch, self.stage.epochs, result)
        rank = sum(earlier.loss <= result.loss for earlier in state.history)
        if rank < self.settings.checkpoints:
            state.best.insert(rank, self._weights())
            del state.best[self.settings.checkpoints :]
        state.history.append(result)
        state.epoch_loss = 0.0

    def _optimizer(self) -> torch.optim.Optimizer:
        groups: dict[tuple[float, float], list[torch.Tensor]] = {}
        for name, parameter in self.network.named_parameters():
            if parameter.requires_grad:
                own = name.startswith("reader.encoder.") and self.settings.encoder_learning_rate
                decay = self.settings.weight_decay if parameter.ndim > 1 else 0.0
                groups.setdefault((own or self.stage.learning_rate, decay), []).append(parameter)
        return torch.optim.AdamW(
            [
                {"params": parameters, "peak": peak, "weight_decay": decay}
                for (peak, decay), parameters in groups.items()
            ],
            fused=self.network.device.type != "mps" or None,
        )

    def _weights(self) -> Weights:
        parameters = self.network.named_parameters()
        return {name: p.detach().cpu().clone() for name, p in parameters if p.requires_grad}

    def _restore(
        self, state: StageState, optimizer: torch.optim.Optimizer, scaler: GradScaler
    ) -> None:
        self.network.load_state_dict(state.latest, strict=False)
        saved = optimizer.state_dict()
        for key, tensor in state.optimizer.items():
            index, name = key.split("/")
            saved["state"].setdefault(int(index), {})[name] = tensor
        optimizer.load_state_dict(saved)
        if state.scaler:
            scaler.load_state_dict(state.scaler)


def _diverged(step: int) -> DivergedError:
    return DivergedError(f"training diverged at step {step}; try a lower learning rate")


def _moments(optimizer: torch.optim.Optimizer) -> Weights:
    entries = optimizer.state_dict()["state"].items()
    return {f"{index}/{name}": tensor for index, entry in entries for name, tensor in entry.items()}
