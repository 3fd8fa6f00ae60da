"""Score a document with a trained network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ozet.errors import Notice
from ozet.features.feature_set import FeatureSet
from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms, read_terms, read_title
from ozet.languages.known import LANGUAGES, Language
from ozet.plumbing.arrays import Floats
from ozet.scoring.forecast import make_forecast
from ozet.scoring.inputs import Section, build_inputs, section_slices
from ozet.scoring.runtime import Runner
from ozet.scoring.scores import Scores
from ozet.scoring.windows import Reading, SentenceTokens, Tokenisation, read_document
from ozet.text.document import Document


@dataclass(frozen=True, kw_only=True)
class NeuralScorer:
    language: Language
    skip_headings: bool
    longest_target: int
    words_per_match: float
    feature_set: FeatureSet
    statistics: WordStatistics | None
    tokenisation: Tokenisation | None
    runners: tuple[Runner, ...]
    """One for each checkpoint, the best first."""
    shortlister: Runner | None = None
    """The network without its encoder, if that chooses what the encoder reads."""

    def score(self, document: Document, target: int) -> Scores:
        sentences, fragments = document.sentences, np.array(document.fragments)
        reading = read_document(document, self.tokenisation, skip_headings=self.skip_headings)
        seen = np.array(reading.seen)
        terms = read_terms([sentences[index] for index in reading.seen], self.language)
        title = read_title(document.title, self.language) if self.feature_set.reads_title else None
        features = self.feature_set.describe(terms, fragments[seen], self.statistics, title)
        known = min(target, self.longest_target)
        opening = self.tokenisation.title(document.title) if self.tokenisation else ()
        sections = self._with_tokens(
            [Section(terms, features, part, known, title=opening) for part in section_slices(terms)]
        )
        probabilities, word_logits = self._run(sections)
        tokens = [sentence for section in sections for sentence in section.tokens or ()]

        def spread(values: NDArray[Any], fill: float) -> NDArray[Any]:
            """From the sentences that were read to all of them."""
            whole = np.full(len(sentences), fill, values.dtype)
            whole[seen] = values
            return whole

        probabilities, forecast = spread(probabilities, math.nan), None
        if self.skip_headings:
            probabilities[list(document.headings)] = 0
        if word_logits is not None:
            forecast = make_forecast(terms, word_logits, self.words_per_match)
            forecast = replace(
                forecast,
                sentence=seen[forecast.sentence],
                lengths=spread(forecast.lengths, 0),
                reference_words=forecast.reference_words * target / known,
            )
        warnings = self._warnings(document, reading, terms, tokens)
        return Scores(probabilities, forecast, spread(features.positions, len(sentences)), warnings)

    def _with_tokens(self, sections: list[Section]) -> list[Section]:
        if self.tokenisation is None:
            return sections
        if self.shortlister is None:
            tokens = self.tokenisation.tokenise(sections[0].terms)
            return [replace(section, tokens=tokens[section.sentences]) for section in sections]
        shortlisted = []
        for section in sections:
            logits = self.shortlister(build_inputs([section], None)).sentence_logits
            tokens = self.tokenisation.shortlist(section.terms, section.sentences.start, logits)
            shortlisted.append(replace(section, tokens=tokens))
        return shortlisted

    def _run(self, sections: Sequence[Section]) -> tuple[Floats, Floats | None]:
        """The checkpoints' mean probability for each sentence, and mean logits for each word."""
        spec = self.tokenisation.spec if self.tokenisation else None
        sentences, words = [], []
        for section in sections:
            inputs = build_inputs([section], spec)
            outputs = [run(inputs) for run in self.runners]
            logits = np.array([one.sentence_logits for one in outputs], dtype=np.float64)
            sentences.append((1 / (1 + np.exp(-logits.clip(-50, 50)))).sum(axis=0) / len(outputs))
            if found := [one.word_logits for one in outputs if one.word_logits is not None]:
                words.append(np.add.reduce(found) / len(found))
        return np.concatenate(sentences), np.concatenate(words) if words else None

    def _warnings(
        self, document: Document, reading: Reading, terms: Terms, tokens: Sequence[SentenceTokens]
    ) -> tuple[str, ...]:
        warnings = []
        if document.language != self.language:
            found, known = (LANGUAGES[one].name for one in (document.language, self.language))
            line = "the article is in {article}, but the model was trained on {model}"
            warnings.append(Notice("model_language", line, article=found, model=known))
        if reading.cut_off and self.tokenisation:
            spec = self.tokenisation.spec
            also = f" or {spec.most_sentences} sentences" if spec.most_sentences else ""
            line = f"the model truncates at {{tokens}} tokens{also}, "
            line += "so the rest of the article was not scored"
            warnings.append(Notice("truncated", line, tokens=spec.tokens))
        clipped = set(np.flatnonzero(terms.lengths > np.diff(terms.bounds)).tolist())
        clipped |= {index for index, sentence in enumerate(tokens) if sentence.clipped}
        if clipped:
            one = "one very long sentence was scored on its beginning only"
            many = "{count} very long sentences were scored on their beginnings only"
            warnings.append(
                Notice("clipped", many if len(clipped) > 1 else one, count=len(clipped))
            )
        return tuple(warnings)
