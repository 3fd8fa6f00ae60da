import multiprocessing
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor

import onnxruntime
import pytest

import ozet


@pytest.mark.parametrize("start", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_summarizer_works_in_other_processes(start, turkish, english):
    summarizer, texts = ozet.Summarizer.load(), [turkish, english]
    expected = summarizer.summarize_many(texts)
    assert len(pickle.dumps(summarizer)) < 1000
    with multiprocessing.get_context(start).Pool(1) as pool:
        assert pool.map_async(summarizer.summarize, texts).get(timeout=120) == expected


def test_a_summary_depends_on_no_other_article_or_thread(turkish, english):
    summarizer = ozet.Summarizer.load()
    texts = [text[:end] for end in (300, 900, 3000) for text in (turkish, english)]
    alone = [summarizer.summarize(text) for text in texts]
    assert summarizer.summarize_many(texts[::-1]) == alone[::-1]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(summarizer.summarize, texts * 2)) == alone * 2


def test_a_network_without_its_encoder_travels_alone(tiny, english):
    whole, fast = map(ozet.Summarizer.load, (tiny.folder, tiny.folder / "fast.onnx"))
    sent = pickle.dumps(fast)
    assert len(sent) < len(pickle.dumps(whole)) - (tiny.folder / "model.onnx").stat().st_size
    assert pickle.loads(pickle.dumps(whole)).summarize(english).model == "tiny"
    assert pickle.loads(sent).summarize(english) == fast.summarize(english)
    assert fast.summarize(english).model == "tiny-fast"


def test_a_folder_travels_with_its_summarizer(tiny, tmp_path, english):
    folder = shutil.copytree(tiny.folder, tmp_path / "model")
    summarizer = ozet.Summarizer.load(folder)
    sent = pickle.dumps(summarizer)
    (folder / "config.json").write_text("{}")
    with pytest.raises(ozet.ModelError, match="has changed since it was loaded"):
        pickle.dumps(summarizer)
    shutil.rmtree(folder)
    passed_on = pickle.loads(pickle.dumps(pickle.loads(sent)))
    assert passed_on.summarize(english) == summarizer.summarize(english)


def test_a_worker_with_other_bundled_models_refuses(english):
    summarizer = pickle.loads(pickle.dumps(ozet.Summarizer.load("fast")))
    summarizer._model.fingerprint = "of another version"
    with pytest.raises(ozet.ModelError, match="another `fast` model"):
        summarizer.summarize(english)


def test_a_gpu_is_used_only_if_asked_for_and_installed(monkeypatch, refusal, examples, english):
    article = examples / "article.txt"
    assert "unknown device 'tpu'" in refusal("summarize", article, "--device", "tpu")
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CPUExecutionProvider"])
    assert "CUDAExecutionProvider, which is not" in refusal(
        "summarize", article, "--device", "cuda"
    )

    asked, real = [], onnxruntime.InferenceSession

    def without_a_driver(path, options, providers):
        asked.append(providers)
        return real(path, options, providers=["CPUExecutionProvider"])

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(onnxruntime, "InferenceSession", without_a_driver)
    with pytest.raises(ozet.ModelError, match="could not start its CUDAExecutionProvider"):
        ozet.Summarizer.load("fast", device="cuda").summarize(english)
    assert asked == [["CUDAExecutionProvider", "CPUExecutionProvider"]]
