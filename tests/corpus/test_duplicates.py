import random

from ozet.corpus.duplicates import group_near_duplicates, shingles


def story(seed, words=200):
    rng = random.Random(seed)
    return " ".join(f"ışık{rng.randrange(5000)}" for _ in range(words))


def groups(*texts):
    return group_near_duplicates([shingles(text) for text in texts])


def test_copies_updates_and_extracts_are_grouped():
    original = story(0)
    edited = " ".join("x" if i % 20 == 0 else word for i, word in enumerate(original.split()))
    longer = f"{story(1, 600)} {original}"
    found = groups(original, story(2), original.upper(), edited, longer, original[:400], story(3))
    assert found == [[0, 2, 3, 4, 5], [1], [6]]


def test_a_shared_footer_does_not_join_stories():
    texts = [f"{story(seed)} {story(-1, 40)}" for seed in range(2, 60)]
    found = groups(*texts, texts[0])
    assert [group for group in found if len(group) > 1] == [[0, 58]]


def test_many_copies_and_very_short_texts():
    assert groups(*[story(0)] * 40) == [list(range(40))]
    assert groups("Yandı.", "Söndü.", "YANDI!", "...") == [[0, 2], [1], [3]]
