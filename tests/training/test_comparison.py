import pytest

from ozet.corpus.reading import CorpusReader
from ozet.plumbing.progress import untracked
from ozet.training.comparison import compare


@pytest.mark.parametrize(
    ("new", "start", "articles", "verdict"),
    [
        ("", "fast.onnx", 12, "is better than the one"),
        ("fast.onnx", "", 12, "is worse than the one"),
        ("", "", 12, "is no better than the one"),
        ("", "fast.onnx", 3, "is no better than the one"),
    ],
)
def test_the_verdict(tiny, workshop, new, start, articles, verdict):
    """Only the encoder can find this corpus's key sentences."""
    records = CorpusReader().summarized(workshop.validation)[:articles]
    folder, config = tiny.folder, tiny.trained.config
    training = compare(folder / new, config, folder / start, records, untracked)
    assert verdict in str(training)
    assert training.is_better == ("is better" in verdict)
    assert (training.over_start.baseline, training.over_lead.baseline) == ("start", "lead")
    assert {one.sentences for one in training.over_lead.overall.systems.values()} == {2}
