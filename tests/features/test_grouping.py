import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ozet.features.grouping import group

HASHES = st.sampled_from([0, 1, 2**31, 2**32 - 1]) | st.integers(0, 2**32 - 1)


@given(st.lists(HASHES, min_size=1))
def test_groups_agree_with_plain_counting(keys):
    groups, distinct = group(np.array(keys, np.uint32)), sorted(set(keys))
    assert groups.keys.tolist() == distinct
    assert groups.counts.tolist() == [keys.count(key) for key in distinct]
    assert groups.first.tolist() == [keys.index(key) for key in distinct]
    assert groups.last.tolist() == [len(keys) - 1 - keys[::-1].index(key) for key in distinct]
    assert groups.kind.tolist() == [distinct.index(key) for key in keys]
    assert groups.earlier.tolist() == [keys[:index].count(key) for index, key in enumerate(keys)]
