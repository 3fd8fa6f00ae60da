import gzip
import json
import random
import sys

import pytest

from ozet.corpus.reading import CorpusReader

PNG = b"\x89PNG"
TEXT = "The dam burst at noon. Rain will stop soon. The whole town fled north."


def read(path):
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [json.loads(line) for line in data.splitlines()]


def test_label_adds_sentences_and_labels_and_keeps_the_rest(cli, write_corpus, tmp_path):
    own = {"sentences": ["It rained.", "It stopped."], "summary": "It rained.", "labels": [0, 1]}
    corpus = write_corpus({"text": TEXT, "summary": "The whole town fled.", "url": "u"}, own)
    output = tmp_path / "out.jsonl.gz"
    assert "1 more kept" in cli("data", "label", corpus, "-o", output).err
    first, second = read(output)
    assert (first["id"], first["url"], first["text"]) == (1, "u", TEXT)
    assert (" ".join(first["sentences"]), first["labels"]) == (TEXT, [0, 0, 1])
    assert second["labels"] == [0, 1]

    cli("data", "label", corpus, "-o", output, "--relabel", "--oracle", "exhaustive", "-n", 1)
    assert [record["labels"] for record in read(output)] == [[0, 0, 1], [1, 0]]


def test_clean_keeps_labels_in_step_and_counts_what_it_drops(cli, write_corpus, tmp_path):
    corpus = write_corpus(
        {"sentences": ["#haber", "IŞIK yandı | ve söndü."], "labels": [0, 1], "date": "d"},
        {"text": "Işık yandı ve söndü!", "summary": "Yandı."},
        {"text": "https://example.org"},
        {"text": "Vapur kalktı.", "summary": "#vapur"},
    )
    result = cli("data", "clean", corpus, "-o", tmp_path / "out.jsonl", "--lower")
    assert "dropped 1 duplicates and 2 with" in result.err
    assert read(tmp_path / "out.jsonl") == [
        {"id": 1, "sentences": ["ışık yandı ve söndü."], "labels": [1], "date": "d"}
    ]


@pytest.mark.parametrize("command", ["label", "clean"])
def test_a_bad_record_leaves_nothing_written(refusal, write_corpus, tmp_path, command):
    corpus = write_corpus({"text": TEXT, "summary": "The dam."}, "{")
    assert "corpus.jsonl, line 2" in refusal("data", command, corpus, "-o", tmp_path / "out")
    assert "this is the corpus" in refusal("data", command, corpus, "-o", corpus)
    assert list(tmp_path.iterdir()) == [corpus]


@pytest.fixture
def archive(write_corpus):
    """Thirty stories, one a day. The first ten come again, updated, in the next month."""

    def record(story, date, extra=""):
        rng = random.Random(story)
        text = " ".join(f"w{rng.randrange(999)}" for _ in range(60))
        return {"text": text + extra, "story": story, "date": date}

    first = [record(story, f"2024-03-{story + 1:02}") for story in range(30)]
    again = [record(story, f"{story + 1:02}.04.2024", " And more.") for story in range(10)]
    return write_corpus(*again, *first)


def split(cli, corpus, folder, *flags):
    assert cli("data", "split", corpus, "-o", folder, *flags).status == 0
    return [read(folder / f"{name}.jsonl") for name in ("train", "validation", "test")]


def test_a_seeded_split_loses_nothing_and_keeps_stories_together(cli, archive, tmp_path):
    sizes = ("--validation", 0.25, "--test", 9)
    parts = split(cli, archive, tmp_path / "a", *sizes)
    assert [len(part) for part in parts] == [21, 10, 9]
    assert sorted(record["id"] for part in parts for record in part) == list(range(1, 41))
    assert sum(len({record["story"] for record in part}) for part in parts) == 30
    assert split(cli, archive, tmp_path / "b", *sizes) == parts
    assert split(cli, archive, tmp_path / "c", *sizes, "--seed", 1) != parts


def test_a_split_by_date_tests_on_the_newest_stories(cli, archive, tmp_path):
    _, validation, test = split(cli, archive, tmp_path / "a", "--by-date", "--test", 3)
    assert [record["story"] for record in validation + test] == list(range(23, 30))
    assert len(test) == 3


def test_split_refusals(cli, refusal, archive, write_corpus, tmp_path):
    command = ("data", "split", archive, "-o", tmp_path / "a")
    assert "too few" in refusal(*command, "--test", 40)
    assert "share below 1" in refusal(*command, "--test", 1.5)
    cli(*command)
    assert "train.jsonl: already exists" in refusal(*command)
    corpus = write_corpus({"text": "A.", "date": "01/02/2024"})
    assert "line 1: --by-date" in refusal("data", "split", corpus, "-o", tmp_path, "--by-date")


def test_a_column_of_dates_settles_its_own_order(cli, refusal, tmp_path):
    corpus = tmp_path / "dates.csv"

    def write(*dates):
        corpus.write_text(
            "text;tarih\n" + "".join(f"Story {n}.;{d}\n" for n, d in enumerate(dates))
        )

    sizes = ("--by-date", "--test", 1, "--validation", 1)
    write("01/04/2024", "15/03/2024", "04/01/2024 9:30")
    assert [part[0]["id"] for part in split(cli, corpus, tmp_path / "a", *sizes)] == [3, 2, 1]
    write("01/04/2024", "03/15/2024", "04/01/2024 9:30")
    assert [part[0]["id"] for part in split(cli, corpus, tmp_path / "b", *sizes)] == [1, 2, 3]
    for dates in (["01/04/2024", "02/03/2024"], ["01/04/2024", "15/03/2024", "03/15/2024"]):
        write(*dates)
        line = refusal("data", "split", corpus, "-o", tmp_path / "c", *sizes)
        assert "line 2: --by-date cannot tell the day from the month in '01/04/2024'" in line


def test_clean_keeps_every_reference_and_warns_of_a_replaced_file(cli, tmp_path):
    corpus, output = tmp_path / "in.csv", tmp_path / "out.jsonl"
    corpus.write_text("text,a,b\n<p>It rained.</p><p>It stopped.</p>,Rain. #wet,<b>No more.</b>\n")
    command = (
        "data",
        "clean",
        corpus,
        "-o",
        output,
        "--summary-column",
        "a",
        "--summary-column",
        "b",
    )
    assert "warning" not in cli(*command).err
    assert f"warning: {output}: replaced the file" in cli(*command).err
    (record,) = CorpusReader().summarized(output)
    assert record.fields["text"] == "It rained.\n\nIt stopped."
    assert record.references == ("Rain.", "No more.")


def test_stats_worked_by_hand(cli, write_corpus, tmp_path):
    corpus = write_corpus(
        {"text": TEXT, "summary": "The dam burst. Rain will end."},
        {"text": "The port shut. It was icy.", "summary": "The port shut."},
    )
    found = json.loads(cli("data", "stats", corpus, "--format", "json").out)
    assert found["article_words"] == {"mean": 10, "sd": pytest.approx(32**0.5, abs=1e-3)}
    assert found["summary_sentences"]["mean"] == 1.5
    assert found["sentence_compression"]["mean"] == (3 / 2 + 2 / 1) / 2
    assert found["word_compression"]["mean"] == pytest.approx((14 / 6 + 6 / 3) / 2, abs=1e-3)
    assert found["novel_bigrams"]["mean"] == (40 + 0) / 2
    assert found["vocabulary"]["both"] == {"words": 19, "frequent": 0}
    assert found["oracle_positions"][:3] == [1, 0.5, 0]
    assert found["oracle_lengths"] == [0, 0.5, 0.5]
    assert found["best_lead"] == 1

    assert "the best is LEAD-1" in cli("data", "stats", corpus, "--plots", tmp_path / "p").out
    assert [path.read_bytes()[:4] for path in (tmp_path / "p").iterdir()] == [PNG, PNG]


def test_plots_name_their_extra(refusal, write_corpus, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    corpus = write_corpus({"text": TEXT, "summary": "The dam."})
    assert "'.[plot]'" in refusal("data", "stats", corpus, "--plots", tmp_path)
