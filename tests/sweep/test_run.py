import csv
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pytest

from ozet import ModelError, OptionError, OzetError, Summarizer
from ozet.sweep.plan import read_plan
from ozet.sweep.run import run_sweep
from ozet.sweep.store import SplitScores

STAGES = """
keep = 1
[[stage]]
name = "=<b>"
grid = { sentence_layers = [1, 2, 3], dropout = [0.0, 0.5] }
[[stage]]
best = 2
grid.seed = 1
"""


@pytest.fixture
def make_plan(workshop, tmp_path):
    def make(content=STAGES, **corpora):
        (tmp_path / "plan.toml").write_text(content)
        corpus = [workshop.validation]
        corpora = {"train": corpus, "validation": corpus, "test": corpus} | corpora
        return read_plan(tmp_path / "plan.toml", {}, corpora)

    return make


class Pretend:
    """Stands in for training. Deeper is better on validation, and worse on test."""

    def __init__(self, stop_at=None, fails=lambda settings: False):
        self.numbers, self.stop_at, self.fails = [], stop_at, fails

    def __call__(self, run, plan, store):
        if run.number == self.stop_at:
            raise KeyboardInterrupt
        self.numbers.append(run.number)
        (store.run_folder(run) / "model").mkdir(exist_ok=True)
        worth = 10 * run.settings.sentence_layers - run.settings.dropout + run.settings.seed
        scores = {
            split: SplitScores([[score] * 4] * 3, [[15] * 4] * 3, "lead", 0.95, None)
            for split, score in (("validation", worth), ("test", 50 - worth))
        }
        run = replace(run, status="done", seconds=61.0, scores=scores)
        if self.fails(run.settings):
            run = replace(run, status="failed", error="no memory", scores={})
        store.save(run)
        return run


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_stages_carry_the_best_on_validation_forward(make_plan, tmp_path, caplog):
    folder = tmp_path / "sweep"
    runs = run_sweep(make_plan(), folder, execute=Pretend())
    assert [(r.settings.sentence_layers, r.settings.seed) for r in runs[6:]] == [(3, 1), (3, 1)]
    best, *_, worst = table(folder / "leaderboard.csv")
    assert (best["run"], best["validation_gain"], best["test_rouge2"]) == ("7", "16.0", "19.0")
    assert (worst["stage"], worst["training_seconds"]) == ("'=<b>", "61.0")
    assert [path.parent.name for path in folder.glob("runs/*/model")] == ["007"]
    assert "run 1: its picks are LEAD's in 95%" in caplog.text
    page = (folder / "report.html").read_text("utf-8")
    assert "=&lt;b&gt;" in page
    assert page.count("data:image/png") == 4


def test_matched_runs_differ_in_one_factor_alone(make_plan, tmp_path):
    run_sweep(make_plan(), tmp_path / "sweep", execute=Pretend())
    rows = {
        (row["scope"], row["level"]): (row["runs"], row["rouge2_mean"], row["difference"])
        for row in table(tmp_path / "sweep/factors.csv")
        if (row["factor"], row["split"]) == ("seed", "validation")
    }
    assert rows == {
        ("all", "1"): ("2", "30.75", ""),
        ("all", "0"): ("6", "19.75", ""),
        ("matched", "1"): ("2", "30.75", ""),
        ("matched", "0"): ("2", "29.75", "-1.0"),
    }


def test_a_stopped_sweep_goes_on_to_the_same_report(make_plan, tmp_path):
    plan, again = make_plan(), Pretend()
    run_sweep(plan, tmp_path / "whole", execute=Pretend())
    with pytest.raises(KeyboardInterrupt):
        run_sweep(plan, tmp_path / "broken", execute=Pretend(stop_at=4))
    run_sweep(plan, tmp_path / "broken", execute=again)
    assert again.numbers == [4, 5, 6, 7, 8]
    for name in ("leaderboard.csv", "factors.csv"):
        assert table(tmp_path / "broken" / name) == table(tmp_path / "whole" / name)


def test_failed_runs_are_tried_again_only_when_asked(make_plan, tmp_path):
    plan, folder = make_plan("[[stage]]\ngrid.seed = [0, 1]"), tmp_path / "sweep"
    with pytest.raises(ModelError, match=r"no run finished.*no memory"):
        run_sweep(plan, folder, execute=Pretend(fails=lambda settings: True))
    plan, again = make_plan("[[stage]]\ngrid.seed = [0, 1, 2]"), Pretend()
    run_sweep(plan, folder, execute=again)
    run_sweep(plan, folder, execute=again, retry_failed=True)
    assert again.numbers == [3, 1, 2]


def test_a_folder_is_not_shared(make_plan, workshop, tmp_path):
    folder = tmp_path / "sweep"

    def start_another(run, plan, store):
        with pytest.raises(OzetError, match="another sweep is running"):
            run_sweep(plan, folder)
        return Pretend()(run, plan, store)

    run_sweep(make_plan("[[stage]]\ngrid.seed = 0"), folder, execute=start_another)
    with pytest.raises(OptionError, match="another test corpus"):
        run_sweep(make_plan(test=[workshop.training]), folder)
    with pytest.raises(OptionError, match="is not empty"):
        run_sweep(make_plan(), tmp_path)


REAL = """
sentences = 2
[settings]
language = "en"
epochs = 0
feature_epochs = 40
word_width = 8
validation_articles = 2
[[stage]]
grid.feature_learning_rate = [0.001, 0.003, 1e12]
"""


def wait_for(path):
    deadline = time.monotonic() + 120
    while not path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(os.name != "posix", reason="kills with a signal")
def test_a_real_sweep_outlives_a_kill_a_crash_and_a_divergence(cli, workshop, tmp_path):
    (tmp_path / "plan.toml").write_text(REAL)
    folder, corpus = tmp_path / "sweep", workshop.validation
    command = ["sweep", tmp_path / "plan.toml", "-o", folder]
    command += ["--train", corpus, "--validation", corpus]
    with subprocess.Popen(
        [sys.executable, "-m", "ozet", *command], stderr=subprocess.PIPE
    ) as sweep:
        wait_for(folder / "runs/001/model/checkpoint.safetensors")
        sweep.kill()
        sweep.stderr.read()  # It ends when the run's own process has gone too.
    assert json.loads((folder / "runs/001/run.json").read_text())["status"] == "started"

    def crash_the_second_run():
        wait_for(folder / "runs/002/log.txt")
        os.kill(multiprocessing.active_children()[0].pid, signal.SIGKILL)

    threading.Thread(target=crash_the_second_run).start()
    result = cli(*command)
    assert (result.status, "2 of 3 runs failed or diverged" in result.err) == (0, True)
    assert "resuming after features step" in (folder / "runs/001/log.txt").read_text()
    done, crashed, diverged = table(folder / "leaderboard.csv")
    assert "killed by signal 9" in crashed["note"]
    assert (done["rank"], crashed["status"], diverged["status"]) == ("1", "failed", "diverged")

    model = folder / "runs/001/model"
    assert Summarizer.load(model).summarize("Bal den. Kir mol.").model == "run-1"
    flags = ["--model", model, "-n", 2, "--lang", "en", "--format", "json"]
    measured = json.loads(cli("evaluate", corpus, *flags).out)["systems"][str(model)]
    assert float(done["validation_rouge1"]) == pytest.approx(measured["rouge1"]["f"], abs=0.01)
