import random
from itertools import combinations

import numpy as np
import pytest

from ozet.corpus.reading import CorpusReader
from ozet.stories.briefing import find_stories
from ozet.stories.linkage import Cluster, link
from ozet.stories.pile import make_pile

STORIES = [[1, 3, 6], [2, 5], [4], [7]]


def grouped(articles, **options):
    stories = find_stories(make_pile(articles, CorpusReader()).clippings, **options)
    return [sorted(one.id for one in clippings) for _, clippings in stories]


def test_the_largest_story_comes_first(morning, examples):
    assert grouped(morning) == STORIES
    assert grouped(examples / "sabah.csv") == [[1, 4], [2, 5], [3]]


@pytest.mark.parametrize("seed", range(3))
def test_order_does_not_matter(morning, seed):
    random.Random(seed).shuffle(morning)
    assert sorted(grouped(morning)) == STORIES


def test_any_two_are_grouped_as_in_the_whole_pile(morning):
    for pair in combinations(morning, 2):
        ids = {one["id"] for one in pair}
        assert len(grouped(pair)) == (1 if any(ids <= set(one) for one in STORIES) else 2), ids


def test_many_copies_do_not_split_a_story(morning):
    copies = [morning[0] | {"id": number} for number in range(10, 70)]
    assert grouped(morning + copies) == [[1, 3, 6, *range(10, 70)], *STORIES[1:]]


@pytest.mark.parametrize("one_story", [False, True])
def test_languages_are_not_mixed(turkish, english, one_story):
    assert grouped([english, turkish, turkish], one_story=one_story) == [[2, 3], [1]]


def test_texts_with_no_words_in_common_or_none_at_all():
    assert grouped(["Yes.", "1 2 3", "Rain fell."], language="en") == [[1], [2], [3]]


@pytest.mark.parametrize("seed", range(5))
def test_linkage_agrees_with_comparing_every_pair(seed):
    vectors = np.random.default_rng(seed).random((6, 12)) ** 4
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    alike, groups = vectors @ vectors.T, [[index] for index in range(6)]
    while groups[1:]:
        value, first, second = max(
            (alike[np.ix_(a, b)].mean(), a, b) for a, b in combinations(groups, 2)
        )
        if value < 0.4:
            break
        groups = [one for one in groups if one not in (first, second)] + [sorted(first + second)]
    singles = [Cluster([index], np.arange(12), one) for index, one in enumerate(vectors)]
    assert link(singles, 0.4) == sorted(groups)
