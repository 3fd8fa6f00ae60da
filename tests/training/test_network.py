import random

import planted
import torch

from ozet.corpus.records import Record
from ozet.training.data.batches import batch_loss, collate, on_device
from ozet.training.data.examples import Example, describe, label_article


def make_examples(tiny, count):
    records = (planted.article(random.Random(seed))[0] for seed in range(count))
    articles = (
        label_article(Record(0, tuple(r["sentences"]), r["summary"]), "en", tiny.settings, None)
        for r in records
    )
    return [
        Example(one, describe(one, tiny.settings.feature_set, tiny.trained.statistics))
        for one in articles
    ]


@torch.no_grad()
def forward(tiny, examples, target=2):
    network = tiny.trained.networks[-1].eval()
    batch = on_device(
        network.device, collate(examples, [target] * len(examples), tiny.trained.tokenisation)
    )
    outputs = network(batch.inputs)
    return *outputs, batch_loss(batch, outputs, tiny.settings)[None]


def test_articles_in_a_batch_do_not_see_each_other(tiny):
    examples = make_examples(tiny, 3)
    sentences, words, loss = forward(tiny, examples)
    alone = [
        torch.cat(parts) for parts in zip(*(forward(tiny, [one]) for one in examples), strict=True)
    ]
    torch.testing.assert_close(
        [sentences, words, loss[0]], [*alone[:2], alone[2].sum()], atol=1e-3, rtol=0
    )


def test_the_target_length_reaches_the_scores(tiny):
    examples = make_examples(tiny, 1)
    assert not torch.allclose(forward(tiny, examples, 1)[0], forward(tiny, examples, 6)[0])
