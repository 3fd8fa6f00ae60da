"""Measure a network on held-out articles, beside LEAD."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch

from ozet.evaluation.positions import follows_lead, lead_share, position_shares
from ozet.evaluation.rouge import ROUGE_1, ROUGE_2, F, rouge
from ozet.features.statistics import WordStatistics
from ozet.request import Request
from ozet.scoring.inputs import Inputs, map_inputs
from ozet.scoring.runtime import Outputs, Runner
from ozet.scoring.windows import Tokenisation
from ozet.selection.length import Length
from ozet.storage.folder import ModelConfig
from ozet.storage.model import trained_model
from ozet.training.data.batches import batch_loss, collate, on_device, to_tensor
from ozet.training.data.examples import Example
from ozet.training.history import Validation
from ozet.training.network.device import mixed_precision
from ozet.training.network.model import Network
from ozet.training.settings import Settings


def torch_runner(network: Network) -> Runner:
    """Runs `network` where a scorer would run ONNX."""

    @torch.no_grad()
    def run(inputs: Inputs) -> Outputs:
        tensors = map_inputs(partial(to_tensor, network.device), inputs)
        return Outputs(*(output.float().cpu().numpy() for output in network(tensors)))

    return run


@dataclass(frozen=True)
class Validator:
    config: ModelConfig
    statistics: WordStatistics | None
    tokenisation: Tokenisation | None
    settings: Settings
    shortlister: Runner | None = None

    def __call__(self, network: Network, examples: Iterable[Example], epoch: int) -> Validation:
        network.eval()
        rows, picks, as_lead, weights = [], [], [], []
        for example in examples:
            with mixed_precision(network.device, self.settings):
                row, selected = self._measure(network, example)
            rows.append(row)
            weights.append(example.weight)
            picks.append(selected)
            as_lead.append(follows_lead(example.article.document, selected))
        loss, rouge1, rouge2, lead1, lead2 = np.average(rows, 0, weights).round(5).tolist()
        return Validation(
            epoch,
            loss,
            rouge1,
            rouge2,
            lead1,
            lead2,
            lead_share=lead_share(np.array(as_lead, dtype=float)),
            picked=position_shares(picks),
        )

    def _measure(self, network: Network, example: Example) -> tuple[list[float], list[int]]:
        article, document = example.article, example.article.document
        length = Length(sentences=len(article.reference.sentences))
        run, outputs = torch_runner(network), []

        def run_and_keep(inputs: Inputs) -> Outputs:
            outputs.append(run(inputs))
            return outputs[-1]

        model = trained_model(
            self.config, self.statistics, self.tokenisation, (run_and_keep,), self.shortlister
        )
        picks = [pick.sentence for pick in model.pick(document, Request(length))[1]]
        # Only the labels are needed: the first section's outputs are at hand.
        batch = on_device(torch.device("cpu"), collate([example], [article.target], None))
        logits = [torch.from_numpy(output) for output in outputs[0] if output is not None]
        row = [batch_loss(batch, logits, self.settings).item()]
        for selected in (picks, range(len(picks))):
            scores = rouge(document.extract(selected), article.summary, document.language)
            row += (100 * scores[[ROUGE_1, ROUGE_2], F]).tolist()
        return row, picks
