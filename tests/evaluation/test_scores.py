import numpy as np
import pytest
from rouge_score.rouge_scorer import RougeScorer

import ozet

SUMMARY = "The dam burst at dawn.\nThe town fled."
REFERENCES = ["Town the fled, burst dam the at dawn.", "The dam burst, and nobody was hurt."]


def test_means_from_0_to_100():
    scores = ozet.rouge(["göz ve kulak", "Işık"], ["güz ve kulak burun", "ışık"], language="tr")
    assert list(scores) == ["rouge1", "rouge2", "rougeL", "rougeLsum"]
    one = scores["rouge1"]
    assert (one.precision, one.recall) == pytest.approx((250 / 3, 75))
    assert one.interval == pytest.approx((400 / 7, 100))
    assert one.f == pytest.approx(np.mean(one.interval))


def test_the_language_is_detected():
    assert ozet.rouge("Bu bir göz.", "Bu bir güz.")["rouge1"].f == pytest.approx(200 / 3)
    assert ozet.rouge("the dams", "The dam")["rouge1"].f == 100


def test_the_best_reference_is_that_of_rouge_score():
    ours = ozet.rouge([SUMMARY], [REFERENCES], "en")
    theirs = RougeScorer(list(ours), use_stemmer=True).score_multi(REFERENCES, SUMMARY)
    for metric, one in ours.items():
        assert (one.precision, one.recall, one.f) == pytest.approx(100 * np.array(theirs[metric]))
    assert ozet.rouge(SUMMARY, REFERENCES, "en") == ours


def test_the_mean_of_the_references():
    each = [ozet.rouge(SUMMARY, one, "en")["rouge2"].f for one in REFERENCES]
    mean = ozet.rouge(SUMMARY, REFERENCES, "en", combine="mean")["rouge2"].f
    assert min(each) < mean == pytest.approx(np.mean(each))


def test_a_summary_object_and_an_empty_summary(english):
    summary = ozet.summarize(english, model="lead")
    assert ozet.rouge(iter([summary, ""]), np.array([str(summary)] * 2))["rougeLsum"].f == 50


@pytest.mark.parametrize(
    ("summaries", "references", "message"),
    [
        (["a", "b"], ["a"], "2 summaries, but references for 1"),
        (["a", "b"], "ab", "references must be a list"),
        ([], [], "no summaries"),
        ([None], ["a"], r"summaries\[0\] must be a string"),
        (["a"], [["a", " "]], r"references\[0\] .* none empty"),
        (["a"], [float("nan")], r"references\[0\]"),
        (["Мост открыт."], ["Мост открыт."], "not in Latin"),
    ],
)
def test_refusals(summaries, references, message):
    with pytest.raises(ozet.InputError, match=message):
        ozet.rouge(summaries, references)
