import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import onnxruntime
import pytest

from ozet.batch import workers
from ozet.plumbing import processes
from ozet.scoring.runtime import onnx_runner


@pytest.mark.parametrize(
    ("group", "files", "cores"),
    [
        ("0::/", {"cpu.max": "150000 100000\n"}, 2),
        ("0::/", {"cpu.max": "max 100000\n"}, 8),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "20000 100000"}, 1),
        ("1:cpu:/docker/x", {"cpu/cpu.cfs_quota_us": "300", "cpu/cpu.cfs_period_us": "100"}, 3),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 8),
    ],
)
def test_a_containers_quota(tmp_path, monkeypatch, group, files, cores):
    for name, content in {"own": group, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(processes, "_OWN_GROUPS", tmp_path / "own")
    monkeypatch.setattr(processes, "_GROUPS", tmp_path)
    assert processes.usable_cores() == cores


def test_windows_gets_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with workers.processes(len, 64) as pool:
        assert pool.count() == 61


@pytest.fixture
def sessions(monkeypatch):
    """Stands in for ONNX Runtime's. A run says whether another came while it waited for one."""
    made, meeting = [], threading.Barrier(2)

    def run(*_):
        try:
            meeting.wait(0.3)
        except threading.BrokenBarrierError:
            return ["alone"]
        return ["together"]

    def session(path, options, providers):
        made.append(options)
        return SimpleNamespace(get_providers=lambda: providers, get_inputs=list, run=run)

    monkeypatch.setattr(onnxruntime, "InferenceSession", session)
    return made


def test_onnx_runtime_is_told_how_many_cores_are_ours(sessions, monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    onnx_runner(Path("model.onnx"), "cpu")
    assert sessions[0].intra_op_num_threads == 1


def test_directml_runs_one_at_a_time(sessions):
    runner = onnx_runner(Path("model.onnx"), "directml")
    with ThreadPoolExecutor(2) as pool:
        assert [one.sentence_logits for one in pool.map(runner, [{}, {}])] == ["alone"] * 2
    assert not sessions[0].enable_mem_pattern
