import json

import pytest

import ozet

SENTENCES = ["The dam burst.", "The town fled.", "Rain will stop.", "Aid has come.", "All is well."]
ROWS = [
    {"id": "a", "sentences": SENTENCES, "summary": SENTENCES[0]},
    {"id": "b", "sentences": SENTENCES, "summary": [SENTENCES[3], SENTENCES[2]]},
]
RIGHT = ["The dam burst.", "Rain will stop. Aid has come."]


def systems(corpus=ROWS, models="lead", **options):
    return ozet.evaluate(corpus, models, sentences=1, **options).to_dict()["systems"]


def test_the_report_is_the_commands(cli, write_corpus, capsys):
    command = ("evaluate", write_corpus(*ROWS), "--model", "oracle", "-n", 1)
    report = ozet.evaluate(iter(ROWS), ["oracle"], sentences=1, progress=True)
    assert "Evaluating" in capsys.readouterr().err
    assert report.to_dict() == json.loads(cli(*command, "--format", "json").out)
    assert f"{report}\n" == cli(*command).out
    assert "refs:" not in report.signature


@pytest.mark.parametrize(("combine", "f"), [("best", 100), ("mean", 50)])
def test_several_references(cli, tmp_path, combine, f):
    row = {"sentences": SENTENCES, "summaries": [SENTENCES[3], SENTENCES[0]]}
    report = ozet.evaluate([row], "lead", sentences=1, combine=combine)
    assert f"|refs:{combine}|" in report.signature
    assert report.to_dict()["systems"]["lead"]["rouge1"]["f"] == f
    table = tmp_path / "table.csv"
    table.write_text(f"text,one,two\n{' '.join(SENTENCES)},{SENTENCES[3]},{SENTENCES[0]}\n")
    columns = ("--summary-column", "one", "--summary-column", "two", "--combine", combine)
    assert cli("evaluate", table, "--model", "lead", "-n", 1, *columns).out == f"{report}\n"


def test_models_are_given_the_queries_and_the_baseline_is_not(cli, write_corpus):
    rows = [{"sentences": SENTENCES, "summary": SENTENCES[3], "topic": "aid"}, ROWS[0]]
    report = ozet.evaluate(rows, "lead", sentences=1, query_column="topic")
    scores = {name: one["rouge1"]["f"] for name, one in report.to_dict()["systems"].items()}
    assert scores == {"lead-queried": 100, "lead": 50}
    assert "|query:yes|" in report.signature
    options = ("--model", "lead", "-n", 1, "--query-column", "topic")
    assert cli("evaluate", write_corpus(*rows), *options).out == f"{report}\n"
    with pytest.raises(ozet.InputError, match='no column "theme"'):
        ozet.evaluate(rows, "lead", query_column="theme")


def test_the_oracle_reads_every_reference():
    row = {"sentences": SENTENCES, "summaries": ["A dam is no more.", SENTENCES[3]]}
    assert systems([row], "oracle")["oracle"]["rouge2"]["f"] == 100


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("lines.txt", "\r\n".join(RIGHT) + "\r\n"),
        ("bertsum.candidate", "The dam burst.\nRain will stop.<q>Aid has come."),
        ("table.csv", f"ID,Summary\nb,{RIGHT[1]}\nz,Unasked.\na,{RIGHT[0]}\n"),
        ("rows.jsonl", "\n".join(json.dumps({"summary": one}) for one in RIGHT)),
    ],
)
def test_another_systems_file(cli, write_corpus, tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    command = ("evaluate", write_corpus(*ROWS), "--model", "lead", "-n", 1, "--system")
    found = json.loads(cli(*command, f"other={tmp_path / name}", "--format", "json").out)
    other = found["systems"]["other"]
    assert (other["rougeLsum"]["f"], other["length"]["sentences"]) == (100, 1.5)
    assert other["gains"]["rouge1"]["interval"] == [0, 100]
    assert "faults" not in other
    assert f"{name}  +50.00" in cli(*command, tmp_path / name).out


def test_a_batchs_output_scores_as_its_model(cli, write_corpus, tmp_path):
    corpus, output = write_corpus(*ROWS), tmp_path / "out.jsonl"
    cli("batch", corpus, "-o", output, "--model", "lexrank", "-n", 1)
    found = systems(corpus, "lexrank", systems={"batch": output}, baseline="lexrank")
    assert found["batch"]["intervals"] == found["lexrank"]["intervals"]
    assert found["batch"]["gains"]["rouge1"] == {"f": 0, "interval": [0, 0], "p": 1}


def test_summaries_in_memory_and_another_baseline():
    given = {"list": [RIGHT[0], ""], "dict": {"b": RIGHT[1], "a": RIGHT[0]}}
    found = systems(systems=given, baseline="dict")
    assert list(found) == ["list", "dict", "lead"]
    assert found["list"]["gains"]["rouge1"]["f"] == -50
    assert "gains" not in found["dict"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"systems": {"x": RIGHT[:1]}}, "x: has 1 summaries for 2 articles"),
        ({"systems": {"x": {"a": "A."}}}, 'no summary with the id "b"'),
        ({"systems": {"x": ["A.", None]}}, "row 2 is missing"),
        ({"systems": {"x": "gone.txt"}}, "gone.txt: No such file"),
        ({"systems": {"lead": RIGHT}}, "two systems are named lead"),
        ({"systems": RIGHT}, "takes a dict"),
        ({"corpus": ROWS[:1] * 2, "systems": {"x": {"a": "A."}}}, "comes twice"),
        ({"baseline": "fast"}, "one of lead, not 'fast'"),
        ({"combine": "worst"}, "best or mean"),
        ({"seed": -1}, "at least 0"),
        ({"models": [3]}, "a name or a folder, not int"),
        ({"corpus": [{"text": "It rained."}]}, "row 1: no column"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ozet.OzetError, match=message):
        systems(**options)
