"""The stages of a run, and the weights that each starts from.

With word features, a first stage trains the network on them alone, which is cheap enough for any
corpus. The encoder's stage then fine-tunes the whole.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from transformers import PreTrainedModel

from ozet.errors import OptionError
from ozet.features.statistics import WordStatistics
from ozet.plumbing.progress import Track
from ozet.scoring.windows import Tokenisation
from ozet.storage.folder import ModelConfig
from ozet.training.checkpoint import Checkpoint, StageState, Weights
from ozet.training.data.corpora import Corpora
from ozet.training.data.dataset import Dataset
from ozet.training.loop import Loop
from ozet.training.network.device import place
from ozet.training.network.encoder import load_encoder
from ozet.training.network.model import Network
from ozet.training.origin import Origin
from ozet.training.schedule import plan_stages
from ozet.training.settings import Settings
from ozet.training.shortlist import shortlisted
from ozet.training.team import Team
from ozet.training.validation import Validator, torch_runner


@dataclass(frozen=True)
class Start:
    """What a run has before it trains."""

    encoder: PreTrainedModel | None
    tokenisation: Tokenisation | None
    statistics: WordStatistics | None
    weights: dict[str, Weights]
    """By stage, from a trained model."""

    @classmethod
    def load(cls, settings: Settings, corpora: Corpora, origin: Origin | None) -> "Start":
        torch.manual_seed(settings.seed)
        encoder, weights = origin.load(settings) if origin else (None, {})
        if settings.shortlist_tokens and not settings.feature_epochs and "features" not in weights:
            raise OptionError("shortlist_tokens needs trained features; set feature_epochs above 0")
        tokenisation = statistics = None
        if origin is not None and not origin.is_foreign(settings):
            tokenisation, statistics = origin.tokenisation, origin.statistics
        if settings.epochs and encoder is None:
            encoder, tokenisation = load_encoder(settings, [one.text for one in corpora.training])
        return cls(encoder, tokenisation, statistics, weights)


def run_stages(
    settings: Settings,
    start: Start,
    dataset: Dataset,
    config: ModelConfig,
    checkpoint: Checkpoint,
    *,
    save: Callable[[], None],
    device: torch.device,
    team: Team,
    track: Track,
) -> list[Network]:
    """The best network of each stage. A stage with no epochs keeps the starting model's, if any."""
    stages = {stage.name: stage for stage in plan_stages(settings, len(dataset.training))}
    networks: list[Network] = []
    for name in ("features", "encoder"):
        if name not in stages and name not in start.weights:
            continue
        tokenisation = start.tokenisation if name == "encoder" else None
        examples, shortlister = dataset.training, None
        if tokenisation and settings.shortlist_tokens:
            examples = shortlisted(examples, networks[0], tokenisation, settings.workers, track)
            shortlister = torch_runner(networks[0])
        torch.manual_seed(settings.seed)
        network = place(
            Network(settings, start.encoder if tokenisation else None), device, settings
        )
        inherited = networks[0].state_dict() if networks else {}
        network.load_state_dict(start.weights.get(name, inherited), strict=False)
        networks.append(network)
        if name in stages:
            is_first = name == next(iter(stages))
            Loop(
                stage=stages[name],
                settings=settings,
                network=network,
                training=examples,
                validation=dataset.validation,
                validator=Validator(
                    config, dataset.statistics, tokenisation, settings, shortlister
                ),
                track=track,
                team=team,
                already_trained=name in start.weights or (is_first and bool(start.weights)),
            ).run(checkpoint.stages.setdefault(name, StageState()), save)
    return networks
