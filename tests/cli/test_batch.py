import gzip
import json

import ozet


def test_one_line_for_each_record_in_order(cli, write_corpus, tmp_path, turkish):
    corpus = write_corpus(
        {"id": "a", "text": turkish},
        {"id": "b", "text": ""},
        "{oops",
        {"sentences": ["It rained. It poured \ud83d."]},
    )
    result = cli("batch", corpus, "-o", tmp_path / "out.jsonl", "-n", 2)
    first, empty, broken, given = map(
        json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines()
    )
    expected = ozet.summarize(turkish, sentences=2).to_dict()
    del expected["text"], expected["sentences"]
    assert first == {"id": "a", **expected, "format_version": 1}
    assert empty == {"id": "b", "error": "line 2: the article is empty", "format_version": 1}
    assert (broken["id"], "JSON" in broken["error"]) == (3, True)
    assert (given["id"], given["selected"], given["summary"]) == (
        4,
        [0],
        "It rained. It poured \ud83d.",
    )
    assert result.status == 1
    assert "2 of 4 records failed" in result.err


def test_a_corpus_that_breaks_off_leaves_the_old_output_alone(refusal, tmp_path):
    corpus, output = tmp_path / "in.gz", tmp_path / "out.jsonl"
    corpus.write_bytes(gzip.compress(b'{"text": "It rained."}\n' * 500)[:-8])
    output.write_text("old")
    assert "in.gz" in refusal("batch", corpus, "-o", output, "--model", "lead", "--overwrite")
    assert output.read_text() == "old"
    assert set(tmp_path.iterdir()) == {corpus, output}


def test_output_is_replaced_only_when_asked(cli, refusal, write_corpus, tmp_path):
    output = tmp_path / "out.jsonl"
    output.write_text("old\n" * 100)
    command = ["batch", write_corpus({"text": "It rained."}), "-o", output, "--model", "lead"]
    assert "--resume to go on with it, or --overwrite" in refusal(*command)
    assert "cannot resume without it" in refusal(*command, "--resume")
    assert "not both" in refusal(*command, "--resume", "--overwrite")
    assert output.read_text() == "old\n" * 100
    assert cli(*command, "--overwrite").status == 0
    assert json.loads(output.read_text())["summary"] == "It rained."


def test_outputs_that_cannot_be_used(refusal, write_corpus, tmp_path):
    corpus = write_corpus({"text": "It rained."})
    assert "this is the corpus" in refusal("batch", corpus, "-o", corpus)
    assert "it is a folder" in refusal("batch", corpus, "-o", tmp_path)
    assert "cannot write" in refusal("batch", corpus, "-o", corpus / "out.jsonl")


def test_workers_write_what_one_process_does(cli, write_corpus, tmp_path, turkish, english):
    records = [{"text": (turkish, english, "")[n % 3][: 200 + 10 * n]} for n in range(80)]
    corpus = write_corpus(*records)
    for workers in (1, 2):
        options = ("--model", "fast", "--workers", workers)
        assert "26 of 80" in cli("batch", corpus, "-o", tmp_path / str(workers), *options).err
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
