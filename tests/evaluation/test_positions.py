import pytest

from ozet.evaluation.positions import follows_lead, position_shares
from ozet.text.document import make_document

DOCUMENT = make_document(
    ["Dam news", "The dam burst today.", "Why the dam burst is unknown.", "All fled.", "Aid came."]
)


@pytest.mark.parametrize(
    ("selected", "expected"),
    [([0, 1], True), ([1, 2], True), ([1, 3], True), ([1, 4], False), ([0, 1, 2, 3, 4], None)],
    ids=["lead", "less the heading", "with blocking", "other", "no choice"],
)
def test_picks_that_position_explains(selected, expected):
    assert follows_lead(DOCUMENT, selected) is expected


def test_position_shares():
    assert position_shares([[0, 2], [0, 500], [], [1]])[:4] == [0.5, 0.25, 0.25, 0]
