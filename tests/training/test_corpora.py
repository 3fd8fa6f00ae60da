import random

import planted

from ozet.corpus.reading import CorpusReader
from ozet.training.data.corpora import Corpora

ROWS = [planted.article(random.Random(seed))[0] for seed in range(50)]


def held_out(*sources):
    return {one.article for one in Corpora.read(sources, [], CorpusReader()).validation}


def test_a_fifth_is_held_out_whatever_the_order():
    corpora = Corpora.read([ROWS[:30], ROWS[30:]], [], CorpusReader())
    assert (len(corpora.training), len(corpora.validation), len(corpora.sources())) == (40, 10, 40)
    assert held_out(ROWS[:30], ROWS[30:]) == held_out(ROWS[::-1])


def test_an_updated_article_stays_with_its_original():
    updates = [row | {"sentences": [*row["sentences"], "More came later."]} for row in ROWS]
    corpora = Corpora.read([ROWS + updates], [], CorpusReader())
    taught, held = ({one.summary for one in own} for own in (corpora.training, corpora.validation))
    assert (len(held), taught & held) == (10, set())


def test_a_training_article_is_not_unseen():
    corpora = Corpora.read([ROWS[:30]], [ROWS[20:]], CorpusReader())
    assert [one.summary for one in corpora.unseen(99)] == [row["summary"] for row in ROWS[30:]]
    assert len(set(corpora.unseen(7))) == 7
