"""Let the trained features choose the sentences that the encoder is trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ozet.plumbing.arrays import Floats
from ozet.plumbing.progress import Track
from ozet.scoring.inputs import Inputs, build_inputs
from ozet.scoring.windows import SentenceTokens, Tokenisation
from ozet.training.data.examples import Example
from ozet.training.data.workers import Mapped
from ozet.training.network.model import Network
from ozet.training.validation import torch_runner

_ARTICLES_A_PASS = 32


def shortlisted(
    examples: Sequence[Example],
    network: Network,
    tokenisation: Tokenisation,
    workers: int,
    track: Track,
) -> list[Example]:
    """`network` has no encoder."""
    scored = list(zip(examples, _logits(examples, network, workers), strict=True))
    tokens = Mapped(partial(_tokens, tokenisation), scored, workers)
    return [
        replace(example, tokens=own)
        for own, example in zip(track(tokens, "Shortlisting"), examples, strict=True)
    ]


def _tokens(tokenisation: Tokenisation, scored: tuple[Example, Floats]) -> list[SentenceTokens]:
    example, logits = scored
    return tokenisation.shortlist(example.article.terms, 0, logits)


def _logits(examples: Sequence[Example], network: Network, workers: int) -> Iterator[Floats]:
    run, size = torch_runner(network.eval()), _ARTICLES_A_PASS
    groups = [examples[start : start + size] for start in range(0, len(examples), size)]
    for inputs in Mapped(_inputs, groups, workers, chunk=1):
        ends = np.bincount(inputs["sentence_sections"]).cumsum()
        yield from np.split(run(inputs).sentence_logits, ends[:-1])


def _inputs(examples: Sequence[Example]) -> Inputs:
    return build_inputs([one.section(one.article.target, None) for one in examples], None)
