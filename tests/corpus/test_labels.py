from ozet.corpus.labels import greedy_oracle
from ozet.selection.length import Budget

SENTENCES = [line.split() for line in ("x y z", "a b c", "a b c q", "d e", "w")]
REFERENCE = list("abcde")


def test_it_stops_when_nothing_helps():
    assert greedy_oracle(SENTENCES, REFERENCE, Budget(0, 5)) == [1, 3]
    assert greedy_oracle(SENTENCES, ["none"], Budget(0, 5)) == []


def test_it_keeps_to_the_budget():
    assert greedy_oracle(SENTENCES, REFERENCE, Budget(1, 1)) == [1]
    assert greedy_oracle(SENTENCES, REFERENCE, Budget(3, 3)) == [1, 3, 4]
    assert greedy_oracle(SENTENCES, REFERENCE, Budget(1, 5, words=2)) == [3]
