"""Score a document with a trained network."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ozet.features.statistics import WordStatistics
from ozet.features.terms import Terms, read_terms
from ozet.features.v1 import compute_features
from ozet.languages.known import LANGUAGES
from ozet.plumbing.arrays import Floats
from ozet.scoring.forecast import make_forecast
from ozet.scoring.inputs import Section, build_inputs, section_slices
from ozet.scoring.runtime import Runner
from ozet.scoring.scores import Scores
from ozet.scoring.windows import Reading, SentenceTokens, Tokenisation, read_document
from ozet.storage.folder import ModelConfig
from ozet.text.document import Document


@dataclass(frozen=True)
class NeuralScorer:
    config: ModelConfig
    statistics: WordStatistics | None
    tokenisation: Tokenisation | None
    runners: tuple[Runner, ...]
    """One for each checkpoint, the best first."""
    shortlister: Runner | None = None
    """The network without its encoder, if that chooses what the encoder reads."""

    def checkpoints(self) -> list["NeuralScorer"]:
        return [replace(self, runners=(runner,)) for runner in self.runners]

    def score(self, document: Document, target: int | None) -> Scores:
        config, tokenisation = self.config, self.tokenisation
        sentences, fragments = document.sentences, np.array(document.fragments)
        count = len(sentences)
        reading = read_document(document, tokenisation, skip_headings=config.skip_headings)
        seen = np.array(reading.seen)
        terms = read_terms([sentences[index] for index in reading.seen], config.language)
        features = compute_features(terms, fragments[seen], self.statistics)
        # Left to choose, take no more than half of a short article.
        skipped = list(document.headings) if config.skip_headings else []
        half = math.ceil((np.count_nonzero(~np.delete(fragments, skipped)[:-1]) + 1) / 2)
        most = min(config.summary_sentences + 1, half)
        wanted = target or min(config.summary_sentences, most)
        known = min(wanted, config.longest_target)
        sections = self._with_tokens(
            [Section(terms, features, part, known) for part in section_slices(terms)]
        )
        probabilities, word_logits = self._run(sections)
        tokens = [sentence for section in sections for sentence in section.tokens or ()]

        def spread(values: NDArray[Any], fill: float) -> NDArray[Any]:
            """From the sentences that were read to all of them."""
            whole = np.full(count, fill, values.dtype)
            whole[seen] = values
            return whole

        probabilities = spread(probabilities, math.nan)
        probabilities[skipped] = 0
        scores = Scores(
            model=config.name,
            sentences=probabilities,
            rule=config.selection,
            usual=(wanted, wanted),
            skipped=frozenset(skipped),
            warnings=self._warnings(document, reading, terms, tokens),
        )
        if word_logits is None or config.selection != "expected-overlap":
            return scores
        forecast = make_forecast(terms, word_logits, config.words_per_match, config.pair_weight)
        bonus = config.lead_bonus / 100 * (wanted >= config.lead_bonus_from)
        return replace(
            scores,
            usual=(max(1, min(config.summary_sentences - 1, most)), most),
            forecast=replace(
                forecast,
                sentence=seen[forecast.sentence],
                lengths=spread(forecast.lengths, 0),
                reference_words=forecast.reference_words * wanted / known,
            ),
            bonuses=spread((features.positions < wanted) * bonus, 0),
            readable=config.readable,
        )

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
            sentences.append(np.mean(1 / (1 + np.exp(-np.clip(logits, -50, 50))), axis=0))
            if found := [one.word_logits for one in outputs if one.word_logits is not None]:
                words.append(np.mean(found, axis=0))
        return np.concatenate(sentences), np.concatenate(words) if words else None

    def _warnings(
        self, document: Document, reading: Reading, terms: Terms, tokens: Sequence[SentenceTokens]
    ) -> tuple[str, ...]:
        warnings = []
        if document.language != self.config.language:
            warnings.append(
                f"the article is in {LANGUAGES[document.language].name}, but the model was "
                f"trained on {LANGUAGES[self.config.language].name}"
            )
        if reading.cut_off and (spec := self.config.windows):
            also = f" or {spec.most_sentences} sentences" if spec.most_sentences else ""
            warnings.append(
                f"the model truncates at {spec.tokens} tokens{also}, "
                "so the rest of the article was not scored"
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
