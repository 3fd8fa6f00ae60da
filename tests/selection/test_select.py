from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ozet import OptionError
from ozet.features.terms import read_terms
from ozet.scoring.forecast import expected_matches, make_forecast
from ozet.scoring.scores import Scores
from ozet.selection.candidates import Candidates
from ozet.selection.length import Length
from ozet.selection.policy import Policy
from ozet.selection.select import select
from ozet.text.document import make_document

RULES = ["in-order", "top-k", "expected-overlap"]


def scored(sentences, rule, seed=None, **options):
    """Scores that fall with position, and word logits that are even unless `seed` is given."""
    terms = read_terms(sentences, "en")
    shape = (len(terms.words), 2, 2)
    logits = (
        np.full(shape, -2.0) if seed is None else np.random.default_rng(seed).normal(-2, 2, shape)
    )
    forecast = make_forecast(terms, logits, 1.2)
    places = np.arange(len(sentences))
    scores = Scores(1 / (1 + places), forecast, places)
    return Candidates(make_document(sentences, "en"), scores), Policy(rule, **options)


def picked(candidates, policy, length):
    return tuple(pick.sentence for pick in select(candidates, policy, length))


def random_sentences(seed, count):
    rng = np.random.default_rng(seed)
    return [
        " ".join([*rng.choice(list("abcdefghijkl"), rng.integers(2, 9)), f"{i}."])
        for i in range(count)
    ]


def test_trigram_blocking_skips_and_then_refills():
    case = scored(["The dam burst today.", "Then the dam burst again.", "Farms flooded."], "top-k")
    assert picked(*case, Length(2)) == (0, 2)
    assert picked(*case, Length(3)) == (0, 1, 2)


@pytest.mark.parametrize("rule", RULES[1:])
def test_headings_and_repeats_come_last(rule):
    case = scored(["Flood news", "Dam burst.", "Dam  burst.", "Farms flooded."], rule)
    assert picked(*case, Length(2)) == (1, 3)
    assert picked(*case, Length(4)) == (0, 1, 2, 3)


@given(st.integers(0, 999), st.integers(1, 3))
def test_expected_overlap_equals_an_exhaustive_search(seed, size):
    candidates, policy = scored(random_sentences(seed, 7), "expected-overlap", seed)
    forecast = candidates.scores.forecast

    def worth(subset):
        terms = forecast.term[np.isin(forecast.sentence, subset)]
        counts = np.bincount(terms, minlength=len(forecast.present))
        matches = expected_matches(forecast.present, forecast.repeat, counts).sum()
        return matches / (forecast.lengths[list(subset)].sum() + forecast.reference_words)

    best = max(map(worth, combinations(range(7), size)))
    assert worth(picked(candidates, policy, Length(size))) == pytest.approx(best)


def test_a_bonus_keeps_the_opening():
    sentences = random_sentences(1, 8)
    assert picked(*scored(sentences, "expected-overlap", 1), Length(2)) != (0, 1)
    assert picked(*scored(sentences, "expected-overlap", 1, lead_bonus=100), Length(2)) == (0, 1)


@given(st.sampled_from(RULES), st.integers(1, 40), st.integers(1, 45), st.integers(0, 99))
def test_every_rule_keeps_to_every_length(rule, count, asked, seed):
    sentences = random_sentences(seed, count)
    candidates, policy = scored(sentences, rule, seed)
    exact = picked(candidates, policy, Length(sentences=asked))
    assert list(exact) == sorted(set(exact))
    assert len(exact) == min(asked, count)
    assert len(picked(candidates, policy, Length(ratio=asked / 50))) == max(1, asked * count // 50)
    sizes = [len(sentences[i].split()) for i in picked(candidates, policy, Length(words=asked))]
    if min(len(sentence.split()) for sentence in sentences) <= asked:
        assert 0 < sum(sizes) <= asked
    else:
        assert len(sizes) == 1


@pytest.mark.parametrize(
    "given_length",
    [
        {"sentences": 0},
        {"sentences": 2.5},
        {"words": -1},
        {"ratio": 0},
        {"ratio": 1.5},
        {"ratio": float("nan")},
        {"sentences": 2, "words": 50},
    ],
)
def test_bad_lengths(given_length):
    with pytest.raises(OptionError, match=next(iter(given_length))):
        Length(**given_length)
