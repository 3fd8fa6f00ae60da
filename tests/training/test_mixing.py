from collections import Counter
from types import SimpleNamespace

import pytest

from ozet.corpus.records import Record
from ozet.training.data.feed import Feed
from ozet.training.data.mixing import source_weights, validation_sample, with_wrong_titles
from ozet.training.settings import Settings

SOURCES = ["agency"] * 90 + ["weekly"] * 10


@pytest.mark.parametrize(("balance", "share"), [(0, 10), (0.5, 25), (1, 50)])
def test_balance_sets_how_often_a_small_source_is_drawn(balance, share):
    weights = source_weights(SOURCES, balance)
    examples = [SimpleNamespace(source=s, weight=w) for s, w in zip(SOURCES, weights, strict=True)]
    feed = Feed(examples, None, Settings(balance=balance), None, None)
    drawn = Counter(feed._example(place).source for place in range(4000))
    assert drawn["weekly"] / 40 == pytest.approx(share, abs=1.5)


def test_a_tiny_source_is_not_learnt_by_heart():
    assert max(source_weights(["agency"] * 999 + ["blog"], 1)) == 6


def test_each_validation_set_has_an_equal_say():
    sample = validation_sample([100, 4], 20, 0, by_set=True)
    small = [weight for place, weight in sample.items() if place >= 100]
    assert (len(sample), sum(small), sum(sample.values())) == (14, 1, pytest.approx(2))


def test_some_titles_are_swapped():
    records = [Record(n, "Text.", title=str(n)) for n in range(500)]
    mixed = with_wrong_titles(records, Settings(wrong_titles=0.1), 0)
    assert 30 < sum(one.title != str(one.id) for one in mixed) < 70
