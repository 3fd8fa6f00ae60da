"""Describe a corpus: the statistics of Gündeş (2020), and how LEAD does at each length."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from ozet.corpus.oracles import Oracle, oracle_picks
from ozet.corpus.records import Record
from ozet.evaluation.positions import position_shares
from ozet.evaluation.rouge import METRIC_NAMES, METRICS, ROUGE_1, F, rouge
from ozet.evaluation.tables import aligned
from ozet.languages.known import Language
from ozet.languages.profile import WORD
from ozet.plumbing.arrays import Floats
from ozet.plumbing.versions import stamp
from ozet.rendering.plots import share_bars
from ozet.selection.length import Length
from ozet.text.document import make_document, split_summary
from ozet.text.words import lower

_LONGEST_LEAD = 10
_FREQUENT = 10
_DESCRIPTIONS = {
    "article_sentences": "sentences in an article",
    "article_words": "words in an article",
    "summary_sentences": "sentences in a summary",
    "summary_words": "words in a summary",
    "sentence_compression": "compression, by sentences",
    "word_compression": "compression, by words",
    "novel_bigrams": "summary bigrams not in the article, %",
    "oracle_sentences": "sentences in the oracle",
}


@dataclass(frozen=True)
class CorpusStatistics:
    oracle: Oracle
    values: Floats
    """[articles, _DESCRIPTIONS]"""
    vocabularies: dict[str, Counter[str]]
    oracle_positions: list[float]
    lead: Floats
    """[LEAD's lengths, METRICS]: mean F."""

    @property
    def best_lead(self) -> int:
        return int(self.lead[:, ROUGE_1].argmax()) + 1

    @property
    def oracle_lengths(self) -> list[float]:
        """The share of articles whose oracle has 0, 1, 2... sentences."""
        shares: list[float] = (
            (np.bincount(self.values[:, -1].astype(int)) / len(self.values)).round(4).tolist()
        )
        return shares

    def to_dict(self) -> dict[str, Any]:
        return {
            **stamp("report"),
            "articles": len(self.values),
            **{name: {"mean": round(m, 4), "sd": round(s, 4)} for name, m, s in self._moments()},
            "vocabulary": {
                name: {"words": size, "frequent": frequent}
                for name, size, frequent in self._vocabulary_sizes()
            },
            "oracle": self.oracle,
            "oracle_positions": self.oracle_positions,
            "oracle_lengths": self.oracle_lengths,
            "lead": {
                str(count): dict(zip(METRICS, row, strict=True))
                for count, row in enumerate(self.lead.round(4).tolist(), start=1)
            },
            "best_lead": self.best_lead,
        }

    def as_text(self) -> str:
        moments = [[_DESCRIPTIONS[name], f"{m:.2f}", f"{s:.2f}"] for name, m, s in self._moments()]
        sizes = [[name, f"{a:,}", f"{b:,}"] for name, a, b in self._vocabulary_sizes()]
        leads = [
            [f"LEAD-{count}", *(f"{score:.2f}" for score in row)]
            for count, row in enumerate(self.lead, start=1)
        ]
        return "\n\n".join(
            [
                f"{len(self.values):,} articles; the oracle is {self.oracle}.",
                aligned([["", "mean", "sd"], *moments]),
                aligned([["vocabulary", "words", f"seen {_FREQUENT}+ times"], *sizes]),
                aligned([["F", *METRIC_NAMES], *leads]),
                f"By ROUGE-1, the best is LEAD-{self.best_lead}.",
            ]
        )

    def plots(self) -> dict[str, bytes]:
        positions, lengths = {"": self.oracle_positions}, {"": self.oracle_lengths}
        return {
            "oracle-positions.png": share_bars(
                positions, "How often each position is in the oracle", "position in the article", 1
            ),
            "oracle-lengths.png": share_bars(lengths, "Length of the oracle", "sentences", 0),
        }

    def _moments(self) -> Iterator[tuple[str, float, float]]:
        spread = self.values.std(axis=0, ddof=min(1, len(self.values) - 1))
        return zip(_DESCRIPTIONS, self.values.mean(axis=0).tolist(), spread.tolist(), strict=True)

    def _vocabulary_sizes(self) -> Iterator[tuple[str, int, int]]:
        both = sum(self.vocabularies.values(), Counter[str]())
        for name, counts in (self.vocabularies | {"both": both}).items():
            yield name, len(counts), sum(count >= _FREQUENT for count in counts.values())


def describe_corpus(
    records: Iterable[Record], oracle: Oracle, language: Language | None
) -> CorpusStatistics:
    values, picks = [], []
    vocabularies: dict[str, Counter[str]] = {"articles": Counter(), "summaries": Counter()}
    lead = np.zeros((_LONGEST_LEAD, len(METRICS)))
    for record in records:
        document, summary = make_document(record.article, language), record.reference
        words, wanted = (
            WORD.findall(lower(text, document.language)) for text in (document.text, summary)
        )
        vocabularies["articles"].update(words)
        vocabularies["summaries"].update(wanted)
        picks.append(oracle_picks(oracle, document, summary, Length()))
        sentences, lines = len(document.spans), len(split_summary(summary, document.language))
        pairs = set(pairwise(wanted))
        novel = len(pairs.difference(pairwise(words))) / max(1, len(pairs))
        ratios = sentences / lines, len(words) / max(1, len(wanted))
        values.append(
            [sentences, len(words), lines, len(wanted), *ratios, 100 * novel, len(picks[-1])]
        )
        for count in range(1, _LONGEST_LEAD + 1):
            opening = document.extract(range(min(count, sentences)))
            lead[count - 1] += 100 * rouge(opening, summary, document.language)[:, F]
    return CorpusStatistics(
        oracle, np.array(values), vocabularies, position_shares(picks), lead / len(values)
    )
