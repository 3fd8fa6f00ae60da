import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from ozet.evaluation.rouge import METRICS, rouge

REFERENCE_SCORER = RougeScorer(METRICS, use_stemmer=True)
PIECES = [
    "the",
    "a",
    "Runs",
    "running",
    "dying",
    "skies",
    "was",
    "U.S.",
    "didn't",
    "3.5",
    "café",
    "İ",
    "\n",
    "-",
]
TEXTS = st.one_of(
    st.lists(st.sampled_from(PIECES), min_size=8, max_size=80).map(" ".join), st.text()
)


@settings(max_examples=400)
@given(TEXTS, TEXTS)
def test_english_equals_rouge_score(summary, reference):
    expected = REFERENCE_SCORER.score(reference, summary)
    np.testing.assert_allclose(
        rouge(summary, reference, "en"), [expected[name] for name in METRICS]
    )


def test_the_worked_example_of_the_thesis():
    scores = rouge(
        "The doctor arrived late due to traffic",
        "The doctor arrived late because of the traffic",
        "en",
    )
    assert scores[1] == pytest.approx([3 / 6, 3 / 7, 6 / 13])


@pytest.mark.parametrize(
    ("summary", "reference", "stem", "f"),
    [
        ("göz", "güz", False, 0),
        ("IRMAK İNCİ", "ırmak inci", False, 1),
        ("kitapları", "kitap", False, 0),
        ("kitapları", "kitap", True, 1),
    ],
)
def test_turkish(summary, reference, stem, f):
    assert rouge(summary, reference, "tr", stem_turkish=stem)[0, 2] == f
