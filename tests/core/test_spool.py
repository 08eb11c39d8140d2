"""The disk-backed list of byte strings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from precis.core.spool import Spool


@given(st.lists(st.binary(), max_size=8), st.data())
def test_items_can_be_read_in_any_order(tmp_path_factory, items, data):
    spool = Spool(tmp_path_factory.getbasetemp())
    indices = [spool.append(item) for item in items]
    assert indices == list(range(len(items)))
    assert len(spool) == len(items)
    for index in data.draw(st.permutations(indices)):
        assert spool[index] == items[index]
    assert list(spool) == items


def test_close_is_idempotent_and_leaves_no_file(tmp_path):
    spool = Spool(tmp_path)
    spool.append(b"content")
    spool.close()
    spool.close()
    assert not list(tmp_path.iterdir())
    with pytest.raises(ValueError, match="closed file"):
        spool[0]
