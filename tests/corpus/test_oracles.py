from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ozet.corpus.oracles import free_budget, run_oracle
from ozet.selection.length import Budget

SENTENCES = [line.split() for line in ("x y z", "a b c", "a b c q", "d e", "w")]
REFERENCE = list("abcde")


def test_it_stops_when_nothing_helps():
    assert run_oracle("greedy", SENTENCES, REFERENCE, Budget(0, 5)) == [1, 3]
    assert run_oracle("greedy", SENTENCES, ["none"], Budget(0, 5)) == []


@pytest.mark.parametrize("oracle", ["greedy", "greedy-rouge2", "exhaustive"])
def test_it_keeps_to_the_budget(oracle):
    assert run_oracle(oracle, SENTENCES, REFERENCE, Budget(1, 1)) == [1]
    assert run_oracle(oracle, SENTENCES, REFERENCE, Budget(3, 3)) == [1, 3, 4]
    assert run_oracle(oracle, SENTENCES, REFERENCE, Budget(1, 5, words=2)) == [3]


def test_rouge2_alone_gives_no_credit_for_words_out_of_order():
    sentences = [list("edcba"), list("abxxxxx")]
    assert run_oracle("greedy", sentences, REFERENCE, Budget(0, 2)) == [0]
    assert run_oracle("greedy-rouge2", sentences, REFERENCE, Budget(0, 2)) == [1]


def test_the_exhaustive_oracle_escapes_a_greedy_trap():
    sentences, reference = [list("bcdefgh"), list("abc"), list("def"), list("ghi")], "abcdefghi"
    assert 0 in run_oracle("greedy", sentences, reference, Budget(3, 3))
    assert run_oracle("exhaustive", sentences, reference, Budget(3, 3)) == [1, 2, 3]


def worth(sentences, reference):
    total = 0
    for terms in (list, lambda words: list(pairwise(words))):
        ours = Counter(term for sentence in sentences for term in terms(sentence))
        theirs = Counter(terms(reference))
        total += 2 * (ours & theirs).total() / max(1, ours.total() + theirs.total())
    return total


words = st.lists(st.sampled_from("abcdef"), max_size=8)


@given(st.lists(words, min_size=1, max_size=14), words)
def test_the_exhaustive_oracle_equals_brute_force(sentences, reference):
    budget = free_budget("exhaustive", len(sentences), None)
    picks = run_oracle("exhaustive", sentences, reference, budget)
    top_ten = sorted(sentences, key=lambda sentence: -worth([sentence], reference))[:10]
    size = min(3, len(sentences))
    best = max(worth(subset, reference) for subset in combinations(top_ten, size))
    assert len(set(picks)) == size
    assert worth([sentences[index] for index in picks], reference) == pytest.approx(best)
