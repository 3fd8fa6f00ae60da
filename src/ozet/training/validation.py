"""Measure a network on held-out articles, beside LEAD."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import torch

from ozet.evaluation.rouge import rouge
from ozet.scoring.folder import ModelConfig
from ozet.scoring.inputs import Inputs
from ozet.scoring.neural import NeuralScorer, Outputs
from ozet.scoring.statistics import WordStatistics
from ozet.scoring.windows import Tokenisation
from ozet.selection.length import Length
from ozet.selection.select import select
from ozet.training.batches import batch_loss, make_batch
from ozet.training.examples import Example
from ozet.training.network import Network


@dataclass(frozen=True)
class Validation:
    """Both systems take as many sentences as each reference has. ROUGE is F, from 0 to 100."""

    epoch: int
    loss: float
    rouge1: float
    rouge2: float
    lead_rouge1: float
    lead_rouge2: float

    def __str__(self) -> str:
        return (
            f"validation loss {self.loss:.4f}, ROUGE-1/2 {self.rouge1:.2f} / {self.rouge2:.2f} "
            f"(LEAD {self.lead_rouge1:.2f} / {self.lead_rouge2:.2f})"
        )


def torch_runner(network: Network) -> Callable[[Inputs], Outputs]:
    """Runs `network` where a scorer would run ONNX."""

    @torch.no_grad()
    def run(inputs: Inputs) -> Outputs:
        tensors = {
            name: torch.from_numpy(array).to(network.device) for name, array in inputs.items()
        }
        sentence_logits, word_logits = network(tensors)
        return sentence_logits.cpu().numpy(), word_logits.cpu().numpy()

    return run


@dataclass(frozen=True)
class Validator:
    config: ModelConfig
    statistics: WordStatistics
    tokenisation: Tokenisation | None
    word_loss_weight: float

    def __call__(self, network: Network, examples: Iterable[Example], epoch: int) -> Validation:
        network.eval()
        rows = [self._measure(network, example) for example in examples]
        return Validation(epoch, *(round(float(mean), 5) for mean in np.mean(rows, axis=0)))

    def _measure(self, network: Network, example: Example) -> list[float]:
        article, document = example.article, example.article.document
        length = Length(sentences=len(article.reference.sentences))
        run, outputs = torch_runner(network), []

        def run_and_keep(inputs: Inputs) -> Outputs:
            outputs.append(run(inputs))
            return outputs[-1]

        scorer = NeuralScorer(self.config, self.statistics, self.tokenisation, run_and_keep)
        picks = select(document, scorer.score(document, length.target(document)), length)
        # Only the labels are needed: the first section's outputs are at hand.
        batch = make_batch([example], [article.target], None, torch.device("cpu"))
        sentence_logits, word_logits = map(torch.from_numpy, outputs[0])
        row = [batch_loss(batch, (sentence_logits, word_logits), self.word_loss_weight).item()]
        for selected in (picks, range(len(picks))):
            scores = rouge(document.extract(selected), article.summary, document.language)
            row += (100 * scores[:2, 2]).tolist()
        return row
