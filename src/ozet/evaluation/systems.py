"""The systems that can be evaluated: models, baselines, oracles, labels and given summaries."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike

import numpy as np

from ozet.corpus.oracles import Oracle, oracle_picks
from ozet.corpus.records import Record
from ozet.errors import OptionError
from ozet.evaluation.rouge import ROUGE_1, ROUGE_2, F, Rouge
from ozet.languages.known import FALLBACK, LANGUAGES
from ozet.request import Request
from ozet.scoring.inputs import Inputs
from ozet.scoring.neural import NeuralScorer
from ozet.scoring.runtime import Outputs, Runner
from ozet.selection.length import Length
from ozet.storage.loading import BASELINES, ByLanguage, load_model
from ozet.storage.model import Model
from ozet.summarizer import Summarizer, summarize_document
from ozet.text.document import Document
from ozet.text.sentences import split_sentences
from ozet.text.words import count_words

LABELS = "labels"
OTHER_LEADS = {f"lead-{count}": count for count in (1, 2, 4, 5)}
ORACLES: dict[str, Oracle] = {
    "oracle": "greedy",
    "oracle-rouge2": "greedy-rouge2",
    "oracle-exhaustive": "exhaustive",
}

ModelName = str | PathLike[str] | Summarizer


@dataclass(frozen=True)
class Picks:
    selected: Sequence[int] | None
    """None for a summary that was given as text."""
    summary: str
    warnings: Sequence[str]


@dataclass
class Systems:
    pickers: dict[str, Callable[[Document, Record], Picks]] = field(default_factory=dict)
    trained: list[str] = field(default_factory=list)
    means: dict[str, list[str]] = field(default_factory=dict)
    """Rows that are the mean of other systems' scores."""
    trim: bool = False
    queried: bool = False
    """Whether the models are given each record's query."""
    score: Rouge = field(default_factory=Rouge)

    def add_model(self, name: str, by_language: ByLanguage, request: Request) -> None:
        self.pickers[name] = partial(_model_picks, by_language, request, self.queried)

    def add_lead(self, name: str, request: Request) -> None:
        """The opening as it stands: never trimmed, and blind to queries."""
        verbatim = replace(request, trim=False)
        self.pickers[name] = partial(_model_picks, load_model("lead"), verbatim, False)

    def add_given(self, name: str, summaries: Sequence[str]) -> None:
        """`summaries` are in the order in which the records will come."""
        if name in self.pickers or name in self.means or name in OTHER_LEADS:
            raise OptionError(f"two systems are named {name}; give one another name")
        self.pickers = {name: partial(_given_picks, iter(summaries)), **self.pickers}

    def add_checkpoints(self, name: str, model: Model, request: Request) -> None:
        """If `model` averages checkpoints, add each of them and the mean of their scores."""
        if isinstance(scorer := model.scorer, NeuralScorer) and len(scorer.runners) > 1:
            runners = tuple(map(_remembering, scorer.runners))
            members = {f"{name}@{n}": (one,) for n, one in enumerate(runners, start=1)}
            for member, own in {name: runners, **members}.items():
                each = dict.fromkeys(LANGUAGES, replace(model, scorer=replace(scorer, runners=own)))
                self.add_model(member, each.__getitem__, request)
            self.means[f"{name}@mean"] = list(members)


def load_systems(
    models: Mapping[str, ModelName],
    request: Request,
    *,
    score: Rouge | None = None,
    checkpoints: bool = False,
    beside_others: bool = False,
    queried: bool = False,
) -> Systems:
    """`models` and LEAD; beside a system that chooses its own length, LEAD at 1 to 5 sentences.

    LEAD is the baseline, so it stays plain. If it is asked for, a trimmed or queried one joins it.
    """
    systems, length = (
        Systems(trim=request.trim, queried=queried, score=score or Rouge()),
        request.length,
    )
    if "lead" in models and (variant := "-trimmed" * request.trim + "-queried" * queried):
        systems.add_model(f"lead{variant}", load_model("lead"), request)
    for name, model in {**models, "lead": "lead"}.items():
        if isinstance(model, str) and model in ORACLES:
            systems.pickers[name] = partial(_oracle_picks, ORACLES[model], length, systems.score)
        elif model == LABELS:
            systems.pickers[name] = _supplied_picks
        elif name == "lead":
            systems.add_lead(name, request)
        else:
            by_language = model.model_for if isinstance(model, Summarizer) else load_model(model)
            systems.add_model(name, by_language, request)
            if name not in BASELINES:
                systems.trained.append(name)
            if checkpoints:
                systems.add_checkpoints(name, by_language(FALLBACK), request)
    if length.is_free and (beside_others or any(name not in BASELINES for name in models)):
        for name, count in OTHER_LEADS.items():
            if name not in systems.pickers:
                systems.add_lead(name, replace(request, length=Length(count)))
    return systems


def _remembering(run: Runner) -> Runner:
    """A checkpoint is asked about each article twice: in the average, and then alone."""
    last: dict[bytes, Outputs] = {}

    def run_once(inputs: Inputs) -> Outputs:
        key = b"".join(np.asarray(array).tobytes() for array in inputs.values())
        if key not in last:
            last.clear()
            last[key] = run(inputs)
        return last[key]

    return run_once


def _model_picks(
    by_language: ByLanguage, request: Request, queried: bool, document: Document, record: Record
) -> Picks:
    request = replace(request, query=record.query) if queried else request
    summary = summarize_document(document, by_language(document.language), request)
    return Picks(summary.selected, summary.summary, summary.warnings)


def _supplied_picks(document: Document, record: Record) -> Picks:
    return _whole(document, record.picks or [])


def _given_picks(summaries: Iterator[str], document: Document, record: Record) -> Picks:
    """With a sentence on each line, as ours have, since ROUGE-Lsum counts by lines."""
    text = next(summaries)
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) == 1:
        lines = [text[start:end] for start, end in split_sentences(text, document.language)]
    return Picks(None, "\n".join(lines), document.warnings)


def _oracle_picks(
    oracle: Oracle, length: Length, score: Rouge, document: Document, record: Record
) -> Picks:
    """Of each reference's own oracle, the one that does best against all of them."""

    def worth(picks: Picks) -> float:
        scores = score(picks.summary, record.references, document.language)
        return float(scores[[ROUGE_1, ROUGE_2], F].sum())

    find = partial(_one_oracle, oracle, length, score.stem_turkish, document)
    return max(map(find, record.references), key=worth)


def _one_oracle(
    oracle: Oracle, length: Length, stem_turkish: bool, document: Document, reference: str
) -> Picks:
    """Never empty, as a summary never is."""
    picks = partial(oracle_picks, stem_turkish=stem_turkish)
    selected = picks(oracle, document, reference, length)
    if not selected and length.is_free:
        selected = picks("greedy", document, reference, Length(1))
    shortest = int(np.argmin([count_words(sentence) for sentence in document.sentences]))
    return _whole(document, selected or [shortest])


def _whole(document: Document, selected: Sequence[int]) -> Picks:
    return Picks(selected, document.extract(selected), document.warnings)
