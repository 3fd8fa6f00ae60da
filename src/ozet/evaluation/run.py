"""From a corpus and the names of models to a report."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Integral

from ozet.corpus.reading import CorpusReader, Source, source_name
from ozet.corpus.records import Record
from ozet.errors import InputError, OptionError
from ozet.evaluation.given import GivenSummaries, match_summaries
from ozet.evaluation.measure import measure
from ozet.evaluation.report import Report, make_report
from ozet.evaluation.rouge import Combine, Rouge, check_script
from ozet.evaluation.systems import LABELS, ORACLES, OTHER_LEADS, ModelName, load_systems
from ozet.languages.detection import detect_language
from ozet.languages.known import LanguageChoice
from ozet.plumbing.progress import Track, shown, untracked
from ozet.readers.decoding import check_encoding
from ozet.request import Request
from ozet.storage.loading import NAMES
from ozet.summarizer import Summarizer


def evaluate(
    corpus: Source,
    models: ModelName | Iterable[ModelName] = ("default",),
    *,
    systems: Mapping[str, GivenSummaries] | None = None,
    baseline: str | None = None,
    sentences: int | None = None,
    ratio: float | None = None,
    words: int | None = None,
    characters: int | None = None,
    trim: bool = False,
    language: LanguageChoice = "auto",
    combine: Combine = "best",
    stem_turkish: bool = False,
    checkpoints: bool = False,
    seed: int = 0,
    text_column: str | None = None,
    summary_column: str | Sequence[str] | None = None,
    query_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    skip_bad: bool = False,
    progress: bool = False,
) -> Report:
    """Measure models against a corpus's summaries with ROUGE, beside LEAD.

    The arguments are the flags of `ozet evaluate`.

    Args:
        corpus: A path, or rows: dicts, a pandas table or a Hugging Face dataset.
        models: As for `summarize`, or `oracle`, `oracle-rouge2`, `oracle-exhaustive` or `labels`.
        systems: Other systems' summaries by name: a file, a list in order, or a dict by id.
        baseline: The system that gains are measured against; LEAD by default.
        combine: Of several references, take the `best` by each metric's F, or their `mean`.
        query_column: Give the models each record's query. LEAD is not given it.
    """
    request = Request.of(locals())
    if not isinstance(systems, Mapping | None):
        raise OptionError('`systems=` takes a dict, such as {"bart": "bart.txt"}')
    if not (isinstance(seed, Integral) and seed >= 0):
        raise OptionError(f"`seed=` must be a whole number, at least 0, not {seed!r}")
    encoding = encoding and check_encoding(encoding)
    return evaluate_corpus(
        corpus,
        _by_name(models),
        request,
        given=systems or {},
        baseline=baseline,
        score=Rouge(combine, stem_turkish),
        checkpoints=checkpoints,
        seed=seed,
        reader=CorpusReader(text_column, summary_column, encoding, skip_bad, sheet, query_column),
        track=shown if progress else untracked,
    )


def evaluate_corpus(
    corpus: Source,
    models: Mapping[str, ModelName],
    request: Request,
    *,
    given: Mapping[str, GivenSummaries],
    baseline: str | None,
    score: Rouge,
    checkpoints: bool,
    seed: int,
    reader: CorpusReader,
    track: Track,
) -> Report:
    systems = load_systems(
        models,
        request,
        score=score,
        checkpoints=checkpoints,
        beside_others=bool(given),
        queried=bool(reader.query_column),
    )
    if checkpoints and not systems.means:
        raise OptionError(
            "`checkpoints=True` needs a model that was trained with checkpoints above 1"
        )
    names = [one for one in (*given, *systems.pickers, *systems.means) if one not in OTHER_LEADS]
    if baseline is not None and baseline not in names:
        raise OptionError(f"`baseline=` must be one of {', '.join(names)}, not {baseline!r}")
    records = reader.summarized(corpus)
    _check(source_name(corpus), records, request, need_labels=LABELS in models)
    for name, summaries in reversed(list(given.items())):
        systems.add_given(name, match_summaries(name, summaries, records))
    evaluation = measure(track(records, "Evaluating"), systems, request.language)
    evaluation = replace(evaluation, baseline=baseline or evaluation.baseline)
    return make_report(evaluation, length=request.length, seed=seed)


def _by_name(models: ModelName | Iterable[ModelName]) -> dict[str, ModelName]:
    named: dict[str, ModelName] = {}
    for model in [models] if isinstance(models, str | os.PathLike | Summarizer) else models:
        name = str(os.fspath(model) if isinstance(model, os.PathLike) else model)
        if isinstance(model, os.PathLike) and name in (*NAMES, *ORACLES, LABELS):
            name = f"./{name}"
        earlier = named.setdefault(name, model)
        if earlier is not model and Summarizer in (type(earlier), type(model)):
            raise OptionError(f"two models are named {name}; give each once")
    return named


def _check(corpus: str, records: Sequence[Record], request: Request, *, need_labels: bool) -> None:
    for record in records:
        if need_labels and record.labels is None:
            raise InputError(
                f'{corpus}, {record.place}: `model=` labels needs "labels" in each record'
            )
        if not all(map(str.isascii, record.references)):
            language = request.language or detect_language(record.text).language
            check_script(record.references, language, f"{corpus}, {record.place}")
