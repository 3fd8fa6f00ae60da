"""Run systems over a corpus, and keep each one's scores for each article."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ozet.arrays import Floats
from ozet.corpus.labels import greedy_oracle
from ozet.corpus.records import Record
from ozet.evaluation.rouge import rouge
from ozet.scoring.loading import load_scorer
from ozet.scoring.scores import Scorer
from ozet.selection.length import Length
from ozet.summarizer import summarize_document
from ozet.text.document import Document, make_document
from ozet.text.language import Language
from ozet.text.words import count_words, rouge_words

_FIXED_LENGTH = ("lead", "lexrank")
_OTHER_LEADS = {f"lead-{count}": count for count in (1, 2, 4, 5)}

System = Callable[[Document, str], tuple[Sequence[int], Sequence[str]]]
"""From an article and its reference to the sentences picked, and any warnings."""


@dataclass(frozen=True)
class Measured:
    rouge: Floats
    """[articles, METRICS, MEASURES], from 0 to 100."""
    lengths: Floats
    """[articles, sentences or words]"""


@dataclass(frozen=True)
class Evaluation:
    systems: dict[str, Measured]
    baseline: str
    """The LEAD that the others are tested against."""
    sources: list[str | None]
    reference_words: Floats
    languages: frozenset[Language]
    warnings: Counter[str]
    """How many articles drew each warning."""


def load_systems(models: Sequence[str], length: Length, *, stem_turkish: bool) -> dict[str, System]:
    """`models` and LEAD; beside a model that chooses its own length, LEAD at 1 to 5 sentences."""
    systems: dict[str, System] = {}
    for name in dict.fromkeys([*models, "lead"]):
        if name == "oracle":
            systems[name] = partial(_oracle_picks, length, stem_turkish)
        else:
            systems[name] = partial(_model_picks, load_scorer(name), length)
    if length.is_free and any(name not in _FIXED_LENGTH for name in models):
        for name, count in _OTHER_LEADS.items():
            systems.setdefault(name, partial(_model_picks, load_scorer("lead"), Length(count)))
    return systems


def evaluate(
    records: Iterable[Record],
    systems: Mapping[str, System],
    *,
    language: Language | None,
    stem_turkish: bool,
) -> Evaluation:
    scores: dict[str, list[Floats]] = {name: [] for name in systems}
    lengths: dict[str, list[tuple[int, int]]] = {name: [] for name in systems}
    sources, reference_words = [], []
    languages: set[Language] = set()
    warnings: Counter[str] = Counter()
    for record in records:
        document, reference = make_document(record.article, language), record.summary or ""
        drawn: set[str] = set()
        for name, system in systems.items():
            selected, system_warnings = system(document, reference)
            summary = document.extract(selected)
            scores[name].append(
                rouge(summary, reference, document.language, stem_turkish=stem_turkish)
            )
            lengths[name].append((len(selected), count_words(summary)))
            drawn.update(system_warnings)
        warnings.update(sorted(drawn))
        sources.append(record.source)
        reference_words.append(count_words(reference))
        languages.add(document.language)

    measured = {
        name: Measured(100 * np.array(scores[name]), np.array(lengths[name])) for name in systems
    }
    leads = [name for name in measured if name == "lead" or name in _OTHER_LEADS]
    baseline = max(leads, key=lambda name: measured[name].rouge[:, 0, 2].mean())
    shown = {
        name: one for name, one in measured.items() if name == baseline or name not in _OTHER_LEADS
    }
    return Evaluation(
        shown, baseline, sources, np.array(reference_words), frozenset(languages), warnings
    )


def _model_picks(
    scorer: Scorer, length: Length, document: Document, reference: str
) -> tuple[Sequence[int], Sequence[str]]:
    summary = summarize_document(document, scorer, length)
    return summary.selected, summary.warnings


def _oracle_picks(
    length: Length, stem_turkish: bool, document: Document, reference: str
) -> tuple[Sequence[int], Sequence[str]]:
    words = partial(rouge_words, language=document.language, stem_turkish=stem_turkish)
    sentences = document.sentences
    budget = length.budget(document, usual=(1, len(sentences)))
    sizes = [count_words(sentence) for sentence in sentences]
    selected = greedy_oracle(list(map(words, sentences)), words(reference), budget, sizes)
    return selected or [int(np.argmin(sizes))], document.warnings
