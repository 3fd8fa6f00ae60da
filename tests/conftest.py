import io
import json
import os
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import newsroom
import planted
import pytest
from hypothesis import settings

from ozet.cli.app import run

# What a tiny network learns depends on the number of threads. Set before torch is imported.
os.environ["OMP_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def turkish(examples):
    return (examples / "haber.txt").read_text("utf-8")


@pytest.fixture(scope="session")
def english(examples):
    return (examples / "article.txt").read_text("utf-8")


@pytest.fixture
def cli(capsys, monkeypatch):
    def invoke(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return invoke


@pytest.fixture
def refusal(cli):
    """Runs a command that must fail with one line and no output, and returns the line."""

    def invoke(*arguments, **options):
        result = cli(*arguments, **options)
        assert result.status != 0
        assert result.out == ""
        assert len(result.err.splitlines()) == 1
        return result.err

    return invoke


@pytest.fixture
def site():
    with newsroom.serve() as served:
        yield served


@pytest.fixture
def write_corpus(tmp_path):
    def write(*records):
        lines = (record if isinstance(record, str) else json.dumps(record) for record in records)
        path = tmp_path / "corpus.jsonl"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    """The tiny encoder and the planted corpora."""
    folder = tmp_path_factory.mktemp("workshop")
    return SimpleNamespace(
        encoder=planted.write_encoder(folder / "encoder"),
        training=planted.write_corpus(folder / "training.jsonl", 160, seed=1),
        validation=planted.write_corpus(folder / "validation.jsonl", 12, seed=2),
    )


@pytest.fixture(scope="session")
def tiny_settings(workshop):
    from ozet.training.settings import Settings

    return Settings(**planted.SETTINGS, encoder=str(workshop.encoder))


@pytest.fixture(scope="session")
def tiny(workshop, tiny_settings, tmp_path_factory):
    """A model trained on the planted corpus: its folder, and the run's torch networks."""
    from ozet.training.run import run_training

    folder = tmp_path_factory.mktemp("models") / "tiny"
    trained = run_training([workshop.training], [workshop.validation], folder, tiny_settings)
    return SimpleNamespace(folder=folder, trained=trained, settings=tiny_settings)


@pytest.fixture(scope="session")
def paper_settings(workshop):
    """Makes a preset's settings for the tiny encoder."""
    from ozet.training.presets import PRESETS

    def make(preset, **changes):
        values = planted.PAPER_SETTINGS | {"encoder": str(workshop.encoder)} | changes
        return replace(PRESETS[preset], **values)

    return make


@pytest.fixture(scope="session")
def averaged(workshop, paper_settings, tmp_path_factory):
    """As `tiny`, from the learned-positions preset: 128 tokens, and two checkpoints."""
    from ozet.training.run import run_training

    folder = tmp_path_factory.mktemp("models") / "averaged"
    chosen = paper_settings(
        "learned-positions", window_tokens=128, pooling="mean", oracle_sentences=2, checkpoints=2
    )
    trained = run_training([workshop.training], [workshop.validation], folder, chosen)
    return SimpleNamespace(folder=folder, trained=trained, settings=chosen)
