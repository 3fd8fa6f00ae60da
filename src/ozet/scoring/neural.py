"""Score a document with a trained network."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ozet.arrays import Floats
from ozet.scoring.features import Features, compute_features
from ozet.scoring.folder import ModelConfig
from ozet.scoring.forecast import make_forecast
from ozet.scoring.inputs import Inputs, Section, build_inputs, section_slices
from ozet.scoring.scores import Scores
from ozet.scoring.statistics import WordStatistics
from ozet.scoring.terms import Terms, read_terms
from ozet.scoring.windows import SentenceTokens, Tokenisation
from ozet.text.document import Document
from ozet.text.language import LANGUAGE_NAMES

Outputs = tuple[Floats, Floats]
"""Sentence logits and word logits."""


@dataclass(frozen=True)
class NeuralScorer:
    config: ModelConfig
    statistics: WordStatistics
    tokenisation: Tokenisation | None
    run: Callable[[Inputs], Outputs]
    """ONNX Runtime in use; torch while training."""

    def score(self, document: Document, target: int | None) -> Scores:
        config = self.config
        terms = read_terms(document.sentences, config.language)
        features = compute_features(terms, np.array(document.fragments()), self.statistics)
        tokens = self.tokenisation.tokenise(terms) if self.tokenisation else None
        # Left to choose, take no more than half of a short article.
        half = math.ceil((features.positions[-1] + 1) / 2)
        most = min(config.summary_sentences + 1, half)
        wanted = target or min(config.summary_sentences, most)
        known = min(wanted, config.longest_target)
        sentence_logits, word_logits = self._run_sections(terms, features, known, tokens)
        forecast = make_forecast(terms, word_logits, config.words_per_match)
        free = config.selection == "expected-overlap"
        return Scores(
            model=config.name,
            sentences=1 / (1 + np.exp(-np.clip(sentence_logits.astype(np.float64), -50, 50))),
            rule=config.selection,
            usual=(max(1, min(config.summary_sentences - 1, most)), most)
            if free
            else (wanted, wanted),
            forecast=replace(forecast, reference_words=forecast.reference_words * wanted / known),
            bonuses=(features.positions < wanted) * config.lead_bonus / 100,
            warnings=self._warnings(document, terms, tokens or ()),
        )

    def _run_sections(
        self, terms: Terms, features: Features, target: int, tokens: Sequence[SentenceTokens] | None
    ) -> Outputs:
        spec = self.tokenisation.spec if self.tokenisation else None
        sections = (
            Section(terms, features, part, target, tokens) for part in section_slices(terms)
        )
        sentences, words = zip(
            *(self.run(build_inputs([one], spec)) for one in sections), strict=True
        )
        return np.concatenate(sentences), np.concatenate(words)

    def _warnings(
        self, document: Document, terms: Terms, tokens: Sequence[SentenceTokens]
    ) -> tuple[str, ...]:
        warnings = []
        if document.language != self.config.language:
            warnings.append(
                f"the article is in {LANGUAGE_NAMES[document.language]}, but the model was "
                f"trained on {LANGUAGE_NAMES[self.config.language]}"
            )
        clipped = set(np.flatnonzero(terms.lengths > np.diff(terms.bounds)).tolist())
        clipped |= {index for index, sentence in enumerate(tokens) if sentence.clipped}
        if len(clipped) == 1:
            warnings.append("one very long sentence was scored on its beginning only")
        elif clipped:
            warnings.append(
                f"{len(clipped)} very long sentences were scored on their beginnings only"
            )
        return tuple(warnings)
