"""Examples to tensors, and the loss on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, logsigmoid

from ozet.scoring.forecast import find_occurrences
from ozet.scoring.inputs import Array, Named, build_inputs, map_inputs
from ozet.scoring.windows import Tokenisation
from ozet.training.data.examples import Example, count_in
from ozet.training.settings import Settings

_TYPICAL_SENTENCES = 25
_TYPICAL_TERMS = 700


@dataclass(frozen=True)
class Batch(Generic[Array]):
    """Of NumPy arrays between processes, and of tensors on a device."""

    inputs: Named[Array]
    labels: Array
    """[sentences]"""
    slots: Array
    """[occurrences]: the row of each word and pair in the word logits, flattened to [-1, 2]."""
    terms: Array
    """[occurrences]: the distinct term that each one is."""
    in_article: Array
    """[terms]: how often the article has it."""
    in_reference: Array
    """[terms]"""


Arrays = Batch[NDArray[Any]]


def to_tensor(device: torch.device, array: NDArray[Any]) -> Tensor:
    return torch.from_numpy(array).to(device)


def on_device(device: torch.device, batch: Arrays) -> Batch[Tensor]:
    move, (inputs, *others) = partial(to_tensor, device), vars(batch).values()
    return Batch(map_inputs(move, inputs), *map(move, others))


def collate(
    examples: Sequence[Example], targets: Sequence[int], tokenisation: Tokenisation | None
) -> Arrays:
    sections, labels, slots, terms, in_reference = [], [], [], [], []
    word_count = term_count = 0
    for example, target in zip(examples, targets, strict=True):
        article, reference = example.article, example.article.reference
        section = example.section(target, tokenisation)
        found = find_occurrences(article.terms, section.words)
        sections.append(section)
        labels.append(article.labels[section.sentences])
        slots.append(2 * (found.rows + word_count) + found.is_pair)
        terms.append(found.term + term_count)
        in_reference += [
            count_in(found.keys[: found.distinct_words], reference.words),
            count_in(found.keys[found.distinct_words :], reference.pairs[reference.has_pair]),
        ]
        word_count, term_count = word_count + section.words.stop, term_count + len(found.keys)

    all_terms = np.concatenate(terms)
    return Batch(
        build_inputs(sections, tokenisation.spec if tokenisation else None),
        labels=np.concatenate(labels, dtype=np.float32),
        slots=np.concatenate(slots),
        terms=all_terms,
        in_article=np.bincount(all_terms),
        in_reference=np.concatenate(in_reference),
    )


def batch_loss(batch: Batch[Tensor], outputs: Sequence[Tensor], settings: Settings) -> Tensor:
    """Cross-entropy of the sentence labels and of the terms' counts, summed over the articles.

    An article weighs the same in any batch.
    """
    losses = binary_cross_entropy_with_logits(outputs[0], batch.labels, reduction="none")
    if settings.sentence_loss == "mean":
        articles = batch.inputs["sentence_sections"]
        loss = (losses / articles.bincount()[articles]).sum()
    else:
        loss = losses.sum() / _TYPICAL_SENTENCES
    if settings.word_loss_weight:
        loss = loss + settings.word_loss_weight * _word_loss(batch, outputs[1]) / _TYPICAL_TERMS
    return loss


def _word_loss(batch: Batch[Tensor], word_logits: Tensor) -> Tensor:
    odds = word_logits.flatten(0, 1).index_select(0, batch.slots).clamp(-20, 10).exp()
    present, repeat = (
        odds.new_zeros(len(batch.in_article), 2).index_add(0, batch.terms, odds).log().T
    )
    matched = torch.minimum(batch.in_reference, batch.in_article)
    # The reference's repeats are seen to stop only if the article had one more to offer.
    stopped = (matched > 0) & (matched < batch.in_article)
    return (
        binary_cross_entropy_with_logits(present, (matched > 0).float(), reduction="sum")
        - ((matched - 1).clamp(min=0) * logsigmoid(repeat) + stopped * logsigmoid(-repeat)).sum()
    )
