"""A real Dask scheduler and two workers, each a process of its own, on loopback."""

import pickle
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import dask
import pytest
from distributed import Client

from ozet import Summarizer
from ozet.batch.run import run_batch
from ozet.request import Request
from ozet.selection.length import Length


@pytest.fixture
def cluster(tmp_path):
    def start(program, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *arguments]
        options = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        return subprocess.Popen([*command, *options], cwd=home, stderr=subprocess.DEVNULL)

    (home := tmp_path / "cluster").mkdir()
    found = ["--scheduler-file", str(home / "scheduler.json")]
    scheduler = start("scheduler", "--port", "0", *found)
    workers = [start("worker", "--no-nanny", "--nthreads", "1", *found) for _ in range(2)]
    try:
        with Client(scheduler_file=found[1], set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers)
    finally:
        for process in (*workers, scheduler):
            process.kill()
            process.wait()


def test_a_cluster_loses_a_worker_and_then_its_scheduler(cli, cluster, archive, begun, tmp_path):
    command = ["batch", archive.corpus, "--model", "fast"]
    remote = [*command, "--scheduler", cluster.address]
    process = begun(tmp_path / "out.jsonl", *remote)
    cluster.workers[0].kill()
    assert (tmp_path / "out.jsonl").read_bytes() != archive.whole
    (line,) = process.communicate()[1].splitlines()
    assert "8 of 400 records failed" in line
    assert (tmp_path / "out.jsonl").read_bytes() == archive.whole

    process = begun(tmp_path / "cut.jsonl", *remote)
    cluster.scheduler.kill()
    (line,) = process.communicate()[1].splitlines()
    assert ("the cluster failed" in line, "--resume" in line) == (True, True)
    cli(*command, "-o", tmp_path / "cut.jsonl", "--resume", "--workers", 1)
    assert (tmp_path / "cut.jsonl").read_bytes() == archive.whole


def test_workers_are_sent_a_model_that_they_lack(cluster, archive, tiny, tmp_path):
    folder = shutil.copytree(tiny.folder, tmp_path / "model")
    task = Summarizer.load(folder), Request(Length(2))
    run_batch(archive.corpus, tmp_path / "here", *task, 1)
    task = pickle.loads(pickle.dumps(task))
    shutil.rmtree(folder)
    run_batch(archive.corpus, tmp_path / "there", *task, cluster.address)
    assert (tmp_path / "there").read_bytes() == (tmp_path / "here").read_bytes()


def test_an_address_where_no_scheduler_listens(refusal, archive, tmp_path):
    with socket.socket() as taken, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        taken.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        line = refusal(*archive.arguments, "-o", tmp_path / "out.jsonl", "--scheduler", address)
    assert f"{address}: no Dask scheduler answers" in line
    assert list(tmp_path.iterdir()) == []
