"""From a corpus and the names of models to a report."""

from collections.abc import Sequence
from pathlib import Path

from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import Record
from ozet.errors import InputError, OptionError
from ozet.evaluation.measure import measure
from ozet.evaluation.report import Report, make_report
from ozet.evaluation.systems import LABELS, load_systems
from ozet.languages.detection import detect_language
from ozet.languages.profile import WORD
from ozet.plumbing.progress import Track, untracked
from ozet.request import Request
from ozet.text.words import rouge_words


def evaluate(
    corpus: Path,
    models: Sequence[str],
    request: Request,
    *,
    reader: CorpusReader,
    stem_turkish: bool = False,
    checkpoints: bool = False,
    seed: int = 0,
    track: Track = untracked,
) -> Report:
    systems = load_systems(models, request, stem_turkish=stem_turkish, checkpoints=checkpoints)
    if checkpoints and not systems.means:
        raise OptionError(
            "`checkpoints=True` needs a model that was trained with checkpoints above 1"
        )
    records = reader.summarized(corpus)
    if LABELS in models and (places := [one.place for one in records if one.labels is None]):
        raise InputError(f'{corpus}, {places[0]}: `model=` labels needs "labels" in each record')
    for record in records:
        _check_script(corpus, record, request)
    evaluation = measure(track(records, "Evaluating"), systems, request.language, stem_turkish)
    return make_report(evaluation, length=request.length, stem_turkish=stem_turkish, seed=seed)


def _check_script(corpus: Path, record: Record, request: Request) -> None:
    """English ROUGE drops every letter outside ASCII, so another script would score nothing."""
    if not record.reference.isascii():
        language = request.language or detect_language(record.text).language
        if 2 * len(rouge_words(record.reference, language)) < len(WORD.findall(record.reference)):
            raise InputError(
                f"{corpus}, {record.place}: the summary is not in Latin letters, "
                "so ROUGE for Turkish and English cannot score it"
            )
