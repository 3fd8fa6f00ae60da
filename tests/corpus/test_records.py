import gzip
from datetime import UTC, datetime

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


@pytest.mark.parametrize(
    ("fields", "named", "references"),
    [
        ({"summary": ["A.", "B."]}, None, ("A.\nB.",)),
        ({"summaries": ["A.", ["B.", "C."], ""]}, None, ("A.", "B.\nC.")),
        ({"summaries": "['A.', 'B.']"}, "summaries", ("A.", "B.")),
        ({"summary": "B.", "summaries": ["A.", "B."]}, None, ("B.", "A.")),
        ({"summary": "B.", "summaries": 2}, None, ("B.",)),
        ({"x": "A.", "summaries": ["B."]}, "x", ("A.",)),
        ({"x": "A.", "Y": '["B.", "C."]', "z": ""}, ["z", "y", "x"], ("B.\nC.", "A.")),
    ],
)
def test_several_references(fields, named, references):
    (record,) = CorpusReader(summary_column=named).summarized([{"text": "Text.", **fields}])
    assert (record.references, record.reference) == (references, references[0])


def test_a_query_for_each_row(write_corpus, tmp_path):
    reader = CorpusReader(query_column="müşteri")
    path = write_corpus({"text": "A."}, {"text": "B.", "MÜŞTERİ": ["Ada", "Koy"]})
    assert [one.query for one in reader.sound(path)] == [None, "Ada, Koy"]
    (path := tmp_path / "in.csv").write_text("text,Müşteri\nA., Ada \nB.,\n", "utf-8")
    assert [one.query for one in reader.sound(path)] == ["Ada", None]


@pytest.mark.parametrize("data", ['{"text": "A.", "a": "B."}', "text,a\nA.,B."])
@pytest.mark.parametrize("options", [{"query_column": "b"}, {"summary_column": ["a", "b"]}])
def test_a_named_column_must_be_there(tmp_path, data, options):
    (tmp_path / "corpus").write_text(data)
    with pytest.raises(InputError, match=f'no column "b" among "text", "a"; .*`{min(options)}=`'):
        CorpusReader(**options).summarized(tmp_path / "corpus")


def test_a_date_and_a_link_are_read_where_they_can_be():
    rows = [
        {"text": "A.", "Tarih": "5.03.2024 14:30", "Link": " https://example.org/a"},
        {"text": "B.", "date": "01/02/2024", "url": ""},
    ]
    sure, doubtful = CorpusReader().sound(rows)
    assert (sure.date, sure.url) == (
        datetime(2024, 3, 5, 14, 30, 0, 0, UTC),
        "https://example.org/a",
    )
    assert (doubtful.date, doubtful.url) == (None, None)
