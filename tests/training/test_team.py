import os
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from ozet.errors import OptionError
from ozet.training.checkpoint import read_tensors
from ozet.training.run import run_training
from ozet.training.team import Team


def test_two_processes_train_what_one_does(workshop, tiny_settings, tmp_path):
    # Five articles a step do not divide evenly between two.
    settings = replace(tiny_settings, epochs=1, epoch_articles=20, batch_size=1, accumulation=5)
    (tmp_path / "settings.toml").write_text(settings.to_toml())
    corpus = workshop.validation
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    launch = f"--nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port} -m ozet train"
    options = ["--validation", corpus, "--config", "settings.toml", "-o", "two"]
    result = subprocess.run(
        [sys.executable, "-m", "torch.distributed.run", *launch.split(), corpus, *options],
        cwd=tmp_path,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr.count("wrote two")) == (0, 1), result.stderr

    alone = run_training([corpus], [corpus], tmp_path / "one", settings)
    one, two = (
        read_tensors(tmp_path / name / "weights.safetensors", "weights")[0]
        for name in ("one", "two")
    )
    # A key's bias has no effect, so Adam moves it by rounding noise alone.
    names = [name for name in one if not name.endswith(("key.bias", "query_key_value.bias"))]
    torch.testing.assert_close([one[n] for n in names], [two[n] for n in names], atol=2e-4, rtol=0)
    assert f"validation loss {alone.history['encoder'][0].loss:.3f}"[:-1] in result.stderr


def test_a_step_needs_an_article_for_each_process(workshop, tiny_settings, tmp_path):
    corpora = [workshop.validation]
    with pytest.raises(OptionError, match="has 4 articles, too few for 5 processes"):
        run_training(corpora, corpora, tmp_path, tiny_settings, team=Team(size=5))
