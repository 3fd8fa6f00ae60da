import json
import pickle
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

import huggingface_hub
import pytest

from ozet import ModelError, Summarizer
from ozet.server.catalogue import make_catalogue
from ozet.storage import loading

NEEDED = ["config.json", "model.onnx", "tokenizer.json", "statistics.npz"]
RELEASED = Path(__file__).parent.parent / "released/v1/en"


@pytest.fixture
def folder(tiny, tmp_path):
    (tmp_path / "copy").mkdir()
    for name in NEEDED:
        shutil.copy(tiny.folder / name, tmp_path / "copy")
    return tmp_path / "copy"


@pytest.mark.parametrize("name", NEEDED)
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(ModelError, match=name):
        Summarizer.load(folder)


@pytest.mark.parametrize("name", NEEDED)
def test_one_damaged_byte_is_caught(folder, name):
    data = bytearray((folder / name).read_bytes())
    data[len(data) // 2] ^= 0x80
    (folder / name).write_bytes(data)
    with pytest.raises(ModelError, match=f"{name}: damaged"):
        Summarizer.load(folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 99}, "upgrade ozet"),
        ({"language": "xx"}, "bad language"),
        ({"windows": 3}, "damaged"),
    ],
)
def test_a_configuration_that_cannot_be_used(folder, change, message):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ModelError, match=message):
        Summarizer.load(folder)


def test_the_network_without_the_encoder(folder, tiny):
    with pytest.raises(ModelError, match=r"fast\.onnx: No such file"):
        Summarizer.load(folder / "fast.onnx")
    shutil.copy(tiny.folder / "fast.onnx", folder)
    (folder / "tokenizer.json").unlink()
    assert Summarizer.load(f"{folder}/fast.onnx").summarize("Bal den.").model == "tiny-fast"


def test_an_encoder_is_not_a_model(workshop):
    with pytest.raises(ModelError, match="not an ozet model"):
        Summarizer.load(workshop.encoder)


def test_a_hub_name_loads_what_the_hub_returns(folder, monkeypatch):
    def download(repository, allow_patterns):
        assert all(any(fnmatch(name, one) for one in allow_patterns) for name in NEEDED)
        if repository != "owner/name":
            raise RuntimeError("Repository not found\nand more")
        return str(folder)

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    assert Summarizer.load("hf:owner/name").summarize("Bal den.").model == "tiny"
    with pytest.raises(ModelError, match=r"^hf:owner/other: .*\(Repository not found\)$"):
        Summarizer.load("hf:owner/other")


@pytest.fixture
def bundle(monkeypatch, tmp_path):
    """Makes the bundled English model a released one, with its encoder or without."""

    def make(*, encoder):
        folder = shutil.copytree(RELEASED, tmp_path / f"bundled-{encoder}/en")
        if not encoder:
            config = json.loads((folder / "config.json").read_text())
            config["windows"] = None
            config["checksums"]["model.onnx"] = config["checksums"]["fast.onnx"]
            (folder / "config.json").write_text(json.dumps(config))
            (folder / "fast.onnx").replace(folder / "model.onnx")
            (folder / "tokenizer.json").unlink()
        monkeypatch.setattr(loading, "BUNDLED", folder.parent)
        loading._load_bundled.cache_clear()

    yield make
    loading._load_bundled.cache_clear()


@pytest.mark.parametrize("language", ["tr", "en"])
def test_default_and_fast_share_a_network_and_the_encoder_selects_as_they_do(language):
    names = ("default", "fast", "encoder")
    default, fast, encoder = (Summarizer.load(name).model_for(language) for name in names)
    assert default.scorer is fast.scorer
    assert (encoder.name, encoder.policy) == (f"ozet-{language}-encoder", fast.policy)
    assert encoder.scorer.tokenisation.spec.title_tokens


@pytest.mark.parametrize(("model", "has_tokenizer"), [("default", False), ("encoder", True)])
def test_only_the_encoder_loads_a_tokenizer(model, has_tokenizer, turkish, english):
    program = f"[ozet.summarize(text, model={model!r}) for text in sys.argv[1:]]"
    program = f"import ozet, sys; {program}; print('tokenizers' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program, turkish, english], text=True)
    assert printed.strip() == str(has_tokenizer)


def test_a_user_s_own_model_named_encoder_is_still_the_one_taken(tmp_path, monkeypatch, english):
    sent = pickle.dumps(Summarizer.load("encoder"))
    own = shutil.copytree(RELEASED, tmp_path / "encoder")
    config = json.loads((own / "config.json").read_text())
    (own / "config.json").write_text(json.dumps(config | {"name": "encoder"}))
    assert make_catalogue([str(own)])["encoder"].model == str(own)
    monkeypatch.chdir(tmp_path)
    assert Summarizer.load("encoder").summarize(english).model == "encoder"
    assert "encoder" not in make_catalogue([])
    assert pickle.loads(sent).summarize(english).model == "ozet-en-encoder"


@pytest.mark.parametrize("model", ["default", "fast"])
def test_a_batch_is_not_finished_by_a_later_bundled_model(
    bundle, cli, refusal, write_corpus, tmp_path, english, model
):
    output = tmp_path / "out.jsonl"
    command = ["batch", write_corpus(*[{"text": english}] * 2), "-o", output, "--model", model]
    bundle(encoder=True)
    cli(*command)
    output.write_bytes(begun := output.read_bytes().splitlines(keepends=True)[0])
    bundle(encoder=False)
    assert "begun with another model" in refusal(*command, "--resume")
    assert output.read_bytes() == begun
