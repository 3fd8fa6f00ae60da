import csv
import gzip
import io
import json
from datetime import date

import numpy as np
import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow.parquet import write_table

from ozet import InputError
from ozet.corpus.formats import json_rows, rows
from ozet.corpus.reading import CorpusReader
from ozet.corpus.records import BadRecord

PAIRS = [
    ('Bakan, "Işık yandı; bitti." dedi.\n\nİkinci\tparagraf | son.', "Işık yandı."),
    ('"Uzun" bir yazı. ' * 12_000, "Çok uzun."),
]


@pytest.fixture
def read(tmp_path):
    def read_data(data, references=True, **options):
        (tmp_path / "corpus").write_bytes(data.encode() if isinstance(data, str) else data)
        return [
            f"{one.place}: {one.problem}"
            if isinstance(one, BadRecord)
            else (one.article, one.summary)
            for one in CorpusReader(**options).records(tmp_path / "corpus", references=references)
        ]

    return read_data


def table(header, separator=",", above=()):
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    writer.writerows([*above, header, PAIRS[0], [], ["", ""], PAIRS[1]])
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1254"])
def test_tables(read, separator, encoding):
    above = [["Haber arşivi, mart", ""], ["Metin"], []]
    assert read(table(["METİN", " Özet "], separator, above).encode(encoding)) == PAIRS


@pytest.mark.parametrize(
    "names", [("article", "highlights"), ("Text", "SUMMARY"), ("content", "Abstract")]
)
def test_the_usual_names_in_every_format(read, names):
    records = [dict(zip(names, pair, strict=True)) for pair in PAIRS]
    write_table(pyarrow.Table.from_pylist(records), parquet := io.BytesIO())
    assert read(gzip.compress(table(names).encode())) == PAIRS
    assert read("\n".join(map(json.dumps, records))) == PAIRS
    assert read(json.dumps(records, indent=2, ensure_ascii=False).encode("cp1254")) == PAIRS
    assert read(parquet.getvalue()) == PAIRS


def test_other_names_must_be_given(read):
    with pytest.raises(InputError, match=r'among "yazı", "kısa"; .* `text_column=`'):
        read(table(["yazı", "kısa"]))
    assert read(table(["yazı", "kısa"]), text_column="YAZI", summary_column="kısa") == PAIRS
    assert read(table(["text", "summary"]), text_column="summary", summary_column="text") == [
        pair[::-1] for pair in PAIRS
    ]


def test_a_doubt_lists_the_columns_where_it_matters(read):
    with pytest.raises(InputError, match=r'"text" or "content"; .* "id", "text", "content"'):
        read("id,text,content\n1,A.,B.")
    two_summaries = "text,abstract,highlights\nA.,B.,C."
    with pytest.raises(InputError, match="`summary_column=`"):
        read(two_summaries)
    assert read(two_summaries, references=False) == [("A.", None)]
    assert read('{"text": "A.", "content": "B."}') == [("A.", None)]


def test_a_bad_row_costs_only_itself(read):
    lines = ["text,summary", '"Two\nlines.",A', "One, two,B", '"Unclosed,C', "Fine.,D", ",E", "F."]
    first, extra, unclosed, fine, empty, short = read("\n".join(lines))
    assert (first, fine) == (("Two\nlines.", "A"), ("Fine.", "D"))
    assert extra == "line 4: the row has 3 cells for 2 columns"
    assert unclosed.startswith("line 5: bad quoting")
    assert (empty, short[:7]) == ("line 7: the article is empty", "line 8:")


def test_unquoted_tsv_keeps_its_quotation_marks(read):
    assert read('text\tsummary\n"No," he said.\tA\n') == [('"No," he said.', "A")]


def test_lists_in_cells_and_labels_that_are_not_ours(read):
    assert read("sentences,labels\n\"['A.', 'B.']\",\"[0, 1]\"") == [(("A.", "B."), None)]
    assert read("text,labels,sentences\nA.,spor,1") == [("A.", None)]


def test_a_bad_item_of_an_array_names_its_line(read):
    assert read('[\n{"text": "A."},\n\n 7, {"text": "B."}]') == [
        ("A.", None),
        "line 4, record 2: a record must be a JSON object",
        ("B.", None),
    ]


SIGNS = st.text('a"\\[]{},\n', max_size=6)


@given(
    st.lists(st.fixed_dictionaries({"k": st.lists(SIGNS, max_size=2)}), max_size=3),
    st.integers(1, 9),
)
def test_an_array_is_read_whole_wherever_its_chunks_end(records, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_rows, "_CHUNK_CHARACTERS", chunk)
        found = json_rows.read_json_array(io.StringIO(json.dumps(records)), None)
        assert [row.fields for row in found] == records


def test_an_endless_line_is_one_bad_record(read, monkeypatch):
    monkeypatch.setattr(rows, "LONGEST_ROW", 100)
    long, short = read(json.dumps({"text": "a" * 500}) + '\n{"text": "B."}')
    assert (long[:17], short) == ("line 1: too large", ("B.", None))


def test_a_folder_of_stories(tmp_path):
    (tmp_path / "cnn").mkdir()
    (tmp_path / "cnn/a1.story").write_text("A.\n\nB.\n\n@highlight\n\nOne\n\n@highlight\n\nTwo")
    (tmp_path / "cnn/a2.story").write_text("\n@highlight\n\nOne")
    (tmp_path / "notes.txt").write_text("Not a story.")
    good, bad = CorpusReader().records(tmp_path, references=True)
    assert (good.id, good.article, good.summary) == ("a1", "A.\n\nB.", "One\nTwo")
    assert (bad.id, bad.place, bad.problem) == ("a2", "cnn/a2.story", "the article is empty")


def test_bad_records_are_counted_and_skipped_only_on_request(cli, refusal, tmp_path):
    corpus, output = tmp_path / "in.parquet", tmp_path / "out.jsonl"
    columns = {"Gövde": ["A.", None, "B.", ""], "Tarih": [date(2024, 3, 1)] * 4}
    write_table(pyarrow.table(columns), corpus)
    command = ("data", "clean", corpus, "-o", output, "--text-column", "govde")
    assert "row 2: the article is empty; 2 of 4 records are bad (also row 4)" in refusal(*command)
    assert not output.exists()
    assert "row 4: the article is empty" in cli(*command, "--skip-bad").err
    assert json.loads(output.read_text().splitlines()[1]) == {
        "id": 3,
        "text": "B.",
        "date": "2024-03-01",
    }


STORY = "The port shut on Friday. It was icy."


@pytest.mark.parametrize(
    "lines",
    [
        ["key,kind,story", f"1,article,{STORY}", f"2,video,{STORY}"],
        ["key,kind,story", f"1,video,{STORY}", f"2,article,{STORY}"],
        ["key,kind,story", f"1,video,{STORY}", "2,article,"],
        ["Content,week 12", "key;kind;story", f"1;video;{STORY}"],
        ["Metin", "", "key;kind;story", f"1;video;{STORY}"],
        ["key,content,story", f"1,video,{STORY}"],
    ],
)
def test_a_word_such_as_article_does_not_make_a_header(read, lines):
    with pytest.raises(InputError, match=r'(?=.*"key", "\w+", "story").*`text_column=`'):
        read("\n".join(lines))
    assert read("\n".join(lines), text_column="story")[0] == (STORY, None)


@pytest.mark.parametrize("title", ["Content,week 12\n", "Article,Report\n\n", "sep=,\n"])
def test_titles_and_headers_are_not_records_wherever_they_come(read, title):
    export = f"\ufeff{title}id,text\n1,{STORY}\n"
    assert read(export * 2) == [(STORY, None)] * 2


@pytest.mark.parametrize("header", ["no;metin", "metin"])
def test_a_list_in_an_article_is_no_header(read, header):
    text = "The file has a title, text, date, and more."
    assert read(f"{header}\n{'1;' * (';' in header)}{text}") == [(text, None)]


def test_a_header_cell_may_have_two_lines(read):
    assert read(f'no;"Haber\nMetni"\n1;{STORY}') == [(STORY, None)]


@pytest.mark.parametrize("separator", "\t;")
def test_quotation_marks_of_the_text_do_not_join_rows(read, separator):
    texts = ['"We are ready. It rained.', "Rates were held.", 'The screen is 32"', STORY]
    lines = [f"{number}{separator}{text}" for number, text in enumerate(texts)]
    assert read("\n".join([f"id{separator}text", *lines])) == [(text, None) for text in texts]
    indented = f"One.\n{separator}Two."
    assert read(f'id{separator}text\n1{separator}"{indented}"') == [(indented, None)]


@pytest.mark.parametrize(
    ("data", "ids"),
    [
        ("id,text\nk7,A.,more\n1,B.", ["k7", "1"]),
        ("text,id\nA, and more.,7\nB.,1", ["line 2", "1"]),
        ('{"id": 9, "text": \n{"id": 1, "text": "B."}', [9, 1]),
        ('{"id": 2, "text": "B."}\n{"text": ', [2, "line 2"]),
        ('{"id": 1, "text": "B."}\n{"text": \n{"id": 2, "text": "B."}', [1, "line 2", 2]),
        ("id,text,source\n,,Total\n1,B.,", ["line 2", "1"]),
        ("text,source\nA,b,c\nB.,d", [1, 2]),
    ],
)
def test_a_bad_row_never_takes_anothers_id(tmp_path, data, ids):
    (tmp_path / "corpus").write_text(data)
    assert [one.id for one in CorpusReader().records(tmp_path / "corpus")] == ids


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<p>It\nrained.</p><p>Tea &amp; <b>cake</b>.</p>", "It rained.\n\nTea & cake."),
        ("It rained.<br/>It stopped.<script>a<b</script>", "It rained.\nIt stopped."),
        ('See <a href="/x">this</a>.\nAsk <desk@a.org>.', "See this.\nAsk <desk@a.org>."),
        ("If a<b and c>d, write <p> or <br> first &amp; last.", None),
    ],
)
def test_html_in_a_cell(cell, text):
    (record,) = CorpusReader().summarized([{"text": cell, "summary": cell}])
    assert record.article == record.summary == (text or cell)


def test_nanoseconds_in_parquet(tmp_path):
    instant, kind = 1_710_000_000_123_456_789, pyarrow.timestamp("ns", "UTC")
    columns = {
        "text": ["A."],
        "date": pyarrow.array([instant], kind),
        "edits": pyarrow.array([[{"at": instant}]], pyarrow.list_(pyarrow.struct({"at": kind}))),
        "took": pyarrow.array([1_000_000_001], pyarrow.duration("ns")),
    }
    write_table(pyarrow.table(columns), tmp_path / "corpus")
    (record,) = CorpusReader().records(tmp_path / "corpus")
    assert record.date.isoformat() == "2024-03-09T16:00:00.123456+00:00"
    assert record.fields["edits"] == [{"at": record.date.isoformat()}]


def test_rows_in_memory():
    given = [
        {"id": np.int64(7), "Metin": "A.", "title": float("nan"), "date": np.datetime64(0, "ns")},
        {"sentences": np.array(["A.", "B."], object), "labels": np.array([0, 1])},
        {"text": np.float32("nan")},
        "A.",
    ]
    first, second, empty, wrong = CorpusReader().records(iter(given), references=True)
    assert (type(first.id), first.article, first.title, first.date.year) == (int, "A.", None, 1970)
    assert second.reference == "B."
    assert (empty.place, empty.problem) == ("row 3", "the article is empty")
    assert wrong.problem == "a row must be a dict, not str"
    with pytest.raises(InputError, match="the rows, row 3: the article is empty"):
        list(CorpusReader().sound(given))
    with pytest.raises(InputError, match="a path or rows of dicts, not dict"):
        list(CorpusReader().sound({"train": given}))
