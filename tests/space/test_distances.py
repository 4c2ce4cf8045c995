import numpy as np
import pytest

from rpg.space import flow_field


@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (9, 1), (33, 65)])
@pytest.mark.parametrize("share", [0, 0.3, 0.6, 0.9, 1])
def test_small_fields_are_searched_as_tcod_searches_them(monkeypatch, shape, share):
    free, goal = np.random.default_rng(1).random(shape) < share, (shape[0] // 2, shape[1] // 3)
    ours = flow_field.distances(free, goal)
    monkeypatch.setattr(flow_field, "_FEW_NODES", 0)
    theirs = flow_field.distances(free, goal)
    assert ours.dtype == theirs.dtype and np.array_equal(ours, theirs)
