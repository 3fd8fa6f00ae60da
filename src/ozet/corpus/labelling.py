"""Add an oracle's labels to a corpus."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ozet.corpus.oracles import Oracle, oracle_picks
from ozet.corpus.records import Record
from ozet.corpus.writing import corpus_writer, record_fields
from ozet.languages.known import Language
from ozet.selection.length import Length
from ozet.text.document import make_document


def label_corpus(
    records: Iterable[Record],
    output: Path,
    *,
    oracle: Oracle,
    most: int | None,
    language: Language | None,
    relabel: bool,
) -> Counter[str]:
    """Counts the records `labelled`, the `empty` among them, and those that `kept` their labels."""
    counts: Counter[str] = Counter()
    with corpus_writer(output) as add:
        for record in records:
            fields = record_fields(record)
            if record.labels is not None and not (relabel and record.summary):
                counts["kept"] += 1
            else:
                document = make_document(record.article, language)
                picks = oracle_picks(oracle, document, record.reference, Length(), most=most)
                fields["sentences"] = document.sentences
                fields["labels"] = [int(index in picks) for index in range(len(document.spans))]
                counts.update(labelled=1, empty=int(not picks))
            add(fields)
    return counts
