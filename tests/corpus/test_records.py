import gzip

import pytest

from ozet import InputError
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import BadRecord, Record

read_records, read_summarized = CorpusReader().records, CorpusReader().summarized

LINES = (
    '{"text": "Işık yandı."}\r\n\r\n{"id": "b", "sentences": ["Bir.", "İki."], "source": "x"}\r\n'
)
RECORDS = [Record(1, "Işık yandı."), Record("b", ("Bir.", "İki."), source="x")]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
def test_corpora_as_people_save_them(tmp_path, encoding, pack):
    path = tmp_path / "corpus"
    path.write_bytes(pack(LINES.encode(encoding)))
    assert list(read_records(path)) == RECORDS


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{"text": ', "not valid JSON"),
        ("7", "must be a JSON object"),
        ('{"body": "A."}', 'among "body"; name'),
        ('{"text": 7}', '"text" must be a string'),
        ('{"sentences": "A."}', "list of strings"),
        ('{"text": " "}', "empty"),
        ('{"sentences": []}', "empty"),
    ],
)
def test_a_bad_record_is_reported_in_its_place(write_corpus, line, problem):
    _, bad, last = read_records(write_corpus({"text": "A."}, line, {"text": "B."}))
    assert isinstance(bad, BadRecord)
    assert (bad.id, bad.place, last.id) == (2, "line 2", 3)
    assert problem in bad.problem


def test_evaluation_needs_every_summary(write_corpus):
    with pytest.raises(InputError, match=r'corpus.jsonl, line 2: .*"summary"'):
        read_summarized(write_corpus({"text": "A.", "summary": "A."}, {"text": "B."}))


def test_labels_stand_in_for_a_summary(write_corpus):
    (record,) = read_summarized(
        write_corpus({"sentences": ["A.", "B.", "C."], "labels": [1, 0, 1]})
    )
    assert (record.picks, record.reference) == ([0, 2], "A.\nC.")


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"sentences": ["A.", "B."], "labels": [1]}, '1 "labels" for 2 "sentences"'),
        ({"sentences": ["A."], "labels": ["sport"]}, "a 0 or 1"),
        ({"text": "A.", "labels": [1]}, 'need "sentences"'),
        ({"sentences": ["A."], "labels": [0]}, 'no 1 in "labels"'),
    ],
)
def test_bad_labels_matter_only_where_they_are_used(write_corpus, fields, problem):
    path = write_corpus(fields)
    with pytest.raises(InputError, match=f"line 1: .*{problem}"):
        read_summarized(path)
    assert isinstance(next(read_records(path)), Record)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\n", "no records"),
        (b'[{"text": "A."}, {"te', "ends inside"),
        (gzip.compress(LINES.encode())[:-9], "ended"),
    ],
    ids=["empty", "array", "truncated"],
)
def test_an_unreadable_corpus(tmp_path, data, cause):
    (tmp_path / "corpus").write_bytes(data)
    with pytest.raises(InputError, match=f"corpus: .*{cause}"):
        list(read_records(tmp_path / "corpus"))
